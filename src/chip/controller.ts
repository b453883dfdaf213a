// Chip as a dialogue: a command goes in, and an answer comes out. The page's buttons and the
// terminal's lines both speak through it.

import { Chip, newPuzzle, type Direction, type Place, type Puzzle } from '../rules/chip.ts';
import type { Random } from '../rules/random.ts';
import { capitalised, messageOf, plural } from '../rules/words.ts';

interface ChipState {
  chip: Chip;
  rows: number;
  puzzle: (Puzzle & { start: Place; moves: number }) | null;
  /** Whether the latest command was refused. */
  refused: boolean;
}

const named = ([horizontal, vertical]: Place): string =>
  `horizontal row ${horizontal}, vertical row ${vertical}`;

/** The answer is shown by whoever asked, so the chip itself prints nothing. */
const silent = (): void => {};

export class ChipController {
  readonly state: ChipState = {
    chip: new Chip(64, 4, 4, silent),
    rows: 8,
    puzzle: null,
    refused: false,
  };

  get place(): Place {
    return [this.state.chip.horizontalRow, this.state.chip.verticalRow];
  }

  get whereabouts(): string {
    return capitalised(named(this.place));
  }

  /** The puzzle in hand and how it is going, or '' if there is none. */
  get progress(): string {
    if (!this.state.puzzle) return '';
    const { start, goal, par, moves } = this.state.puzzle;
    return `From ${named(start)}, reach ${named(goal)}. Par ${par}. Moves so far: ${moves}.`;
  }

  enter(line: string, random: Random = Math.random): string {
    const [command, ...rest] = line
      .trim()
      .toLowerCase()
      .split(/[\s,]+/);
    this.state.refused = false;
    try {
      if (command === 'where') return this.whereabouts;
      if (command === 'place') return this.#placeAt(rest);
      if (command === 'puzzle') return this.#setPuzzle(random);
      return this.#move([command, ...rest].join('-') as Direction);
    } catch (error) {
      this.state.refused = true;
      return messageOf(error);
    }
  }

  /** Takes the three facts, or only the two rows on the board in hand. */
  #placeAt(words: string[]): string {
    if (words.length < 2 || words.length > 3 || words.includes('')) {
      throw new Error('Give a horizontal row and a vertical row, such as 4 and 2.');
    }
    // What is no number goes to the chip as typed, so that its message names it.
    const facts = words.map((word) => (/^\d+$/.test(word) ? Number(word) : word)) as number[];
    const [total, horizontal, vertical] = [this.state.rows ** 2, ...facts].slice(-3);
    const chip = new Chip(total, horizontal, vertical, silent);
    const rows = Math.sqrt(total);
    const newBoard = rows === this.state.rows ? '' : ` The board is ${rows} by ${rows}.`;
    Object.assign(this.state, { chip, rows, puzzle: null });
    return `The chip is at ${named(this.place)}.${newBoard}`;
  }

  #setPuzzle(random: Random): string {
    const { goal, par } = newPuzzle(this.state.rows, this.place, random);
    this.state.puzzle = { goal, par, start: this.place, moves: 0 };
    return `From ${named(this.place)}, reach ${named(goal)}. Par is ${par} moves.`;
  }

  #move(direction: Direction): string {
    const { chip, puzzle } = this.state;
    const message = chip.move(direction);
    if (!puzzle) return message;
    puzzle.moves += 1;
    const { goal, par, moves } = puzzle;
    if (String(this.place) !== String(goal)) return message;
    this.state.puzzle = null;
    const verdict = moves === par ? 'That is par!' : `Par was ${par}.`;
    return `${message}. Solved in ${plural(moves, 'move')}. ${verdict}`;
  }
}
