import type { Dots } from '../../../rules/dots/game.ts';
import {
  GOAL,
  START,
  otherPlayer,
  type Layout,
  type Owners,
  type Player,
} from '../../../rules/dots/layout.ts';
import { explore, shortestRoute } from '../../../rules/dots/route.ts';
import { pick, type Random } from '../../../rules/random.ts';
import { quoted } from '../../../rules/words.ts';
import { freeSpots, winningMoves } from './solver.ts';

export type Level = 'easy' | 'medium' | 'hard' | 'perfect';
export const LEVELS: readonly Level[] = ['easy', 'medium', 'hard', 'perfect'];

/** In a lost position, judging one spot means solving the game. So a large board tries a sample. */
const MOST_TRIALS = 150;

interface Situation {
  layout: Layout;
  owners: Owners;
  us: Player;
  them: Player;
  random: Random;
}

/** A spot for the player to move; never a pass. */
export function chooseMove(game: Dots, level: Level, random: Random = Math.random): string {
  const { layout, turn } = game;
  const now = { layout, owners: [...game.owners], us: turn, them: otherPlayer(turn), random };
  const choices = { easy, medium, hard, perfect }[level](now);
  return layout.spots[pick(choices, random)].name;
}

export function requireLevel(name: string): Level {
  const level = LEVELS.find((known) => known === name);
  if (!level) throw new Error(`${quoted(name)} is not a level. Use ${LEVELS.join(', ')}.`);
  return level;
}

/** Builds its own line, wanders now and then, and often overlooks what the other player is doing. */
function easy(now: Situation): number[] {
  const mood = now.random();
  if (mood < 0.3 && missing(now, now.us) > 1) return freeSpots(now.owners);
  return mood > 0.75 ? racing(now) : building(now);
}

/** Counts the spots that each side still needs, but sometimes only builds, unless it is about to lose. */
function medium(now: Situation): number[] {
  return now.random() < 0.3 && missing(now, now.them) > 1 ? building(now) : racing(now);
}

/** Plays half of its moves perfectly, and counts spots for the others. */
function hard(now: Situation): number[] {
  return now.random() < 0.5 ? racing(now) : perfect(now);
}

/** The spots that shorten our own way. */
function building(now: Situation, spots = freeSpots(now.owners)): number[] {
  const ours = missingWith(now.layout, now.owners, now.us);
  return lowest(now, spots, (spot) => ours[spot]);
}

function perfect(now: Situation): number[] {
  const { layout, owners, us, them } = now;
  const winning = winningMoves(layout, owners, us);
  if (winning.length > 0) return racing(now, building(now, winning));
  // The game is lost. Stop a win in one if we can, and leave the fewest winning replies.
  let spots = freeSpots(owners);
  if (missing(now, them) === 1) spots = lowest(now, spots, () => Number(missing(now, them) === 1));
  const trials = spots.filter(() => now.random() * spots.length < MOST_TRIALS);
  const hardest = lowest(
    now,
    trials.length > 0 ? trials : spots,
    () => winningMoves(layout, owners, them).length,
  );
  return racing(now, hardest);
}

/** The spots that do most for our lead in the race across, with no thought of the reply. */
function racing(now: Situation, spots = freeSpots(now.owners)): number[] {
  const ours = missingWith(now.layout, now.owners, now.us);
  const route = shortestRoute(now.layout, now.owners, now.them);
  return lowest(now, spots, (spot) => {
    // Only a spot on their shortest route can lengthen it.
    const theirs = route.spots.includes(spot) ? missing(now, now.them) : route.missing;
    // Theirs is Infinity once we have won. A win in one for them outweighs any count.
    return theirs === 1 ? Infinity : ours[spot] - theirs;
  });
}

function missing({ layout, owners }: Situation, player: Player): number {
  return shortestRoute(layout, owners, player).missing;
}

/** For each free spot, how many the player would still be missing after taking it. */
function missingWith(layout: Layout, owners: Owners, player: Player): number[] {
  const fromStart = explore(layout, owners, player, START).cost;
  const fromGoal = explore(layout, owners, player, GOAL).cost;
  return layout[player].ends.map(([a, b]) =>
    Math.min(fromStart[GOAL], fromStart[a] + fromGoal[b], fromStart[b] + fromGoal[a]),
  );
}

/** Tries each spot, and keeps those after which `cost` is lowest. */
function lowest(
  { owners, us }: Situation,
  spots: number[],
  cost: (spot: number) => number,
): number[] {
  const costs = spots.map((spot) => {
    owners[spot] = us;
    const result = cost(spot);
    owners[spot] = null;
    return result;
  });
  const least = Math.min(...costs);
  return spots.filter((_, index) => costs[index] === least);
}
