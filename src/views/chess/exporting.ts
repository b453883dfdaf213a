import type { Chess } from '../../rules/chess/game.ts';
import { copy } from '../clipboard.ts';
import { onClicks, showMessage } from '../dom.ts';

/** PGN is of the whole game, and FEN of the position on the board. */
export function setUpExport(game: () => Chess, shown: () => Chess): void {
  onClicks({
    'copy-pgn': () => void copy('PGN', game().pgn()),
    'copy-fen': () => void copy('FEN', shown().fen()),
    download: () => download(game()),
  });
}

function download(game: Chess): void {
  const players = [game.tags.White, game.tags.Black].join(' ').match(/[\p{L}\p{N}]+/gu);
  const name = `${players?.join('-').slice(0, 60) ?? 'game'}.pgn`;
  const href = URL.createObjectURL(new Blob([game.pgn()], { type: 'application/x-chess-pgn' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  showMessage(`Downloaded ${name}.`);
}
