// Winning chances and accuracy, by the formulas that Lichess gives at lichess.org/page/accuracy.

import type { Evaluation } from '../../rules/chess/annotations.ts';
import { checkedSide } from '../../rules/chess/board.ts';
import { quoted } from '../../rules/words.ts';
import type { MoveReview } from './jobs.ts';

/** Beyond this lead, more makes no difference. */
const CEILING = 1000;

const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));
const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** From 0 to 100, for the side whose evaluation it is. */
export function winningChances({ score, mate }: Evaluation): number {
  const lead = clamp(score ?? (mate > 0 ? CEILING : -CEILING), -CEILING, CEILING);
  return 100 / (1 + Math.exp(-0.00368208 * lead));
}

function accuracyOfMove({ side, chancesBefore, chances }: MoveReview): number {
  const loss = (chancesBefore - chances) * (side === 'white' ? 1 : -1);
  return clamp(103.1668 * Math.exp(-0.04354 * loss) - 3.1669, 0, 100);
}

/**
 * From 0 to 100, or null for a side that has not moved. It is halfway between two means: one that
 * stresses the sharp parts of the game, and the harmonic mean, which stresses the worst moves.
 */
export function accuracyOf(reviews: MoveReview[], side: MoveReview['side']): number | null {
  if (!Array.isArray(reviews) || !reviews.every((review) => Number.isFinite(review?.chances))) {
    throw new Error(`The reviews must be the list that review gives, not ${quoted(reviews)}.`);
  }
  checkedSide(side);
  const own = reviews.filter((review) => review.side === side);
  if (own.length === 0) return null;
  const chances = [reviews[0].chancesBefore, ...reviews.map((review) => review.chances)];
  const width = clamp(Math.floor(reviews.length / 10), 2, 8);
  const weights = own.map((review) => {
    const start = Math.max(0, reviews.indexOf(review) + 2 - width);
    return clamp(standardDeviation(chances.slice(start, start + width)), 0.5, 12);
  });
  const accuracies = own.map(accuracyOfMove);
  const weighted = sum(accuracies.map((accuracy, i) => accuracy * weights[i])) / sum(weights);
  const harmonic = own.length / sum(accuracies.map((accuracy) => 1 / Math.max(1, accuracy)));
  return (weighted + harmonic) / 2;
}

function standardDeviation(values: number[]): number {
  const mean = sum(values) / values.length;
  return Math.sqrt(sum(values.map((value) => (value - mean) ** 2)) / values.length);
}
