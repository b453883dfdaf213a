import { replayed, requireDots, type Dots } from '../../rules/dots/game.ts';
import { perfectWinner, winningSpots } from './solver.ts';

export interface LosingMove {
  /** The number of moves before it. */
  index: number;
  move: string;
  /** The spots that would have won. */
  better: string[];
}

/** The move with which the loser of a finished game last let a win go, if they ever had one. */
export function losingMove(finished: Dots): LosingMove | null {
  requireDots(finished);
  const { size, moves, winner } = finished;
  if (!winner) return null;
  const game = replayed(size, moves);
  for (let index = moves.length - 1; index >= 0; index--) {
    game.undo();
    if (perfectWinner(game) !== winner) {
      return { index, move: moves[index], better: winningSpots(game) };
    }
  }
  return null;
}
