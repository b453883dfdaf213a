// What the site adds to the assignment: the puzzles.

import { placeOf } from '../../rules/chip.ts';
import { messageOf } from '../../rules/words.ts';
import { guardAgainstDoubleTaps } from '../../shared/double-tap.ts';
import { byId, setPosition } from '../../shared/elements.ts';
import { answer, chip, hooks } from '../main.ts';
import { Puzzle } from './puzzle.ts';

let puzzle: Puzzle | null = null;

function startPuzzle(): void {
  try {
    puzzle = new Puzzle(chip.rows, placeOf(chip));
    const [horizontal, vertical] = puzzle.goal;
    setPosition(byId('goal'), { horizontal, vertical });
    answer('puzzle', puzzle.opening);
    showPuzzle();
  } catch (error) {
    answer('puzzle', messageOf(error));
  }
}

function showPuzzle(): void {
  byId('progress').textContent = puzzle?.progress ?? '';
  byId('goal').hidden = !puzzle || puzzle.isSolved;
}

hooks.afterPlacing = () => {
  puzzle = null;
  showPuzzle();
};
hooks.afterMove = (message) => {
  const withVerdict = puzzle?.count(placeOf(chip), message) ?? message;
  showPuzzle();
  return withVerdict;
};
byId('puzzle').addEventListener('click', startPuzzle);
guardAgainstDoubleTaps();
