// The saved games of one kind. Each has a storage key of its own.

import { newId, readEntry, writeEntry, type Entry } from './entry.ts';
import { readGame, versionOf, type GameFormat } from './game-format.ts';
import { PREFIX, storage } from './safe-storage.ts';
import { NewerVersionError } from './versions.ts';

const PROBLEMS = {
  blocked: 'Storage is blocked, so games are not saved. Copy a link to keep one.',
  full: 'Storage is full, so this game is not saved. Delete a recent game, or copy a link.',
  damaged: 'A saved game was damaged. It has been set aside.',
  newer: 'A saved game needs a newer Parlour Games. It has been left as it is.',
};

export class GameList<Game> {
  readonly format: GameFormat<Game>;
  readonly prefix: string;
  /** For a script that loads later, whose own copy would not know what is kept only in memory. */
  readonly storage = storage;
  /** Whether the latest write was refused. */
  failing = false;
  readonly #warn: (problem: string) => void;

  /** `warn` is told of each problem, and told '' when saving works again. */
  constructor(format: GameFormat<Game>, warn: (problem: string) => void) {
    this.format = format;
    this.prefix = `${PREFIX}${format.name}:`;
    this.#warn = warn;
    if (storage.blocked) warn(PROBLEMS.blocked);
  }

  /** With their keys, the latest first. */
  entries(): [key: string, entry: Entry][] {
    return storage
      .keys(this.prefix)
      .map((key) => [key, this.entry(key)])
      .filter((pair): pair is [string, Entry] => pair[1] !== null)
      .sort(([, a], [, b]) => b.savedAt - a.savedAt);
  }

  entry(key: string): Entry | null {
    return storage.get(key) === null ? null : this.#try(key, () => readEntry(storage.get(key)));
  }

  game(key: string): Game | null {
    const entry = this.entry(key);
    return entry && this.#try(key, () => readGame(this.format, entry.game, entry.format));
  }

  /** The key of the latest game that is not over, and whether it was quit. */
  latestUnfinished(): { key: string; quit: boolean } | null {
    for (const [key] of this.entries()) {
      const game = this.game(key);
      const status = game ? this.format.status(game) : 'over';
      if (status !== 'over') return { key, quit: status === 'quit' };
    }
    return null;
  }

  /** One game continues another if its line starts with the other's. */
  lineOf(game: Game): string {
    return `${this.format.line(game).join('|')}|`;
  }

  /** The parts of an entry that are the game itself. */
  pack(game: Game): Pick<Entry, 'line' | 'format' | 'game'> {
    const { format } = this;
    return { line: this.lineOf(game), format: versionOf(format), game: format.write(game) };
  }

  /** The key of the latest entry with that identity, or ''. */
  keyOf(id: string): string {
    return this.entries().find(([, entry]) => entry.id === id)?.[0] ?? '';
  }

  newKey(): string {
    return this.prefix + newId();
  }

  put(key: string, entry: Entry): void {
    const problem = storage.put(key, writeEntry(entry));
    if (problem || this.failing) this.#warn(problem ? PROBLEMS[problem] : '');
    this.failing = problem !== null;
  }

  rename(key: string, name: string): void {
    const entry = this.entry(key);
    if (entry) this.put(key, { ...entry, name });
  }

  remove(key: string): void {
    storage.remove(key);
  }

  #try<Result>(key: string, read: () => Result): Result | null {
    try {
      return read();
    } catch (error) {
      if (error instanceof NewerVersionError) this.#warn(PROBLEMS.newer);
      else this.#setAside(key);
      return null;
    }
  }

  #setAside(key: string): void {
    const aside = key.replace(PREFIX, `${PREFIX}damaged:`);
    // Without room for the copy it stays where it is, and nothing is ever saved under its key.
    if (!storage.put(aside, storage.get(key)!)) storage.remove(key);
    this.#warn(PROBLEMS.damaged);
  }
}
