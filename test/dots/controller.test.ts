import { describe, expect, it } from 'vitest';
import { DotsController } from '../../src/dots/controller.ts';
import { DOTS_FORMAT } from '../../src/dots/format.ts';
import { isComputersTurn, newMatch, puzzleMatch } from '../../src/dots/match.ts';
import { message, retryLabel, standing } from '../../src/dots/words.ts';
import { Dots, replayed } from '../../src/rules/dots/game.ts';
import { seeded } from '../../src/rules/random.ts';
import { fromFragment, toFragment } from '../../src/shared/storage/links.ts';

const after = (size, moves) => replayed(size, moves.split(' '));

function controller(match = newMatch(), solved = []) {
  const progress = { load: () => [...new Set(solved)], add: (number) => solved.push(number) };
  const dots = new DotsController(true, progress, () => {});
  const random = seeded(1);
  dots.open(match);
  return Object.assign(dots, {
    letComputerPlay() {
      while (isComputersTurn(dots.state.match)) dots.playComputer(random);
    },
  });
}

describe('the Dots controller', () => {
  it('takes no move in the computer’s turn, after a win or after QUIT', () => {
    const matches = [
      newMatch(new Dots(2), 'easy', 'O'),
      newMatch(after(2, 'a1 a3 c1')),
      { ...newMatch(), quit: true },
    ];
    for (const match of matches) for (const move of ['c3', 'pass']) controller(match).play(move);
    expect(matches.map(({ game }) => game.moves.length)).toEqual([0, 3, 0]);
  });

  it('gives no hint in the computer’s turn', () => {
    const dots = controller(newMatch(new Dots(2), 'easy', 'O'));
    dots.hint();
    expect(dots.state).toMatchObject({ rings: [], remark: '' });
  });

  it('redoes one move at a time between two people', () => {
    const dots = controller(newMatch(after(3, 'a1 c3')));
    dots.undo();
    dots.undo();
    dots.redo();
    expect(dots.state.match.game.moves).toEqual(['a1']);
  });

  it('undoes the first move of a person who began against the computer', () => {
    const dots = controller(newMatch(after(3, 'a1'), 'easy', 'X'));
    dots.undo();
    expect(dots.state.match.game.moves).toEqual([]);
  });

  it('never lets the computer move for a person', () => {
    const matches = [newMatch(), newMatch(new Dots(), 'easy', 'X')];
    for (const match of matches) controller(match).playComputer();
    expect(matches.map(({ game }) => game.moves)).toEqual([[], []]);
  });

  it('undoes and redoes to the person’s turn', () => {
    const dots = controller(newMatch(new Dots(), 'perfect', 'O'));
    const { game } = dots.state.match;
    dots.letComputerPlay();
    dots.play(game.freeSpots()[0]);
    dots.letComputerPlay();
    const three = game.moves;
    dots.undo();
    dots.undo();
    expect([three.length, game.moves]).toEqual([3, three.slice(0, 1)]);
    dots.redo();
    expect(game.moves).toEqual(three);
  });

  it('forgets what was undone once another move is made', () => {
    const dots = controller(newMatch(after(3, 'a1 c3')));
    dots.undo();
    dots.play('e5');
    dots.redo();
    expect(dots.state.match.game.moves).toEqual(['a1', 'e5']);
  });

  it.each([
    ['a1 c1 c3 a3', ['b2'], 'X wins by b2.'],
    ['a1 c1', ['c3'], 'X wins by c3.'],
    ['a1', [], 'No winning move is left, unless X slips.'],
    ['a1 pass', [], 'X wins by any spot.'],
  ])('hints after %s', (moves, rings, remark) => {
    const dots = controller(newMatch(after(2, moves)));
    dots.hint();
    expect(dots.state).toMatchObject({ rings, remark });
  });

  it('rings the few moves that would have won, but none after a losing pass', () => {
    expect(controller(newMatch(after(2, 'a1 c1 a3 c3'))).state).toMatchObject({
      rings: ['c3'],
      remark: 'X lost it at move 3, a3; c3 would have won.',
    });
    expect(controller(newMatch(after(2, 'a1 c1 pass c3'))).state.rings).toEqual([]);
    expect(controller(newMatch(after(3, 'pass a1 c1 a3 c3 a5'))).state).toMatchObject({
      rings: [],
      remark: expect.stringMatching(/a pass; any of \d+ spots would have won/),
    });
  });

  it.each([
    ['X', 'Resume before the losing move', 'X wins by c3.'],
    ['O', 'Play X from before its losing move', 'You now play X. X wins by c3.'],
  ])('says so if going back to the losing move swaps the side of %s', (side, label, remark) => {
    const dots = controller(newMatch(after(2, 'a1 c1 a3 c3'), 'easy', side));
    expect(retryLabel(dots.state.match)).toBe(label);
    expect(dots.beforeMistake()).toMatchObject([
      { game: { moves: ['a1', 'c1'] }, level: 'easy', side: 'X' },
      remark,
    ]);
    expect(dots.state.match).toMatchObject({ game: { winner: 'O' }, side });
  });
});

