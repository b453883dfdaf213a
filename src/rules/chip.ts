import { pick, type Random } from './random.ts';
import { quoted } from './words.ts';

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
  readonly #rows: number;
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
    this.#rows = rows;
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
    const [place, message] = slide(this.#rows, this.#place, direction);
    this.#print(message);
    this.#place = place;
    return message;
  }
}

/** Where a move ends on a board with that many rows, and what it reports. */
function slide(rows: number, from: Place, direction: Direction): [Place, MoveMessage] {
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

// A puzzle is to reach a named square in the fewest moves. Every full move keeps the chip on its own
// colour of square, so a goal of the other colour takes a well-timed bump into an edge.

export interface Puzzle {
  goal: Place;
  par: number;
}

const LEAST_PAR = 3;
/** A smaller board may have no goal that is far enough, and a larger one takes long to search. */
const [MIN_ROWS, MAX_ROWS] = [6, 100];
const colourOf = ([horizontal, vertical]: Place): number => (horizontal + vertical) % 2;

/** Every square that the chip can reach, with its par, by breadth-first search. */
export function pars(rows: number, start: Place): Puzzle[] {
  const found = new Map<string, Puzzle>([[String(start), { goal: start, par: 0 }]]);
  // A Map's loop also visits the entries that are added meanwhile, so it serves as the queue.
  for (const { goal, par } of found.values()) {
    for (const direction of DIRECTIONS) {
      const [next] = slide(rows, goal, direction);
      if (!found.has(String(next))) found.set(String(next), { goal: next, par: par + 1 });
    }
  }
  return [...found.values()];
}

export function newPuzzle(rows: number, start: Place, random: Random): Puzzle {
  if (rows < MIN_ROWS || rows > MAX_ROWS) {
    throw new Error(`A puzzle needs a board of ${MIN_ROWS ** 2} to ${MAX_ROWS ** 2} squares.`);
  }
  const worthy = ({ goal, par }: Puzzle): boolean =>
    par >= LEAST_PAR && colourOf(goal) !== colourOf(start);
  return pick(pars(rows, start).filter(worthy), random);
}

// Every host has a console, but the rules are compiled without any host's types.
declare const console: { log(message: string): void };
