// The list of saved games. Each can be opened, renamed, or deleted and brought back.

import { byId, make, makeButton } from '../dom.ts';
import type { Entry } from './game-list.ts';
import type { SavedGames } from './saved-games.ts';

/** How a game looks in the list. */
export interface Preview<Game> {
  describe(game: Game): { players: string; event?: string; status: string };
  picture(game: Game): Element;
}

/** A row needs its whole game replayed, so rows are made a few at a time. */
const PAGE_LENGTH = 10;

export class RecentGames<Game> {
  readonly #preview: Preview<Game>;
  readonly #savedGames: SavedGames<Game>;
  readonly #deleted = new Map<string, Entry>();
  /** Each row, with what it was made from. A row that is still right is left alone. */
  readonly #rows = new Map<string, { source: string; row: HTMLElement | null }>();
  #length = PAGE_LENGTH;
  /** The key of the game that was deleted while in hand. */
  #closed = '';

  constructor(savedGames: SavedGames<Game>, preview: Preview<Game>) {
    this.#savedGames = savedGames;
    this.#preview = preview;
    savedGames.onListChange = () => this.draw();
    byId('recent').addEventListener('toggle', () => this.draw());
  }

  draw(): void {
    if (!byId<HTMLDetailsElement>('recent').open) return;
    const entries = [...new Map([...this.#deleted, ...this.#savedGames.list.entries()])];
    entries.sort(([, a], [, b]) => b.savedAt - a.savedAt);
    const rows = entries.slice(0, this.#length).flatMap(([key, entry]) => {
      const { id, copy = 1 } = entry;
      const hasCopy = entries.some(([, other]) => other !== entry && other.id === id);
      return this.#rowOf(key, entry, hasCopy ? `Copy ${copy}` : '') ?? [];
    });
    if (entries.length > this.#length) {
      const more = makeButton('Show more', () => {
        this.#length += PAGE_LENGTH;
        this.draw();
      });
      rows.push(make('li', {}, more));
    }
    replaceRows(rows.length > 0 ? rows : [make('li', {}, 'No games yet.')]);
  }

  #rowOf(key: string, entry: Entry, copy: string): HTMLElement | null {
    const current = key === this.#savedGames.key;
    const deleted = !this.#savedGames.list.entry(key);
    const source = JSON.stringify([entry.revisions[0], entry.name, copy, current, deleted]);
    const known = this.#rows.get(key);
    // A name that is being typed outlasts the computer's next move.
    if (known?.source !== source && !known?.row?.querySelector('form')) {
      const row = deleted ? this.#deletedRow(key, entry) : this.#gameRow(key, entry, copy, current);
      this.#rows.set(key, { source, row });
    }
    return this.#rows.get(key)!.row;
  }

  #gameRow(
    key: string,
    { name, savedAt }: Entry,
    copy: string,
    current: boolean,
  ): HTMLElement | null {
    const game = this.#savedGames.game(key);
    if (!game || (!current && !name && this.#savedGames.format.status(game) === 'empty')) {
      return null;
    }
    const { players, event = '', status } = this.#preview.describe(game);
    const when = new Date(savedAt).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });
    const lines = [name, players, event, status, copy]
      .filter(Boolean)
      .map((text) => make('span', {}, text, ' '));
    const open = make(
      'button',
      {
        type: 'button',
        className: 'open',
        onclick: () => this.#savedGames.open(key, 'Brought back.'),
      },
      make('span', { className: 'picture', ariaHidden: 'true' }, this.#preview.picture(game)),
      make('span', {}, ...lines, make('small', {}, current ? 'Current game' : when)),
    );
    if (current) open.setAttribute('aria-current', 'true');
    const title = name || players;
    const row = make(
      'li',
      {},
      open,
      rowButton('Rename', title, () => this.#rename(key, name, row)),
      rowButton('Delete', title, () => this.#delete(key)),
    );
    return row;
  }

  #deletedRow(key: string, entry: Entry): HTMLElement {
    const undo = makeButton('Undo', () => {
      this.#savedGames.list.receive(entry, key);
      this.#deleted.delete(key);
      // Deleting the game in hand left an untouched board, which can make way again.
      if (key === this.#closed && !this.#savedGames.key) {
        this.#savedGames.open(key, 'Brought back.');
      }
      this.draw();
    });
    Object.assign(undo, { className: 'undelete', ariaLabel: 'Undo the deletion' });
    return make('li', {}, make('span', {}, `Deleted ${entry.name || 'a game'}.`), undo);
  }

  #rename(key: string, name: string, row: HTMLElement): void {
    const field = make('input', {
      type: 'text',
      value: name,
      maxLength: 60,
      placeholder: 'Name',
      ariaLabel: 'Name',
    });
    const finish = (): void => {
      this.#rows.delete(key);
      this.draw();
    };
    const form = make('form', {}, field, make('button', { type: 'submit' }, 'Save'));
    form.append(makeButton('Cancel', finish));
    form.addEventListener('keydown', (event) => event.key === 'Escape' && finish());
    form.addEventListener('submit', (event) => {
      event.preventDefault();
      this.#savedGames.rename(key, field.value.trim());
      finish();
    });
    row.replaceChildren(form);
    field.focus();
    field.select();
  }

  #delete(key: string): void {
    const entry = this.#savedGames.list.entry(key);
    if (entry) this.#deleted.set(key, entry);
    if (key === this.#savedGames.key) this.#closed = key;
    this.#savedGames.delete(key);
    this.draw();
  }
}

function rowButton(text: string, title: string, action: () => void): HTMLButtonElement {
  const properties = { className: text.toLowerCase(), ariaLabel: `${text} ${title}` };
  return Object.assign(makeButton(text, action), properties);
}

/** Keeps the keyboard's focus where it was, or on the row that has taken that place. */
function replaceRows(rows: HTMLElement[]): void {
  const list = byId('recent-games');
  const focused = document.activeElement as HTMLElement;
  const place = [...list.children].findIndex((row) => row.contains(focused));
  list.replaceChildren(...rows);
  if (place < 0) return;
  const heir = rows[place]?.querySelector('button') ?? byId('recent').querySelector('summary')!;
  (focused.isConnected ? focused : heir).focus({ preventScroll: true });
}
