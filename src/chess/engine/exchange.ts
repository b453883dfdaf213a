// Static exchange evaluation: what a move wins or loses if both sides go on capturing on its
// square, cheapest piece first, for as long as that pays.

import {
  EMPTY,
  KING,
  NO_SQUARE,
  PAWN,
  opponentOf,
  roleOf,
  type Colour,
  type Square,
} from '../../rules/chess/board.ts';
import { attacks } from '../../rules/chess/geometry.ts';
import { fromSquare, promotionOf, toSquare, type Move } from '../../rules/chess/move.ts';
import { nonPawnList, type Position } from '../../rules/chess/position.ts';

/** Rough values by role. */
export const WORTH = [0, 100, 320, 320, 500, 950, 10_000];

/** What a move takes, and what it promotes to. */
export const prizeOf = ({ board }: Position, move: Move): number =>
  WORTH[roleOf(board[toSquare(move)])] + WORTH[promotionOf(move)];

/** Whether the move loses more than `allowance` in the exchange that follows. */
export function losesMaterial(position: Position, move: Move, allowance: number): boolean {
  const { board } = position;
  const from = fromSquare(move);
  const to = toSquare(move);
  const gain = WORTH[roleOf(board[to])] + allowance;
  if (gain >= WORTH[roleOf(board[from])]) return false;
  return gain < recapture(position, from, to, opponentOf(position.turn));
}

/** Whether a piece of the side to move is attacked by a cheaper one, or attacked and unguarded. */
export function isEndangered(position: Position, square: Square): boolean {
  const { board, turn } = position;
  const role = roleOf(board[square]);
  if (role === PAWN || role === KING) return false;
  const taker = cheapestAttacker(position, square, opponentOf(turn));
  if (taker === NO_SQUARE) return false;
  return WORTH[roleOf(board[taker])] < WORTH[role] || !position.isAttacked(square, turn);
}

/** What `colour` gains by taking the piece that has come from `from` to `square`. */
function recapture(position: Position, from: Square, square: Square, colour: Colour): number {
  const { board } = position;
  const piece = board[from];
  board[from] = EMPTY;
  const taker = cheapestAttacker(position, square, colour);
  const gain =
    taker === NO_SQUARE
      ? 0
      : WORTH[roleOf(piece)] - recapture(position, taker, square, opponentOf(colour));
  board[from] = piece;
  return Math.max(0, gain);
}

function cheapestAttacker(position: Position, square: Square, colour: Colour): Square {
  const { board, squareIn } = position;
  let cheapest = position.attackingPawn(square, colour);
  if (cheapest !== NO_SQUARE) return cheapest;
  let cheapestRole = KING;
  for (let slot = nonPawnList(colour), end = position.endOf(slot); slot < end; slot++) {
    const from = squareIn[slot];
    if (attacks(board, from, square) && roleOf(board[from]) < cheapestRole) {
      cheapest = from;
      cheapestRole = roleOf(board[from]);
    }
  }
  const king = position.kings[colour];
  return cheapest === NO_SQUARE && attacks(board, king, square) ? king : cheapest;
}
