import {
  EMPTY,
  KING,
  PAWN,
  colourOf,
  forward,
  opponentOf,
  ownRank,
  roleOf,
} from '../../rules/chess/board.ts';
import { attacks } from '../../rules/chess/geometry.ts';
import { fromSquare, moveOf, toSquare, type Move } from '../../rules/chess/move.ts';
import { legalMoves } from '../../rules/chess/moves.ts';
import type { Position } from '../../rules/chess/position.ts';

/** No piece has this number, so it stands in the way and attacks nothing. */
const OBSTACLE = 7;

/** Two positions can share a hash, so a move from the table is tested, mostly without listing all. */
export function isLegal(position: Position, move: Move): boolean {
  const { board, turn } = position;
  const from = fromSquare(move);
  const to = toSquare(move);
  const piece = board[from];
  const victim = board[to];
  if (!piece || colourOf(piece) !== turn || (victim && colourOf(victim) === turn)) return false;
  const isPawn = roleOf(piece) === PAWN;
  const special = move !== moveOf(from, to) || (isPawn && ownRank(turn, to) === 7);
  if (special) return legalMoves(position).includes(move);
  if (isPawn && !victim ? to !== from + forward(turn) : !attacks(board, from, to)) return false;

  board[from] = EMPTY;
  board[to] = OBSTACLE;
  const king = roleOf(piece) === KING ? to : position.kings[turn];
  const safe = !position.isAttacked(king, opponentOf(turn));
  board[from] = piece;
  board[to] = victim;
  return safe;
}
