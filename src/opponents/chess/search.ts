// Iterative deepening over an alpha-beta search: look one half-move ahead, then two, and so on
// until the clock says stop. Each pass fills the table and the move records for the next.
//
// A score is negated as `0 - score`, because `-score` can give -0, which is no small integer.

import { ROOK, roleOf } from '../../rules/chess/board.ts';
import { NULL_MOVE, promotionOf, toSquare, type Move } from '../../rules/chess/move.ts';
import { MAX_MOVES, addLegalMoves, legalMoves } from '../../rules/chess/moves.ts';
import { hasInsufficientMaterial } from '../../rules/chess/outcome.ts';
import { officerList, Position } from '../../rules/chess/position.ts';
import { Clock, type Limits } from './clock.ts';
import { Corrections } from './corrections.ts';
import { WORTH, losesMaterial } from './exchange.ts';
import { CHECK, GOOD_CAPTURE, Ordering, isQuiet } from './ordering.ts';
import { INFINITE, MATE, MAX_PLY, isMate } from './score.ts';
import { AT_LEAST, AT_MOST, EXACT, Table } from './table.ts';

export interface Finding {
  /** NULL_MOVE if there is no legal move. */
  move: Move;
  score: number;
  depth: number;
  nodes: number;
  milliseconds: number;
  /** The play that the search expects, starting with `move`. */
  line: Move[];
}

export interface SearchOptions extends Limits {
  /** Added to the score of a first move. It makes play varied, or weak; it never hides a mate. */
  bias?: (move: Move) => number;
  onDepth?: (finding: Finding) => void;
}

/** Switches, so that the benchmark can play the search against itself without each technique. */
export const TECHNIQUES = {
  table: true,
  history: true,
  corrections: true,
  checkExtension: true,
  staticCutoff: true,
  nullMove: true,
  latePruning: true,
  exchangePruning: true,
  reductions: true,
};

const WINDOW = 25;
const LOG = Float32Array.from({ length: MAX_MOVES }, (_, n) => Math.log(Math.max(1, n)));
const shifted = (score: number, by: number): number => (isMate(score) ? score : score + by);

export class Search {
  readonly uses = { ...TECHNIQUES };
  private readonly table: Table;
  private readonly ordering = new Ordering();
  private readonly corrections = new Corrections();
  private readonly staticScores = new Int32Array(MAX_PLY + 1);
  private position = new Position();
  private clock = new Clock({});
  private bias?: (move: Move) => number;
  private nodes = 0;
  private stopped = false;
  private bestMove: Move = NULL_MOVE;

  constructor(megabytes = 16) {
    this.table = new Table(megabytes);
  }

  run(position: Position, options: SearchOptions): Finding {
    const moves = legalMoves(position);
    this.position = position;
    this.clock = new Clock(options);
    this.bias = options.bias;
    this.nodes = 0;
    this.stopped = false;
    this.bestMove = moves[0] ?? NULL_MOVE;
    let score = moves.length === 0 && position.inCheck() ? -MATE : 0;
    let depth = 0;
    const maxDepth = moves.length === 0 ? 0 : Math.min(options.depth ?? MAX_PLY, MAX_PLY - 20);

    while (depth < maxDepth) {
      const found = this.searchAround(score, depth + 1);
      if (this.stopped) break;
      score = found;
      depth++;
      options.onDepth?.(this.finding(score, depth));
      const mateIsSure = isMate(score) && depth >= 2 * (MATE - Math.abs(score)) + 4;
      if (mateIsSure || !this.clock.allowsAnotherDepth()) break;
    }
    return this.finding(score, depth);
  }

  /** A narrow window round the last score is quicker. It is widened if the score falls outside. */
  private searchAround(guess: number, depth: number): number {
    for (let width = depth < 5 ? 2 * INFINITE : WINDOW; ; width *= 3) {
      const alpha = Math.max(guess - width, -INFINITE);
      const beta = Math.min(guess + width, INFINITE);
      guess = this.search(depth, alpha, beta, 0, false);
      if (this.stopped || (guess > alpha && guess < beta)) return guess;
    }
  }

