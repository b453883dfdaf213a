// A puzzle is one line of puzzles.json, with four fields parted by commas:
//
//   position (FEN), goal, solution (UCI), refutations
//
// The refutations let the page answer any wrong move without an engine. They are one word for each
// of the solver's turns: the opponent's usual reply, a colon, and a character for each legal move in
// the order of `orderedMoves`. A dot means the usual reply. Any other character gives the reply's
// place in that order, counted from "0". The file has a to z for runs of 1 to 26 dots, and none at
// a word's end.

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

export const USUAL = '.';
export const FIRST_PLACE = '0'.charCodeAt(0);
export const RUN = 'a'.charCodeAt(0) - 1;

/** The biggest captures come first. Most refutations are captures, so the file compresses well. */
export function orderedMoves(position: Position): Move[] {
  const victim = (move: Move): number => roleOf(position.board[toSquare(move)]);
  return legalMoves(position).toSorted(
    (a, b) => victim(b) - victim(a) || (toUci(a) < toUci(b) ? -1 : 1),
  );
}

/** The reply to the solver's move at that place of the order, in the position after that move. */
export function readRefutation(word: string, place: number, position: Position): Move {
  const colon = word.indexOf(':');
  const code = word[colon + 1 + place] ?? USUAL;
  const replies = orderedMoves(position);
  return code === USUAL
    ? replies.find((reply) => toUci(reply) === word.slice(0, colon))!
    : replies[code.charCodeAt(0) - FIRST_PLACE];
}

export function readPuzzle(line: string): Puzzle {
  const [fen, goal, solution, refutations] = line.split(',');
  return {
    fen,
    goal: goal as Puzzle['goal'],
    solution: solution.split(' '),
    refutations: refutations
      .replace(/(?<=:\S*)[a-z]/g, (run) => USUAL.repeat(run.charCodeAt(0) - RUN))
      .split(' '),
  };
}

export const turnsOf = ({ solution }: Puzzle): number => (solution.length + 1) / 2;
