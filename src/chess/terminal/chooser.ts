// Finding a game in an opened PGN file.

import { statSync } from 'node:fs';
import { gameTitle } from '../controller/messages.ts';
import type { Chess } from '../../rules/chess/game.ts';
import type { PgnGame } from '../../rules/chess/pgn/reader.ts';
import { findGames } from '../../rules/chess/pgn/search.ts';
import { messageOf, plural, quoted } from '../../rules/words.ts';
import { readGames } from './files.ts';
import { placeIn, type Place } from './saver.ts';

const PAGE_LENGTH = 20;

type NumberedGame = PgnGame & { number: number };

export class GameFile {
  readonly path: string;
  readonly isOnDisk: boolean;
  private readonly games: NumberedGame[];
  /** The games that the latest list had no room for. */
  private unlisted: NumberedGame[] = [];

  constructor(path: string) {
    this.path = path;
    this.games = readGames(path).map((game, index) => ({ ...game, number: index + 1 }));
    this.isOnDisk = statSync(path).isFile();
  }

  get size(): number {
    return this.games.length;
  }

  /** The first page of the games that match these words. */
  list(words: string): string {
    this.unlisted = findGames(this.games, words);
    return this.unlisted.length > 0 ? this.listMore() : `No game matches ${quoted(words)}.`;
  }

  listMore(): string {
    const page = this.unlisted.splice(0, PAGE_LENGTH);
    if (page.length === 0) return 'There is no more to list. Type games to list them again.';
    const lines = page.map(
      ({ number, tags, line }) => `  ${number}. ${gameTitle(tags) || `Game at line ${line}`}`,
    );
    const rest = this.unlisted.length;
    const more = rest > 0 ? `Type more for the other ${rest}, or games WORDS to search. ` : '';
    return [...lines, `${more}Type open N to open one.`].join('\n');
  }

  open(number: string): { game: Chess; place: Place } {
    const index = /^\d+$/.test(number) ? Number(number) - 1 : -1;
    const entry = this.games[index];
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
