import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { LEVELS } from '../../src/dots/extras/computer/levels.ts';
import { PUZZLE_COUNT, makePuzzle } from '../../src/dots/extras/computer/puzzles.ts';
import { losingMove, winningSpots } from '../../src/dots/extras/computer/solver.ts';
import { chooseMove, perfectWinner } from '../../src/library/dots.ts';
import { Dots, replayed } from '../../src/rules/dots/game.ts';
import { shortestRoute } from '../../src/rules/dots/route.ts';
import { pick, seeded } from '../../src/rules/random.ts';
import { exhaustiveWinner } from '../../tools/bench/exhaustive-dots.ts';

const withMove = ({ size, moves }, move) => replayed(size, [...moves, move]);

/** A game of random moves and passes, stopped with that many spots free. It may be won already. */
function randomPosition(size, free, random) {
  const game = new Dots(size);
  while (game.freeSpots().length > free && !game.winner) {
    if (random() < 0.1) game.pass();
    else game.play(pick(game.freeSpots(), random));
  }
  return game;
}

describe('the solver', () => {
  it('agrees with exhaustive search on every position of size 2', () => {
    const seen = new Set();
    const visit = (game) => {
      const key = game.turn + game.owners;
      if (seen.has(key)) return;
      seen.add(key);
      expect(perfectWinner(game)).toBe(exhaustiveWinner(game));
      if (!game.winner) {
        for (const move of [...game.freeSpots(), 'pass']) visit(withMove(game, move));
      }
    };
    visit(new Dots(2));
    expect(seen.size).toBeGreaterThan(3 ** 5);
  });

  it.each([
    [3, 13],
    [4, 10],
  ])('agrees with exhaustive search on 2,000 positions of size %i', (size, mostFree) => {
    const [random, known] = [seeded(size), new Map()];
    for (let tried = 0; tried < 2000;) {
      const game = randomPosition(size, 4 + Math.floor(random() * (mostFree - 3)), random);
      expect(perfectWinner(game)).toBe(exhaustiveWinner(game, known));
      if (!game.winner) tried++;
    }
  });

  it('lists exactly the moves that keep a win, on every size', () => {
    const random = seeded(1);
    for (let round = 0; round < 88; round++) {
      const size = 2 + (round % 11);
      const game = randomPosition(size, size * size * (1.3 + 0.6 * random()), random);
      const trial = (spot) => {
        const { turn } = game;
        game.play(spot);
        const keeps = perfectWinner(game) === turn;
        game.undo();
        return keeps;
      };
      expect(winningSpots(game)).toEqual(game.winner ? [] : game.freeSpots().filter(trial));
    }
  });

  it('names the move that lost a game, and what would have won', () => {
    const game = replayed(2, ['pass', 'b2', 'a1', 'c1', 'a3', 'c3']);
    expect(losingMove(game)).toEqual({ index: 0, move: 'pass', better: winningSpots(new Dots(2)) });
    expect(losingMove(replayed(2, ['a1', 'a3', 'c1']))).toBeNull();
  });
});

