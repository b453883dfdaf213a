import { describe, expect, it } from 'vitest';
import { chooseMove } from '../../src/dots/extras/computer/levels.ts';
import { nextPuzzle } from '../../src/dots/extras/computer/puzzles.ts';
import { losingMove, winningSpots } from '../../src/dots/extras/computer/solver.ts';
import { DOTS_FORMAT, movesToSend } from '../../src/dots/extras/format.ts';
import {
  isComputersTurn,
  mayUndo,
  newMatch,
  puzzleMatch,
  redo,
  undo,
} from '../../src/dots/extras/match.ts';
import { hint, lesson, puzzleRemark, retryLabel, standing } from '../../src/dots/extras/words.ts';
import { Dots, makeMove, replayed } from '../../src/rules/dots/game.ts';
import { seeded } from '../../src/rules/random.ts';

const { read, write, playOn, status } = DOTS_FORMAT;
const after = (size, moves) => replayed(size, moves.split(' '));

/** Makes the moves, and lets the computer answer each. */
function play(match, ...moves) {
  const random = seeded(1);
  for (const move of [null, ...moves]) {
    if (move) makeMove(match.game, move);
    while (isComputersTurn(match)) match.game.play(chooseMove(match.game, match.level, random));
  }
  return match;
}

describe('Undo and Redo', () => {
  it('take one move at a time between two people, and survive saving', () => {
    const match = newMatch(after(3, 'a1 c3'));
    undo(match);
    undo(match);
    const reloaded = read(write(match));
    redo(reloaded);
    expect([reloaded.game.moves, reloaded.undone]).toEqual([['a1'], ['c3']]);
    expect([status(match), movesToSend(reloaded).moves]).toEqual(['playing', 'a1']);
  });

  it('go on to the person’s turn, and never take the computer’s first move', () => {
    const match = play(newMatch(new Dots(), 'perfect', 'O'));
    const three = play(match, match.game.freeSpots()[0]).game.moves;
    undo(match);
    expect([match.game.moves, mayUndo(match)]).toEqual([three.slice(0, 1), false]);
    redo(match);
    expect([three.length, match.game.moves]).toEqual([3, three]);
  });

  it('only look back through a finished game', () => {
    const match = newMatch(after(2, 'a1 a3 c1'));
    while (mayUndo(match)) undo(match);
    expect([write(match).moves, movesToSend(match).moves]).toEqual(['a1.a3.c1', 'a1.a3.c1']);
    expect([status(match), standing(match)]).toEqual(['over', 'Size 2, X won']);
  });
});

describe('the advice', () => {
  it.each([
    ['a1 c1 c3 a3', 'X wins by b2.'],
    ['a1', 'No winning move is left, unless X slips.'],
    ['a1 pass', 'X wins by any spot.'],
  ])('hints after %s', (moves, words) => {
    expect(hint(after(2, moves), winningSpots(after(2, moves)))).toBe(words);
  });

  it('names the losing move, and counts the better ones if they are many', () => {
    const games = [after(2, 'a1 c1 a3 c3'), after(3, 'pass a1 c1 a3 c3 a5')];
    expect(games.map((game) => lesson(game, losingMove(game)))).toEqual([
      'X lost it at move 3, a3; c3 would have won.',
      expect.stringMatching(/a pass; any of \d+ spots would have won/),
    ]);
  });

  it('says so if going back to the losing move swaps the sides', () => {
    const label = (side) => retryLabel(newMatch(after(2, 'a1 c1 a3 c3'), 'easy', side));
    expect([label('X'), label('O')]).toEqual([
      'Resume before the losing move',
      'Play X from before its losing move',
    ]);
  });
});

describe('a puzzle', () => {
  it('refutes every wrong move on the board, and can be tried again', () => {
    const match = puzzleMatch(9);
    const { game, puzzle } = match;
    for (const spot of game.freeSpots().filter((free) => free !== puzzle.solution)) {
      play(match, spot);
      const reply = game.moves[puzzle.moves.length + 1];
      expect(game.winner).toBe('O');
      expect(puzzleRemark(match, null, [])).toContain(`${spot} loses to ${reply}`);
      undo(match);
      expect(game.moves).toEqual(puzzle.moves);
    }
  });

  it('says when it was the last one, and Next finds one that is left', () => {
    const match = puzzleMatch(50);
    match.game.play(match.puzzle.solution);
    const all = Array.from({ length: 50 }, (_, index) => index + 1);
    expect(puzzleRemark(match, null, [50])).toContain('That was the last puzzle.');
    expect(puzzleRemark(match, null, all)).toContain('You have solved all 50 puzzles!');
    expect([nextPuzzle(50, [1, 2, 50]), nextPuzzle(7, all)]).toEqual([3, 8]);
  });

  it('keeps a try, is not a recent game, and has a link that gives no answer away', () => {
    const match = puzzleMatch(1);
    match.game.play('c5');
    expect([write(match), status(match), movesToSend(match)]).toEqual([
      { puzzle: '1', tried: 'c5' },
      'empty',
      { puzzle: '1' },
    ]);
  });
});

describe('the Dots format', () => {
  it('reads and writes the fields of version 1', () => {
    const fields = { size: '4', moves: 'c3.pass', level: 'hard', side: 'O', quit: 'yes' };
    const match = read(fields);
    expect(match).toMatchObject({ game: { size: 4, moves: ['c3', 'pass'] }, level: 'hard' });
    expect([write(match), movesToSend(match)]).toEqual([fields, { size: '4', moves: 'c3.pass' }]);
  });

  it.each([
    [newMatch(), 'empty', 'Size 5, X to move'],
    [newMatch(after(2, 'a1')), 'playing', 'Size 2, O to move'],
    [{ ...newMatch(after(2, 'a1')), quit: true }, 'quit', 'Size 2, quit with O to move'],
    [newMatch(after(2, 'a1 a3 c1')), 'over', 'Size 2, X won'],
  ])('tells how a game stands (%#)', (match, stage, words) => {
    expect([status(match), standing(match)]).toEqual([stage, words]);
  });

  it('never lets a link add to a game against the computer', () => {
    const saved = newMatch(after(3, 'a1'), 'perfect');
    expect(playOn(saved, newMatch(after(3, 'a1 c3')))).toBeNull();
    expect(playOn(saved, newMatch(after(3, 'a1')))).toBe(saved);
  });

  it.each([
    [{ moves: 'e2e4' }, 'It holds no game of Dots.'],
    [{ size: '3' }, 'It holds no game of Dots.'],
    [{ size: '13', moves: '' }, 'from 2 to 12'],
    [{ size: '3', moves: 'a1.a1' }, 'a1 is already taken'],
    [{ size: '3', moves: '', level: 'best' }, '"best" is not a level'],
    [{ puzzle: '51' }, 'The puzzles run from 1 to 50'],
  ])('refuses %j', (fields, cause) => {
    expect(() => read(fields)).toThrow(cause);
  });
});
