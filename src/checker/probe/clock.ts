// The fake timers that probes and teachers' tests share.

import { install, type Clock, type Config } from '@sinonjs/fake-timers';

export type { Clock, Config };

const SHORTEST_INTERVAL = 4;

export function installClock(config: Config): Clock {
  const which: Config = config.toFake ? {} : { toNotFake: ['nextTick', 'queueMicrotask'] };
  const clock = install({ loopLimit: 10_000, shouldClearNativeTimers: true, ...which, ...config });
  // A browser forgives a timer with no function, and never lets an interval stand still.
  const { setTimeout: once, setInterval: often } = clock;
  const callable = (task: unknown): (() => void) =>
    (typeof task === 'function' ? task : Function(String(task))) as () => void;
  clock.setTimeout = (task, ...rest) => once(callable(task), ...rest);
  clock.setInterval = (task, delay, ...rest) =>
    often(callable(task), Number(delay) >= 1 ? delay : SHORTEST_INTERVAL, ...rest);
  return clock;
}
