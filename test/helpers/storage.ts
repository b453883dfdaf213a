import { afterEach, beforeEach, vi } from 'vitest';
import { storage } from '../../src/shared/storage/safe-storage.ts';

/** As in a browser, its own properties are its items. */
export class FakeStorage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, text) {
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
}

export function clearStorage() {
  for (const key of storage.keys('')) storage.remove(key);
  vi.stubGlobal('localStorage', new FakeStorage());
  vi.stubGlobal('sessionStorage', new FakeStorage());
}

/** Gives each test an empty localStorage and sessionStorage. */
export function useFakeStorage() {
  beforeEach(clearStorage);
  afterEach(() => vi.restoreAllMocks());
}

export function fillStorage() {
  return vi.spyOn(FakeStorage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('No room', 'QuotaExceededError');
  });
}

/** A game for storage's tests: a word is spelt letter by letter. Version 1 called it `text`. */
export const WORDS = {
  name: 'words',
  migrations: [({ text, ...rest }) => ({ word: text, ...rest })],
  extras: ['view'],
  write: (game) => ({ ...game }),
  read(fields) {
    if (!/^[a-z]*[.!]?$/.test(fields.word)) throw new Error('It is no word.');
    return { ...fields };
  },
  share: ({ word, notes }) => (notes ? [{ word, notes }, { word }] : [{ word }]),
  line: ({ word }) => ['', ...word],
  extend: (saved, { word }) => (saved.solo && word !== saved.word ? null : { ...saved, word }),
  merge: (saved, { word }) => (saved.word.startsWith(word) ? saved : null),
  status: ({ word }) => ({ '': 'empty', '.': 'over', '!': 'quit' })[word.slice(-1)] ?? 'playing',
};
