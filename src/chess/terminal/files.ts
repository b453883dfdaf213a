// A PGN file on the disk: reading it, finding a game in it, and saving a game to it.

import { createHash } from 'node:crypto';
import { closeSync, existsSync, fstatSync, openSync, readSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { windows1252fromString } from '@exodus/bytes/single-byte.js';
import type { Chess } from '../../rules/chess/game.ts';
import { MAX_PGN_SIZE, checkPgnSize, pgnText } from '../../rules/chess/pgn/file.ts';
import { pgnGames, type PgnGame } from '../../rules/chess/pgn/reader.ts';
import { findGames } from '../../rules/chess/pgn/search.ts';
import { encodingOf } from '../../rules/decode.ts';
import { messageOf, plural, quoted } from '../../rules/words.ts';
import { destinationOf, prefixErrors, writeAtomically } from '../../shared/node/files.ts';
import { tryOrNull } from '../../shared/try-or-null.ts';
import { labelOf } from '../controller/game-file.ts';

const PAGE_LENGTH = 20;

type NumberedGame = PgnGame & { number: number };

/** Where a game stands in a file, and a digest of its text there. */
export interface Place {
  path: string;
  index: number;
  digest: string;
}

const digestOf = ({ text }: PgnGame): string => createHash('sha256').update(text).digest('hex');

function placeIn(path: string, index: number, game: PgnGame): Place {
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

// The save command. It replaces a game only if the file still holds it as it was opened or last saved.
// So another program may change the rest of the file in the meantime.

interface Written {
  place: Place;
  note?: string;
}

const ELSEWHERE = 'Save it under a new name, as in: save game.pgn';

/** Saves one game, as often as it is asked to. */
export class Saver {
  readonly #places: Place[];

  constructor(opened: Place | null) {
    this.#places = opened ? [opened] : [];
  }

  /** Where a bare `save` goes: the file that was opened, or else the first that was written. */
  get home(): Place | null {
    return this.#places[0] ?? null;
  }

  /** Returns what to tell the player. */
  save(game: Chess, typed: string): string {
    const name = typed.replace(/^(["'])(.*)\1$/, '$2') || this.home?.path;
    if (!name) return 'Name a file, as in: save game.pgn';
    const path = resolve(name.replace(/^~(?=[/\\])/, homedir()));
    return prefixErrors(`Not saved to ${name}`, () => {
      const known = this.#places.findIndex((place) => isSameFile(place.path, path));
      const { place, note = '' } = write(path, game.pgn(), this.#places[known]);
      this.#places[known < 0 ? this.#places.length : known] = place;
      return `Saved to ${name}.${note}`;
    });
  }
}

function isSameFile(one: string, other: string): boolean {
  return (
    one === other ||
    (existsSync(one) && existsSync(other) && destinationOf(one) === destinationOf(other))
  );
}

function write(path: string, pgn: string, place: Place | undefined): Written {
  if (existsSync(path)) {
    if (!place) throw new Error('a file of that name exists.');
    if (!statSync(path).isFile()) throw new Error(`it is not a file. ${ELSEWHERE}`);
    return writeBack(path, pgn, place);
  }
  writeAtomically(path, pgn);
  const [game] = pgnGames(pgn);
  return { place: placeIn(path, 0, game) };
}

function writeBack(path: string, pgn: string, place: Place): Written {
  const bytes = readBounded(path);
  const games = [...pgnGames(bytes)];
  const isOurs = (game: PgnGame | undefined): boolean => !!game && digestOf(game) === place.digest;
  const index = isOurs(games[place.index]) ? place.index : games.findIndex(isOurs);
  if (index < 0) throw new Error(`the game has been changed there by something else. ${ELSEWHERE}`);

  const text = pgnText(bytes);
  // Bytes that are not of the file's encoding are read as U+FFFD, and would be written as that.
  const hasOneEncoding = encodeLike(bytes, text)?.equals(bytes);
  if (!hasOneEncoding && text.includes('\uFFFD')) {
    throw new Error(`it holds damaged characters, which would be lost. ${ELSEWHERE}`);
  }
  const newText = withGameReplaced(text, games[index], pgn);
  const alike = hasOneEncoding ? encodeLike(bytes, newText) : null;
  const replaced = alike ?? Buffer.from(newText);
  const after = [...pgnGames(replaced)];
  const othersStand =
    after.length === games.length &&
    games.every((game, i) => i === index || game.text === after[i].text);
  if (!othersStand) throw new Error(`its other games would not read as before. ${ELSEWHERE}`);
  writeAtomically(path, replaced);
  const cause = hasOneEncoding ? 'Windows-1252 cannot hold this game' : 'it mixed two encodings';
  const note = alike ? '' : ` The file is now UTF-8, since ${cause}.`;
  return { place: placeIn(path, index, after[index]), note };
}

/** A file with this PGN in place of one of its games, and all else as it was. */
function withGameReplaced(text: string, game: PgnGame, pgn: string): string {
  const [start, end] = [game.start, game.start + game.text.length];
  // A game that shared a line with its neighbour must not run into it.
  const before = /[^\r\n\uFEFF][ \t]*$/.test(text.slice(Math.max(0, start - 80), start))
    ? '\n\n'
    : '';
  const after = /^[ \t]*[^\s]/.test(text.slice(end, end + 80)) ? '\n\n' : '';
  const lineEnd = /\r\n|\r(?!\r\n)|\n/.exec(text)?.[0] ?? '\n';
  const replacement = (before + pgn.trimEnd() + after).replaceAll('\n', lineEnd);
  return text.slice(0, start) + replacement + text.slice(end);
}

/** In the file's encoding, with its mark. Null if that encoding cannot hold the text. */
function encodeLike(file: Buffer, text: string): Buffer | null {
  const marked = getBOMEncoding(file) ? `\uFEFF${text}` : text;
  switch (encodingOf(file)) {
    case 'utf-8':
      return Buffer.from(marked);
    case 'utf-16le':
      return Buffer.from(marked, 'utf16le');
    case 'utf-16be':
      return Buffer.from(marked, 'utf16le').swap16();
    case 'windows-1252':
      return tryOrNull(() => Buffer.from(windows1252fromString(text)));
  }
}
