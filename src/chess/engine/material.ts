// Counting material, for saying in plain words what a move has lost.

import { SQUARES, colourOf, roleOf } from '../../rules/chess/board.ts';
import { toSquare, type Move } from '../../rules/chess/move.ts';
import { legalMoves } from '../../rules/chess/moves.ts';
import type { Position } from '../../rules/chess/position.ts';
import { WORTH, losesMaterial } from './exchange.ts';

/** A loss further off than this is no longer the move's own doing. */
const PLIES = 4;

/** The lead of the side to move after the first moves of a line, once the captures are played out. */
export function materialAfter(position: Position, line: Move[]): number {
  const moves = line.slice(0, PLIES);
  for (const move of moves) position.make(move);
  const lead = settledLead(position, -Infinity, Infinity);
  for (const move of moves.toReversed()) position.unmake(move);
  return moves.length % 2 === 0 ? lead : -lead;
}

function settledLead(position: Position, alpha: number, beta: number): number {
  const { board, turn } = position;
  let best = SQUARES.map((square) => board[square]).reduce(
    (lead, piece) => lead + WORTH[roleOf(piece)] * (colourOf(piece) === turn ? 1 : -1),
    0,
  );
  for (const move of legalMoves(position)) {
    if (best >= beta) break;
    if (!board[toSquare(move)] || losesMaterial(position, move, -1)) continue;
    position.make(move);
    best = Math.max(best, -settledLead(position, -beta, -Math.max(alpha, best)));
    position.unmake(move);
  }
  return best;
}
