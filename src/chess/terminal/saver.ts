// The save command. It replaces only what it can vouch for: the very game that was opened, or the one
// that it wrote itself. So another program may change the rest of the file in the meantime.

import { createHash } from 'node:crypto';
import { existsSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import type { Chess } from '../../rules/chess/game.ts';
import { pgnGames, type PgnGame } from '../../rules/chess/pgn/reader.ts';
import { readBounded, withGameReplaced } from './files.ts';
import { attempt, destinationOf, writeAtomically } from '../../shared/node/files.ts';

/** Where a game stands in a file, and a digest of its text there. */
export interface Place {
  path: string;
  index: number;
  digest: string;
}

const ELSEWHERE = 'Save it under a new name, as in: save game.pgn';

const digestOf = ({ text }: PgnGame): string => createHash('sha256').update(text).digest('hex');

export function placeIn(path: string, index: number, game: PgnGame): Place {
  return { path: resolve(path), index, digest: digestOf(game) };
}

/** Saves one game, as often as it is asked to. */
export class Saver {
  private readonly places: Place[];

  constructor(opened: Place | null) {
    this.places = opened ? [opened] : [];
  }

  /** Where a bare `save` goes: the file that was opened, or else the first that was written. */
  get home(): Place | null {
    return this.places[0] ?? null;
  }

  /** Returns what to tell the player. */
  save(game: Chess, typed: string): string {
    const name = typed.replace(/^(["'])(.*)\1$/, '$2') || this.home?.path;
    if (!name) return 'Name a file, as in: save game.pgn';
    const path = resolve(name.replace(/^~(?=[/\\])/, homedir()));
    attempt(`Not saved to ${name}`, () => {
      const known = this.places.findIndex((place) => isSameFile(place.path, path));
      const place = write(path, game.pgn(), this.places[known]);
      this.places[known < 0 ? this.places.length : known] = place;
    });
    return `Saved to ${name}.`;
  }
}

function isSameFile(one: string, other: string): boolean {
  return (
    one === other ||
    (existsSync(one) && existsSync(other) && destinationOf(one) === destinationOf(other))
  );
}

function write(path: string, pgn: string, place: Place | undefined): Place {
  if (existsSync(path)) {
    if (!place) throw new Error('a file of that name exists.');
    if (!statSync(path).isFile()) throw new Error(`it is not a file. ${ELSEWHERE}`);
    return writeBack(path, pgn, place);
  }
  writeAtomically(path, pgn);
  const [game] = pgnGames(pgn);
  return placeIn(path, 0, game);
}

function writeBack(path: string, pgn: string, place: Place): Place {
  const bytes = readBounded(path);
  const games = [...pgnGames(bytes)];
  const isOurs = (game: PgnGame | undefined): boolean => !!game && digestOf(game) === place.digest;
  const index = isOurs(games[place.index]) ? place.index : games.findIndex(isOurs);
  if (index < 0) throw new Error(`the game has been changed there by something else. ${ELSEWHERE}`);

  const replaced = withGameReplaced(bytes, games[index], pgn);
  const after = [...pgnGames(replaced)];
  const othersStand =
    after.length === games.length &&
    games.every(({ text }, i) => i === index || text === after[i].text);
  if (!othersStand) throw new Error(`its other games would not read as before. ${ELSEWHERE}`);
  writeAtomically(path, replaced);
  return placeIn(path, index, after[index]);
}
