// What the engine learns as it searches, and keeps from one move to the next.

import { BLACK, WHITE, type Colour } from '../../rules/chess/board.ts';
import { nonPawnList, pawnList, type Position } from '../../rules/chess/position.ts';
import type { Evaluator } from './evaluator.ts';
import { History } from './history.ts';
import { MovePicker } from './move-picker.ts';
import { MAX_PLY, MAX_STATIC } from './score.ts';
import { TranspositionTable } from './table.ts';

export class SearchState {
  readonly evaluate: Evaluator;
  readonly table: TranspositionTable;
  readonly history = new History();
  readonly corrections = new Corrections();
  readonly pickers = Array.from({ length: MAX_PLY }, (_, ply) => new MovePicker(this.history, ply));

  constructor(evaluate: Evaluator, megabytes: number) {
    this.evaluate = evaluate;
    this.table = new TranspositionTable(megabytes);
  }

  /** The best estimate that needs no search. A lead fades, in 4096ths, as fifty moves draw near. */
  estimate(position: Position, staticScore: number, ply: number): number {
    const fade = Math.min(position.halfmoves, 100) * 22;
    const faded = (staticScore * (4096 - fade)) >> 12;
    const correction = this.corrections.of(position, this.history.lastMoves(ply));
    return Math.max(-MAX_STATIC, Math.min(MAX_STATIC, faded + correction));
  }
}

const PATTERNS = 2 ** 14;
/** Errors are kept in 256ths of the evaluation's unit, so that small lessons add up. */
const MAX_ERROR = 50 * 256;

/**
 * Correction history. The evaluation is often wrong in the same way wherever the pawns stand the same,
 * or one side's other pieces do, or after the same two moves. So for each such pattern, this keeps how
 * far the search has been from it.
 */
class Corrections {
  readonly #errors = new Int16Array(2 * PATTERNS);

  of(position: Position, lastMoves: number): number {
    const errors = this.#errors;
    const nonPawns = errors[byNonPawns(position, WHITE)] + errors[byNonPawns(position, BLACK)];
    const moves = lastMoves ? errors[indexOf(position, lastMoves)] : 0;
    return (errors[byPawns(position)] + nonPawns + moves) >> 8;
  }

  /** `error` is what remained after the present correction. A deeper search counts for more. */
  learn(position: Position, lastMoves: number, error: number, depth: number): void {
    const change = Math.max(-300, Math.min(300, error)) * Math.min(depth + 1, 16) * 2;
    this.#add(byPawns(position), change);
    this.#add(byNonPawns(position, WHITE), change);
    this.#add(byNonPawns(position, BLACK), change);
    if (lastMoves) this.#add(indexOf(position, lastMoves), change);
  }

  #add(index: number, change: number): void {
    this.#errors[index] = Math.max(-MAX_ERROR, Math.min(MAX_ERROR, this.#errors[index] + change));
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
