// The game that this tab has in hand, which it remembers in sessionStorage. A tab writes only over
// what it last saw, so a second tab never costs a game: if both go on, each line gets its own key.

import { newId, readEntry, writeEntry, type Entry } from './entry.ts';
import { readGame, versionOf, type Fields } from './game-format.ts';
import type { GameList } from './game-list.ts';
import { tryOrNull } from './try-or-null.ts';

export class CurrentGame<Game> {
  /** Its key in the list, or '' while it is only being looked at. */
  key = '';
  readonly #list: GameList<Game>;
  /** The game as it stands in this tab. */
  #entry: Entry;
  #empty = true;
  #latest = 0;
  /** The substance of what was under the key when this tab last read or wrote it. */
  #seen = '';

  constructor(list: GameList<Game>, game: Game) {
    this.#list = list;
    this.#entry = { id: newId(), name: '', savedAt: 0, ...this.#contents(game) };
  }

  /** The game that this tab had before a reload, unless that was the untouched first one. */
  resume(): Game | null {
    const { prefix, format } = this.#list;
    const text = tryOrNull(() => sessionStorage.getItem(`${prefix}current`));
    if (text?.startsWith(prefix)) return this.open(text);
    return tryOrNull(() => {
      const entry = readEntry(text);
      if (JSON.stringify(entry.game) === JSON.stringify(this.#entry.game)) return null;
      const game = readGame(format, entry.game, entry.format);
      this.look(game, entry.id);
      return game;
    });
  }

  open(key: string): Game | null {
    const game = this.#list.game(key);
    if (!game) return null;
    const entry = this.#list.entry(key)!;
    this.#moveTo(key, entry, game);
    this.#seen = this.#substance(entry.game);
    return game;
  }

  /** Takes up another game. It stays out of the list until it changes, or `keep` is called. */
  look(game: Game, id = newId()): void {
    this.#moveTo('', { ...this.#entry, id, name: '' }, game);
  }

  /** Returns whether the game has changed in more than its extras. */
  save(game: Game): boolean {
    const before = this.#entry.game;
    const contents = this.#contents(game);
    if (JSON.stringify(contents.game) === JSON.stringify(before) && !this.#list.failing) {
      return false;
    }
    Object.assign(this.#entry, contents);
    this.#empty = this.#list.format.stage(game) === 'empty';
    const changed = this.#substance(contents.game) !== this.#substance(before);
    if (changed) this.keep();
    else if (this.#stored()) this.#write();
    else this.#remember();
    return changed;
  }

  /** Puts the game at the top of the list. */
  keep(): void {
    // Two changes within a tick of the clock still keep their order.
    this.#latest = Math.max(Date.now(), this.#latest + 1, this.#entry.savedAt + 1);
    this.#entry.savedAt = this.#latest;
    this.#write();
  }

  /** The game's identity. A game from version 1 has none until it is given one here. */
  identify(id = newId()): string {
    if (!this.#entry.id) {
      this.#entry.id = id;
      if (this.#stored()) this.#write();
    }
    return this.#entry.id;
  }

  /**
   * Call this when another tab has written. If that tab took this game another way, this tab's line
   * is saved beside it. Returns whether that tab has instead gone further along the same line.
   */
  overtaken(): boolean {
    const theirs = this.#list.entry(this.key)?.line;
    const { line } = this.#entry;
    if (!theirs || theirs === line) return false;
    if (theirs.startsWith(line)) return true;
    this.#write();
    return false;
  }

  #moveTo(key: string, entry: Entry, game: Game): void {
    if (this.#empty && key !== this.key && this.#stored()?.name === '') this.#list.remove(this.key);
    this.key = key;
    this.#entry = { ...entry, ...this.#contents(game) };
    this.#empty = this.#list.format.stage(game) === 'empty';
    this.#remember();
  }

  #write(): void {
    const stored = this.#stored();
    // The name may have been changed in the list meanwhile.
    if (stored) this.#entry.name = stored.name;
    else this.key = this.#list.newKey();
    this.#list.put(this.key, this.#entry);
    this.#seen = this.#substance(this.#entry.game);
    this.#remember();
  }

  /** What is under the key, unless another tab has made it into something that this tab has not seen. */
  #stored(): Entry | null {
    const entry = this.key ? this.#list.entry(this.key) : null;
    const known = [this.#seen, this.#substance(this.#entry.game)];
    return entry && known.includes(this.#substance(entry.game)) ? entry : null;
  }

  #remember(): void {
    const text = this.key || writeEntry(this.#entry);
    tryOrNull(() => sessionStorage.setItem(`${this.#list.prefix}current`, text));
  }

  #contents(game: Game): Pick<Entry, 'line' | 'format' | 'game'> {
    const { format } = this.#list;
    return { line: this.#list.lineOf(game), format: versionOf(format), game: format.write(game) };
  }

  /** The fields that make the game what it is, as text. */
  #substance(fields: Fields): string {
    const { extras = [] } = this.#list.format;
    return JSON.stringify(Object.entries(fields).filter(([name]) => !extras.includes(name)));
  }
}
