// Finds out why a test failed, and makes one finding of the tests that failed for one cause.

import type { Reading } from '../judge.ts';
import type { Problem } from '../problem.ts';
import { finding, type Remark, type Where } from '../remarks.ts';
import { failedFetchIn, placeOf, stopsScript, troubleIn } from '../rules/script.ts';
import { slipsIn } from '../rules/slips.ts';
import type { Outcome } from '../sandbox.ts';
import type { TestReport } from './protocol.ts';

export interface Cause {
  problem: Problem;
  where?: Where;
  /** What the test had done by then. */
  done?: string[];
}

/** Nothing, if it passed. What the page itself did wrong is the likeliest cause, so it comes first. */
export function causeOfFailure(
  outcome: Outcome<TestReport>,
  reading: Reading,
  earlier: Remark[],
): Cause | undefined {
  const { main } = reading;
  const { load, log } = outcome;
  const inPlay = log && troubleIn(log, main.file, reading, 'error-in-play');
  const failure = outcome.ending === 'recorded' ? outcome.recording.failure : undefined;
  if (outcome.ending === 'recorded' && !failure && !inPlay && !load?.endless) return undefined;

  const onLoad = load && troubleIn(load, main.file, reading, 'error-on-load');
  const told = earlier.find((one) => stopsScript(one) && (onLoad || one.file === main.file));
  if (told) return { problem: { code: 'follows' } };
  if (onLoad) return onLoad;
  const done = log?.done;
  // Without its script, a form is sent and a handler is unknown. Advice on those would mislead.
  if (reading.unloaded && (inPlay || outcome.ending === 'left')) {
    return { problem: reading.unloaded, where: main };
  }
  if (inPlay) return { ...inPlay, done };
  const unfetched = [load, log]
    .map((one) => one && failedFetchIn(one, main.file, reading))
    .find(Boolean);
  if (unfetched) return { ...unfetched, done };
  const at = outcome.ending === 'recorded' ? failure : outcome.at;
  const where = at?.url ? placeOf(at, main.file) : {};
  if (outcome.ending === 'left') {
    return { problem: { code: 'left-page', by: outcome.by }, where, done };
  }
  const problem: Problem = failure
    ? { code: 'unmet', message: failure.message }
    : { code: 'timed-out' };
  return { problem, where, done };
}

export function findingsFor(failures: [name: string, Cause][], reading: Reading): Remark[] {
  const { work, main, unloaded } = reading;
  const isUnexplained = ({ problem, where }: Cause): boolean =>
    problem.code !== 'follows' && !where?.file;
  const forgotten: Cause[] = unloaded ? [{ problem: unloaded, where: main }] : [];
  const [slip] = failures.some(([, cause]) => isUnexplained(cause))
    ? [...forgotten, ...slipsIn(work)]
    : [];

  const groups = new Map<string, { cause: Cause; hint?: Cause; names: string[] }>();
  for (const [name, cause] of failures) {
    const { problem, where, done } = cause;
    const hint = isUnexplained(cause) ? slip : undefined;
    // The same wrong value after other actions may have another cause. The same missing thing has not.
    const isWrongValue = problem.code === 'unmet' && problem.message.includes(' should ');
    const key = hint
      ? 'slip'
      : JSON.stringify([problem, where?.file, where?.line, isWrongValue && done]);
    if (!groups.has(key)) groups.set(key, { cause, hint, names: [] });
    groups.get(key)!.names.push(name);
  }
  return Array.from(groups.values(), ({ cause, hint, names }) => {
    const { problem, where, done = [] } = cause;
    const failed = {
      code: 'test-failed',
      names,
      done,
      cause: problem,
      hint: hint?.problem,
    } as const;
    return finding('behaviour', failed, hint?.where ?? where);
  });
}
