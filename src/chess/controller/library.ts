// The games of a file that has been opened. The list outlives the game on the board, and holds only
// each game's tags: its moves are read when it is chosen.

import type { Chess } from '../../rules/chess/game.ts';
import type { PgnGame } from '../../rules/chess/pgn/reader.ts';
import { findGames } from '../../rules/chess/pgn/search.ts';
import { plural, quoted } from '../../rules/words.ts';
import { gameTitle } from './messages.ts';
import { stateOf, type ChessState } from './state.ts';

const PAGE_LENGTH = 100;

export interface ListedGame {
  /** Its place in the file, from 1. */
  number: number;
  tags: PgnGame['tags'];
  entry: PgnGame;
}

export interface Library {
  name: string;
  games: ListedGame[];
  query: string;
  matches: ListedGame[];
  /** How many of the matches are shown. */
  listed: number;
  chosen: ListedGame | null;
}

export function openLibrary(name: string, entries: PgnGame[]): Library {
  const games = entries.map((entry, index) => ({ number: index + 1, tags: entry.tags, entry }));
  return { name, games, query: '', matches: games, listed: PAGE_LENGTH, chosen: null };
}

export function search(library: Library, query: string): void {
  library.query = query.trim();
  library.matches = findGames(library.games, query);
  library.listed = PAGE_LENGTH;
}

export function listMore(library: Library): void {
  library.listed += PAGE_LENGTH;
}

/** Opens the game at its start. Throws, with the cause, if not even that can be read. */
export function choose(library: Library, listed: ListedGame): ChessState {
  const game = listed.entry.recover();
  game.goTo(game.root);
  library.chosen = listed;
  return stateOf(game);
}

/** Says that a game has been read, and what the reader had to repair or doubt. */
export function openingRemark({ warnings: { length } }: Chess, done: string): string {
  return length === 0 ? done : `${done} Mind the ${length === 1 ? 'warning' : 'warnings'} below.`;
}

export function labelOf({ number, tags, entry }: ListedGame): string {
  return `${number}. ${gameTitle(tags) || `Game at line ${entry.line}`}`;
}

export function searchSummary({ name, games, matches, query }: Library): string {
  if (!query) return `${plural(games.length, 'game')} in ${name}.`;
  if (matches.length === 0) return `No match for ${quoted(query)} in ${name}.`;
  return `${matches.length} of ${plural(games.length, 'game')} in ${name}.`;
}
