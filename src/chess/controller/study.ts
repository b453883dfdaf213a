// What the engine does in Study: it analyses a position, reviews a game, and judges exercises.

import type { Evaluation } from '../../rules/chess/annotations.ts';
import type { Side } from '../../rules/chess/board.ts';
import { parseMove } from '../../rules/chess/san.ts';
import { isMainLine, type GameNode } from '../../rules/chess/tree.ts';
import { plural } from '../../rules/words.ts';
import { annotate } from '../engine/annotate.ts';
import { explain, programIn, type Explanation } from '../engine/explain.ts';
import type { AnalysisLine } from '../engine/jobs.ts';
import { gameLine } from './computer.ts';
import type { EngineTask } from './controller.ts';
import { latestEdit, undoEdit } from './edits.ts';
import { takesPremoves } from './entry.ts';
import { goTo } from './navigation.ts';
import { play } from './play.ts';
import { isOver, reviewedMoves, type ChessState, type ReviewedMove } from './state.ts';

// The engine's best lines for the position on the board, deepening for as long as it is shown.

export const LINES = 3;
/** A page that is left open must not drain a battery. */
const LONGEST_ANALYSIS = 60_000;

export function toggleAnalysis(state: ChessState): void {
  state.analysis = state.analysis ? null : { node: null, lines: [] };
}

/** None until the engine has looked at the position on the board. */
export function bestLines(state: ChessState): AnalysisLine[] {
  const { analysis, game } = state;
  return analysis?.node === game.node && !isOver(state) ? analysis.lines : [];
}

/** Plays the first move of one of the best lines, unless it is the computer's to choose. */
export function followLine(state: ChessState, index: number): void {
  const line = bestLines(state)[index];
  if (line && !takesPremoves(state)) play(state, parseMove(state.game.position, line.moves[0]));
}

export function forWhite({ score, mate }: Evaluation, turn: Side): Evaluation {
  const sign = turn === 'white' ? 1 : -1;
  return mate === undefined ? { score: score * sign } : { mate: mate * sign };
}

/** As in +0.3, −1.2 and #4. */
export function formatEvaluation({ score, mate }: Evaluation): string {
  if (mate !== undefined) return `#${mate < 0 ? '−' : ''}${Math.abs(mate)}`;
  const pawns = (Math.abs(score) / 100).toFixed(1);
  return pawns === '0.0' ? pawns : `${score < 0 ? '−' : '+'}${pawns}`;
}

function keepLines(state: ChessState, lines: AnalysisLine[]): void {
  state.analysis = { node: state.game.node, lines };
}

const analyse: EngineTask<'analyse'> = {
  kind: 'analyse',
  subject: (state) => (state.analysis && !isOver(state) ? state.game.node : null),
  request: ({ game }) => ({ ...gameLine(game, game.node), lines: LINES, time: LONGEST_ANALYSIS }),
  onProgress: keepLines,
  onResult: keepLines,
  giveUp: (state) => (state.analysis = null),
};

// Reviewing a game, and learning from it. The review is kept beside the tree and not in it, so that
// the move list does not give the better moves away.

const computerOf = ({ setup, game }: ChessState): Side | undefined =>
  setup.computer?.side ?? programIn(game.tags);

/** The marked moves, apart from the computer's. */
export function faults(state: ChessState): ReviewedMove[] {
  const computer = computerOf(state);
  return reviewedMoves(state).filter(({ review }) => review.verdict && review.side !== computer);
}

/** Starts the review, or stops one that is under way. A review that still holds is not made again. */
export function toggleReview(state: ChessState): void {
  const total = state.game.mainLine().length;
  if (state.reviewing) state.reviewing = null;
  else if (total === 0) state.answer = 'There is no move to review.';
  else if (reviewedMoves(state).length === total) state.remark = summary(state);
  else state.reviewing = { done: 0, total };
}

function summary(state: ChessState): string {
  const { length } = faults(state);
  if (computerOf(state)) return `The review marked ${length || 'none'} of your moves.`;
  return `The review marked ${length === 0 ? 'no move' : plural(length, 'move')}.`;
}

