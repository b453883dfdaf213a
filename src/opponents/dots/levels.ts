import type { Dots } from '../../rules/dots/game.ts';
import { otherPlayer, type Layout, type Owners, type Player } from '../../rules/dots/layout.ts';
import { shortestRoute } from '../../rules/dots/route.ts';
import { pick, type Random } from '../../rules/random.ts';
import { quoted } from '../../rules/words.ts';
import { freeSpots, winningMoves } from './solver.ts';

export type Level = 'easy' | 'medium' | 'hard' | 'perfect';
export const LEVELS: readonly Level[] = ['easy', 'medium', 'hard', 'perfect'];

interface Situation {
  layout: Layout;
  owners: Owners;
  us: Player;
  them: Player;
  random: Random;
}

/** A spot for the player to move; never a pass. */
export function chooseMove(game: Dots, level: Level, random: Random = Math.random): string {
  if (!LEVELS.includes(level)) {
    throw new Error(`${quoted(level)} is not a level. Use ${LEVELS.join(', ')}.`);
  }
  game.requireUnfinished();
  const { layout, turn } = game;
  const now = { layout, owners: [...game.owners], us: turn, them: otherPlayer(turn), random };
  const choices = { easy, medium, hard, perfect }[level](now);
  return layout.spots[pick(choices, random)].name;
}

/** Builds its own line, wanders now and then, and often overlooks what the other player is doing. */
function easy(now: Situation): number[] {
  const free = freeSpots(now.owners);
  const mood = now.random();
  if (mood < 0.3 && missing(now, now.us) > 1) return free;
  if (mood > 0.75) return medium(now);
  return lowest(now, free, () => missing(now, now.us));
}

/** Counts the spots that each side still needs, but never thinks about the reply. */
function medium(now: Situation): number[] {
  return bestForTheRace(now, freeSpots(now.owners));
}

/** Sees the right idea, but sometimes trusts the count instead. */
function hard(now: Situation): number[] {
  return now.random() < 0.25 ? medium(now) : perfect(now);
}

function perfect(now: Situation): number[] {
  const { layout, owners, us, them } = now;
  const winning = winningMoves(layout, owners, us);
  if (winning.length > 0)
    return bestForTheRace(
      now,
      lowest(now, winning, () => missing(now, us)),
    );

  // The game is lost. Stop a win in one if we can, and leave the fewest winning replies.
  let spots = freeSpots(owners);
  if (missing(now, them) === 1) spots = lowest(now, spots, () => Number(missing(now, them) === 1));
  return bestForTheRace(
    now,
    lowest(now, spots, () => winningMoves(layout, owners, them).length),
  );
}

function bestForTheRace(now: Situation, spots: number[]): number[] {
  return lowest(now, spots, () => {
    const theirs = missing(now, now.them);
    // Theirs is Infinity once we have won. A win in one for them outweighs any count.
    return theirs === 1 ? Infinity : missing(now, now.us) - theirs;
  });
}

function missing({ layout, owners }: Situation, player: Player): number {
  return shortestRoute(layout, owners, player).missing;
}

/** Tries each spot, and keeps those after which `cost` is lowest. */
function lowest({ owners, us }: Situation, spots: number[], cost: () => number): number[] {
  const costs = spots.map((spot) => {
    owners[spot] = us;
    const result = cost();
    owners[spot] = null;
    return result;
  });
  const least = Math.min(...costs);
  return spots.filter((_, index) => costs[index] === least);
}
