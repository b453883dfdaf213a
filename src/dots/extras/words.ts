// What the extras say.

import { PASS, type Dots } from '../../rules/dots/game.ts';
import { otherPlayer } from '../../rules/dots/layout.ts';
import { PUZZLE_COUNT } from './computer/puzzles.ts';
import type { LosingMove } from './computer/solver.ts';
import { answerOf, recordOf, type Match } from './match.ts';

/** More winning spots than this teach nothing, so they are counted and not pointed out. */
export const FEW = 4;

export function players({ level, side }: Match): string {
  return level ? `You (${side}) against the computer (${level})` : 'Two players';
}

/** For the list of recent games. */
export function standing(match: Match): string {
  const { size, turn, winner } = recordOf(match);
  if (winner) return `Size ${size}, ${winner} won`;
  return `Size ${size}, ${match.quit ? 'quit with ' : ''}${turn} to move`;
}

export function anySpotWins(game: Dots, spots: string[]): boolean {
  return spots.length > 1 && spots.length === game.freeSpots().length;
}

export function hint(game: Dots, spots: string[]): string {
  const { turn } = game;
  if (spots.length === 0) return `No winning move is left, unless ${otherPlayer(turn)} slips.`;
  if (anySpotWins(game, spots)) return `${turn} wins by any spot.`;
  return `${turn} wins by ${anyOf(spots)}.`;
}

export function lesson({ turn: loser }: Dots, mistake: LosingMove | null): string {
  if (!mistake) return `${loser} never had a winning move.`;
  const { index, move, better } = mistake;
  const what = move === PASS ? 'a pass' : move;
  return `${loser} lost it at move ${index + 1}, ${what}; ${anyOf(better)} would have won.`;
}

export function puzzleRemark(match: Match, mistake: LosingMove | null, solved: number[]): string {
  const { game, side, puzzle } = match;
  const answer = answerOf(match);
  if (!answer) return `Puzzle ${puzzle!.number}: find the one move that wins.`;
  if (mistake) return `You solved it, but then ${lesson(game, mistake)}`;
  if (answer.right) {
    const praise = `Solved: only ${answer.move} wins.`;
    if (solved.length >= PUZZLE_COUNT) {
      return `${praise} You have solved all ${PUZZLE_COUNT} puzzles!`;
    }
    if (puzzle!.number === PUZZLE_COUNT) {
      return `${praise} That was the last puzzle. Next opens one that you left out.`;
    }
    return game.winner ? praise : `${praise} Play it out!`;
  }
  const reply = game.moves[puzzle!.moves.length + 1];
  const move = answer.move === PASS ? 'A pass' : answer.move;
  return `${move} loses${reply ? ` to ${reply}` : ''}, even with ${side}’s best defence.`;
}

/** Says so if going back to the losing move means playing the computer's side. */
export function retryLabel({ game, level, side }: Match): string {
  const swaps = level && game.turn !== side;
  return swaps ? `Play ${game.turn} from before its losing move` : 'Resume before the losing move';
}

function anyOf(spots: string[]): string {
  if (spots.length > FEW) return `any of ${spots.length} spots`;
  return spots.join(', ').replace(/, (\w+)$/, ' or $1');
}
