// Vitest's `expect` and `vi`, put together from the libraries that Vitest itself uses.

import { install, type Clock, type Config } from '@sinonjs/fake-timers';
import * as domMatchers from '@testing-library/jest-dom/matchers';
import {
  ASYMMETRIC_MATCHERS_OBJECT,
  GLOBAL_EXPECT,
  JestAsymmetricMatchers,
  JestChaiExpect,
  JestExtend,
  customMatchers,
  type ExpectStatic,
} from '@vitest/expect';
import * as spies from '@vitest/spy';
import * as chai from 'chai';

for (const plugin of [JestExtend, JestChaiExpect, JestAsymmetricMatchers]) chai.use(plugin);
// The student sees only the message, so it must hold the values.
chai.config.truncateThreshold = 160;

export const expect = Object.assign(
  (value: unknown, message?: string) => chai.expect(value, message),
  chai.expect,
  Reflect.get(globalThis, ASYMMETRIC_MATCHERS_OBJECT),
  { extend: (more: object) => (chai.expect as unknown as Extensible).extend(expect, more) },
) as ExpectStatic;
type Extensible = { extend(target: ExpectStatic, more: object): void };
Object.defineProperty(globalThis, GLOBAL_EXPECT, { value: expect });
expect.extend({ ...customMatchers, ...(domMatchers as object) });

export const matchers = chai.Assertion.prototype;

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

export const vi = {
  fn: spies.fn,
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
    const which: Config = config.toFake ? {} : { toNotFake: ['nextTick', 'queueMicrotask'] };
    clock = install({ now, loopLimit: 10_000, shouldClearNativeTimers: true, ...which, ...config });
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
        const steps = method.startsWith('next') ? (count ?? 1) : 1;
        const done = Array.from({ length: steps }, () => fakeClock()[method](count!));
        return method.endsWith('Async') ? Promise.all(done).then(() => vi) : vi;
      },
    ]),
  ),
};
