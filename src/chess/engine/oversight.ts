// A move made in haste. The player asks only "what can be taken then?", and forgets about some of the
// opponent's pieces. So it leaves things hanging and grabs guarded pawns, as beginners do. But even
// a beginner looks twice before putting the queen down, and sees what a pawn or king could take.

import { KING, PAWN, QUEEN, SQUARES, roleOf, type Square } from '../../rules/chess/board.ts';
import { NULL_MOVE, fromSquare, toSquare, type Move } from '../../rules/chess/move.ts';
import { legalMoves } from '../../rules/chess/moves.ts';
import type { Position } from '../../rules/chess/position.ts';
import type { Random } from '../../rules/random.ts';
import { isQuiet } from './move-picker.ts';
import { Quiescence } from './quiescence.ts';
import { biased } from './root.ts';
import { INFINITE } from './score.ts';
import type { Search } from './search.ts';
import { TimeManager } from './time-manager.ts';

const FORGOTTEN_SHARE = 0.5;

export function hastyMove(
  { state }: Search,
  position: Position,
  moves: Move[],
  bias: (move: Move) => number,
  random: Random,
): Move {
  const { board } = position;
  const quiescence = new Quiescence(state, position, new TimeManager({}));
  const settle = (ply: number): number =>
    quiescence.search(-INFINITE, INFINITE, ply, position.inCheck());
  const isPlain = (square: Square): boolean => [PAWN, KING].includes(roleOf(board[square]));
  const forgotten = SQUARES.filter((square) => random() < FORGOTTEN_SHARE && !isPlain(square));
  const isSeen = (reply: Move): boolean =>
    !forgotten.includes(fromSquare(reply)) || roleOf(board[toSquare(reply)]) === QUEEN;

  /** After the player's move. */
  function worstSeen(): number {
    const replies = legalMoves(position);
    if (position.inCheck()) return 0 - settle(1);
    if (replies.length === 0) return 0;
    let worst = 0 - state.evaluate(position);
    for (const reply of replies.filter((one) => !isQuiet(position, one) && isSeen(one))) {
      position.make(reply);
      worst = Math.min(worst, settle(2));
      position.unmake(reply);
    }
    return worst;
  }

  const appeals = moves.map((move) => {
    position.make(move);
    const score = position.occurrences() > 1 ? 0 : worstSeen();
    position.unmake(move);
    return biased(score, bias(move));
  });
  return moves[appeals.indexOf(Math.max(...appeals))] ?? NULL_MOVE;
}