  /** The score of the position, exact if it lies between alpha and beta, and else a bound. */
  private search(
    depth: number,
    alpha: number,
    beta: number,
    ply: number,
    mayPass: boolean,
  ): number {
    const { position, table, ordering, uses } = this;
    const inCheck = position.inCheck();
    if (ply > 0 && this.isDraw(inCheck)) return 0;
    // No mate from here could be quicker than the one already found.
    if (MATE - ply <= alpha) return alpha;
    if (inCheck && ply > 0 && uses.checkExtension) depth++;
    if (depth <= 0 || ply >= MAX_PLY) return this.quiesce(alpha, beta, ply, inCheck);
    if (this.isOutOfTime()) return 0;

    // Off the expected line the window is one point wide, and we can afford to guess.
    const scouting = beta - alpha === 1;
    const entry = table.find(position);
    if (scouting && uses.table && table.settles(entry, depth, alpha, beta, ply)) {
      return table.score(entry, ply);
    }
    const tableMove = ply === 0 ? this.bestMove : uses.table ? table.move(entry) : NULL_MOVE;
    const judged = (this.staticScores[ply] = inCheck ? -INFINITE : this.judge());
    const improving = ply >= 2 && judged > this.staticScores[ply - 2] ? 1 : 0;
    const standing = uses.table ? table.refine(entry, judged, ply) : judged;
    const mayGuess = scouting && !inCheck && !isMate(beta) && this.hasOfficers();

    // So far ahead that no quiet play is likely to bring the score back?
    if (
      mayGuess &&
      uses.staticCutoff &&
      depth <= 6 &&
      standing - 75 * (depth - improving) >= beta
    ) {
      return standing;
    }
    // Still ahead after giving the opponent two moves in a row?
    if (mayGuess && uses.nullMove && mayPass && depth >= 3 && standing >= beta && this.canWait()) {
      const reduction = 4 + (depth >> 2) + Math.min(2, (standing - beta) >> 8);
      ordering.enter(position, NULL_MOVE, ply);
      position.make(NULL_MOVE);
      const score = 0 - this.search(depth - reduction, 0 - beta, 1 - beta, ply + 1, false);
      position.unmake(NULL_MOVE);
      if (score >= beta) return isMate(score) ? beta : score;
    }
    if (uses.reductions && depth >= 4 && tableMove === NULL_MOVE) depth--;

    const start = ply * MAX_MOVES;
    const end = addLegalMoves(position, ordering.moves, start, true);
    if (end === start) return inCheck ? ply - MATE : 0;
    ordering.rank(position, ply, end, tableMove);

    let best = -INFINITE;
    let bestMove = NULL_MOVE;
    for (let i = start; i < end; i++) {
      const move = ordering.pick(i, end);
      const tried = i - start;
      const quiet = isQuiet(position, move);
      if (mayGuess && !isMate(best) && depth <= 7) {
        const late = tried >= (3 + depth * depth) >> (1 - improving);
        const hopeless = judged + 90 + 90 * depth <= alpha;
        const rank = ordering.ranks[i];
        const dull = quiet && rank < CHECK;
        if (dull && uses.latePruning && (late || hopeless || rank < -3000 * depth)) break;
        const allowance = (quiet ? 50 : 90) * depth;
        if (uses.exchangePruning && losesMaterial(position, move, allowance)) continue;
      }
      // A late quiet move seldom turns out best, so it first gets a shallower look.
      let reduction = 0;
      if (uses.reductions && quiet && depth >= 3 && tried >= 2 && !isMate(alpha)) {
        const record = ordering.record(position, move, ply) / 6000;
        reduction =
          0.8 + (LOG[depth] * LOG[tried]) / 2.3 - record + (scouting ? 1 - improving : -1);
        reduction = Math.max(0, Math.min(depth - 2, reduction | 0));
      }
      const bias = ply === 0 && this.bias ? this.bias(move) : 0;
      const low = shifted(alpha, 0 - bias);
      const high = shifted(beta, 0 - bias);
      const score = shifted(
        this.tryMove(move, depth, reduction, low, high, ply, tried === 0),
        bias,
      );
      if (this.stopped) return 0;

      best = Math.max(best, score);
      if (score <= alpha) continue;
      alpha = score;
      bestMove = move;
      if (ply === 0) this.bestMove = move;
      if (score < beta) continue;
      if (quiet && uses.history) ordering.reward(position, i, ply, depth);
      break;
    }
    const bound = best >= beta ? AT_LEAST : bestMove === NULL_MOVE ? AT_MOST : EXACT;
    if (ply === 0) return best;
    table.store(position, bestMove, best, depth, bound, ply);
    const calm = !inCheck && !isMate(best) && (bound === AT_MOST || isQuiet(position, bestMove));
    if (uses.corrections && calm && bound & (best > judged ? AT_LEAST : AT_MOST)) {
      this.corrections.learn(position, best - judged, depth);
    }
    return best;
  }

