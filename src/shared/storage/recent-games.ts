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

export function showRecentGames<Game>(savedGames: SavedGames<Game>, preview: Preview<Game>): void {
  const deleted = new Map<string, Entry>();
  /** Each row, with what it was made from. A row that is still right is left alone. */
  const made = new Map<string, { source: string; row: HTMLElement | null }>();
  let length = PAGE_LENGTH;

  function draw(): void {
    if (!byId<HTMLDetailsElement>('recent').open) return;
    const entries = savedGames.list.entries();
    for (const { key } of entries) deleted.delete(key);
    const all = [...entries, ...deleted.values()].sort((a, b) => b.savedAt - a.savedAt);
    const rows = all.slice(0, length).flatMap((entry) => {
      const hasCopy = entries.some(({ id, key }) => id === entry.id && key !== entry.key);
      return rowOf(entry, hasCopy ? `Copy ${entry.copy ?? 1}` : '') ?? [];
    });
    if (all.length > length) rows.push(make('li', {}, makeButton('Show more', showMore)));
    replaceRows(rows.length > 0 ? rows : [make('li', {}, 'No games yet.')]);
  }

  function showMore(): void {
    length += PAGE_LENGTH;
    draw();
  }

  function rowOf(entry: Entry, copy: string): HTMLElement | null {
    const { key, name, revisions } = entry;
    const source = [revisions[0], name, copy, key === savedGames.key, deleted.has(key)].join();
    const known = made.get(key);
    // A name that is being typed outlasts the computer's next move.
    if (known?.source !== source && !known?.row?.querySelector('form')) {
      made.set(key, { source, row: deleted.has(key) ? deletedRow(entry) : gameRow(entry, copy) });
    }
    return made.get(key)!.row;
  }

  function gameRow(entry: Entry, copy: string): HTMLElement | null {
    const { key, name, savedAt } = entry;
    const isCurrent = key === savedGames.key;
    const game = savedGames.game(key);
    if (!game || (!isCurrent && !name && savedGames.format.status(game) === 'empty')) return null;
    const { players, event = '', status } = preview.describe(game);
    const when = new Date(savedAt).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });
    const lines = [name, players, event, status, copy].filter(Boolean);
    const words = make('span', {}, ...lines.map((text) => make('span', {}, text, ' ')));
    words.append(make('small', {}, isCurrent ? 'Current game' : when));
    const picture = make('span', { className: 'picture' }, preview.picture(game));
    picture.ariaHidden = 'true';
    const open = make('button', { type: 'button', className: 'open' }, picture, words);
    open.onclick = () => savedGames.open(key, 'Brought back.');
    if (isCurrent) open.setAttribute('aria-current', 'true');
    const title = name || players;
    const rename = rowButton('Rename', 'rename', `Rename ${title}`, () => askForName(entry, row));
    const remove = rowButton('Delete', 'delete', `Delete ${title}`, () => {
      deleted.set(key, savedGames.delete(key) ?? entry);
      draw();
    });
    const row = make('li', {}, open, rename, remove);
    return row;
  }

  function deletedRow(entry: Entry): HTMLElement {
    const undo = rowButton('Undo', 'undelete', 'Undo the deletion', () => {
      deleted.delete(entry.key);
      const { key } = savedGames.list.receive(entry).entry;
      // Deleting the game in hand left an untouched board, which can make way again.
      if (savedGames.format.status(savedGames.page.game()) === 'empty' && !savedGames.key) {
        savedGames.open(key, 'Brought back.');
      }
      draw();
    });
    return make('li', {}, make('span', {}, `Deleted ${entry.name || 'a game'}.`), undo);
  }

  function askForName({ key, name }: Entry, row: HTMLElement): void {
    const field = make('input', { type: 'text', value: name, maxLength: 60 });
    field.placeholder = field.ariaLabel = 'Name';
    const finish = (): void => {
      made.delete(key);
      draw();
    };
    const form = make('form', {}, field, make('button', { type: 'submit' }, 'Save'));
    form.append(makeButton('Cancel', finish));
    form.addEventListener('keydown', (event) => event.key === 'Escape' && finish());
    form.addEventListener('submit', (event) => {
      event.preventDefault();
      savedGames.rename(key, field.value.trim());
      finish();
    });
    row.replaceChildren(form);
    field.focus();
    field.select();
  }

  savedGames.onListChange = draw;
  byId('recent').addEventListener('toggle', draw);
  draw();
}

function rowButton(text: string, className: string, label: string, action: () => void): Element {
  return Object.assign(makeButton(text, action), { className, ariaLabel: label });
}

/** Keeps the keyboard's focus where it was, or on the row that has taken that place. */
function replaceRows(rows: HTMLElement[]): void {
  const list = byId('recent-games');
  const focused = document.activeElement as HTMLElement;
  const place = [...list.children].findIndex((row) => row.contains(focused));
  list.replaceChildren(...rows);
  if (place < 0) return;
  const next = rows[place]?.querySelector('button') ?? byId('recent').querySelector('summary')!;
  (focused.isConnected ? focused : next).focus({ preventScroll: true });
}
