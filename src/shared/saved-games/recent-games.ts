// The list of saved games. Each can be opened, renamed, or deleted and brought back, and a backup
// adds to them.

import { messageOf } from '../../rules/words.ts';
import { byId, make, makeButton, onClicks } from '../dom.ts';
import { restoreBackup } from '../storage/backup.ts';
import type { Entry } from '../storage/entry.ts';
import type { GameList } from '../storage/game-list.ts';
import type { SavedGamesPanel } from './panel.ts';

/** How a game looks in the list. */
export interface Preview<Game> {
  describe(game: Game): { players: string; event?: string; status: string };
  picture(game: Game): Element;
}

/** A browser keeps about 5 MB for a site, so no backup comes near this. */
const MAX_MB = 20;

/** A row needs its whole game replayed, so rows are made a few at a time. */
const PAGE_LENGTH = 10;

export class RecentGames<Game> {
  readonly #list: GameList<Game>;
  readonly #preview: Preview<Game>;
  readonly #panel: SavedGamesPanel<Game>;
  readonly #deleted = new Map<string, Entry>();
  /** Each row, with what it was made from. A row that is still right is left alone. */
  readonly #rows = new Map<string, { source: string; row: HTMLElement | null }>();
  #length = PAGE_LENGTH;
  /** The key of the game that was deleted while in hand. */
  #closed = '';

  constructor(panel: SavedGamesPanel<Game>, preview: Preview<Game>) {
    this.#panel = panel;
    this.#list = panel.list;
    this.#preview = preview;
    panel.onListChange = () => this.draw();
    byId('recent').addEventListener('toggle', () => this.draw());

    const chooser = byId<HTMLInputElement>('restore-file');
    const restore = async (): Promise<void> => {
      const file = chooser.files?.[0];
      // Otherwise choosing the same file again would be no change.
      chooser.value = '';
      if (file) panel.page.remark(await this.#restore(file));
    };
    onClicks({ restore: () => chooser.click() });
    chooser.addEventListener('change', restore);
    // On a page that loads this list on demand, a file may be waiting already.
    void restore();
  }

  draw(): void {
    if (!byId<HTMLDetailsElement>('recent').open) return;
    const entries = [...new Map([...this.#deleted, ...this.#list.entries()])];
    entries.sort(([, a], [, b]) => b.savedAt - a.savedAt);
    const rows = entries.slice(0, this.#length).flatMap(([key, entry]) => {
      const { id, copy = 1 } = entry;
      const hasCopy = entries.some(([, other]) => other !== entry && id !== '' && other.id === id);
      return this.#rowOf(key, entry, hasCopy || (!id && copy > 1) ? `Copy ${copy}` : '') ?? [];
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

  /** Says how it went. */
  async #restore(file: File): Promise<string> {
    try {
      if (file.size > MAX_MB * 1e6) throw new Error(`It is larger than ${MAX_MB} MB.`);
      const text = await textOf(file);
      this.#panel.save();
      const report = restoreBackup(text, this.#list);
      this.#panel.follow('storage');
      return report;
    } catch (error) {
      return `${file.name} cannot be restored. ${messageOf(error)}`;
    }
  }

  #rowOf(key: string, entry: Entry, copy: string): HTMLElement | null {
    const current = key === this.#panel.key;
    const deleted = !this.#list.entry(key);
    const source = JSON.stringify([entry.savedAt, entry.line, entry.name, copy, current, deleted]);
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
    const game = this.#list.game(key);
    if (!game || (!current && !name && this.#list.format.status(game) === 'empty')) return null;
    const { players, event = '', status } = this.#preview.describe(game);
    const when = new Date(savedAt).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });
    const lines = [name, players, event, status, copy]
      .filter(Boolean)
      .map((text) => make('span', {}, text, ' '));
    const open = make(
      'button',
      { type: 'button', className: 'open', onclick: () => this.#panel.open(key, 'Brought back.') },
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
      this.#list.put(key, entry);
      this.#deleted.delete(key);
      // Deleting the game in hand left an untouched board, which can make way again.
      if (key === this.#closed && !this.#panel.key) this.#panel.open(key, 'Brought back.');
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
      this.#list.rename(key, field.value.trim());
      finish();
    });
    row.replaceChildren(form);
    field.focus();
    field.select();
  }

  #delete(key: string): void {
    const entry = this.#list.entry(key);
    if (entry) this.#deleted.set(key, entry);
    this.#list.remove(key);
    if (key === this.#panel.key) {
      this.#closed = key;
      this.#panel.close();
    }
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

/** Unlike `file.text()`, a FileReader follows a byte-order mark. */
function textOf(file: File): Promise<string> {
  const reader = new FileReader();
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}