describe('a puzzle', () => {
  it('is solved by its one move, which is kept as progress', () => {
    const dots = controller(puzzleMatch(1), [2]);
    dots.play('pass');
    dots.undo();
    expect(message(dots.state.match)).toBe('O to move: link top to bottom.');
    dots.play('c5');
    expect(dots.state).toMatchObject({ solved: [2, 1], remark: expect.stringContaining('Solved') });
    expect(dots.nextPuzzle()).toBe(3);
  });

  it('refutes every wrong move on the board, and can be tried again', () => {
    const dots = controller(puzzleMatch(9));
    const { game, puzzle } = dots.state.match;
    for (const spot of game.freeSpots().filter((free) => free !== puzzle.solution)) {
      dots.play(spot);
      dots.letComputerPlay();
      const reply = game.moves[puzzle.moves.length + 1];
      expect([game.winner, dots.state.solved]).toEqual(['O', []]);
      expect(dots.state.remark).toContain(`${spot} loses to ${reply}`);
      dots.undo();
      expect(game.moves).toEqual(puzzle.moves);
    }
  });

  it('has a link that gives no answer away', () => {
    const dots = controller(puzzleMatch(1));
    dots.play('c5');
    const { fragment } = toFragment(DOTS_FORMAT, dots.state.match, 'a');
    expect(fragment).toBe('#puzzle=1&id=a&format=1&v=2');
    expect(fromFragment(DOTS_FORMAT, fragment).game.game.moves).toHaveLength(5);
  });
});

describe('the Dots format', () => {
  it('reads and writes the fields of version 1', () => {
    const fields = { size: '4', moves: 'c3.pass', level: 'hard', side: 'O', quit: 'yes' };
    const match = DOTS_FORMAT.read(fields);
    expect(match).toMatchObject({ game: { size: 4, moves: ['c3', 'pass'] }, level: 'hard' });
    expect(DOTS_FORMAT.write(match)).toEqual(fields);
    expect(DOTS_FORMAT.share(match)).toEqual([{ size: '4', moves: 'c3.pass' }]);
  });

  it.each([
    [newMatch(), 'empty', 'Size 5, X to move'],
    [newMatch(after(2, 'a1')), 'playing', 'Size 2, O to move'],
    [{ ...newMatch(after(2, 'a1')), quit: true }, 'quit', 'Size 2, quit with O to move'],
    [newMatch(after(2, 'a1 a3 c1')), 'over', 'Size 2, X won'],
  ])('tells how a game stands (%#)', (match, stage, words) => {
    expect([DOTS_FORMAT.status(match), standing(match)]).toEqual([stage, words]);
  });

  it('keeps a try at a puzzle, which cannot be quit and is not a recent game', () => {
    const dots = controller(puzzleMatch(1));
    dots.play('c5');
    dots.setQuit(true);
    const { match } = dots.state;
    expect([DOTS_FORMAT.write(match), DOTS_FORMAT.status(match)]).toEqual([
      { puzzle: '1', tried: 'c5' },
      'empty',
    ]);
  });

  it('never lets a link add to a game against the computer', () => {
    const [saved, linked] = [newMatch(after(3, 'a1'), 'perfect'), newMatch(after(3, 'a1 c3'))];
    expect(DOTS_FORMAT.extend(saved, linked)).toBeNull();
    expect(DOTS_FORMAT.extend(saved, newMatch(after(3, 'a1')))).toBe(saved);
  });

  it.each([
    [{ moves: 'e2e4' }, 'It holds no game of Dots.'],
    [{ size: '3' }, 'It holds no game of Dots.'],
    [{ size: '13', moves: '' }, 'from 2 to 12'],
    [{ size: '3', moves: 'a1.a1' }, 'a1 is already taken'],
    [{ size: '3', moves: '', level: 'best' }, '"best" is not a level'],
    [{ puzzle: '51' }, 'The puzzles run from 1 to 50'],
  ])('refuses %j', (fields, cause) => {
    expect(() => DOTS_FORMAT.read(fields)).toThrow(cause);
  });
});