  /** Any move but the first is expected to fail, and gets a full search only if it does not. */
  private tryMove(
    move: Move,
    depth: number,
    reduction: number,
    alpha: number,
    beta: number,
    ply: number,
    first: boolean,
  ): number {
    this.ordering.enter(this.position, move, ply);
    this.position.make(move);
    let score = alpha + 1;
    if (reduction > 0) {
      score = 0 - this.search(depth - 1 - reduction, -1 - alpha, 0 - alpha, ply + 1, true);
    }
    if (!first && score > alpha) {
      score = 0 - this.search(depth - 1, -1 - alpha, 0 - alpha, ply + 1, true);
    }
    if (first || (score > alpha && score < beta)) {
      score = 0 - this.search(depth - 1, 0 - beta, 0 - alpha, ply + 1, true);
    }
    this.position.unmake(move);
    return score;
  }

  /** Plays out the captures, so that no position is judged in the middle of an exchange. */
  private quiesce(alpha: number, beta: number, ply: number, inCheck: boolean): number {
    const { position, table, ordering } = this;
    if (this.isOutOfTime()) return 0;
    if (ply >= MAX_PLY) return table.evaluation(position);
    const entry = table.find(position);
    if (this.uses.table && table.settles(entry, 0, alpha, beta, ply)) {
      return table.score(entry, ply);
    }

    const start = ply * MAX_MOVES;
    // Stalemate is rare while an officer is left, so only a side without one is tested for it.
    const mayBeStuck = !inCheck && !this.hasOfficers();
    if (mayBeStuck && addLegalMoves(position, ordering.moves, start, true) === start) return 0;
    const standing = inCheck ? ply - MATE : this.judge();
    let best = standing;
    if (best >= beta) return best;
    const end = addLegalMoves(position, ordering.moves, start, inCheck);
    ordering.rank(position, ply, end, table.move(entry));
    let bestMove = NULL_MOVE;
    for (let i = start; i < end && best < beta; i++) {
      const move = ordering.pick(i, end);
      // Once a check has an answer, only the good captures are left to try.
      if (ordering.ranks[i] < GOOD_CAPTURE && !(inCheck && isMate(best))) break;
      const utmost = standing + WORTH[roleOf(position.board[toSquare(move)])] * 2 + 100;
      if (!inCheck && utmost <= alpha && !promotionOf(move)) {
        best = Math.max(best, utmost);
        continue;
      }
      ordering.enter(position, move, ply);
      position.make(move);
      const score =
        0 - this.quiesce(0 - beta, 0 - Math.max(alpha, best), ply + 1, position.inCheck());
      position.unmake(move);
      if (this.stopped) return 0;
      if (score > best) {
        best = score;
        bestMove = move;
      }
    }
    if (best >= beta) table.store(position, bestMove, best, 0, AT_LEAST, ply);
    return best;
  }

  private judge(): number {
    return this.table.evaluation(this.position) + this.corrections.of(this.position);
  }

  /** One repetition counts: whoever could repeat once can do so again. */
  private isDraw(inCheck: boolean): boolean {
    const { position } = this;
    if (position.halfmoves >= 100) return !inCheck || legalMoves(position).length > 0;
    return position.occurrences() > 1 || hasInsufficientMaterial(position);
  }

  /** With only pawns, having to move can be the trouble, and guesses go wrong. */
  private hasOfficers(): boolean {
    const list = officerList(this.position.turn);
    return this.position.endOf(list) > list;
  }

  /** A lone knight or bishop may have no harmless move either, so a pass would prove nothing. */
  private canWait(): boolean {
    const { board, squareIn, turn } = this.position;
    const list = officerList(turn);
    return this.position.endOf(list) > list + 1 || roleOf(board[squareIn[list]]) >= ROOK;
  }

  private isOutOfTime(): boolean {
    return (this.stopped ||= this.clock.hasRunOut(++this.nodes));
  }

  private finding(score: number, depth: number): Finding {
    const { position, table, nodes } = this;
    const line: Move[] = [];
    let move = this.bestMove;
    while (line.length < Math.max(1, depth) && legalMoves(position).includes(move)) {
      line.push(move);
      position.make(move);
      move = table.move(table.find(position));
    }
    for (const played of line.toReversed()) position.unmake(played);
    return { move: this.bestMove, score, depth, nodes, milliseconds: this.clock.elapsed, line };
  }
}
