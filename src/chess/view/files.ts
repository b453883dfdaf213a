import { download } from '../../shared/download.ts';
import type { ChessController } from '../controller/controller.ts';

/** The file is named after the players, unless a title is given. */
export function downloadPgn(chess: ChessController, text: string, suffix = '', title = ''): void {
  const { White, Black } = chess.state.game.tags;
  const words = (title || [White, Black].join(' ')).match(/[\p{L}\p{N}]+/gu) ?? ['game'];
  const name = `${words.join('-').slice(0, 60)}${suffix}.pgn`;
  download(name, text, 'application/x-chess-pgn');
  chess.say(`Downloaded ${name}.`);
}
