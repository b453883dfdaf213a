import { Dots, makeMove, replayed } from '../../rules/dots/game.ts';
import type { Player } from '../../rules/dots/layout.ts';
import type { Level } from './computer/levels.ts';
import { makePuzzle, type Puzzle } from './computer/puzzles.ts';

/** A game with its set-up, which is fixed when it starts. */
export interface Match {
  readonly game: Dots;
  /** The computer's level, or null for two players, and the side of the person who plays it. */
  readonly level: Level | null;
  readonly side: Player;
  readonly puzzle: Puzzle | null;
  quit: boolean;
  /** The moves that Redo would make again, the next one last. */
  undone: string[];
}

export function newMatch(game = new Dots(), level: Level | null = null, side: Player = 'X'): Match {
  return { game, level, side, puzzle: null, quit: false, undone: [] };
}

/** A puzzle is played against the perfect level, so no slip goes unpunished. */
export function puzzleMatch(number: number): Match {
  const puzzle = makePuzzle(number);
  const game = replayed(puzzle.size, puzzle.moves);
  return { ...newMatch(game, 'perfect', game.turn), puzzle };
}

/** The player's answer to the puzzle, once they have given one. */
export function answerOf({ game, puzzle }: Match): { move: string; right: boolean } | null {
  const move = puzzle && game.moves[puzzle.moves.length];
  return move ? { move, right: move === puzzle.solution } : null;
}

/** After a wrong answer the computer plays both sides, to show how the game is lost. */
export function isComputersTurn(match: Match): boolean {
  const { game, level, side, quit } = match;
  if (!level || quit || game.winner) return false;
  return game.turn !== side || answerOf(match)?.right === false;
}

export const allMoves = ({ game, undone }: Match): string[] => [
  ...game.moves,
  ...undone.toReversed(),
];

/** The game as it counts. Undo only looks back through a finished game, so that one counts whole. */
export function recordOf(match: Match): Dots {
  if (match.undone.length === 0 || match.puzzle) return match.game;
  const whole = replayed(match.game.size, allMoves(match));
  return whole.winner ? whole : match.game;
}

export const hasEnded = (match: Match): boolean => recordOf(match).winner !== null;

/** There must be a move of a person's to take back. */
export function mayUndo({ game, level, side, puzzle, quit }: Match): boolean {
  const given = puzzle?.moves.length ?? (level && side === 'O' ? 1 : 0);
  return !quit && game.moves.length > given;
}

/** Against the computer, Undo and Redo go on to the person's turn. */
export function undo(match: Match): void {
  do {
    match.undone.push(match.game.moves.at(-1)!);
    match.game.undo();
  } while (isComputersTurn(match));
}

export function redo(match: Match): void {
  do makeMove(match.game, match.undone.pop()!);
  while (isComputersTurn(match) && match.undone.length > 0);
}
