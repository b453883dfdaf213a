import { describe, expect, it } from 'vitest';
import { seeded } from '../../../src/rules/random.ts';
import { eloOfShare, shareOfElo, sprt } from '../../../tools/match/sprt.ts';

/** A match in which 40% of the games are drawn. */
function verdictOn(elo, seed) {
  const [random, points] = [seeded(seed), []];
  const wins = shareOfElo(elo) - 0.2;
  while (!sprt(points, 60).verdict) {
    for (const luck of [random(), random()]) points.push(luck < 0.4 ? 0.5 : +(luck < 0.4 + wins));
  }
  return sprt(points, 60).verdict;
}

describe('the sequential test', () => {
  it.each([
    [60, 'passed'],
    [0, 'failed'],
  ])('finds that a gain of %i Elo has %s, some 19 times in 20', (elo, verdict) => {
    const verdicts = Array.from({ length: 200 }, (_, seed) => verdictOn(elo, seed));
    const right = verdicts.filter((one) => one === verdict).length;
    expect(right).toBeGreaterThan(180);
    expect(right).toBeLessThan(200);
  });

  it('fails a player that only ever mirrors its opponent, but not at once', () => {
    const mirrored = (pairs) => Array.from({ length: 2 * pairs }, (_, game) => game % 2);
    expect([5, 20].map((pairs) => sprt(mirrored(pairs), 20).verdict)).toEqual([
      undefined,
      'failed',
    ]);
  });

  it('counts in Elo', () => {
    expect([shareOfElo(400), eloOfShare(1 / 11)]).toEqual([10 / 11, expect.closeTo(-400)]);
  });
});
