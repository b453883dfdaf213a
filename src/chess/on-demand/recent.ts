// Becomes build/chess-recent.js: the list of saved games.

import { SQUARES, fileOf, rankOf } from '../../rules/chess/board.ts';
import { capitalised, shortened } from '../../rules/words.ts';
import { make, setPosition } from '../../shared/dom.ts';
import { showRecentGames, type Preview } from '../../shared/storage/recent-games.ts';
import { ending, eventOf } from '../controller/messages.ts';
import { playerName } from '../controller/setup.ts';
import type { ChessState } from '../controller/state.ts';
import { showPiece } from '../view/board.ts';

const PREVIEW: Preview<ChessState> = {
  describe(state) {
    const { game } = state;
    const { outcome, result, turn, position } = game;
    const standing =
      result === '*' ? `Turn ${position.fullmoves}: ${capitalised(turn)} to move.` : result;
    return {
      players: `${playerName(state, 'white')} – ${playerName(state, 'black')}`,
      // The date of a game that was begun here would only repeat the list's own.
      event: state.imported > 0 || game.tags.Event ? shortened(eventOf(game.tags), 80) : '',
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

showRecentGames(chessPage.savedGames, PREVIEW);
chessPage.parts.recent = true;
