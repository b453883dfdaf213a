// Alpha-beta: scores a position to a given depth. Alpha is the score that the side to move is
// already sure of, and beta the most that its opponent will allow. A move that reaches beta settles
// its position, so the moves after it need no look. A `cutNode` is one where we expect that.
//
// A score is negated as `0 - score`, because `-score` can give -0, which is no small integer.

import { NULL_MOVE, type Move } from '../../rules/chess/move.ts';
import { legalMoves } from '../../rules/chess/moves.ts';
import { hasInsufficientMaterial } from '../../rules/chess/outcome.ts';
import type { Position } from '../../rules/chess/position.ts';
import { losesMaterial } from './exchange.ts';
import { givesDirectCheck, isQuiet } from './move-picker.ts';
import {
  PLY,
  canWait,
  cutoffReduction,
  exchangeAllowance,
  extraReduction,
  hasBadHistory,
  hasNonPawns,
  historyBonus,
  isDecided,
  isFarAhead,
  isFarBehind,
  isFutile,
  lateMoveCount,
  lateMoveReduction,
  nullMoveDepth,
  nullMoveMargin,
  secondLookDepth,
  swingBonus,
} from './pruning.ts';
import { Quiescence } from './quiescence.ts';
import { INFINITE, MATE, MAX_PLY, isMate } from './score.ts';
import type { SearchState } from './search-state.ts';
import { EXACT, LOWER_BOUND, UPPER_BOUND } from './table.ts';
import type { TimeManager } from './time-manager.ts';

const DOUBLE_EXTENSION_MARGIN = 15;
const RESCUE_MARGIN = 25;
const GOOD_CAPTURE_REDUCTION = -300;
/** At each ply, so many failed moves are remembered, to be blamed if a later one succeeds. */
const BLAMED = 32;
const failedMoves = new Int32Array(MAX_PLY * BLAMED);
const estimates = new Int32Array(MAX_PLY);
/** At each ply, how many positions have reached beta since the one before them was entered. */
const cutoffs = new Int32Array(MAX_PLY + 1);

export class AlphaBeta {
  /** Extensions stop at twice this depth, so that no line is endless. */
  rootDepth = 0;
  /** So many half-moves from the root, no position is cut short and no forcing move is left out. */
  carefulPlies = 0;
  readonly quiescence: Quiescence;
  readonly #state: SearchState;
  readonly #position: Position;
  readonly #time: TimeManager;

  constructor(state: SearchState, position: Position, time: TimeManager) {
    this.#state = state;
    this.#position = position;
    this.#time = time;
    this.quiescence = new Quiescence(state, position, time);
  }

  /**
   * Principal variation search. Any move but the first is expected to fail, which a window one point
   * wide proves quickly. It gets its full depth and the full window only if it does not. `best` is
   * the score of the moves before it.
   */
  scoreMove(
    move: Move,
    depth: number,
    reduction: number,
    alpha: number,
    beta: number,
    best: number,
    ply: number,
    cutNode: boolean,
  ): number {
    const position = this.#position;
    const zeroWindow = beta - alpha === 1;
    const first = best === -INFINITE;
    this.#state.history.enter(position, move, ply);
    position.make(move);
    let score = alpha + 1;
    if (reduction > 0) {
      score = 0 - this.#search(depth - reduction, -1 - alpha, 0 - alpha, ply + 1, true, true);
      if (score > alpha) depth = secondLookDepth(depth, reduction, score - best);
    }
    if ((zeroWindow || !first) && score > alpha) {
      score = 0 - this.#search(depth, -1 - alpha, 0 - alpha, ply + 1, !cutNode, true);
    }
    if (!zeroWindow && (first || score > alpha)) {
      score = 0 - this.#search(depth, 0 - beta, 0 - alpha, ply + 1, false, true);
    }
    position.unmake(move);
    return score;
  }

