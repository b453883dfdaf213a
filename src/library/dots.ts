// A program may pass anything, so the arguments are checked here.

import * as levels from '../dots/extras/computer/levels.ts';
import * as solver from '../dots/extras/computer/solver.ts';
import { Dots } from '../rules/dots/game.ts';
import type { Player } from '../rules/dots/layout.ts';
import { checked, type Random } from '../rules/random.ts';
import { quoted } from '../rules/words.ts';

export { Dots, type Player };
export type Level = levels.Level;

/** A spot for the player to move; never a pass. */
export function chooseMove(game: Dots, level: Level, random: Random = Math.random): string {
  requireDots(game).requireUnfinished();
  return levels.chooseMove(game, levels.requireLevel(level), checked(random));
}

/** Who wins from here with best play. */
export const perfectWinner = (game: Dots): Player => solver.perfectWinner(requireDots(game));

function requireDots(game: Dots): Dots {
  if (game instanceof Dots) return game;
  throw new Error(`The game must be a Dots, not ${quoted(game)}.`);
}
