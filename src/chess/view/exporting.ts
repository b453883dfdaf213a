import type { ChessController } from '../controller/controller.ts';
import { reviewedPgn } from '../controller/review.ts';
import { copyText } from '../../shared/clipboard.ts';
import { onClicks } from '../../shared/dom.ts';
import { download } from '../../shared/download.ts';

/** PGN is of the whole game, and FEN of the position on the board. */
export function setUpExport(chess: ChessController): void {
  const copy = (what: string, text: string): void =>
    void copyText(what, text).then((remark) => chess.say(remark));

  function downloadPgn(text: string, suffix = ''): void {
    const { White, Black } = chess.state.game.tags;
    const words = [White, Black].join(' ').match(/[\p{L}\p{N}]+/gu) ?? ['game'];
    const name = `${words.join('-').slice(0, 60)}${suffix}.pgn`;
    download(name, text, 'application/x-chess-pgn');
    chess.say(`Downloaded ${name}.`);
  }

  onClicks({
    'copy-pgn': () => copy('PGN', chess.state.game.pgn()),
    'copy-fen': () => copy('FEN', chess.state.game.fen()),
    download: () => downloadPgn(chess.state.game.pgn()),
    'download-review': () => downloadPgn(reviewedPgn(chess.state), '-review'),
  });
}
