// A review's verdicts as PGN has them, for the page and for `parlour review`.

import { evaluationOf, setEvaluation } from '../../rules/chess/annotations.ts';
import type { Chess } from '../../rules/chess/game.ts';
import { capitalised } from '../../rules/words.ts';
import { accuracyOf } from './accuracy.ts';
import { explain } from './explain.ts';
import type { MoveReview, Verdict } from './jobs.ts';

/** The standard's numeric annotation glyphs for ?!, ? and ??. */
export const NAG_OF: Record<Verdict, number> = { inaccuracy: 6, mistake: 2, blunder: 4 };

/** The glyphs from ! to ?!, of which a move takes one. */
const isAssessment = (nag: number): boolean => nag >= 1 && nag <= 6;

const withComment = (comments: readonly string[], comment: string): readonly string[] =>
  comments.join(' ').includes(comment) ? comments : [...comments, comment];

/** Writes the review of its main line into a game. What the game already says stays as it is. */
export function annotate(game: Chess, reviews: MoveReview[]): void {
  const { node: current, root } = game;
  const nodes = game.mainLine();
  reviews.forEach((review, index) => {
    const { verdict, better, line, evaluation } = review;
    const node = nodes[index];
    if (evaluation.mate !== 0 && !evaluationOf(node)) setEvaluation(node, evaluation);
    if (!verdict) return;
    if (!node.marks.some(isAssessment)) node.marks = [NAG_OF[verdict], ...node.marks];
    const comment = `${capitalised(verdict)}. ${explain(game, node, review).text} ${better} was best.`;
    node.comments = withComment(node.comments, comment);
    if (node.parent!.children.some(({ san }) => san === better)) return;
    game.goTo(node.parent!);
    for (const san of line) game.replay(san);
  });
  game.goTo(current);

  const accuracies = (['white', 'black'] as const).flatMap((side) => {
    const accuracy = accuracyOf(reviews, side);
    return accuracy === null ? [] : `${capitalised(side)} ${Math.round(accuracy)}%`;
  });
  if (accuracies.length > 0) {
    root.comments = withComment(root.comments, `Accuracy: ${accuracies.join(', ')}.`);
  }
}
