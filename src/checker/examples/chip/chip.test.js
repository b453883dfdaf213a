// Chip: write a class Chip(totalSquares, horizontalRow, verticalRow) with move(direction).
// Horizontal rows count from 1 at the top, and vertical rows from 1 at the left.

import { expect, test, vi } from 'vitest';

const placeOf = (chip) => [chip.horizontalRow, chip.verticalRow];

/** For `expect`: the message and the two rows after one move, and a label that tells which move. */
function move(direction, horizontal, vertical) {
  const chip = new Chip(64, horizontal, vertical);
  const message = chip.move(direction);
  return [[message, ...placeOf(chip)], `Moving ${direction} from ${horizontal}, ${vertical}`];
}

test('tells the rows that it was placed at', () => {
  const [first, second] = [new Chip(64, 3, 7), new Chip(64, 8, 1)];
  expect(placeOf(first)).toEqual([3, 7]);
  expect(placeOf(second)).toEqual([8, 1]);
});

test('moves two squares straight', () => {
  expect(...move('up', 4, 5)).toEqual(['Good Move', 2, 5]);
  expect(...move('down', 4, 5)).toEqual(['Good Move', 6, 5]);
  expect(...move('left', 4, 5)).toEqual(['Good Move', 4, 3]);
  expect(...move('right', 4, 5)).toEqual(['Good Move', 4, 7]);
});

test('moves one square diagonally', () => {
  expect(...move('up-left', 4, 5)).toEqual(['Good Move', 3, 4]);
  expect(...move('up-right', 4, 5)).toEqual(['Good Move', 3, 6]);
  expect(...move('down-left', 4, 5)).toEqual(['Good Move', 5, 4]);
  expect(...move('down-right', 4, 5)).toEqual(['Good Move', 5, 6]);
});

test('calls a full move to an edge square good', () => {
  expect(...move('up', 3, 5)).toEqual(['Good Move', 1, 5]);
  expect(...move('right', 4, 6)).toEqual(['Good Move', 4, 8]);
  expect(...move('down-left', 7, 2)).toEqual(['Good Move', 8, 1]);
});

test('goes the one square that is left, and reports the edge', () => {
  expect(...move('up', 2, 5)).toEqual(['Hit top edge', 1, 5]);
  expect(...move('down', 7, 5)).toEqual(['Hit bottom edge', 8, 5]);
  expect(...move('left', 4, 2)).toEqual(['Hit left edge', 4, 1]);
  expect(...move('right', 4, 7)).toEqual(['Hit right edge', 4, 8]);
});

test('never leaves the board', () => {
  expect(...move('up', 1, 5)).toEqual(['Hit top edge', 1, 5]);
  expect(...move('down', 8, 5)).toEqual(['Hit bottom edge', 8, 5]);
  expect(...move('left', 4, 1)).toEqual(['Hit left edge', 4, 1]);
  expect(...move('right', 4, 8)).toEqual(['Hit right edge', 4, 8]);
});

test('stays where it is if a diagonal is blocked', () => {
  expect(...move('up-left', 1, 5)).toEqual(['Hit top edge', 1, 5]);
  expect(...move('down-right', 8, 5)).toEqual(['Hit bottom edge', 8, 5]);
  expect(...move('down-left', 4, 1)).toEqual(['Hit left edge', 4, 1]);
  expect(...move('up-right', 4, 8)).toEqual(['Hit right edge', 4, 8]);
});

test('names the left or right edge in a corner', () => {
  expect(...move('up-left', 1, 1)).toEqual(['Hit left edge', 1, 1]);
  expect(...move('up-right', 1, 8)).toEqual(['Hit right edge', 1, 8]);
  expect(...move('down-left', 8, 1)).toEqual(['Hit left edge', 8, 1]);
  expect(...move('down-right', 8, 8)).toEqual(['Hit right edge', 8, 8]);
});

test('prints each message once', () => {
  const log = vi.spyOn(console, 'log');
  const chip = new Chip(64, 4, 4);
  chip.move('left');
  chip.move('left');
  expect(log.mock.calls.flat(), 'What console.log was given').toEqual([
    'Good Move',
    'Hit left edge',
  ]);
});

test('takes any perfect square as its total', () => {
  const [small, large] = [new Chip(25, 4, 4), new Chip(100, 8, 8)];
  expect(small.move('down'), 'Moving down from 4, 4 on 25 squares').toBe('Hit bottom edge');
  expect(placeOf(small)).toEqual([5, 4]);
  expect(large.move('right'), 'Moving right from 8, 8 on 100 squares').toBe('Good Move');
  expect(placeOf(large)).toEqual([8, 10]);
});

test('names a total that is no perfect square', () => {
  expect(() => new Chip(60, 1, 1), 'new Chip(60, 1, 1)').toThrow('60');
});

test('names a place off the board', () => {
  expect(() => new Chip(64, 9, 1), 'new Chip(64, 9, 1)').toThrow('9');
  expect(() => new Chip(64, 1, 0), 'new Chip(64, 1, 0)').toThrow('0');
});

test('names an unknown direction, and stays put', () => {
  const chip = new Chip(64, 4, 5);
  expect(() => chip.move('sideways'), 'Moving sideways').toThrow('sideways');
  expect(placeOf(chip)).toEqual([4, 5]);
});
