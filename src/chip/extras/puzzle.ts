// A puzzle is to reach a named square in the fewest moves. Every full move keeps the chip on its own
// colour of square, so a goal of the other colour takes a well-timed bump into an edge.

import { DIRECTIONS, nameOfPlace, slide, type Place } from '../../rules/chip.ts';
import { pick, type Random } from '../../rules/random.ts';
import { plural } from '../../rules/words.ts';

interface Goal {
  goal: Place;
  /** The fewest moves that reach it. */
  par: number;
}

const LEAST_PAR = 3;
/** A smaller board may have no goal that is far enough, and a larger one takes long to search. */
const [MIN_ROWS, MAX_ROWS] = [6, 100];
const colourOf = ([horizontal, vertical]: Place): number => (horizontal + vertical) % 2;

/** Every square that the chip can reach, with its par, by breadth-first search. */
export function pars(rows: number, start: Place): Goal[] {
  const found = new Map<string, Goal>([[String(start), { goal: start, par: 0 }]]);
  // A Map's loop also visits the entries that are added meanwhile, so it serves as the queue.
  for (const { goal, par } of found.values()) {
    for (const direction of DIRECTIONS) {
      const [next] = slide(rows, goal, direction);
      if (!found.has(String(next))) found.set(String(next), { goal: next, par: par + 1 });
    }
  }
  return [...found.values()];
}

export class Puzzle {
  readonly goal: Place;
  readonly par: number;
  /** Such as "From horizontal row 4, vertical row 4, reach horizontal row 3, vertical row 4." */
  readonly #task: string;
  #moves = 0;
  isSolved = false;

  constructor(rows: number, start: Place, random: Random = Math.random) {
    if (rows < MIN_ROWS || rows > MAX_ROWS) {
      throw new Error(`A puzzle needs a board of ${MIN_ROWS ** 2} to ${MAX_ROWS ** 2} squares.`);
    }
    const isWorthy = ({ goal, par }: Goal): boolean =>
      par >= LEAST_PAR && colourOf(goal) !== colourOf(start);
    const { goal, par } = pick(pars(rows, start).filter(isWorthy), random);
    this.goal = goal;
    this.par = par;
    this.#task = `From ${nameOfPlace(start)}, reach ${nameOfPlace(goal)}.`;
  }

  get opening(): string {
    return `${this.#task} Par is ${this.par} moves.`;
  }

  get progress(): string {
    return this.isSolved ? '' : `${this.#task} Par ${this.par}. Moves so far: ${this.#moves}.`;
  }

  /** Counts a move that ended at `place`. Returns its message, with the verdict if it solved the puzzle. */
  count(place: Place, message: string): string {
    if (this.isSolved) return message;
    this.#moves += 1;
    this.isSolved = String(place) === String(this.goal);
    if (!this.isSolved) return message;
    const verdict = this.#moves === this.par ? 'That is par!' : `Par was ${this.par}.`;
    return `${message}. Solved in ${plural(this.#moves, 'move')}. ${verdict}`;
  }
}
