// A puzzle is one line of puzzles.json, with four fields parted by commas:
//
//   position (FEN), goal, solution (UCI), refutations
//
// The refutations let the page answer any wrong move without an engine. They are one word for each
// of the solver's turns, with one character for each legal move in the order of `orderedMoves`. The
// character gives the place of the opponent's best reply in the same order, counted from "0".

import { roleOf } from '../../rules/chess/board.ts';
import { toSquare, toUci, type Move } from '../../rules/chess/move.ts';
import { legalMoves } from '../../rules/chess/moves.ts';
import type { Position } from '../../rules/chess/position.ts';

export interface Puzzle {
  fen: string;
  goal: 'mate' | 'material';
  /** The solver's moves, with the replies between them. */
  solution: string[];
  /** The turn that gives mate has none: the rules alone show what is wrong there. */
  refutations: string[];
}

export const FIRST_PLACE = '0'.charCodeAt(0);

/** The biggest captures come first. Most refutations are captures, so the file compresses well. */
export function orderedMoves(position: Position): Move[] {
  const victim = (move: Move): number => roleOf(position.board[toSquare(move)]);
  return legalMoves(position).toSorted(
    (a, b) => victim(b) - victim(a) || (toUci(a) < toUci(b) ? -1 : 1),
  );
}

export function readPuzzle(line: string): Puzzle {
  const [fen, goal, solution, refutations] = line.split(',');
  return {
    fen,
    goal: goal as Puzzle['goal'],
    solution: solution.split(' '),
    refutations: refutations.split(' '),
  };
}

export function writePuzzle({ fen, goal, solution, refutations }: Puzzle): string {
  return [fen, goal, solution.join(' '), refutations.join(' ')].join(',');
}

export const turnsOf = ({ solution }: Puzzle): number => (solution.length + 1) / 2;
