// What the engine learns as it searches, and keeps from one move to the next.

import type { Position } from '../../rules/chess/position.ts';
import { Corrections } from './corrections.ts';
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

  /** The best estimate that needs no search. A lead fades as the fifty-move rule draws near. */
  estimate(position: Position, staticScore: number): number {
    const faded = (staticScore * (256 - Math.min(position.halfmoves, 100))) >> 8;
    return Math.max(-MAX_STATIC, Math.min(MAX_STATIC, faded + this.corrections.of(position)));
  }
}
