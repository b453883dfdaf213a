import { afterEach, describe, expect, it, vi } from 'vitest';
import { Puzzle, pars } from '../../src/chip/extras/puzzle.ts';
import { Chip, DIRECTIONS } from '../../src/rules/chip.ts';
import { seeded } from '../../src/rules/random.ts';

const ROWS = [1, 2, 3, 4, 5, 6, 7, 8];
const SQUARES = ROWS.flatMap((horizontal) => ROWS.map((vertical) => [horizontal, vertical]));

function moved([horizontal, vertical], direction, total = 64) {
  const chip = new Chip(total, horizontal, vertical, () => {});
  const message = chip.move(direction);
  return [chip.horizontalRow, chip.verticalRow, message];
}

/** The specification, walked one square at a time. */
function walked([horizontal, vertical], direction) {
  const [up, down, left, right] = ['up', 'down', 'left', 'right'].map((way) =>
    direction.includes(way),
  );
  for (let steps = direction.includes('-') ? 1 : 2; steps > 0; steps--) {
    if (left && vertical === 1) return [horizontal, vertical, 'Hit left edge'];
    if (right && vertical === 8) return [horizontal, vertical, 'Hit right edge'];
    if (up && horizontal === 1) return [horizontal, vertical, 'Hit top edge'];
    if (down && horizontal === 8) return [horizontal, vertical, 'Hit bottom edge'];
    horizontal += down - up;
    vertical += right - left;
  }
  return [horizontal, vertical, 'Good Move'];
}

afterEach(() => vi.restoreAllMocks());

describe('a chip', () => {
  it('moves as specified from all 64 squares in all 8 directions', () => {
    expect.assertions(64 * 8);
    for (const square of SQUARES) {
      for (const way of DIRECTIONS) expect(moved(square, way)).toEqual(walked(square, way));
    }
  });

  it('calls a full move onto an edge square a Good Move', () => {
    expect(moved([4, 3], 'left')).toEqual([4, 1, 'Good Move']);
  });

  it('stops at the edge when only one square is left', () => {
    expect(moved([7, 5], 'down')).toEqual([8, 5, 'Hit bottom edge']);
  });

  it('does not slide along an edge, and names the side in a corner', () => {
    expect(moved([1, 4], 'up-right')).toEqual([1, 4, 'Hit top edge']);
    expect(moved([1, 8], 'up-right')).toEqual([1, 8, 'Hit right edge']);
  });

  it('prints each message once, and returns it', () => {
    const log = vi.spyOn(console, 'log').mockImplementation(() => {});
    expect(new Chip(64, 4, 2).move('left')).toBe('Hit left edge');
    expect(log.mock.calls).toEqual([['Hit left edge']]);
  });

  it('takes any perfect square as the total', () => {
    expect(moved([1, 1], 'right', 1)).toEqual([1, 1, 'Hit right edge']);
    expect(moved([8, 8], 'right', 100)).toEqual([8, 10, 'Good Move']);
  });

  it.each([
    [[63, 1, 1], 'perfect square, not "63"'],
    [[0, 1, 1], '"0"'],
    [['64', 1, 1], '"64"'],
    [[64, 9, 1], 'horizontal row must be a whole number from 1 to 8, not "9"'],
    [[64, 1, 2.5], 'vertical row must be a whole number from 1 to 8, not "2.5"'],
    [[64, 1], '"undefined"'],
    [[64, 4, 4, null], 'prints the messages must be a function, not "null"'],
  ])('names the bad value in %j', (facts, message) => {
    expect(() => new Chip(...facts)).toThrow(message);
  });

  it.each(['north', 'constructor', undefined])('stays put when told to go %s', (direction) => {
    const chip = new Chip(64, 4, 4);
    expect(() => chip.move(direction)).toThrow(`"${direction}" is not a direction`);
    expect([chip.horizontalRow, chip.verticalRow]).toEqual([4, 4]);
  });
});

describe('the puzzle', () => {
  it('has as par the length of the shortest of all sequences of moves', () => {
    const shortest = new Map();
    let places = [[4, 4]];
    for (let moves = 0; moves <= 5; moves++) {
      for (const place of places) shortest.set(`${place}`, shortest.get(`${place}`) ?? moves);
      places = places.flatMap((place) => DIRECTIONS.map((way) => walked(place, way).slice(0, 2)));
    }
    const found = pars(8, [4, 4]);
    expect(found).toHaveLength(64);
    expect(
      new Map(found.filter(({ par }) => par <= 5).map(({ goal, par }) => [`${goal}`, par])),
    ).toEqual(shortest);
  });

  it('has a goal from every square of each small board that it accepts', () => {
    for (const rows of [6, 7, 9]) {
      for (const { goal: start } of pars(rows, [1, 1])) {
        expect(new Puzzle(rows, start, () => 0).par).toBeGreaterThanOrEqual(3);
      }
    }
    for (const rows of [5, 101]) {
      expect(() => new Puzzle(rows, [1, 1], () => 0)).toThrow('36 to 10000 squares');
    }
  });

  it('always sets a goal that takes a bump into an edge', () => {
    const random = seeded(1);
    for (const start of SQUARES) {
      const { goal, par } = new Puzzle(8, start, random);
      expect((goal[0] + goal[1] + start[0] + start[1]) % 2).toBe(1);
      expect(par).toBeGreaterThanOrEqual(3);
    }
  });
});
