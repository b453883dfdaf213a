import { expect, it, vi } from 'vitest';
import { newGame } from '../../src/chip/terminal.ts';

it.each([
  ['where', 'Horizontal row 4, vertical row 4'],
  [' Up Left ', 'Good Move'],
  ['place 4, 2', 'The chip is at horizontal row 4, vertical row 2.'],
  ['place 100 10 9', 'row 10, vertical row 9. The board is 10 by 10.'],
  ['place 63 1 1', 'perfect square'],
  ['place 64 1 1 1', 'Give a horizontal row and a vertical row'],
  ['place 4', 'Give a horizontal row and a vertical row'],
  ['place 4 x', 'not "x"'],
  ['jump', '"jump" is not a direction'],
])('answers %j', (line, answer) => {
  expect(newGame()(line)).toContain(answer);
});

it.each([
  [['up', 'up', 'down'], 'Good Move. Solved in 3 moves. That is par!'],
  [['up', 'up', 'up', 'down'], 'Good Move. Solved in 4 moves. Par was 3.'],
])('measures %j against the puzzle’s par', (moves, verdict) => {
  const answerTo = newGame();
  vi.spyOn(Math, 'random').mockReturnValueOnce(0);
  expect(answerTo('puzzle')).toContain('reach horizontal row 3, vertical row 4. Par is 3');
  expect(moves.map((move) => answerTo(move)).at(-1)).toBe(verdict);
});

it('stays on the board that it was given, also after a refusal', () => {
  const answerTo = newGame();
  const lines = ['place 9 1 1', 'place 16 5 5', 'place 2 3', 'right', 'where'];
  expect(lines.map((line) => answerTo(line)).slice(3)).toEqual([
    'Hit right edge',
    'Horizontal row 2, vertical row 3',
  ]);
});
