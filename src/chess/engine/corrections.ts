// The evaluation is often wrong in the same way wherever the pawns stand the same, or one side's
// other pieces do. So the search remembers, for each such pattern, how far its results have been from
// the evaluation.

import { BLACK, WHITE, type Colour } from '../../rules/chess/board.ts';
import { nonPawnList, pawnList, type Position } from '../../rules/chess/position.ts';

const PATTERNS = 2 ** 14;
/** Errors are kept in 256ths of the evaluation's unit, so that small lessons add up. */
const MAX_ERROR = 50 * 256;

export class Corrections {
  private readonly errors = new Int16Array(2 * PATTERNS);

  of(position: Position): number {
    const { errors } = this;
    const nonPawns = errors[byNonPawns(position, WHITE)] + errors[byNonPawns(position, BLACK)];
    return (errors[byPawns(position)] + nonPawns) >> 8;
  }

  /** `error` is what remained after the present correction. A deeper search counts for more. */
  learn(position: Position, error: number, depth: number): void {
    const change = Math.max(-300, Math.min(300, error)) * Math.min(depth + 1, 16);
    this.add(byPawns(position), change);
    this.add(byNonPawns(position, WHITE), change);
    this.add(byNonPawns(position, BLACK), change);
  }

  private add(index: number, change: number): void {
    this.errors[index] = Math.max(-MAX_ERROR, Math.min(MAX_ERROR, this.errors[index] + change));
  }
}

function byPawns(position: Position): number {
  return indexOf(position, hashOf(position, pawnList(WHITE)) ^ hashOf(position, pawnList(BLACK)));
}

function byNonPawns(position: Position, colour: Colour): number {
  return indexOf(position, hashOf(position, nonPawnList(colour)));
}

const hashOf = ({ listHashes }: Position, list: number): number => listHashes[list >> 4];
const indexOf = ({ turn }: Position, hash: number): number => 2 * (hash & (PATTERNS - 1)) + turn;
