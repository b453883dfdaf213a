// Reviews a game. A quick search scores every position, from the last to the first, so that the table
// already knows what each move led to. A move that looks doubtful is then searched for longer, to the
// same depth as the best move, and is marked only if it then looks bad. The limits are in nodes and
// the table starts empty, so the same game always gets the same review.

import { SIDES, WHITE } from '../../rules/chess/board.ts';
import { NULL_MOVE, type Move } from '../../rules/chess/move.ts';
import { automaticOutcome } from '../../rules/chess/outcome.ts';
import type { Position } from '../../rules/chess/position.ts';
import { toSan } from '../../rules/chess/san.ts';
import { evaluationOf, sanOf } from './analysis.ts';
import type { Evaluator } from './evaluator.ts';
import type { MoveReview, ReviewProgress } from './jobs.ts';
import { after, materialAfter } from './material.ts';
import { isDecided } from './pruning.ts';
import { MATE, isMate, scoreBefore } from './score.ts';
import { Search, type Line, type Sliced } from './search.ts';
import { SOUND, chancesOf, grade, type Grade } from './verdict.ts';

/** Where the game is decided, only mates and material matter, and those are soon seen. */
const QUICK_NODES = { open: 8000, decided: 5000 };
/**
 * A look is made if the move seems to lose between `least` and `most` points of winning chance, or
 * would be marked for a smaller loss. `least` is less than an inaccuracy, because a quick search
 * often sees only the start of the harm. A loss of more than `most` is not in doubt.
 */
const LONG_LOOKS = [
  { nodes: 20_000, least: 3, most: 25 },
  { nodes: 60_000, least: 4.5, most: 8 },
];
/** In play, the search prunes checks and captures that seem to lose. A review must not miss them. */
const CAREFUL = { carefulPlies: 4 };
const MEGABYTES = 8;
/** The half-moves of a line that are shown, unless it mates. */
const SHOWN_PLIES = 6;
/** A loss further off than this is no longer the move's own doing. */
const MATERIAL_PLIES = 4;
const NODES_TO_GO_ON = 1000;

/** Reviews `moves`, which start from `position`. */
export function* reviewMoves(
  evaluate: Evaluator,
  position: Position,
  moves: Move[],
  onProgress: (progress: ReviewProgress) => void,
): Sliced<MoveReview[]> {
  const search = new Search(evaluate, MEGABYTES);
  const reviews: MoveReview[] = [];
  for (const move of moves) position.make(move);
  let next =
    automaticOutcome(position)?.result === '1/2-1/2'
      ? { moves: [], score: 0 }
      : yield* quickLook(search, position, QUICK_NODES.open);

  for (const move of moves.toReversed()) {
    position.unmake(move);
    let played: Line = { moves: [move, ...next.moves], score: scoreBefore(next.score) };
    const stage = isDecided(played.score) ? 'decided' : 'open';
    let best = yield* quickLook(search, position, QUICK_NODES[stage]);
    for (const { nodes, least, most } of LONG_LOOKS) {
      const loss = chancesOf(best.score) - chancesOf(played.score);
      if (loss >= most || (loss < least && !gradeOf(position, played, best).verdict)) break;
      [best, played] = yield* longLook(search, position, move, nodes);
    }
    const isBest = move === NULL_MOVE || move === best.moves[0] || played.score >= best.score;
    next = isBest && move !== NULL_MOVE ? played : best;
    reviews.unshift(describe(search, position, played, next));
    onProgress({ done: reviews.length, total: moves.length });
    yield;
  }
  return reviews;
}

function gradeOf(position: Position, played: Line, best: Line): Grade {
  const [move] = played.moves;
  if (move === NULL_MOVE || move === best.moves[0]) return SOUND;
  const kept = ({ moves }: Line): number => materialAfter(position, moves.slice(0, MATERIAL_PLIES));
  return grade(best.score, played.score, () => kept(best) - kept(played));
}

function* quickLook(search: Search, position: Position, nodes: number): Sliced<Line> {
  const { lines, score } = yield* search.inSlices(position, { nodes, ...CAREFUL });
  return lines[0] ?? { moves: [], score };
}

function* longLook(
  search: Search,
  position: Position,
  move: Move,
  nodes: number,
): Sliced<[Line, Line]> {
  const { lines, depth } = yield* search.inSlices(position, { nodes, ...CAREFUL });
  if (lines[0].moves[0] === move) return [lines[0], lines[0]];
  const played = yield* search.inSlices(position, {
    searchMoves: [move],
    depth,
    nodes,
    ...CAREFUL,
  });
  return [lines[0], played.lines[0]];
}

/** The table often holds only the start of a line, so short searches find how it goes on. */
function shownLine(
  search: Search,
  position: Position,
  { moves, score }: Line,
  plies: number,
): string[] {
  const length = isMate(score) ? MATE - Math.abs(score) : plies;
  const line = moves.slice(0, length);
  while (line.length < length) {
    const rest = after(position, line, () => search.run(position, { nodes: NODES_TO_GO_ON }));
    // A line must end in mate just when its score says that the mate is forced.
    const agrees = isMate(score)
      ? MATE - Math.abs(rest.score) === length - line.length
      : !isMate(rest.score);
    if (!agrees || rest.move === NULL_MOVE) break;
    line.push(...rest.lines[0].moves.slice(0, length - line.length));
  }
  return sanOf(position, line);
}

function describe(search: Search, position: Position, played: Line, best: Line): MoveReview {
  const [move] = played.moves;
  const { verdict, reason } = gradeOf(position, played, best);
  const line = verdict ? shownLine(search, position, best, SHOWN_PLIES) : [];
  const sign = position.turn === WHITE ? 1 : -1;
  // The evaluation is of the position after the move, where the mover's mate is one move nearer.
  const onward = isMate(played.score) ? played.score + Math.sign(played.score) : played.score;
  return {
    side: SIDES[position.turn],
    san: toSan(position, move),
    verdict,
    reason,
    better: line[0] ?? null,
    line,
    refutation: verdict ? shownLine(search, position, played, SHOWN_PLIES + 1).slice(1) : [],
    chancesBefore: chancesOf(sign * best.score),
    chances: chancesOf(sign * played.score),
    evaluation: evaluationOf(sign * onward),
  };
}