export function reviewedPgn(state: ChessState): string {
  const copy = state.game.copy();
  annotate(copy, state.review.slice(0, reviewedMoves(state).length));
  return copy.pgn();
}

/** Opens the position before a marked move. */
export function startExercise(state: ChessState, index: number): void {
  goTo(state, reviewedMoves(state)[index].node.parent!);
  state.exercise = { index, solvedBy: null };
  state.hint = null;
}

function currentExercise(state: ChessState): ReviewedMove | undefined {
  return state.exercise ? reviewedMoves(state)[state.exercise.index] : undefined;
}

/** The first fault after the present exercise's, or with none, the first of all. */
export function nextFault(state: ChessState): ReviewedMove | undefined {
  return faults(state).find(({ index }) => index > (state.exercise?.index ?? -1));
}

export function nextExercise(state: ChessState): void {
  const next = nextFault(state);
  if (next) startExercise(state, next.index);
}

/** The marked move itself comes with the better one. */
export function showAnswer(state: ChessState): void {
  const task = currentExercise(state);
  if (task) goTo(state, task.node);
  else endExercise(state);
}

export function endExercise(state: ChessState): void {
  state.exercise = null;
}

/** The marked move that the board is about: just played, or the one that an exercise asks to better. */
export function faultOnBoard(state: ChessState): (ReviewedMove & Explanation) | undefined {
  const { game } = state;
  const task = currentExercise(state);
  const move =
    task?.node.parent === game.node
      ? task
      : reviewedMoves(state).find(({ node }) => node === game.node);
  if (!move?.review.verdict) return undefined;
  return { ...move, ...explain(game, move.node, move.review, computerOf(state)) };
}

/** What the review has to say about the position on the board. */
export function reviewRemark(state: ChessState): string {
  const { game, reviewing, exercise } = state;
  const fault = faultOnBoard(state);
  if (fault) {
    const { node, review, text, better } = fault;
    const advice = node === game.node ? `Better: ${better}.` : 'Find a better move.';
    return `${node.san} was ${withArticle(review.verdict!)}. ${text} ${advice}`;
  }
  if (exercise?.solvedBy === game.node) {
    const onward = nextFault(state) ? 'Choose Next to go on.' : 'That was the last marked move.';
    return `Yes, ${game.node.san} is a good move. ${onward}`;
  }
  if (triedMove(state)) return `Judging ${game.node.san}…`;
  return reviewing ? 'Reviewing the game…' : '';
}

const withArticle = (verdict: string): string =>
  `${verdict === 'inaccuracy' ? 'an' : 'a'} ${verdict}`;

/** The move on the board, if it is a try at the exercise that has yet to be judged. */
function triedMove(state: ChessState): GameNode | null {
  const { node } = state.game;
  const isTry = currentExercise(state)?.node.parent === node.parent && !isMainLine(node);
  return isTry && state.exercise!.solvedBy !== node ? node : null;
}

const reviewGame: EngineTask<'review'> = {
  kind: 'review',
  subject: ({ reviewing }) => reviewing,
  request: ({ game }) => gameLine(game, game.end),
  onProgress: ({ reviewing }, progress) => Object.assign(reviewing!, progress),
  onResult(state, review) {
    Object.assign(state, { review, reviewing: null, exercise: null });
    state.remark = summary(state);
  },
  giveUp: (state) => (state.reviewing = null),
};

const judgeTry: EngineTask<'review'> = {
  kind: 'review',
  subject: triedMove,
  request: ({ game }) => ({ ...gameLine(game, game.node), from: game.line.length - 1 }),
  onResult(state, [review]) {
    const { node } = state.game;
    if (!review.verdict || node.san === currentExercise(state)!.review.better) {
      state.exercise!.solvedBy = node;
      return;
    }
    const { text } = explain(state.game, node, review, computerOf(state));
    // A failed try leaves no variation behind, but a line that was there before stays.
    const edit = latestEdit(state);
    if (edit?.node === node && edit.kind === 'new move') undoEdit(state);
    else goTo(state, node.parent!);
    state.remark = `${node.san} would be ${withArticle(review.verdict)}. ${text} Try again.`;
  },
  giveUp: endExercise,
};

export const STUDY_TASKS: EngineTask[] = [analyse, reviewGame, judgeTry];
