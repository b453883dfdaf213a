// All that storage knows of a game. A saved game and a link hold the same thing: a few named strings.

import { migrated, type Migration } from './versions.ts';

/** The names `id`, `revisions`, `format` and `v` belong to the link. */
export type Fields = Record<string, string>;

export interface GameFormat<Game> {
  /** Part of each storage key. */
  name: string;
  migrations: Migration<Fields>[];
  write(game: Game): Fields;
  /** Fields that are saved too, but are no change to the game, such as which way the board faces. */
  view?(game: Game): Fields;
  /** Takes the latest version. Throws, with the cause, if the fields are not a legal game. */
  read(fields: Fields): Game;
  /** The starting position, and each move since. */
  steps(game: Game): string[];
  /** Plays a link's further moves onto the saved game. Gives null if this link may not change it. */
  playOn(saved: Game, linked: Game): Game | null;
  hasNotes?(game: Game): boolean;
  /** An empty game has nothing in it to lose. */
  status(game: Game): 'empty' | 'playing' | 'quit' | 'over';
}

export function readGame<Game>(format: GameFormat<Game>, fields: Fields, version: unknown): Game {
  return format.read(migrated(fields, version, format.migrations));
}

/** The same text for the same fields, in whatever order they stand. */
export const textOf = (fields: Fields): string =>
  JSON.stringify(fields, Object.keys(fields).toSorted());

export const areEqual = (one: Fields, other: Fields): boolean => textOf(one) === textOf(other);
