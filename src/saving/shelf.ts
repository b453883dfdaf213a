// localStorage, made safe to use. What it will not take is kept in memory for this visit.

export class Shelf {
  private readonly unsaved = new Map<string, string>();

  get(key: string): string | null {
    return this.unsaved.get(key) ?? quietly(() => localStorage.getItem(key));
  }

  /** Returns why the text could not be stored, or null if it was. */
  put(key: string, text: string): 'full' | 'blocked' | null {
    try {
      localStorage.setItem(key, text);
      this.unsaved.delete(key);
      return null;
    } catch (error) {
      this.unsaved.set(key, text);
      return (error as Error).name === 'QuotaExceededError' ? 'full' : 'blocked';
    }
  }

  remove(key: string): void {
    this.unsaved.delete(key);
    quietly(() => localStorage.removeItem(key));
  }

  keys(prefix: string): string[] {
    const stored = quietly(() => Object.keys(localStorage)) ?? [];
    return [...new Set([...stored, ...this.unsaved.keys()])].filter((key) =>
      key.startsWith(prefix),
    );
  }

  get blocked(): boolean {
    return quietly(() => localStorage.getItem('') ?? '') === null;
  }
}

/** Where storage is blocked, even naming it throws. */
export function quietly<Result>(action: () => Result): Result | null {
  try {
    return action();
  } catch {
    return null;
  }
}
