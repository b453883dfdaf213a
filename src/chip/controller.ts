// Chip as a dialogue: a command goes in, and an answer comes out. The page's buttons and the
// terminal's lines both speak through it.

import { newPuzzle, type Puzzle } from '../rules/chip-puzzle.ts';
import { Chip, type Direction, type Place } from '../rules/chip.ts';
import type { Random } from '../rules/random.ts';
import { capitalised, messageOf, plural } from '../rules/words.ts';

const named = ([horizontal, vertical]: Place): string =>
  `horizontal row ${horizontal}, vertical row ${vertical}`;

/** The answer is shown by whoever asked, so the chip itself prints nothing. */
const silent = (): void => {};

export class ChipPrompt {
  puzzle: (Puzzle & { start: Place; moves: number }) | null = null;
  rows = 8;
  /** Whether the latest command was refused. */
  refused = false;
  private chip = new Chip(this.rows ** 2, 4, 4, silent);

  get place(): Place {
    return [this.chip.horizontalRow, this.chip.verticalRow];
  }

  get whereabouts(): string {
    return capitalised(named(this.place));
  }

  enter(line: string, random: Random = Math.random): string {
    const [command, ...rest] = line
      .trim()
      .toLowerCase()
      .split(/[\s,]+/);
    this.refused = false;
    try {
      if (command === 'where') return this.whereabouts;
      if (command === 'place') return this.placeAt(rest);
      if (command === 'puzzle') return this.setPuzzle(newPuzzle(this.rows, this.place, random));
      return this.move([command, ...rest].join('-') as Direction);
    } catch (error) {
      this.refused = true;
      return messageOf(error);
    }
  }

  /** The puzzle in hand and how it is going, or '' if there is none. */
  get progress(): string {
    if (!this.puzzle) return '';
    const { start, goal, par, moves } = this.puzzle;
    return `From ${named(start)}, reach ${named(goal)}. Par ${par}. Moves so far: ${moves}.`;
  }

  /** Takes the three facts, or only the two rows on the board in hand. */
  private placeAt(words: string[]): string {
    if (words.length < 2 || words.length > 3 || words.includes('')) {
      throw new Error('Give a horizontal row and a vertical row, such as 4 and 2.');
    }
    // What is no number goes to the chip as typed, so that its message names it.
    const facts = words.map((word) => (/^\d+$/.test(word) ? Number(word) : word)) as number[];
    const [total, horizontal, vertical] = [this.rows ** 2, ...facts].slice(-3);
    this.chip = new Chip(total, horizontal, vertical, silent);
    this.puzzle = null;
    const rows = Math.sqrt(total);
    const newBoard = rows === this.rows ? '' : ` The board is ${rows} by ${rows}.`;
    this.rows = rows;
    return `The chip is at ${named(this.place)}.${newBoard}`;
  }

  private setPuzzle(puzzle: Puzzle): string {
    this.puzzle = { ...puzzle, start: this.place, moves: 0 };
    return `From ${named(this.place)}, reach ${named(puzzle.goal)}. Par is ${puzzle.par} moves.`;
  }

  private move(direction: Direction): string {
    const message = this.chip.move(direction);
    if (!this.puzzle) return message;
    const moves = ++this.puzzle.moves;
    const { goal, par } = this.puzzle;
    if (String(this.place) !== String(goal)) return message;
    this.puzzle = null;
    const verdict = moves === par ? 'That is par!' : `Par was ${par}.`;
    return `${message}. Solved in ${plural(moves, 'move')}. ${verdict}`;
  }
}
