import { capitalised, quoted } from './words.ts';

/** How far each move goes: down the board, and to the right. */
const STEPS = {
  up: [-2, 0],
  down: [2, 0],
  left: [0, -2],
  right: [0, 2],
  'up-left': [-1, -1],
  'up-right': [-1, 1],
  'down-left': [1, -1],
  'down-right': [1, 1],
} as const;

export type Direction = keyof typeof STEPS;
export type MoveMessage = 'Good Move' | `Hit ${'left' | 'right' | 'top' | 'bottom'} edge`;
export const DIRECTIONS = Object.keys(STEPS) as Direction[];

/** A horizontal row, counted from 1 at the top, and a vertical row, from 1 at the left. */
export type Place = readonly [horizontalRow: number, verticalRow: number];

export class Chip {
  /** How many rows the board has, each way. */
  readonly rows: number;
  readonly #print: (message: string) => void;
  #place: Place;

  /** Each move's message goes to `print`, which is `console.log` unless you give another. */
  constructor(
    totalSquares: number,
    horizontalRow: number,
    verticalRow: number,
    print: (message: string) => void = (message) => console.log(message),
  ) {
    const rows = Number.isSafeInteger(totalSquares) ? Math.sqrt(totalSquares) : NaN;
    if (!Number.isInteger(rows) || rows < 1 || rows * rows !== totalSquares) {
      throw new Error(
        `The total of squares must be a perfect square, not ${quoted(totalSquares)}.`,
      );
    }
    checkRow('horizontal', horizontalRow, rows);
    checkRow('vertical', verticalRow, rows);
    if (typeof print !== 'function') {
      throw new Error(`What prints the messages must be a function, not ${quoted(print)}.`);
    }
    this.rows = rows;
    this.#place = [horizontalRow, verticalRow];
    this.#print = print;
  }

  get horizontalRow(): number {
    return this.#place[0];
  }

  get verticalRow(): number {
    return this.#place[1];
  }

  /** Moves as far as it can, prints how that went, and returns the same message. */
  move(direction: Direction): MoveMessage {
    if (!DIRECTIONS.includes(direction)) {
      throw new Error(`${quoted(direction)} is not a direction. Use ${DIRECTIONS.join(', ')}.`);
    }
    const [place, message] = slide(this.rows, this.#place, direction);
    this.#print(message);
    this.#place = place;
    return message;
  }
}

/** Where a move ends on a board with that many rows, and what it reports. */
export function slide(rows: number, from: Place, direction: Direction): [Place, MoveMessage] {
  const [down, right] = STEPS[direction];
  const horizontal = from[0] + down;
  const vertical = from[1] + right;

  let message: MoveMessage = 'Good Move';
  if (vertical < 1) message = 'Hit left edge';
  else if (vertical > rows) message = 'Hit right edge';
  else if (horizontal < 1) message = 'Hit top edge';
  else if (horizontal > rows) message = 'Hit bottom edge';

  // A blocked diagonal move does not slide along the edge.
  if (message !== 'Good Move' && down !== 0 && right !== 0) return [from, message];
  const clamp = (row: number): number => Math.min(rows, Math.max(1, row));
  return [[clamp(horizontal), clamp(vertical)], message];
}

function checkRow(name: string, row: number, rows: number): void {
  if (!Number.isInteger(row) || row < 1 || row > rows) {
    throw new Error(
      `The ${name} row must be a whole number from 1 to ${rows}, not ${quoted(row)}.`,
    );
  }
}

export function placeOf(chip: Chip): Place {
  return [chip.horizontalRow, chip.verticalRow];
}

export function nameOfPlace([horizontal, vertical]: Place): string {
  return `horizontal row ${horizontal}, vertical row ${vertical}`;
}

export function whereabouts(chip: Chip): string {
  return capitalised(nameOfPlace(placeOf(chip)));
}

/** It tells the size of the board only if that has changed. */
export function placedMessage(chip: Chip, oldRows: number): string {
  const board = chip.rows === oldRows ? '' : ` The board is ${chip.rows} by ${chip.rows}.`;
  return `The chip is at ${nameOfPlace(placeOf(chip))}.${board}`;
}

// Every host has a console, but the rules are compiled without any host's types.
declare const console: { log(message: string): void };
