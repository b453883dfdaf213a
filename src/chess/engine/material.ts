// Counts the material that a line of play wins or loses.

import { SQUARES, colourOf, roleOf } from '../../rules/chess/board.ts';
import { toSquare, type Move } from '../../rules/chess/move.ts';
import { legalMoves } from '../../rules/chess/moves.ts';
import type { Position } from '../../rules/chess/position.ts';
import { WORTH, losesMaterial } from './exchange.ts';

/** Asks something about the position at the end of a line. */
export function after<Answer>(position: Position, line: Move[], ask: () => Answer): Answer {
  for (const move of line) position.make(move);
  const answer = ask();
  for (const move of line.toReversed()) position.unmake(move);
  return answer;
}

/** How far the side to move is ahead, in hundredths of a pawn. */
export function materialLead({ board, turn }: Position): number {
  return SQUARES.map((square) => board[square]).reduce(
    (lead, piece) => lead + WORTH[roleOf(piece)] * (colourOf(piece) === turn ? 1 : -1),
    0,
  );
}

/** That lead after a line, once the captures that are then possible have been played out. */
export function materialAfter(position: Position, line: Move[]): number {
  const lead = after(position, line, () => settledLead(position, -Infinity, Infinity));
  return line.length % 2 === 0 ? lead : -lead;
}

function settledLead(position: Position, alpha: number, beta: number): number {
  let best = materialLead(position);
  for (const move of legalMoves(position)) {
    if (best >= beta) break;
    if (!position.board[toSquare(move)] || losesMaterial(position, move, -1)) continue;
    position.make(move);
    best = Math.max(best, -settledLead(position, -beta, -Math.max(alpha, best)));
    position.unmake(move);
  }
  return best;
}
