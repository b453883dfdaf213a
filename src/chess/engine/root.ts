// The first moves are searched apart from the rest, because each keeps its own score, and the best
// few are wanted in order.

import { NULL_MOVE, type Move } from '../../rules/chess/move.ts';
import type { Position } from '../../rules/chess/position.ts';
import { AlphaBeta } from './alpha-beta.ts';
import { isLegal, isQuiet } from './move-picker.ts';
import { PLY, lateMoveReduction } from './pruning.ts';
import { INFINITE, MATE, isMate } from './score.ts';
import type { SearchState } from './search-state.ts';
import type { TranspositionTable } from './table.ts';
import type { TimeManager } from './time-manager.ts';

export interface RootMove {
  move: Move;
  /** Added to the score when moves are compared. It never hides a mate. */
  bias: number;
  /** The score and the line are from the last time that it was the best of those left. */
  score: number;
  line: Move[];
}

export const biased = (score: number, bias: number): number =>
  isMate(score) ? score : score + bias;

export class Root {
  /** The best first. */
  readonly moves: RootMove[];
  readonly tree: AlphaBeta;
  readonly #table: TranspositionTable;
  readonly #position: Position;
  readonly #time: TimeManager;

  constructor(state: SearchState, position: Position, time: TimeManager, moves: RootMove[]) {
    this.moves = moves;
    this.tree = new AlphaBeta(state, position, time);
    this.#table = state.table;
    this.#position = position;
    this.#time = time;
  }

  /**
   * Brings the best of the moves from `place` on to that place. Returns its biased score, which is
   * exact if it lies between alpha and beta, and else a bound.
   */
  search(place: number, depth: number, alpha: number, beta: number): number {
    const { moves, tree } = this;
    const position = this.#position;
    let best = -INFINITE;
    tree.rootDepth = depth;
    for (let i = place; i < moves.length && best < beta; i++) {
      const { move, bias } = moves[i];
      const late = depth >= 3 && i - place >= 3 && isQuiet(position, move) && !isMate(alpha);
      const reduction = late
        ? Math.min(depth - 2, lateMoveReduction(depth, i - place, 0) / PLY - 1) | 0
        : 0;
      const low = biased(alpha, 0 - bias);
      const high = biased(beta, 0 - bias);
      const toBeat = biased(best, 0 - bias);
      const score = tree.scoreMove(move, depth - 1, reduction, low, high, toBeat, 0, false);
      if (this.#time.stopped) break;
      best = Math.max(best, biased(score, bias));
      if (best <= alpha) continue;
      alpha = best;
      moves[i].score = score;
      moves[i].line = this.#lineOf(move, score, depth);
      moves.splice(place, 0, ...moves.splice(i, 1));
    }
    return best;
  }

  /**
   * Follows the table's best moves, for as long as their scores are the line's own. This cannot wait
   * until the search ends, because a pass that is cut short overwrites them.
   */
  #lineOf(move: Move, score: number, depth: number): Move[] {
    const table = this.#table;
    const position = this.#position;
    const length = isMate(score) ? MATE - Math.abs(score) : depth + 4;
    const line: Move[] = [];
    while (line.length < length && move !== NULL_MOVE && isLegal(position, move)) {
      line.push(move);
      position.make(move);
      table.probe(position, line.length);
      move = table.score === (line.length % 2 ? -score : score) ? table.move : NULL_MOVE;
    }
    for (const played of line.toReversed()) position.unmake(played);
    return line;
  }
}
