// PGN and FEN go out by copy or download. They and links come in by paste, file picker or drop.

import { copyText } from '../../shared/clipboard.ts';
import { byId, onClicks } from '../../shared/dom.ts';
import { download } from '../../shared/download.ts';
import { PREFIX } from '../../shared/storage/safe-storage.ts';
import type { ChessController } from '../controller/controller.ts';
import type { Page } from './page.ts';

/** Set while a file's list is kept, so that the reader is loaded only if it has something to show. */
export const HAS_FILE = `${PREFIX}chess-file`;

/** The file is named after the players, unless a title is given. */
export function downloadPgn(chess: ChessController, text: string, suffix = '', title = ''): void {
  const { White, Black } = chess.state.game.tags;
  const words = (title || [White, Black].join(' ')).match(/[\p{L}\p{N}]+/gu) ?? ['game'];
  const name = `${words.join('-').slice(0, 60)}${suffix}.pgn`;
  download(name, text, 'application/x-chess-pgn');
  chess.say(`Downloaded ${name}.`);
}

export function setUpFiles({ chess, savedGames, use, scrollToBoard }: Page): void {
  const copy = (what: string, text: string): void =>
    void copyText(what, text).then((remark) => chess.say(remark));

  function bringIn(source: File | string): void {
    if (typeof source === 'string' && savedGames.openLink(source)) scrollToBoard();
    else use('reader', (reader) => void reader.read(source));
  }

  // PGN is of the whole game, and FEN of the position on the board.
  onClicks({
    'copy-pgn': () => copy('PGN', chess.state.game.pgn()),
    'copy-fen': () => copy('FEN', chess.state.game.fen()),
    download: () => downloadPgn(chess, chess.state.game.pgn()),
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
}
