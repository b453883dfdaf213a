// localStorage, made safe to use. What it will not take is kept in memory for this visit.

import { tryOrNull } from './try-or-null.ts';

/** All pages that are opened from files share one storage, so each key starts with this. */
export const PREFIX = 'parlour-games:';

class SafeStorage {
  readonly #unsaved = new Map<string, string>();

  get(key: string): string | null {
    return this.#unsaved.get(key) ?? tryOrNull(() => localStorage.getItem(key));
  }

  /** Returns why the text could not be stored, or null if it was. */
  put(key: string, text: string): 'full' | 'blocked' | null {
    try {
      localStorage.setItem(key, text);
      this.#unsaved.delete(key);
      return null;
    } catch (error) {
      this.#unsaved.set(key, text);
      return (error as Error).name === 'QuotaExceededError' ? 'full' : 'blocked';
    }
  }

  remove(key: string): void {
    this.#unsaved.delete(key);
    tryOrNull(() => localStorage.removeItem(key));
  }

  keys(prefix: string): string[] {
    const stored = tryOrNull(() => Object.keys(localStorage)) ?? [];
    return [...new Set([...stored, ...this.#unsaved.keys()])].filter((key) =>
      key.startsWith(prefix),
    );
  }

  get blocked(): boolean {
    return tryOrNull(() => localStorage.getItem('') ?? '') === null;
  }
}

export const storage = new SafeStorage();

/** A text that this tab remembers across a reload. It is '' until it is set. */
export function tabMemory(name: string): { get(): string; set(text: string): void } {
  return {
    get: () => tryOrNull(() => sessionStorage.getItem(PREFIX + name)) ?? '',
    set: (text) => void tryOrNull(() => sessionStorage.setItem(PREFIX + name, text)),
  };
}
