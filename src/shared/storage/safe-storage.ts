// localStorage, made safe to use. What it will not take is kept in memory, and is written as soon
// as there is room. Until then the page shows a notice.

import { tryOrNull } from '../try-or-null.ts';

/** All pages that are opened from files share one storage, so each key starts with this. */
export const PREFIX = 'parlour-games:';
const BLOCKED = 'Storage is blocked, so your games and progress are not saved.';
const FULL =
  'Storage is full, so some of your work is not saved. Delete a recent game to make room.';
/** In milliseconds. No event tells a page that its storage has room again. */
const RETRY_PAUSE = 1000;

interface Unsaved {
  text: string;
  /** What storage held under the key when it refused the text. */
  replaces: string | null;
  /** Called in place of writing the text, if another tab has written under the key since. */
  onConflict?: () => void;
}

const stored = (key: string): string | null => tryOrNull(() => localStorage.getItem(key));

class SafeStorage {
  unsaved = new Map<string, Unsaved>();
  /** Called when the notice may have changed. */
  onChange = (): void => {};
  #warning = '';

  get(key: string): string | null {
    return this.unsaved.get(key)?.text ?? stored(key);
  }

  put(key: string, text: string, onConflict?: () => void): void {
    try {
      localStorage.setItem(key, text);
      this.unsaved.delete(key);
    } catch {
      this.unsaved.set(key, { text, replaces: stored(key), onConflict });
    }
    this.onChange();
  }

  remove(key: string): void {
    this.unsaved.delete(key);
    tryOrNull(() => localStorage.removeItem(key));
    this.onChange();
  }

  /** Tries again to write what is unsaved. Call it before changing anything that is stored. */
  retry(): void {
    for (const [key, { text, replaces, onConflict }] of new Map(this.unsaved)) {
      if (!this.unsaved.delete(key)) continue;
      if (onConflict && stored(key) !== replaces) onConflict();
      else this.put(key, text, onConflict);
      this.onChange();
    }
  }

  keys(prefix: string): string[] {
    const keys = [...(tryOrNull(() => Object.keys(localStorage)) ?? []), ...this.unsaved.keys()];
    return [...new Set(keys)].filter((key) => key.startsWith(prefix));
  }

  /** Adds a sentence to the notice, for the rest of the visit. */
  warn(warning: string): void {
    this.#warning = warning;
    this.onChange();
  }

  get notice(): string {
    if (tryOrNull(() => localStorage.getItem('') ?? '') === null) return BLOCKED;
    return `${this.unsaved.size > 0 ? FULL : ''} ${this.#warning}`.trim();
  }
}

export const storage = new SafeStorage();

/** Keeps the page's #notice up to date, and keeps trying to write what is unsaved. */
export function watchStorage(): void {
  const element = document.getElementById('notice')!;
  let timer = 0;
  storage.onChange = () => {
    const { notice } = storage;
    element.hidden = notice === '';
    if (element.textContent !== notice) element.textContent = notice;
    clearTimeout(timer);
    if (notice.startsWith(FULL)) timer = window.setTimeout(() => storage.retry(), RETRY_PAUSE);
  };
  for (const type of ['storage', 'pagehide']) addEventListener(type, () => storage.retry());
  storage.onChange();
}

/** A text that this tab remembers across a reload. It is '' until it is set. */
export function tabMemory(name: string): { get(): string; set(text: string): void } {
  return {
    get: () => tryOrNull(() => sessionStorage.getItem(PREFIX + name)) ?? '',
    set: (text) => void tryOrNull(() => sessionStorage.setItem(PREFIX + name, text)),
  };
}
