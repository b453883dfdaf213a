import { beforeEach, vi } from 'vitest';
import { storage } from '../../src/shared/storage/safe-storage.ts';
import { SavedGames } from '../../src/shared/storage/saved-games.ts';

const full = new WeakSet();

/** As in a browser, its own properties are its items. */
export class FakeStorage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, text) {
    if (full.has(this)) throw new DOMException('No room', 'QuotaExceededError');
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
}

export const setFull = (isFull) => (isFull ? full.add(localStorage) : full.delete(localStorage));

export function clearStorage() {
  storage.unsaved = new Map();
  storage.warn('');
  vi.stubGlobal('localStorage', new FakeStorage());
  vi.stubGlobal('sessionStorage', new FakeStorage());
}

/** Gives each test an empty localStorage and sessionStorage, and the least of a page. */
export function useFakeStorage() {
  beforeEach(() => {
    clearStorage();
    vi.stubGlobal('document', { getElementById: () => ({ contains: () => false }) });
    vi.stubGlobal('location', new URL('https://games.invalid/'));
    vi.stubGlobal('history', { replaceState() {} });
  });
}

/** A tab of a browser, with a game in hand. Call `enter` before using one of several. */
export class Tab {
  session = new FakeStorage();
  remark = '';

  constructor(format, firstGame, browser = localStorage) {
    Object.assign(this, { format, firstGame, browser });
    this.reload();
  }

  enter() {
    Object.assign(globalThis, { localStorage: this.browser, sessionStorage: this.session });
    storage.unsaved = this.unsaved;
    return this;
  }

  reload() {
    this.unsaved = new Map();
    this.game = this.firstGame();
    this.saved = new SavedGames(this.format, {
      game: () => this.game,
      open: (game, remark, from) => this.open(game, remark, from),
      remark: (remark) => (this.remark = remark),
    });
    this.enter().saved.resume();
    return this;
  }

  open(game, remark) {
    Object.assign(this, { game, remark });
  }

  /** The saved games, the latest first. */
  games() {
    return this.enter()
      .saved.list.entries()
      .flatMap(({ key }) => this.saved.game(key) ?? []);
  }
}

/** A game for storage's tests: a word is spelt letter by letter. Version 1 called it `text`. */
export const WORDS = {
  name: 'words',
  migrations: [({ text, ...rest }) => ({ word: text, ...rest })],
  write: (game) => Object.fromEntries(Object.entries(game).filter(([name]) => name !== 'bottom')),
  view: ({ bottom }) => (bottom ? { bottom } : {}),
  read(fields) {
    if (!/^[a-z]*[.!]?$/.test(fields.word)) throw new Error('It is no word.');
    return JSON.parse(JSON.stringify(fields));
  },
  steps: ({ word }) => ['', ...word],
  playOn: (saved, { word }) => (saved.solo && word !== saved.word ? null : { ...saved, word }),
  hasNotes: ({ notes }) => notes !== undefined,
  status: ({ word }) => ({ '': 'empty', '.': 'over', '!': 'quit' })[word.slice(-1)] ?? 'playing',
};

export class WordsTab extends Tab {
  constructor(browser?, name = 'words') {
    super({ ...WORDS, name }, () => ({ word: '' }), browser);
  }

  change(changes) {
    this.enter().game = { ...this.game, ...changes };
    this.saved.save();
    return this;
  }

  start(word, more = {}) {
    this.enter().saved.openNew({ word, ...more });
    return this;
  }

  openLink(fragment) {
    this.enter().saved.openLink(fragment);
    return this;
  }

  words() {
    return this.games().map(({ word }) => word);
  }
}
