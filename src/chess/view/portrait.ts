// How a game looks in Recent games.

import { ending } from '../controller/messages.ts';
import { playerName } from '../controller/setup.ts';
import type { ChessState } from '../controller/state.ts';
import { SQUARES, fileOf, rankOf } from '../../rules/chess/board.ts';
import { capitalised } from '../../rules/words.ts';
import { make, setPosition } from '../../shared/dom.ts';
import type { Portrait } from '../../shared/saved-games/recent-games.ts';
import { showPiece } from './board.ts';

export const CHESS_PORTRAIT: Portrait<ChessState> = {
  describe(state) {
    const { game } = state;
    const { outcome, result, turn, position } = game;
    const standing =
      result === '*' ? `Turn ${position.fullmoves}: ${capitalised(turn)} to move.` : result;
    return {
      players: `${playerName(state, 'white')} – ${playerName(state, 'black')}`,
      status: outcome?.result === result ? ending(game, outcome) : standing,
    };
  },

  picture({ game, flipped }) {
    const { board } = game.position;
    const pieces = SQUARES.filter((square) => board[square]).map((square) => {
      const piece = showPiece(make('span'), board[square]);
      const [x, y] = [fileOf(square), 7 - rankOf(square)];
      setPosition(piece, flipped ? { x: 7 - x, y: 7 - y } : { x, y });
      return piece;
    });
    return make('span', { className: 'diagram' }, ...pieces);
  },
};
