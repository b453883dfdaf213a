// Becomes build/chess-reader.js. Reading, listing and searching other programs' files takes much code
// that a game never needs. A FEN or a single game opens at once, and a file of several as a list.

import { fenIn, fieldsOf, parseFen, parseRanks } from '../../rules/chess/fen.ts';
import { checkPgnSize, pgnText } from '../../rules/chess/pgn/file.ts';
import { pgnGames, type PgnGame } from '../../rules/chess/pgn/reader.ts';
import { messageOf, shortened } from '../../rules/words.ts';
import { byId, make, onClicks, setOrRemove, setText, show } from '../../shared/dom.ts';
import { looksLikeBackup } from '../../shared/storage/backup.ts';
import { loadFiles, saveFiles } from '../../shared/storage/opened-files.ts';
import { tryOrNull } from '../../shared/try-or-null.ts';
import {
  gameFile,
  labelOf,
  listMore,
  openingRemark,
  search,
  searchSummary,
  withEdits,
  type GameFile,
  type ListedGame,
} from '../controller/game-file.ts';
import { toStart } from '../controller/navigation.ts';
import { importedState } from '../controller/state.ts';

/** The milliseconds of reading after which the page gets a turn. */
const SLICE = 12;
const NOT_KEPT = 'The browser would not keep the list. After a reload, open the file again.';

const field = byId<HTMLInputElement>('file-search');
const list = byId('file-games');
const { chess, savedGames, parts, openPanel, openEditor, downloadPgn, scrollToBoard } = chessPage;

let opened: GameFile | null = null;

async function read(source: File | string): Promise<void> {
  const name = typeof source === 'string' ? 'the text' : shortened(source.name, 60);
  try {
    const text = pgnText(typeof source === 'string' ? source : await bytesOf(source));
    if (looksLikeBackup(text)) return await savedGames.restore(name, text);
    const fen = fenIn(text);
    // If not even its pieces can be read, that is thrown here.
    if (fen) parseRanks(fieldsOf(fen)[0]);
    if (fen && !tryOrNull(() => parseFen(fen))) return openEditor(fen);
    const entries = await listGames(text);
    if (entries.length === 0) throw new Error('It holds no game.');
    if (entries.length > 1) return await keep(gameFile(name, text, entries));
    const game = entries[0].recover();
    savedGames.openNew(
      importedState(game),
      openingRemark(game, fen ? 'Position set.' : 'Imported.'),
    );
    openPanel(fen ? null : 'study');
    scrollToBoard();
  } catch (error) {
    chess.refuse(`Cannot import ${name}. ${messageOf(error)}`);
  }
}

/** Marks the game that is on the board. */
function draw(): void {
  for (const button of list.querySelectorAll('button')) {
    const isShown = opened!.games[+button.value - 1].id === savedGames.id;
    setOrRemove(button, 'aria-current', isShown ? 'true' : null);
  }
}

/** Shows the file that the browser has kept, unless one is shown already. */
async function reopen(): Promise<void> {
  // Otherwise the file that is shown could be closed meanwhile, and would come back.
  if (opened) return;
  const [kept] = await loadFiles();
  if (kept?.version !== 1) return;
  const entries = await listGames(kept.text);
  if (!opened) showFile(gameFile(kept.name, kept.text, entries));
}

/** Shows a file in place of the open one, and keeps it for the next visit. */
async function keep(file: GameFile): Promise<void> {
  const { name, text, games } = file;
  showFile(file);
  openPanel('study');
  field.focus();
  const waiting = (await loadFiles()).slice(1).filter((other) => other.text !== text);
  const isKept = await saveFiles([{ version: 1, name, text }, ...waiting]);
  const advice = isKept ? 'Choose one from the list.' : NOT_KEPT;
  chess.act((state) => (state.remark = `Found ${games.length} games in ${name}. ${advice}`));
}

async function close(): Promise<void> {
  const { text } = opened!;
  showFile(null);
  await saveFiles((await loadFiles()).filter((other) => other.text !== text));
  await reopen();
}

/** The keys of the saved games that are edits of a file's games, by id. The latest copy counts. */
function savedEdits(): Map<string, string> {
  savedGames.save();
  const entries = savedGames.list.entries().filter(({ fromLink }) => !fromLink);
  return new Map(entries.toReversed().map(({ id, key }) => [id, key]));
}

function choose({ recover, id, number }: ListedGame): void {
  try {
    const game = recover();
    const remark = openingRemark(game, `Opened game ${number}.`);
    const isEdited = savedGames.open(savedEdits().get(id) ?? '', remark);
    if (!isEdited) savedGames.preview(importedState(game), remark, id);
    chess.update(toStart);
  } catch (error) {
    chess.refuse(messageOf(error));
  }
  scrollToBoard();
}

function downloadAll(file: GameFile): void {
  const edits = savedEdits();
  const text = withEdits(file, (id) => savedGames.game(edits.get(id) ?? '')?.game ?? null);
  downloadPgn(text, '', file.name.replace(/\.\w+$/, ''));
}

function showFile(file: GameFile | null): void {
  opened = file;
  field.value = '';
  show({ file: file !== null });
  if (file) change(() => {});
  else list.replaceChildren();
}

function change(action: (file: GameFile) => void): void {
  const file = opened!;
  action(file);
  const items = file.matches.slice(0, file.listed).map((game) => {
    const button = make('button', { type: 'button', value: String(game.number) }, labelOf(game));
    return make('li', {}, button);
  });
  list.replaceChildren(...items);
  show({ 'file-more': file.matches.length > file.listed });
  setText('file-summary', searchSummary(file));
  draw();
}

async function bytesOf(file: File): Promise<Uint8Array> {
  checkPgnSize(file.size);
  return new Uint8Array(await file.arrayBuffer());
}

async function listGames(text: string): Promise<PgnGame[]> {
  const entries: PgnGame[] = [];
  let sliceEnd = performance.now() + SLICE;
  for (const entry of pgnGames(text)) {
    entries.push(entry);
    if (performance.now() < sliceEnd) continue;
    await new Promise((resolve) => setTimeout(resolve));
    sliceEnd = performance.now() + SLICE;
  }
  return entries;
}

field.addEventListener('input', () => change((file) => search(file, field.value)));
list.addEventListener('click', ({ target }) => {
  if (target instanceof HTMLButtonElement) choose(opened!.games[+target.value - 1]);
});
onClicks({
  'file-more': () => change(listMore),
  'file-download': () => downloadAll(opened!),
  'file-close': () => void close(),
});
void reopen();

const reader = { read, reopen, draw };
export type Reader = typeof reader;
parts.reader = reader;
