// The save command. It replaces a game only if the file still holds it as it was opened or last saved.
// So another program may change the rest of the file in the meantime.

import { statSync, existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { windows1252fromString } from '@exodus/bytes/single-byte.js';
import type { Chess } from '../../rules/chess/game.ts';
import { pgnText } from '../../rules/chess/pgn/file.ts';
import { pgnGames, type PgnGame } from '../../rules/chess/pgn/reader.ts';
import { encodingOf } from '../../rules/decode.ts';
import { prefixErrors, destinationOf, writeAtomically } from '../../shared/node/files.ts';
import { tryOrNull } from '../../shared/try-or-null.ts';
import { digestOf, placeIn, readBounded, type Place } from './files.ts';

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
