import { describe, expect, it } from 'vitest';
import { acceptsDraw, chooseMove, strengthOf } from '../../../src/chess/engine/levels.ts';
import {
  MAX_RATING,
  MIN_RATING,
  parseRating,
  ratingOfLevel,
} from '../../../src/chess/engine/ratings.ts';
import { finish } from '../../../src/chess/engine/search.ts';
import { parseFen } from '../../../src/rules/chess/fen.ts';
import { Chess } from '../../../src/rules/chess/game.ts';
import { toSan } from '../../../src/rules/chess/san.ts';
import { seeded } from '../../../src/rules/random.ts';
import { seededGame } from '../../../tools/match/players.ts';
import { newSearch } from '../../helpers/engine.ts';
import { chessAfter } from '../../helpers/games.ts';

const search = newSearch();

function choices({ position }, level, count = 12) {
  return Array.from({ length: count }, (_, seed) => {
    const strength = strengthOf(ratingOfLevel(level));
    const { move, score } = finish(
      chooseMove(search, position, strength, seeded(seed), { depth: 5 }),
    );
    return { san: toSan(position, move), score };
  });
}
const movesOf = (...args) => new Set(choices(...args).map(({ san }) => san));

describe('the levels', () => {
  it.each([
    [2, 1],
    [3, 2],
    [4, 2],
  ])('give level %i the better of its games against level %i', (higher, lower) => {
    const leads = [0, 1, 2, 3].map((seed) => {
      const side = seed % 2;
      const { position } = seededGame(side ? [lower, higher] : [higher, lower], seed);
      const { score } = search.run(position, { depth: 3 });
      return position.turn === side ? score : -score;
    });
    expect(leads.filter((lead) => lead > 200).length).toBeGreaterThanOrEqual(3);
  });

  it('search more for a rating between two levels than at the level below', () => {
    const [below, between, above] = [1500, 1650, 1800].map(
      (rating) =>
        finish(chooseMove(newSearch(), new Chess().position, strengthOf(rating), () => 0.5)).nodes,
    );
    expect([below < between, between < above]).toEqual([true, true]);
    expect(() => parseRating('99')).toThrow(`from ${MIN_RATING} to ${MAX_RATING}, not "99"`);
  });

  it.each([1, 4, 8])('vary the opening at level %i', (level) => {
    expect(movesOf(new Chess(), level).size).toBeGreaterThan(1);
  });

  it('never overlook their own mate in one', () => {
    expect(movesOf(chessAfter('e4 e5 Bc4 Nc6 Qh5 Nf6'), 1)).toEqual(new Set(['Qxf7#']));
  });

  it('overlook a guard as a beginner, and know the true score of it', () => {
    const game = chessAfter('e4 e5 Nf3 Nc6');
    const grabs = choices(game, 1, 40).filter(({ san }) => san === 'Nxe5');
    expect(grabs.length).toBeGreaterThan(3);
    expect(grabs.filter(({ score }) => score > -100)).toEqual([]);
    expect(movesOf(game, 6, 40)).not.toContain('Nxe5');
  });

  it('do not throw the queen away, even as a beginner', () => {
    const moves = movesOf(chessAfter('e4 e5 Qh5 Nc6'), 1, 100);
    expect(moves.size).toBeGreaterThan(10);
    expect(
      ['Qxe5+', 'Qxf7+', 'Qxh7', 'Qg6', 'Qh6', 'Qg5', 'Qh4'].filter((san) => moves.has(san)),
    ).toEqual([]);
  });

  it.each([
    ['w', true, false],
    ['w', false, true],
    ['b', true, true],
    ['b', false, false],
  ])(
    'accept a draw when losing, but not when winning (%s, to move: %s)',
    (side, toMove, accepted) => {
      expect(finish(acceptsDraw(search, parseFen(`7k/8/8/8/8/8/8/KQ6 ${side}`), toMove))).toBe(
        accepted,
      );
    },
  );
});
