// A puzzle is a position in which exactly one move wins. Its number is the seed of random games,
// which are played until the solver finds such a position of the right grade.
//
// Links and progress hold only that number, so a change here must leave each puzzle as it is.

import { Dots } from '../../../rules/dots/game.ts';
import { otherPlayer, type Player } from '../../../rules/dots/layout.ts';
import { shortestRoute } from '../../../rules/dots/route.ts';
import { pick, seeded } from '../../../rules/random.ts';
import { quoted } from '../../../rules/words.ts';
import { winningSpots } from './solver.ts';

export interface Puzzle {
  number: number;
  size: number;
  /** The moves that lead to the position. */
  moves: string[];
  solution: string;
}

/** The further the player still has to go, in spots, the further ahead they must look. */
const GRADES: [size: number, distance: number][] = [
  [3, 2],
  [4, 2],
  [5, 2],
  [4, 3],
  [5, 3],
  [6, 3],
  [6, 4],
  [7, 4],
  [7, 5],
  [8, 5],
];
const PER_GRADE = 5;
export const PUZZLE_COUNT = GRADES.length * PER_GRADE;

export function makePuzzle(number: number): Puzzle {
  if (!Number.isInteger(number) || number < 1 || number > PUZZLE_COUNT) {
    throw new Error(`The puzzles run from 1 to ${PUZZLE_COUNT}, not ${quoted(number)}.`);
  }
  const [size, distance] = GRADES[Math.floor((number - 1) / PER_GRADE)];
  const random = seeded(number);
  for (;;) {
    const game = new Dots(size);
    // Blocking a win in one is no puzzle.
    while (missing(game, game.turn) >= distance && missing(game, otherPlayer(game.turn)) > 1) {
      const [solution, other] = missing(game, game.turn) === distance ? winningSpots(game) : [];
      if (solution && !other) return { number, size, moves: game.moves, solution };
      game.play(pick(game.freeSpots(), random));
    }
  }
}

function missing({ layout, owners }: Dots, player: Player): number {
  return shortestRoute(layout, owners, player).missing;
}

/** The first unsolved puzzle after that one, or simply the next if all are solved. */
export function nextPuzzle(last: number, solved: number[]): number {
  const numbers = Array.from({ length: PUZZLE_COUNT }, (_, i) => ((last + i) % PUZZLE_COUNT) + 1);
  return numbers.find((number) => !solved.includes(number)) ?? numbers[0];
}
