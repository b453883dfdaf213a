// Becomes build/chess-reader.js. Reading, listing and searching other programs' files takes much code
// that a game never needs. A FEN or a single game opens at once, and a file of several as a list.

import { fenIn } from '../../rules/chess/fen.ts';
import { checkPgnSize, pgnText } from '../../rules/chess/pgn/file.ts';
import { pgnGames, type PgnGame } from '../../rules/chess/pgn/reader.ts';
import { messageOf, shortened } from '../../rules/words.ts';
import { byId, make, onClicks, setOrRemove, setText, show } from '../../shared/dom.ts';
import { storage } from '../../shared/storage/safe-storage.ts';
import { draftOf, faultOf } from '../controller/draft.ts';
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
import { HAS_FILE, downloadPgn } from '../view/files.ts';
import type { Page } from '../view/page.ts';

/** The milliseconds of reading after which the page gets a turn. */
const SLICE = 12;
const NOT_KEPT = 'The browser would not keep the list. After a reload, open the file again.';

const KEY = 'chess';

const field = byId<HTMLInputElement>('file-search');
const list = byId('file-games');

export class Reader {
  readonly #page: Page;
  #file: GameFile | null = null;

  constructor(page: Page) {
    this.#page = page;
    field.addEventListener('input', () => this.#change((file) => search(file, field.value)));
    list.addEventListener('click', ({ target }) => {
      if (target instanceof HTMLButtonElement) this.#choose(this.#file!.games[+target.value - 1]);
    });
    onClicks({
      'file-more': () => this.#change(listMore),
      'file-download': () => this.#download(this.#file!),
      'file-close': () => void this.#keep(null),
    });
    void this.#reopen();
  }

  async read(source: File | string): Promise<void> {
    const { chess, savedGames, openPanel, scrollToBoard, use } = this.#page;
    const name = typeof source === 'string' ? 'the text' : shortened(source.name, 60);
    try {
      const text = pgnText(typeof source === 'string' ? source : await bytesOf(source));
      const fen = fenIn(text);
      // If not even its pieces can be read, that is thrown here.
      if (fen && draftOf(fen) && faultOf(fen)) return use('editor', (editor) => editor.open(fen));
      const entries = await listGames(text);
      if (entries.length === 0) throw new Error('It holds no game.');
      if (entries.length > 1) return await this.#keep(gameFile(name, text, entries));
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
  draw(): void {
    for (const button of list.querySelectorAll('button')) {
      const isShown = this.#file!.games[+button.value - 1].id === this.#page.savedGames.id;
      setOrRemove(button, 'aria-current', isShown ? 'true' : null);
    }
  }

  /** Shows a file, or none, and remembers that for the next visit. */
  async #keep(file: GameFile | null): Promise<void> {
    const { chess, openPanel, parts } = this.#page;
    this.#show(file);
    if (file) {
      parts.editor?.close();
      openPanel('study');
      field.focus();
    }
    const kept = await inDatabase((store): IDBRequest =>
      file ? store.put({ name: file.name, text: file.text, version: 1 }, KEY) : store.delete(KEY),
    );
    if (file && kept) storage.put(HAS_FILE, 'yes');
    else storage.remove(HAS_FILE);
    if (!file) return;
    const found = `Found ${file.games.length} games in ${file.name}.`;
    chess.act(
      (state) => (state.remark = `${found} ${kept ? 'Choose one from the list.' : NOT_KEPT}`),
    );
  }

  async #reopen(): Promise<void> {
    const kept = await inDatabase((store) => store.get(KEY));
    if (kept?.version !== 1) return;
    const entries = await listGames(kept.text);
    // Another file may have been opened meanwhile.
    if (!this.#file) this.#show(gameFile(kept.name, kept.text, entries));
  }

  #choose({ entry, id, number }: ListedGame): void {
    const { chess, savedGames, scrollToBoard } = this.#page;
    try {
      const game = entry.recover();
      savedGames.look(importedState(game), openingRemark(game, `Opened game ${number}.`), id);
      chess.update(toStart);
    } catch (error) {
      chess.refuse(messageOf(error));
    }
    scrollToBoard();
  }

  #download(file: GameFile): void {
    const { chess, savedGames } = this.#page;
    savedGames.save();
    // Of several copies, the latest holds.
    const keys = new Map(
      savedGames.list
        .entries()
        .map(([key, { id }]) => [id, key] as const)
        .toReversed(),
    );
    const text = withEdits(
      file,
      (id) => (keys.has(id) && savedGames.list.game(keys.get(id)!)?.game) || null,
    );
    downloadPgn(chess, text, '', file.name.replace(/\.\w+$/, ''));
  }

  #show(file: GameFile | null): void {
    this.#file = file;
    field.value = '';
    show({ file: file !== null });
    if (file) this.#change(() => {});
    else list.replaceChildren();
  }

  #change(action: (file: GameFile) => void): void {
    const file = this.#file!;
    action(file);
    const items = file.matches.slice(0, file.listed).map((game) => {
      const button = make('button', { type: 'button', value: String(game.number) }, labelOf(game));
      return make('li', {}, button);
    });
    list.replaceChildren(...items);
    show({ 'file-more': file.matches.length > file.listed });
    setText('file-summary', searchSummary(file));
    this.draw();
  }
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

/** A file may be ten times what localStorage holds, so it goes into IndexedDB. Null if that fails. */
function inDatabase<Result>(
  ask: (store: IDBObjectStore) => IDBRequest<Result>,
): Promise<Result | null> {
  return new Promise<Result>((resolve, reject) => {
    const opening = indexedDB.open('parlour-games');
    opening.onerror = reject;
    opening.onupgradeneeded = () => opening.result.createObjectStore('files');
    opening.onsuccess = () => {
      const transaction = opening.result.transaction('files', 'readwrite');
      const request = ask(transaction.objectStore('files'));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = reject;
      opening.result.close();
    };
  }).catch(() => null);
}

chessParts.reader = Reader;
