// The evaluation is often wrong in the same way wherever the pawns stand the same. So the search
// remembers, for each pawn structure, how far its results have been from the evaluation.

import { BLACK, WHITE } from '../../rules/chess/board.ts';
import { KEYS, pieceKey } from '../../rules/chess/hash.ts';
import { pawnList, type Position } from '../../rules/chess/position.ts';

const STRUCTURES = 2 ** 14;
const MAX_ERROR = 100;

export class Corrections {
  private readonly errors = new Float32Array(2 * STRUCTURES);

  of(position: Position): number {
    return this.errors[indexOf(position)] | 0;
  }

  /** `error` is what remained after the present correction. A deeper search counts for more. */
  learn(position: Position, error: number, depth: number): void {
    const index = indexOf(position);
    const change = (Math.max(-400, Math.min(400, error)) * Math.min(depth + 1, 16)) / 256;
    this.errors[index] = Math.max(-MAX_ERROR, Math.min(MAX_ERROR, this.errors[index] + change));
  }
}

function indexOf(position: Position): number {
  const { board, squareIn } = position;
  let hash = 0;
  for (let colour = WHITE; colour <= BLACK; colour++) {
    for (let slot = pawnList(colour), end = position.endOf(slot); slot < end; slot++) {
      hash ^= KEYS[pieceKey(board[squareIn[slot]], squareIn[slot])];
    }
  }
  return 2 * (hash & (STRUCTURES - 1)) + position.turn;
}
