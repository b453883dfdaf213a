// The sequential probability ratio test, which stops a match as soon as its games show either that a
// change gains so many Elo points or that it gains none. Each verdict is wrong one time in twenty.

import { sum } from '../bench/report.ts';

const BOUND = Math.log(0.95 / 0.05);
/** With fewer, the variance is not known well enough. */
const FEWEST_PAIRS = 20;

/** The share of the points that a lead of so many Elo points predicts. */
export const shareOfElo = (elo: number): number => 1 / (1 + 10 ** (-elo / 400));
export const eloOfShare = (share: number): number => 400 * Math.log10(share / (1 - share));

export interface Evidence {
  /** The logarithm of how much likelier the games are with the gain than with none. */
  ratio: number;
  verdict?: 'passed' | 'failed';
}

/** The two games of an opening count as one sample, since a lopsided opening sways them both. */
export function sprt(points: number[], gain: number): Evidence {
  const pairs = Array.from(
    { length: points.length >> 1 },
    (_, i) => (points[2 * i] + points[2 * i + 1]) / 2,
  );
  if (pairs.length < FEWEST_PAIRS) return { ratio: 0 };
  const squaresAbout = (mean: number): number => sum(pairs.map((pair) => (pair - mean) ** 2));
  const ratio = (pairs.length / 2) * Math.log(squaresAbout(0.5) / squaresAbout(shareOfElo(gain)));
  if (Math.abs(ratio) < BOUND) return { ratio };
  return { ratio, verdict: ratio > 0 ? 'passed' : 'failed' };
}
