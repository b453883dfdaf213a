// Iterative deepening: look one half-move ahead, then two, and so on until the time is up. Each pass
// fills the table and the history, which make the next pass quicker.

import { NULL_MOVE, type Move } from '../../rules/chess/move.ts';
import { legalMoves } from '../../rules/chess/moves.ts';
import type { Position } from '../../rules/chess/position.ts';
import type { Evaluator } from './evaluator.ts';
import { Root, biased, type RootMove } from './root.ts';
import { INFINITE, MATE, MAX_DEPTH, isMate } from './score.ts';
import { SearchState } from './search-state.ts';
import { TimeManager, type Limits } from './time-manager.ts';

export interface Line {
  /** The play that the search expects. */
  moves: Move[];
  score: number;
}

export interface SearchResult {
  /** NULL_MOVE if there is no legal move. */
  move: Move;
  score: number;
  /** The best first. */
  lines: Line[];
  depth: number;
  nodes: number;
  milliseconds: number;
}

export interface SearchOptions extends Limits {
  lines?: number;
  /** The only first moves to try. */
  searchMoves?: Move[];
  /** Makes a first move seem better or worse, for varied or weak play. Scores leave it out. */
  bias?: (move: Move) => number;
  /** For so many half-moves, nothing that could be a tactic is pruned. The search is then less deep. */
  carefulPlies?: number;
  /** Stops once it has found a mate in so many moves. */
  mate?: number;
  onDepth?: (result: SearchResult) => void;
}

/** Work that pauses at each `yield`, so that its thread can do something else. */
export type Sliced<Result> = Generator<void, Result, void>;

// Slices are counted in nodes and not in time, so that a sliced search is repeatable. Pausing between
// two depths costs nothing. Pausing within a depth wastes work, so that waits for a long slice.
const SHORT_SLICE = 10_000;
const LONG_SLICE = 250_000;
const ASPIRATION_WINDOW = 12;

/** Keep one for a whole game: what it learns on one move helps with the next. */
export class Search {
  readonly state: SearchState;

  constructor(evaluate: Evaluator, megabytes = 16) {
    this.state = new SearchState(evaluate, megabytes);
  }

  run(position: Position, options: SearchOptions): SearchResult {
    return finish(this.inSlices(position, options, Infinity));
  }

  /** At each pause the position is as it was given, and other searches may use this one's table. */
  *inSlices(position: Position, options: SearchOptions, slice = LONG_SLICE): Sliced<SearchResult> {
    const time = new TimeManager(options);
    const root = new Root(this.state, position, time, this.#rootMoves(position, options));
    root.tree.carefulPlies = options.carefulPlies ?? 0;
    const places = Math.min(options.lines ?? 1, root.moves.length);
    const maxDepth = places === 0 ? 0 : Math.min(options.depth ?? MAX_DEPTH, MAX_DEPTH);
    let depth = 0;
    let unchanged = 0;
    const result = (): SearchResult => {
      const lines = root.moves.slice(0, places).map(({ line, score }) => ({ moves: line, score }));
      const score = lines[0]?.score ?? (position.inCheck() ? -MATE : 0);
      const move = lines[0]?.moves[0] ?? NULL_MOVE;
      return { move, score, lines, depth, nodes: time.nodes, milliseconds: time.elapsed };
    };

    this.state.table.newSearch();
    // No limit holds until the first pass has ended, so every move has had a look.
    while (depth < maxDepth) {
      const [leader] = root.moves;
      for (let place = 0; place < places; place++) {
        yield* searchAround(root, time, place, depth + 1, slice);
        if (time.stopped) return result();
        // A later line can turn out better than an earlier one.
        root.moves.unshift(...root.moves.splice(0, place + 1).sort(bestFirst));
      }
      depth++;
      unchanged = root.moves[0] === leader ? unchanged + 1 : 0;
      options.onDepth?.(result());
      const isSure = ({ score }: RootMove): boolean =>
        isMate(score) && depth >= 2 * (MATE - Math.abs(score)) + 4;
      const { mate } = options;
      const isDone = mate
        ? root.moves[0].score > MATE - 2 * mate
        : root.moves.slice(0, places).every(isSure);
      if (isDone || !time.allowsAnotherDepth(unchanged)) break;
      if (depth < maxDepth && time.nodes >= SHORT_SLICE) yield;
      time.startSlice(slice);
    }
    return result();
  }

  #rootMoves(position: Position, { searchMoves, bias }: SearchOptions): RootMove[] {
    const { table, pickers } = this.state;
    table.probe(position, 0);
    const picker = pickers[0].start(table.move, false);
    const ordered = legalMoves(position).map(() => picker.next(position));
    return ordered
      .filter((move) => !searchMoves || searchMoves.includes(move))
      .map((move) => ({ move, bias: bias?.(move) ?? 0, score: 0, line: [move] }));
  }
}

const bestFirst = (a: RootMove, b: RootMove): number =>
  biased(b.score, b.bias) - biased(a.score, a.bias);

/** A narrow window round the last score is quicker. It is widened if the score falls outside. */
function* searchAround(
  root: Root,
  time: TimeManager,
  place: number,
  depth: number,
  slice: number,
): Sliced<void> {
  const guess = biased(root.moves[place].score, root.moves[place].bias);
  let width = depth < 4 ? 2 * INFINITE : ASPIRATION_WINDOW + (Math.abs(guess) >> 4);
  let alpha = Math.max(guess - width, -INFINITE);
  let beta = Math.min(guess + width, INFINITE);
  for (;;) {
    const score = root.search(place, depth, alpha, beta);
    if (time.stopped) {
      if (time.hasRunOut()) return;
      yield;
      // This depth starts again, but the table has kept its work. Each slice is longer than the last.
      time.startSlice((slice += slice / 32));
    } else if (score <= alpha) {
      alpha = Math.max(score - (width *= 2), -INFINITE);
    } else if (score >= beta) {
      beta = Math.min(score + (width *= 2), INFINITE);
    } else {
      return;
    }
  }
}

/** Does sliced work without a pause. */
export function finish<Result>(work: Sliced<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
