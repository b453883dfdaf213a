// A file of several games. Its list holds only each game's tags, and the moves are read when a game is
// chosen. The text never changes: a game that is edited becomes a saved game, whose identity names
// the file and the game's place in it. So the same file leads to the same edits whenever it is opened.

import type { Chess } from '../../rules/chess/game.ts';
import type { PgnGame } from '../../rules/chess/pgn/reader.ts';
import { findGames } from '../../rules/chess/pgn/search.ts';
import { plural, quoted } from '../../rules/words.ts';
import { hashOf } from '../../shared/storage/versions.ts';
import { gameTitle } from './messages.ts';

const PAGE_LENGTH = 100;

/** Its number is its place in the file, from 1. */
export type ListedGame = PgnGame & { number: number; id: string };

export interface GameFile {
  name: string;
  text: string;
  games: ListedGame[];
  query: string;
  matches: ListedGame[];
  /** How many of the matches are shown. */
  listed: number;
}

export function gameFile(name: string, text: string, entries: PgnGame[]): GameFile {
  const fileId = `${hashOf(text)}-${text.length.toString(36)}`;
  const games = entries.map((entry, i) => ({ ...entry, number: i + 1, id: `${fileId}-${i + 1}` }));
  return { name, text, games, query: '', matches: games, listed: PAGE_LENGTH };
}

export function search(file: GameFile, query: string): void {
  file.query = query.trim();
  file.matches = findGames(file.games, query);
  file.listed = PAGE_LENGTH;
}

export function listMore(file: GameFile): void {
  file.listed += PAGE_LENGTH;
}

/** The file's text, with the edited games in place of their originals and all else as it was. */
export function withEdits({ text, games }: GameFile, edited: (id: string) => Chess | null): string {
  const parts: string[] = [];
  let copied = 0;
  for (const entry of games) {
    const game = edited(entry.id);
    if (!game) continue;
    const before = text.slice(copied, entry.start).trim();
    parts.push(before && `${before}\n\n`, game.pgn());
    copied = entry.start + entry.text.length;
  }
  return parts.join('') + text.slice(copied).trimStart();
}

/** Says that a game has been read, and what the reader had to repair or doubt. */
export function openingRemark({ warnings: { length } }: Chess, done: string): string {
  return length === 0 ? done : `${done} Mind the ${length === 1 ? 'warning' : 'warnings'} below.`;
}

export function labelOf({ number, tags, line }: Omit<ListedGame, 'id'>): string {
  return `${number}. ${gameTitle(tags) || `Game at line ${line}`}`;
}

export function searchSummary({ name, games, matches, query }: GameFile): string {
  if (!query) return `${plural(games.length, 'game')} in ${name}.`;
  if (matches.length === 0) return `No match for ${quoted(query)} in ${name}.`;
  return `${matches.length} of ${plural(games.length, 'game')} in ${name}.`;
}
