// Where the search ends, the captures are played out, so that no position is judged in the middle
// of an exchange. Unless in check, the side to move may also "stand pat", and leave things as they are.

import { NULL_MOVE } from '../../rules/chess/move.ts';
import { legalMoves } from '../../rules/chess/moves.ts';
import type { Position } from '../../rules/chess/position.ts';
import { losesMaterial } from './exchange.ts';
import { isQuiet } from './move-picker.ts';
import { hasNonPawns, utmostGain } from './pruning.ts';
import { MATE, MAX_PLY, isMate } from './score.ts';
import type { SearchState } from './search-state.ts';
import { LOWER_BOUND, UPPER_BOUND } from './table.ts';
import type { TimeManager } from './time-manager.ts';

/** So far below alpha, a capture that only trades is not tried. */
const EVEN_CAPTURE_MARGIN = 120;

export class Quiescence {
  readonly #state: SearchState;
  readonly #position: Position;
  readonly #time: TimeManager;

  constructor(state: SearchState, position: Position, time: TimeManager) {
    this.#state = state;
    this.#position = position;
    this.#time = time;
  }

  search(alpha: number, beta: number, ply: number, inCheck: boolean): number {
    const state = this.#state;
    const position = this.#position;
    const time = this.#time;
    const { table } = state;
    if (!time.allowsAnotherNode() || ply >= MAX_PLY) return 0;
    const known = table.probe(position, ply);
    if (known && beta - alpha === 1 && table.settles(0, beta)) return table.score;
    // Stalemate is rare while a piece is left, so only a side without one is tested for it.
    if (!inCheck && !hasNonPawns(position) && legalMoves(position).length === 0) return 0;

    const staticScore = known ? table.staticScore : inCheck ? 0 : state.evaluate(position);
    const standPat = inCheck ? ply - MATE : state.estimate(position, staticScore, ply);
    let best = inCheck ? standPat : table.refine(standPat);
    let bestMove = NULL_MOVE;
    const tableMove = inCheck || !isQuiet(position, table.move) ? table.move : NULL_MOVE;
    const picker = state.pickers[ply].start(tableMove, !inCheck);
    while (best < beta) {
      const move = picker.next(position);
      // Once a check has an answer, only the good captures are left to try.
      if (move === NULL_MOVE || (picker.isLate && !isMate(best))) break;
      if (!inCheck) {
        const utmost = standPat + utmostGain(position, move);
        if (utmost <= alpha) {
          best = Math.max(best, utmost);
          continue;
        }
        if (standPat + EVEN_CAPTURE_MARGIN <= alpha && losesMaterial(position, move, -1)) {
          continue;
        }
      }
      state.history.enter(position, move, ply);
      position.make(move);
      const score =
        0 - this.search(0 - beta, 0 - Math.max(alpha, best), ply + 1, position.inCheck());
      position.unmake(move);
      if (time.stopped) return 0;
      if (score <= best) continue;
      best = score;
      if (score > alpha) bestMove = move;
    }
    const bound = best >= beta ? LOWER_BOUND : UPPER_BOUND;
    table.store(position, ply, 0, bestMove, best, bound, staticScore);
    return best;
  }
}
