// Games go out as a link, PGN or FEN. They come in by paste, file picker or drop.

import { copyText } from '../../shared/clipboard.ts';
import { byId, onClicks } from '../../shared/dom.ts';
import { download } from '../../shared/download.ts';
import { copyToShare, movesToSend, prepareToSend } from '../controller/format.ts';
import { chess, openPanel, parts, savedGames, scrollToBoard, withPart } from './page.ts';

/** A longer link is likely to be cut short on its way. */
const LONGEST_LINK = 8000;

function copy(what: string, text: string): void {
  void copyText(what, text).then((remark) => chess.say(remark));
}

/** The file is named after the players, unless a title is given. */
export function downloadPgn(text: string, suffix = '', title = ''): void {
  const { White, Black } = chess.state.game.tags;
  const words = (title || [White, Black].join(' ')).match(/[\p{L}\p{N}]+/gu) ?? ['game'];
  const name = `${words.join('-').slice(0, 60)}${suffix}.pgn`;
  download(name, text, 'application/x-chess-pgn');
  chess.say(`Downloaded ${name}.`);
}

function sendMove(): void {
  openPanel(null);
  chess.act(prepareToSend);
  scrollToBoard();
  byId('send-move').focus({ preventScroll: true });
  const link = savedGames.link(movesToSend(chess.state));
  void savedGames.copyLink(link, 'Send it to your opponent.');
}

function copyLink(): void {
  const link = savedGames.link(copyToShare(chess.state), { isCopy: true });
  if (link.length <= LONGEST_LINK) return void savedGames.copyLink(link);
  chess.say('The notes are too long for a link. Use Download PGN, and send that file.');
  byId('download').focus();
}

function bringIn(source: File | string): void {
  if (typeof source === 'string' && savedGames.openLink(source)) scrollToBoard();
  else void withPart('reader', () => void parts.reader!.read(source));
}

// PGN is of the whole game, and FEN of the position on the board.
onClicks({
  'send-move': sendMove,
  'copy-link': copyLink,
  'copy-pgn': () => copy('PGN', chess.state.game.pgn()),
  'copy-fen': () => copy('FEN', chess.state.game.fen()),
  download: () => downloadPgn(chess.state.game.pgn()),
  'import-pasted': () => bringIn(byId<HTMLTextAreaElement>('import-text').value),
});

const picker = byId<HTMLInputElement>('import-file');
picker.addEventListener('change', () => {
  if (picker.files?.[0]) bringIn(picker.files[0]);
  picker.value = ''; // So that the same file can be chosen again.
});

const receive = (event: Event, data: DataTransfer | null): void => {
  const inField = (event.target as Element).matches?.('input, textarea');
  const source = data?.files[0] ?? (inField ? '' : data?.getData('text'));
  if (!source) return;
  event.preventDefault();
  bringIn(source);
};
document.addEventListener('dragover', (event) => event.preventDefault());
document.addEventListener('drop', (event) => receive(event, event.dataTransfer));
document.addEventListener('paste', (event) => receive(event, event.clipboardData));
