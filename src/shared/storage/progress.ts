// What a player has reached, such as the numbers of the solved puzzles. The list only grows, so two
// tabs, or a backup and a browser, can each add to it.

import { tryOrNull } from '../try-or-null.ts';
import { PREFIX, storage } from './safe-storage.ts';
import { NewerVersionError, fromJson, toJson, type Migration, type Unchecked } from './versions.ts';

export const PROGRESS = `${PREFIX}progress:`;
const MIGRATIONS: Migration<Unchecked>[] = [];

export function readProgress(text: string | null): number[] {
  return (fromJson(text, MIGRATIONS).reached as number[]).filter(Number.isInteger);
}

export class Progress {
  readonly #key: string;

  constructor(name: string) {
    this.#key = PROGRESS + name;
  }

  load(): number[] {
    return tryOrNull(() => readProgress(storage.get(this.#key))) ?? [];
  }

  add(...more: number[]): void {
    storage.retry();
    let reached = more;
    try {
      reached = [...new Set([...readProgress(storage.get(this.#key)), ...more])];
    } catch (error) {
      if (error instanceof NewerVersionError) return;
    }
    storage.put(this.#key, toJson({ reached }, MIGRATIONS), () => this.add(...reached));
  }
}
