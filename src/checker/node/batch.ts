// Checks any number of hand-ins with one browser and one run of Java.

import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { Script, createContext } from 'node:vm';
import { isCode } from '../../shared/media-type.ts';
import type { Assignment } from '../assignment.ts';
import { checkHandIn, type Checked, type Tools } from '../check.ts';
import type { Files, Source } from '../intake/entry.ts';
import { LIMITS } from '../intake/limits.ts';
import { note } from '../remarks.ts';
import type { Result } from '../result.ts';
import type { Validator } from '../validator.ts';
import { NuChecker } from './nu.ts';
import { ChromiumSandbox } from './sandbox.ts';
import { Turns } from './turns.ts';

export interface BatchOptions {
  assignment: Assignment;
  takesScreenshots?: boolean;
  /** Stops the run: the promise is rejected once the tools have ended and their files are gone. */
  signal?: AbortSignal;
  /** Told of each hand-in that has been through all but the Nu checker. */
  onChecked?(index: number, files: Files): void;
}

const MOST_AT_ONCE = 4;
/** A hand-in with more code than this is checked alone, or it would hold up the others' tests. */
const MUCH_CODE = 200_000;

export async function checkAll(
  handIns: { path: string; source: Source }[],
  { assignment, takesScreenshots, signal = new AbortController().signal, onChecked }: BatchOptions,
): Promise<Result[]> {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-'));
  const sandbox = new ChromiumSandbox({ folder, takesScreenshots });
  // Closing the browser ends the visits that are under way.
  const stop = (): void => void sandbox.close();
  signal.addEventListener('abort', stop);
  try {
    const nu = NuChecker.create(folder);
    const turns = new Turns();
    const check = (index: number): Promise<Checked> => {
      const { path, source } = handIns[index];
      const validate = typeof nu === 'string' ? standIn(nu) : nu.validatorFor(index);
      // Its turn starts once its size is known, and lasts until it has been checked.
      const limitTime: Tools['limitTime'] = async (work, files) => {
        const way = sizeOfCode(files) > MUCH_CODE ? 'alone' : 'beside';
        await new Promise((start) => turns[way](() => (start(null), checked.catch(() => {}))));
        return withTimeLimit(work);
      };
      const checked: Promise<Checked> = checkHandIn(path, source, assignment, {
        validate,
        sandbox,
        limitTime,
      });
      return checked;
    };
    const results: Result[] = [];
    const queue = handIns.keys();
    const work = async (): Promise<void> => {
      for (const index of queue) {
        if (signal.aborted) return;
        const checked = await check(index);
        results[index] = checked.result;
        onChecked?.(index, checked.files);
      }
    };
    // One more than there are cores, since a page spends some of its time waiting.
    const length = Math.min(MOST_AT_ONCE, availableParallelism() + 1);
    await Promise.all(Array.from({ length }, work));
    const [, late] = await Promise.all([
      sandbox.close(),
      typeof nu === 'string' ? null : nu.finish(signal),
    ]);
    signal.throwIfAborted();
    return results.map((result, index) => result.with(late?.get(index) ?? []));
  } finally {
    signal.removeEventListener('abort', stop);
    await sandbox.close();
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** The page's validator finds less than the Nu checker, and a mark must not depend on the computer. */
function standIn(reason: string): Validator {
  return async (texts, htmlWarnings) => {
    if (texts.length === 0) return [];
    const { validate } = await import('../validator/validator.ts');
    const remarks = await validate(texts, htmlWarnings);
    return [...remarks, note(texts[0].language, { code: 'fallback', reason })];
  };
}

function sizeOfCode(files: Files): number {
  return [...files].reduce((sum, [path, { length }]) => sum + (isCode(path) ? length : 0), 0);
}

const timed = { script: new Script('work()'), context: createContext() };

/** Only code that `vm` has started can be stopped while it is running. */
function withTimeLimit<Value>(work: () => Value): Value {
  timed.context.work = work;
  try {
    return timed.script.runInContext(timed.context, { timeout: 1000 * LIMITS.secondsToParse });
  } finally {
    timed.context.work = undefined;
  }
}