  /** With an `excluded` move, the score is that of the other moves, and is not remembered. */
  #search(
    depth: number,
    alpha: number,
    beta: number,
    ply: number,
    cutNode: boolean,
    allowNullMove: boolean,
    excluded: Move = NULL_MOVE,
  ): number {
    const state = this.#state;
    const position = this.#position;
    const time = this.#time;
    const { table, history } = state;
    const whole = excluded === NULL_MOVE;
    const inCheck = position.inCheck();
    if (this.#isDraw(inCheck, ply)) return 0;
    // No mate from here could be quicker than the one already found.
    if (MATE - ply <= alpha) return alpha;
    if (ply - MATE >= beta) return beta;
    if (inCheck && whole && ply < 2 * this.rootDepth) depth = Math.max(depth, 0) + 1;
    if (depth <= 0 || ply >= MAX_PLY) return this.quiescence.search(alpha, beta, ply, inCheck);
    if (!time.allowsAnotherNode()) return 0;

    // Off the expected line the window is one point wide, and we can afford to guess.
    const zeroWindow = beta - alpha === 1;
    const known = table.probe(position, ply);
    const mayCut = known && zeroWindow && whole && position.halfmoves < 90;
    if (mayCut && table.settles(depth, beta)) return table.score;
    const { move: tableMove, score: tableScore } = table;
    const trusted = (table.bound & LOWER_BOUND) !== 0 && table.depth >= depth - 3;
    const failedHigh = table.bound === LOWER_BOUND;

    const staticScore = known ? table.staticScore : inCheck ? 0 : state.evaluate(position);
    const estimate = inCheck ? -INFINITE : state.estimate(position, staticScore, ply);
    let improving = !inCheck && ply > 2 && estimate > estimates[ply - 2] ? 1 : 0;
    estimates[ply] = estimate;
    cutoffs[ply + 1] = 0;
    const comparable = whole && !inCheck && ply > 1 && estimates[ply - 1] !== -INFINITE;
    const swing = comparable ? estimate + estimates[ply - 1] : 0;
    if (comparable) history.creditLast(ply, swingBonus(swing));

    const careful = ply < this.carefulPlies;
    if (zeroWindow && whole && !inCheck && !isMate(beta) && !careful) {
      // Near the root a shallow result is not trusted here, as it could hide a sacrifice for long.
      const lead = (ply > 1 ? table.refine(estimate) : estimate) - beta;
      if (ply > 1 && hasNonPawns(position) && isFarAhead(lead, depth, improving, swing)) {
        return beta + (lead >> 1);
      }
      if (ply > 2 && !isDecided(alpha) && isFarBehind(0 - lead, depth)) {
        const score = this.quiescence.search(alpha, beta, ply, false);
        if (score <= alpha) return score;
      }
      const canSpareMove = lead >= 0 && estimate - beta >= nullMoveMargin(depth);
      if (allowNullMove && depth >= 3 && canSpareMove && canWait(position)) {
        const score = this.#scoreNullMove(nullMoveDepth(lead, depth), beta, ply, cutNode);
        if (score >= beta) return isMate(score) ? beta : score;
      }
    }
    // For pruning single moves, a position that has reached beta counts as improving.
    if (estimate >= beta) improving = 1;
    // With no best move from an earlier pass, the moves are badly ordered, so search less deeply.
    if (depth >= 4 && tableMove === NULL_MOVE && (cutNode || !zeroWindow)) depth--;

    // Singular extension: if no other move comes near the table's, that one gets a deeper look.
    let extension = 0;
    const mayExtend = whole && ply < 2 * this.rootDepth && tableMove !== NULL_MOVE;
    if (mayExtend && depth >= 6 && trusted && !isMate(tableScore)) {
      const bar = tableScore - depth;
      const others = this.#search((depth - 1) >> 1, bar - 1, bar, ply, cutNode, false, tableMove);
      if (others < bar) {
        extension =
          zeroWindow && others < bar - DOUBLE_EXTENSION_MARGIN && ply < this.rootDepth ? 2 : 1;
      } else if (bar >= beta) return bar;
      else if (tableScore >= beta || cutNode) extension = -1;
    } else if (mayExtend && depth <= 7 && failedHigh && !inCheck) {
      // That test costs too much at this depth. But if the position looks bad and the table's move
      // saved it, that is probably the only good move.
      if (estimate <= alpha - RESCUE_MARGIN) extension = 1;
    }

    const picker = state.pickers[ply].start(tableMove, false);
    picker.seeksMate = careful || isDecided(alpha);
    const mayPrune = !inCheck && hasNonPawns(position);
    const tactical = tableMove !== NULL_MOVE && !isQuiet(position, tableMove);
    const extra = extraReduction(zeroWindow, cutNode, improving, tactical);
    let best = -INFINITE;
    let bestMove = NULL_MOVE;
    let tried = 0;
    let failed = 0;
    for (let move = picker.next(position); move !== NULL_MOVE; move = picker.next(position)) {
      if (move === excluded) continue;
      const quiet = isQuiet(position, move);
      const record = quiet
        ? history.ofQuiet(position, move, ply)
        : history.ofCapture(position, move);
      const lateness = lateMoveReduction(depth, tried++, record);
      const checks = givesDirectCheck(position, move);
      const isSpared = checks ? picker.seeksMate : careful && !quiet;
      if (mayPrune && !isMate(best) && !isSpared) {
        const reducedDepth = Math.max(0, depth - ((lateness / PLY) | 0));
        if (tried > lateMoveCount(depth, improving)) picker.skipQuiets = true;
        if (quiet && !checks) {
          if (isFutile(alpha - estimate, reducedDepth)) {
            picker.skipQuiets = true;
            best = Math.max(best, estimate);
          }
          if (picker.skipQuiets || hasBadHistory(record, depth)) continue;
        }
        const allowance = exchangeAllowance(quiet, depth, reducedDepth);
        if (picker.isLate && losesMaterial(position, move, allowance)) continue;
      }
      const next = move === tableMove ? depth - 1 + extension : depth - 1;
      const reducible = depth >= 2 && tried > 1 && (picker.isLate || zeroWindow) && !isMate(alpha);
      const promise = picker.isLate ? 0 : GOOD_CAPTURE_REDUCTION;
      const parts = lateness + extra + promise + cutoffReduction(cutoffs[ply + 1]);
      const most = careful && (checks || !quiet) ? 0 : next - 1;
      const reduction = reducible ? Math.min(most, (parts / PLY) | 0) : 0;
      const score = this.scoreMove(move, next, reduction, alpha, beta, best, ply, cutNode);
      if (time.stopped) return 0;

      best = Math.max(best, score);
      if (score > alpha) {
        alpha = score;
        bestMove = move;
        if (score >= beta) break;
      } else if (failed < BLAMED) {
        failedMoves[ply * BLAMED + failed++] = move;
      }
    }
    if (tried === 0) return whole ? (inCheck ? ply - MATE : 0) : alpha;
    if (best >= beta) this.#reward(bestMove, failed, ply, historyBonus(depth));
    if (!whole) return best;

    const bound = best >= beta ? LOWER_BOUND : bestMove === NULL_MOVE ? UPPER_BOUND : EXACT;
    table.store(position, ply, depth, bestMove, best, bound, staticScore);
    // Learn from the evaluation's error, unless a tactic caused it or the score is only a loose bound.
    const calm =
      !inCheck && !isMate(best) && (bound === UPPER_BOUND || isQuiet(position, bestMove));
    if (calm && bound & (best > estimate ? LOWER_BOUND : UPPER_BOUND)) {
      state.corrections.learn(position, history.lastMoves(ply), best - estimate, depth);
    }
    return best;
  }

  /** Are we still at beta after giving the opponent two moves in a row? */
  #scoreNullMove(depth: number, beta: number, ply: number, cutNode: boolean): number {
    const position = this.#position;
    this.#state.history.enter(position, NULL_MOVE, ply);
    position.make(NULL_MOVE);
    const score = 0 - this.#search(depth, 0 - beta, 1 - beta, ply + 1, !cutNode, false);
    position.unmake(NULL_MOVE);
    return score;
  }

  /** Credits the move that reached beta, and blames those that failed before it. */
  #reward(winner: Move, failed: number, ply: number, bonus: number): void {
    const position = this.#position;
    const { history } = this.#state;
    const quiet = isQuiet(position, winner);
    cutoffs[ply]++;
    if (quiet) {
      history.killers[ply] = winner;
      history.creditQuiet(position, winner, ply, bonus);
    } else {
      history.creditCapture(position, winner, bonus);
    }
    const blame = 0 - ((3 * bonus) >> 1);
    for (let i = 0; i < failed; i++) {
      const move = failedMoves[ply * BLAMED + i];
      if (!isQuiet(position, move)) history.creditCapture(position, move, blame);
      else if (quiet) history.creditQuiet(position, move, ply, blame);
    }
  }

  /** Within the search one repetition counts, since whoever could repeat once can do so again. */
  #isDraw(inCheck: boolean, ply: number): boolean {
    const position = this.#position;
    if (position.halfmoves >= 100) return !inCheck || legalMoves(position).length > 0;
    const count = position.occurrences();
    return (
      count > 2 ||
      (count === 2 && position.occurrences(ply) > 1) ||
      hasInsufficientMaterial(position)
    );
  }
}
