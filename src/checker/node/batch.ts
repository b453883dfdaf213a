// Checks any number of hand-ins with one browser and one run of Java.

import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { Script, createContext } from 'node:vm';
import type { Assignment } from '../assignment.ts';
import { checkHandIn, type Tools } from '../check.ts';
import type { Files, Source } from '../intake/entry.ts';
import { LIMITS } from '../intake/limits.ts';
import type { Result } from '../result.ts';
import type { Validator } from '../validator.ts';
import { NuChecker } from './nu.ts';
import { ChromiumSandbox } from './sandbox.ts';

export interface BatchOptions {
  assignment: Assignment;
  takesScreenshots?: boolean;
  /** Stops the run: the promise is rejected once the tools have ended and their files are gone. */
  signal?: AbortSignal;
  /** Told of each hand-in once it has been through all but the Nu checker. */
  onChecked?(index: number, files: Files): void;
}

interface Submission {
  path: string;
  source: Source;
}

const MOST_AT_ONCE = 4;

export async function checkAll(
  submissions: Submission[],
  options: BatchOptions,
): Promise<Result[]> {
  const { takesScreenshots, signal = new AbortController().signal } = options;
  const folder = mkdtempSync(join(tmpdir(), 'parlour-'));
  const sandbox = new ChromiumSandbox({ folder, takesScreenshots });
  // Closing the browser ends the visits that are under way.
  const stop = (): void => void sandbox.close();
  signal.addEventListener('abort', stop);
  try {
    const nu = NuChecker.create(folder);
    const validator = typeof nu === 'string' ? standIn(nu) : nu;
    const results = await checkEach(submissions, { validator, sandbox, limitTime }, options);
    await Promise.all([sandbox.close(), typeof nu === 'string' || nu.finish(signal)]);
    signal.throwIfAborted();
    return results;
  } finally {
    signal.removeEventListener('abort', stop);
    await sandbox.close();
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** The page's validator finds less than the Nu checker, and a mark must not depend on the computer. */
function standIn(reason: string): Validator {
  return {
    async check(texts, result) {
      const { validator } = await import('../validator/validator.ts');
      await validator.check(texts, result);
      result.note(texts[0].language, { code: 'fallback', reason });
      result.undecided = true;
    },
  };
}

async function checkEach(
  submissions: Submission[],
  tools: Tools,
  { assignment, signal, onChecked }: BatchOptions,
): Promise<Result[]> {
  const results: Result[] = [];
  const queue = submissions.entries();
  const work = async (): Promise<void> => {
    for (const [index, submission] of queue) {
      if (signal?.aborted) return;
      const { path, source } = submission;
      const { result, files } = await checkHandIn(path, source, assignment, tools);
      results[index] = result;
      onChecked?.(index, files);
    }
  };
  // One more than there are cores, since a page spends some of its time waiting.
  const length = Math.min(MOST_AT_ONCE, availableParallelism() + 1);
  await Promise.all(Array.from({ length }, work));
  return results;
}

const timed = { script: new Script('work()'), context: createContext() };

/** Only code that `vm` has started can be stopped while it is running. */
function limitTime<Value>(work: () => Value): Value {
  timed.context.work = work;
  try {
    return timed.script.runInContext(timed.context, { timeout: 1000 * LIMITS.secondsToParse });
  } finally {
    timed.context.work = undefined;
  }
}
