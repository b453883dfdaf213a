// All that storage knows of a game. A saved game and a link hold the same thing: a few named strings.

import { latestVersion, migrated, type Migration } from './versions.ts';

/** The names `id`, `format` and `v` belong to the link. */
export type Fields = Record<string, string>;

export interface GameFormat<Game> {
  /** Part of each storage key. */
  name: string;
  migrations: Migration<Fields>[];
  write(game: Game): Fields;
  /** Takes the latest version. Throws, with the cause, if the fields are not a legal game. */
  read(fields: Fields): Game;
  /** The fields that are kept, but are no change to the game: which way the board faces, say. */
  extras?: string[];
  /** What a link may hold, the fullest first. */
  share(game: Game): Fields[];
  /** The start, and each step since. One game continues another if its line begins with the other's. */
  line(game: Game): string[];
  /** The saved game with what a link adds to it, or null if this link may not change it. */
  extend(saved: Game, linked: Game): Game | null;
  /** One game with all that either copy holds, or null if they disagree. It may change both. */
  merge?(saved: Game, other: Game): Game | null;
  /** An empty game has nothing in it to lose. */
  status(game: Game): 'empty' | 'playing' | 'quit' | 'over';
}

export function versionOf<Game>(format: GameFormat<Game>): number {
  return latestVersion(format.migrations);
}

export function readGame<Game>(format: GameFormat<Game>, fields: Fields, version: unknown): Game {
  return format.read(migrated(fields, version, format.migrations));
}

export function splitMoves(field: string | undefined): string[] {
  return field ? field.split('.') : [];
}
