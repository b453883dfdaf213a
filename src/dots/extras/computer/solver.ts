// Dots is a Shannon switching game, which A. Lehman solved in 1964. A player wins moving second
// exactly when two forests of free spots both span a piece of the board that holds their two sides.
// docs/playing.md explains why.

import { replayed, type Dots } from '../../../rules/dots/game.ts';
import {
  GOAL,
  START,
  otherPlayer,
  type Layout,
  type Owners,
  type Player,
} from '../../../rules/dots/layout.ts';
import { Forests } from './forests.ts';

/** Who wins from here with best play. */
export function perfectWinner(game: Dots): Player {
  const waiting = otherPlayer(game.turn);
  return forestsOf(game.layout, game.owners, waiting).spans(START, GOAL) ? waiting : game.turn;
}

/** The spots after which the player to move still wins with best play. */
export function winningSpots(game: Dots): string[] {
  if (game.winner) return [];
  const { layout, owners, turn } = game;
  return winningMoves(layout, owners, turn).map((spot) => layout.spots[spot].name);
}

export interface LosingMove {
  /** The number of moves before it. */
  index: number;
  move: string;
  /** The spots that would have won. */
  better: string[];
}

/** The move with which the loser of a finished game last let a win go, if they ever had one. */
export function losingMove(finished: Dots): LosingMove | null {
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

export function freeSpots(owners: Owners): number[] {
  const free: number[] = [];
  for (let spot = 0; spot < owners.length; spot++) if (!owners[spot]) free.push(spot);
  return free;
}

/**
 * Taking a spot is like offering its edge a second time. That completes a piece round the two sides
 * exactly when an imaginary edge between the sides completes a piece round the spot. (This is the
 * exchange property of matroids.) So one pair of forests judges all the moves.
 */
export function winningMoves(layout: Layout, owners: Owners, player: Player): number[] {
  const { ends } = layout[player];
  const forests = forestsOf(layout, owners, player);
  if (forests.spans(START, GOAL)) return freeSpots(owners);
  const isSpanned = (spot: number): boolean => forests.spans(ends[spot][0], ends[spot][1]);
  const useful = freeSpots(owners).filter((spot) => !isSpanned(spot));
  forests.add(START, GOAL);
  return useful.filter(isSpanned);
}

/** A free spot is an edge. A spot that the player owns cannot be cut, so it is in both forests. */
function forestsOf(layout: Layout, owners: Owners, player: Player): Forests {
  const { ends, around } = layout[player];
  const forests = new Forests(around.length);
  for (let spot = 0; spot < ends.length; spot++) {
    const copies = owners[spot] === player ? 2 : owners[spot] ? 0 : 1;
    for (let copy = 0; copy < copies; copy++) forests.add(ends[spot][0], ends[spot][1]);
  }
  return forests;
}
