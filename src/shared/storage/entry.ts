// A saved game in storage: the game's own fields, in an envelope that is the same for every game.

import type { Fields } from './game-format.ts';
import { fromJson, toJson, type Migration, type Unchecked } from './versions.ts';

export interface Entry {
  /** The game's identity, which its links carry. It is '' for a game from version 1. */
  id: string;
  /** What the player has called it, or ''. */
  name: string;
  /** Tells apart the entries that have one identity. It is 1 where it is missing. */
  copy?: number;
  /** When the game last changed, in milliseconds. */
  savedAt: number;
  /** The game's line as text, so that two entries can be compared without knowing the game. */
  line: string;
  /** The version of the game's fields. */
  format: number;
  game: Fields;
}

const MIGRATIONS: Migration<Unchecked>[] = [
  ({ savedAt, game }) => ({ id: '', name: '', savedAt, line: '', format: 1, game }),
];

export function writeEntry(entry: Entry): string {
  return toJson(entry, MIGRATIONS);
}

export function readEntry(text: string | null): Entry {
  const entry = fromJson(text, MIGRATIONS) as unknown as Entry;
  const texts = [entry.id, entry.name, entry.line, ...Object.values(entry.game)];
  if (!Number.isFinite(entry.savedAt) || texts.some((value) => typeof value !== 'string')) {
    throw new Error('It is damaged.');
  }
  return entry;
}

/** The lowest number that none of a game's other copies has. */
export function nextCopy(others: Entry[]): number {
  let number = 1;
  while (others.some(({ copy = 1 }) => copy === number)) number++;
  return number;
}

export function newId(): string {
  const numbers = crypto.getRandomValues(new Uint32Array(2));
  return Array.from(numbers, (number) => number.toString(36)).join('-');
}
