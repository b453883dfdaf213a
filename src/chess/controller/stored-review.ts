// A review as one short string. Each move is `SAN,chances before,chances after,evaluation`, and a
// marked one goes on with `,verdict,reason,better line`. Semicolons part the moves.

import type { MoveReview } from '../engine/jobs.ts';
import { moverOf, type GameNode } from '../../rules/chess/tree.ts';
import { otherSide } from './state.ts';

const MOVE =
  /^([^,]+),([\d.]+),([\d.]+),(#?)(-?\d+)(?:,(inaccuracy|mistake|blunder),([a-z ]+),(.+))?$/;

export function writeReview(reviews: MoveReview[]): string {
  const moves = reviews.map(
    ({ san, chancesBefore, chances, evaluation, verdict, reason, line }) => [
      san,
      chancesBefore.toFixed(2),
      chances.toFixed(2),
      evaluation.score ?? `#${evaluation.mate}`,
      ...(verdict ? [verdict, reason, line.join(' ')] : []),
    ],
  );
  return moves.join(';');
}

/** A review can be made again, so a damaged one is read as none and does not cost the game. */
export function readReview(text: string, root: GameNode): MoveReview[] {
  const reviews: MoveReview[] = [];
  let side = moverOf(root);
  for (const move of text.split(';')) {
    const [, san, before, after, mate, value, verdict, reason, better] = MOVE.exec(move) ?? [];
    if (!san) return [];
    const line = better?.split(' ') ?? [];
    side = otherSide(side);
    reviews.push({
      side,
      san,
      verdict: (verdict ?? null) as MoveReview['verdict'],
      reason: (reason ?? null) as MoveReview['reason'],
      better: line[0] ?? null,
      line,
      chancesBefore: parseFloat(before),
      chances: parseFloat(after),
      evaluation: mate ? { mate: Number(value) } : { score: Number(value) },
    });
  }
  return reviews;
}