describe('the computer player', () => {
  it('takes a win in one', () => {
    const game = replayed(5, 'a1 a9 c1 c9 e1 e9 g1 g9'.split(' '));
    for (let seed = 0; seed < 20; seed++) {
      expect(chooseMove(game, 'perfect', seeded(seed))).toBe('i1');
    }
  });

  it.each(['medium', 'hard', 'perfect'])('blocks a win in one at %s', (level) => {
    const game = replayed(5, 'a5 a1 c5 a3 e5 c1 g5'.split(' '));
    for (let seed = 0; seed < 10; seed++) expect(chooseMove(game, level, seeded(seed))).toBe('i5');
  });

  it.each([1, 2, 3])('wins most games against the level below (%i)', (step) => {
    const wins = Array.from({ length: 40 }, (_, seed) => {
      const [game, random, side] = [new Dots(4), seeded(seed), 'XO'[seed % 2]];
      while (!game.winner) {
        game.play(chooseMove(game, LEVELS[game.turn === side ? step : step - 1], random));
      }
      return game.winner === side;
    });
    expect(wins.filter(Boolean).length).toBeGreaterThanOrEqual(25);
  });

  it('leaves the fewest winning replies in a lost position', () => {
    const game = replayed(4, ['c3']);
    const replies = (spot) => winningSpots(withMove(game, spot)).length;
    expect(replies(chooseMove(game, 'perfect', seeded(1)))).toBe(
      Math.min(...game.freeSpots().map(replies)),
    );
  });

  it.each(LEVELS)('varies its play at %s, repeats it for a seed, and changes nothing', (level) => {
    const game = new Dots(5);
    const choices = () => [1, 2, 3, 4, 5, 6].map((seed) => chooseMove(game, level, seeded(seed)));
    expect(new Set(choices()).size).toBeGreaterThan(1);
    expect(choices()).toEqual(choices());
    expect(game.freeSpots()).toHaveLength(41);
  });

  it('refuses an unknown level and a finished game', () => {
    expect(() => chooseMove(new Dots(), 'best')).toThrow('"best" is not a level');
    expect(() => chooseMove(replayed(2, ['a1', 'a3', 'c1']), 'easy')).toThrow('The game is over');
  });
});

describe('a bad argument is named', () => {
  it.each([null, undefined, {}, 'c3', Object.create(null)])('in place of a game (%#)', (game) => {
    for (const use of [perfectWinner, chooseMove]) {
      expect(() => use(game, 'easy')).toThrow('The game must be a Dots, not ');
    }
  });

  it.each(LEVELS)('in place of the random source, at %s', (level) => {
    for (const number of [1, -0.1, NaN, '0.5', undefined]) {
      expect(() => chooseMove(new Dots(3), level, () => number)).toThrow(/must give a number/);
    }
    expect(() => chooseMove(new Dots(3), level, null)).toThrow(/must be a function, not .?null/);
  });

  it.each([null, undefined, 3, ['a1'], Symbol('a1'), Object.create(null)])(
    'in place of a spot or a level (%#)',
    (value) => {
      expect(() => new Dots().play(value)).toThrow('is not a spot');
      expect(() => new Dots().ownerOf(value)).toThrow('is not a spot');
      expect(() => chooseMove(new Dots(), value)).toThrow('is not a level');
    },
  );
});

describe('the puzzles', () => {
  const puzzles = Array.from({ length: PUZZLE_COUNT }, (_, index) => makePuzzle(index + 1));
  const games = puzzles.map(({ size, moves }) => replayed(size, moves));

  it('each have exactly one move that wins', () => {
    const winning = games.map((game) =>
      game.freeSpots().filter((spot) => {
        const { turn } = game;
        game.play(spot);
        const wins = (game.size === 3 ? exhaustiveWinner : perfectWinner)(game) === turn;
        game.undo();
        return wins;
      }),
    );
    expect(winning).toEqual(puzzles.map(({ solution }) => [solution]));
  });

  it('rise in the distance still to go, and then in size', () => {
    const grades = games.map(
      ({ layout, owners, turn, size }) => 100 * shortestRoute(layout, owners, turn).missing + size,
    );
    expect(grades).toEqual(grades.toSorted((a, b) => a - b));
    expect([grades[0], new Set(grades).size, grades.at(-1)]).toEqual([203, 10, 508]);
  });

  it('all differ, and stay as they are, since a link holds only the number', () => {
    expect(new Set(games.map(({ owners }) => String(owners))).size).toBe(PUZZLE_COUNT);
    const lines = puzzles.map(({ moves }) => moves.join(' ')).join('\n');
    expect(createHash('sha1').update(lines).digest('hex')).toBe(
      '35760feeb83d71d1e00ee4dcb6363298c6827b96',
    );
  });
});
