// Reviewing a game, and learning from it. The review is kept beside the tree and not in it, so that
// the move list does not give the better moves away.

import { parseMove } from '../../rules/chess/san.ts';
import { isMainLine, type GameNode } from '../../rules/chess/tree.ts';
import { capitalised, plural } from '../../rules/words.ts';
import { annotate } from '../engine/annotate.ts';
import { gameLine } from './computer.ts';
import type { EngineTask } from './controller.ts';
import { numbered } from './messages.ts';
import { goTo } from './navigation.ts';
import { reviewedMoves, type ChessState, type ReviewedMove } from './state.ts';
import { latestEdit, undoEdit } from './undo.ts';

export function faults(state: ChessState): ReviewedMove[] {
  return reviewedMoves(state).filter(({ review }) => review.verdict);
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
  return length === 0
    ? 'The review found no mistake.'
    : `The review marked ${plural(length, 'move')}. Choose one to try for a better move.`;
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

export function currentExercise(state: ChessState): ReviewedMove | undefined {
  return state.exercise ? reviewedMoves(state)[state.exercise.index] : undefined;
}

/** The next marked move that is not the computer's. */
export function nextFault(state: ChessState): ReviewedMove | undefined {
  const now = currentExercise(state);
  const isNext = ({ index, review }: ReviewedMove): boolean =>
    index > now!.index && review.side !== state.setup.computer?.side;
  return now && faults(state).find(isNext);
}

export function nextExercise(state: ChessState): void {
  const next = nextFault(state);
  if (next) startExercise(state, next.index);
}

export function showAnswer(state: ChessState): void {
  const { game } = state;
  const task = currentExercise(state);
  if (!task) return endExercise(state);
  const { node, review } = task;
  goTo(state, node.parent!);
  state.hint = { node: game.node, move: parseMove(game.position, review.better!) };
  state.remark = `${review.better} was best: ${review.line.join(' ')}.`;
}

export function endExercise(state: ChessState): void {
  state.exercise = null;
}

/** What the review has to say about the position on the board. */
export function reviewRemark(state: ChessState): string {
  const { game, reviewing, exercise } = state;
  const task = currentExercise(state);
  if (task?.node.parent === game.node) {
    const { side, verdict } = task.review;
    const challenge = `Find a better move for ${capitalised(side)}.`;
    return `${numbered(task.node)} was ${withArticle(verdict!)}. ${challenge}`;
  }
  if (exercise?.solvedBy === game.node) return `Yes, ${game.node.san} is a good move.`;
  if (triedMove(state)) return `Judging ${game.node.san}…`;
  const verdict = reviewedMoves(state).find(({ node }) => node === game.node)?.review.verdict;
  if (verdict) return `That was ${withArticle(verdict)}.`;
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
  onResult(state, [{ verdict }]) {
    const { node } = state.game;
    if (!verdict || node.san === currentExercise(state)!.review.better) {
      state.exercise!.solvedBy = node;
      return;
    }
    // A failed try leaves no variation behind, but a line that was there before stays.
    const edit = latestEdit(state);
    if (edit?.node === node && edit.kind === 'new move') undoEdit(state);
    else goTo(state, node.parent!);
    state.remark = `${node.san} would be ${withArticle(verdict)}. Try another move.`;
  },
  giveUp: endExercise,
};

export const REVIEW_TASKS: EngineTask[] = [reviewGame, judgeTry];
