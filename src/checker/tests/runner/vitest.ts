// The modules 'vitest' and '@jest/globals', put together from the libraries that Vitest itself uses.

import {
  ASYMMETRIC_MATCHERS_OBJECT,
  GLOBAL_EXPECT,
  JestAsymmetricMatchers,
  JestChaiExpect,
  JestExtend,
  customMatchers,
  type ExpectStatic,
} from '@vitest/expect';
import * as runner from '@vitest/runner';
import * as spies from '@vitest/spy';
import * as chai from 'chai';
import { waitFor } from '@testing-library/dom';
import type { Clock, Config } from '../../probe/clock.ts';
import type { Watcher } from '../../probe/watcher.ts';
import { domMatchers } from './dom-matchers.ts';

for (const plugin of [JestExtend, JestChaiExpect, JestAsymmetricMatchers]) chai.use(plugin);
// The student sees only the message, so it must hold the values.
chai.config.truncateThreshold = 160;

const assertions = { made: 0, least: 0, most: Infinity };

const expect = Object.assign(
  (value: unknown, message?: string) => {
    assertions.made++;
    return chai.expect(value, message);
  },
  chai.expect,
  Reflect.get(globalThis, ASYMMETRIC_MATCHERS_OBJECT),
  {
    extend: (more: object) => (chai.expect as unknown as Extensible).extend(expect, more),
    assertions: (count: number) => Object.assign(assertions, { least: count, most: count }),
    hasAssertions: () => (assertions.least = 1),
  },
) as ExpectStatic;
type Extensible = { extend(target: ExpectStatic, more: object): void };
Object.defineProperty(globalThis, GLOBAL_EXPECT, { value: expect });
expect.extend({ ...customMatchers, ...(domMatchers as object) });

export const matchers = chai.Assertion.prototype;

export function checkAssertionCount(): void {
  const { made, least, most } = assertions;
  if (made >= least && made <= most) return;
  throw new Error(`The test should have made ${least} checks, but it made ${made}.`);
}

let watcher: Watcher;
let clock: Clock | undefined;

function fakeClock(): Clock {
  if (clock) return clock;
  throw new Error('The timers are real. Call vi.useFakeTimers() first.');
}

const TIMER_METHODS = {
  advanceTimersByTime: 'tick',
  advanceTimersByTimeAsync: 'tickAsync',
  advanceTimersToNextTimer: 'next',
  advanceTimersToNextTimerAsync: 'nextAsync',
  advanceTimersToNextFrame: 'runToFrame',
  runAllTimers: 'runAll',
  runAllTimersAsync: 'runAllAsync',
  runOnlyPendingTimers: 'runToLast',
  runOnlyPendingTimersAsync: 'runToLastAsync',
} as const;

const vi = {
  fn: (...args: [implementation?: () => unknown]): unknown =>
    spies.fn(...args).mockName('The function'),
  waitFor,
  /** With a name, so that a message can say which function was to be called. */
  spyOn(...args: [owner: object, name: string, accessor?: string]): unknown {
    const spy: spies.Mock = Reflect.apply(spies.spyOn, null, args);
    return spy.mockName(args[0] === console ? `console.${args[1]}` : args[1]);
  },
  isMockFunction: spies.isMockFunction,
  mocked: <Mock>(mock: Mock): Mock => mock,
  clearAllMocks: spies.clearAllMocks,
  resetAllMocks: spies.resetAllMocks,
  restoreAllMocks: spies.restoreAllMocks,
  stubGlobal: (name: string, value: unknown): unknown =>
    Object.defineProperty(window, name, { value, writable: true, configurable: true }),

  useFakeTimers(config: Config = {}): unknown {
    const now = Date.now();
    clock?.uninstall();
    clock = watcher.installClock({ now, ...config });
    return vi;
  },
  useRealTimers(): unknown {
    clock?.uninstall();
    clock = undefined;
    return vi;
  },
  isFakeTimers: (): boolean => clock !== undefined,
  getTimerCount: (): number => fakeClock().countTimers(),
  clearAllTimers(): void {
    const now = Date.now();
    clock?.reset();
    clock?.setSystemTime(now);
  },
  setSystemTime(time: number | string | Date): void {
    if (!clock) vi.useFakeTimers({ toFake: ['Date'] });
    fakeClock().setSystemTime(new Date(time));
  },
  ...Object.fromEntries(
    Object.entries(TIMER_METHODS).map(([name, method]) => [
      name,
      (count?: number): unknown => {
        if (method.startsWith('tick')) watcher.log.done.push(`Let ${count} ms pass.`);
        const steps = method.startsWith('next') ? (count ?? 1) : 1;
        const done = Array.from({ length: steps }, () => fakeClock()[method](count!));
        return method.endsWith('Async') ? Promise.all(done).then(() => vi) : vi;
      },
    ]),
  ),
};

type Declare = (...args: unknown[]) => unknown;

/** In Jest, a test or a hook that takes an argument ends when it calls that. */
function withDone<Declarer extends object>(declare: Declarer): Declarer {
  const promising = (arg: unknown): unknown =>
    typeof arg === 'function' && arg.length === 1 && !/^[^=)]*\{/.test(String(arg))
      ? () =>
          new Promise<void>((resolve, reject) =>
            arg((error: unknown) => (error ? reject(error) : resolve())),
          )
      : arg;
  return new Proxy(declare, {
    apply: (real, self, args) => (real as Declare).apply(self, args.map(promising)),
  });
}

/** `more` are the methods of `vi` that only the runner can give. */
export function vitestModules(pageWatcher: Watcher, more: object): Record<string, object> {
  watcher = pageWatcher;
  Object.assign(vi, more);
  const { describe, suite, test, beforeAll, beforeEach, afterAll, afterEach, onTestFinished } =
    runner;
  const hooks = { beforeAll, beforeEach, afterAll, afterEach };
  const shared = { describe, expect, vi };
  const jestTest = Object.assign(withDone(test), { failing: test.fails });
  return {
    vitest: { ...shared, ...hooks, suite, test, it: test, onTestFinished, assert: chai.assert },
    '@jest/globals': {
      ...shared,
      ...Object.fromEntries(Object.entries(hooks).map(([name, hook]) => [name, withDone(hook)])),
      test: jestTest,
      it: jestTest,
      xtest: test.skip,
      xit: test.skip,
      xdescribe: describe.skip,
      jest: vi,
    },
  };
}
