// The game that this tab has in hand, which it remembers in sessionStorage. A tab follows what
// other tabs do to it, and writes only over what it last saw. If it has missed a change, its own
// version becomes a numbered copy, so a second tab never costs a game.

import { newId, nextCopy, readEntry, writeEntry, type Entry } from './entry.ts';
import { readGame, type Fields } from './game-format.ts';
import type { GameList } from './game-list.ts';
import { tabMemory } from './safe-storage.ts';
import { tryOrNull } from './try-or-null.ts';

export class CurrentGame<Game> {
  /** Its key in the list, or '' while it is only being looked at. */
  key = '';
  readonly #list: GameList<Game>;
  readonly #onCopy: (copy: number) => void;
  /** The game as it stands in this tab. */
  #entry: Entry;
  #empty = true;
  #latest = 0;
  /** The essentials of what was under the key when this tab last read or wrote it. */
  #seen = '';

  constructor(list: GameList<Game>, game: Game, onCopy: (copy: number) => void = () => {}) {
    this.#onCopy = onCopy;
    this.#list = list;
    this.#entry = { id: newId(), name: '', savedAt: 0, ...this.#list.pack(game) };
  }

  get id(): string {
    return this.#entry.id;
  }

  /** The game that this tab had before a reload, unless that was the untouched first one. */
  resume(): Game | null {
    const { prefix, format } = this.#list;
    const text = tabMemory(`${format.name}:current`).get();
    if (text.startsWith(prefix)) return this.open(text);
    return tryOrNull(() => {
      const entry = readEntry(text);
      if (JSON.stringify(entry.game) === JSON.stringify(this.#entry.game)) return null;
      const game = readGame(format, entry.game, entry.format);
      this.look(game, entry.id);
      return this.follow() ?? game;
    });
  }

  open(key: string): Game | null {
    const game = this.#list.game(key);
    if (!game) return null;
    const entry = this.#list.entry(key)!;
    this.#moveTo(key, entry, game);
    this.#seen = this.#essentials(entry.game);
    return game;
  }

  /** Takes up another game. It stays out of the list until it changes, or `keep` is called. */
  look(game: Game, id = newId()): void {
    this.#moveTo('', { ...this.#entry, id, name: '', copy: undefined }, game);
  }

  /** Returns whether the game has changed in more than its extras. */
  save(game: Game): boolean {
    const before = this.#entry.game;
    const packed = this.#list.pack(game);
    if (JSON.stringify(packed.game) === JSON.stringify(before) && !this.#list.failing) {
      return false;
    }
    Object.assign(this.#entry, packed);
    this.#empty = this.#list.format.status(game) === 'empty';
    const changed = this.#essentials(packed.game) !== this.#essentials(before);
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

  /** Takes up the game anew, and returns it, if another tab or a backup has changed it. */
  follow(): Game | null {
    if (!this.#stored()) return this.open(this.key || this.#list.keyOf(this.#entry.id));
    this.#seen = this.#essentials(this.#entry.game);
    return null;
  }

  #moveTo(key: string, entry: Entry, game: Game): void {
    if (this.#empty && key !== this.key && this.#stored()?.name === '') this.#list.remove(this.key);
    this.key = key;
    this.#entry = { ...entry, ...this.#list.pack(game) };
    this.#empty = this.#list.format.status(game) === 'empty';
    this.#remember();
  }

  #write(): void {
    const entry = this.#entry;
    const stored = this.#stored();
    const others = stored ? [] : this.#otherCopies();
    // The name may have been changed in the list meanwhile.
    if (stored) entry.name = stored.name;
    else this.key = this.#list.newKey();
    if (others.length > 0) entry.copy = nextCopy(others);
    this.#list.put(this.key, entry);
    this.#seen = this.#essentials(entry.game);
    this.#remember();
    if (others.length > 0) this.#onCopy(entry.copy!);
  }

  #otherCopies(): Entry[] {
    const { id } = this.#entry;
    const isCopy = (key: string, other: Entry): boolean =>
      key === this.key || (id !== '' && other.id === id);
    return this.#list.entries().flatMap(([key, other]) => (isCopy(key, other) ? other : []));
  }

  /** What is under the key, unless another tab has made it into something that this tab has not seen. */
  #stored(): Entry | null {
    const entry = this.key ? this.#list.entry(this.key) : null;
    const known = [this.#seen, this.#essentials(this.#entry.game)];
    return entry && known.includes(this.#essentials(entry.game)) ? entry : null;
  }

  #remember(): void {
    tabMemory(`${this.#list.format.name}:current`).set(this.key || writeEntry(this.#entry));
  }

  /** The fields that make the game what it is, as text. */
  #essentials(fields: Fields): string {
    const { extras = [] } = this.#list.format;
    return JSON.stringify(Object.entries(fields).filter(([name]) => !extras.includes(name)));
  }
}
