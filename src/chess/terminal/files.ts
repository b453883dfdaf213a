// Reading a PGN file, and finding a game in it.

import { createHash } from 'node:crypto';
import { closeSync, fstatSync, openSync, readSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Chess } from '../../rules/chess/game.ts';
import { MAX_PGN_SIZE, checkPgnSize } from '../../rules/chess/pgn/file.ts';
import { pgnGames, type PgnGame } from '../../rules/chess/pgn/reader.ts';
import { findGames } from '../../rules/chess/pgn/search.ts';
import { messageOf, plural, quoted } from '../../rules/words.ts';
import { prefixErrors } from '../../shared/node/files.ts';
import { labelOf } from '../controller/game-file.ts';

const PAGE_LENGTH = 20;

type NumberedGame = PgnGame & { number: number };

/** Where a game stands in a file, and a digest of its text there. */
export interface Place {
  path: string;
  index: number;
  digest: string;
}

export const digestOf = ({ text }: PgnGame): string =>
  createHash('sha256').update(text).digest('hex');

export function placeIn(path: string, index: number, game: PgnGame): Place {
  return { path: resolve(path), index, digest: digestOf(game) };
}

export class GameFile {
  readonly path: string;
  readonly isOnDisk: boolean;
  readonly #games: NumberedGame[];
  /** The games that the latest list had no room for. */
  #unlisted: NumberedGame[] = [];

  constructor(path: string) {
    this.path = path;
    this.#games = readGames(path).map((game, index) => ({ ...game, number: index + 1 }));
    this.isOnDisk = statSync(path).isFile();
  }

  get size(): number {
    return this.#games.length;
  }

  /** The first page of the games that match these words. */
  list(words: string): string {
    this.#unlisted = findGames(this.#games, words);
    return this.#unlisted.length > 0 ? this.listMore() : `No game matches ${quoted(words)}.`;
  }

  listMore(): string {
    const page = this.#unlisted.splice(0, PAGE_LENGTH);
    if (page.length === 0) return 'There is no more to list. Type games to list them again.';
    const lines = page.map((game) => `  ${labelOf(game)}`);
    const rest = this.#unlisted.length;
    const more = rest > 0 ? `Type more for the other ${rest}, or games WORDS to search. ` : '';
    return [...lines, `${more}Type open N to open one.`].join('\n');
  }

  open(number: string): { game: Chess; place: Place } {
    const index = /^\d+$/.test(number) ? Number(number) - 1 : -1;
    const entry = this.#games[index];
    if (!entry) {
      throw new Error(
        `${this.path} holds ${plural(this.size, 'game')}, so there is no game ${quoted(number)}.`,
      );
    }
    try {
      return { game: entry.recover(), place: placeIn(this.path, index, entry) };
    } catch (error) {
      throw new Error(`${this.path}: ${messageOf(error)}`, { cause: error });
    }
  }
}

/** The games of a PGN file, of which there is at least one. */
export function readGames(path: string): PgnGame[] {
  const games = prefixErrors(`Cannot read ${path}`, () => [...pgnGames(readBounded(path))]);
  if (games.length === 0) throw new Error(`${path} holds no game.`);
  return games;
}

/** A pipe or device has no size to ask for, so the reading itself stops at the limit. */
export function readBounded(path: string): Buffer {
  const file = openSync(path, 'r');
  try {
    checkPgnSize(fstatSync(file).size);
    const bytes = Buffer.allocUnsafe(MAX_PGN_SIZE + 1);
    let size = 0;
    for (let read = 1; read > 0; size += read) {
      checkPgnSize(size);
      read = readSync(file, bytes, size, bytes.length - size, null);
    }
    return bytes.subarray(0, size);
  } finally {
    closeSync(file);
  }
}
