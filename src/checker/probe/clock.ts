import type { Log } from '../sandbox.ts';
import type { Watcher } from './watcher.ts';

export interface Clock {
  /** Milliseconds since the last run ended. */
  elapsed(): number;
  /** Jumps from timer to timer for so long, with `onStep` before each and after the last. */
  run(duration: number, onStep?: () => void): Promise<Log>;
}

/** Replaces the page's timers and dates with ones that move only when they are told to. */
export function installClock(watcher: Watcher): Clock {
  // A fixed day, so that the same files always do the same.
  const EPOCH = Date.UTC(2026, 0, 15, 12);
  const SHORTEST_PERIOD = 4;
  const FRAME_TIME = 16;
  const timers = new Map<number, { due: number; run: () => void; period?: number }>();
  let [now, startedAt, lastId] = [0, 0, 0];

  const schedule =
    (repeats: boolean) =>
    (task: TimerHandler, delay?: number, ...args: unknown[]) => {
      const wait = Math.max(repeats ? SHORTEST_PERIOD : 1, Number(delay) || 0);
      const run = (): void =>
        (typeof task === 'function' ? task : Function(task)).apply(window, args);
      timers.set(++lastId, { due: now + wait, run, period: repeats ? wait : undefined });
      return lastId;
    };
  const cancel = (id: number): void => void timers.delete(id);

  performance.now = () => now;
  Date.now = () => EPOCH + now;
  Object.assign(window, {
    Date: new Proxy(Date, {
      construct: (real, args, target) =>
        Reflect.construct(real, args.length > 0 ? args : [EPOCH + now], target),
    }),
    setTimeout: schedule(false),
    setInterval: schedule(true),
    requestAnimationFrame: (task: FrameRequestCallback) =>
      schedule(false)(() => task(now), FRAME_TIME),
    clearTimeout: cancel,
    clearInterval: cancel,
    cancelAnimationFrame: cancel,
  });

  const runNext = (limit: number): boolean => {
    const [[id, timer] = []] = [...timers].sort(([, a], [, b]) => a.due - b.due);
    if (!timer || timer.due > limit) return false;
    now = timer.due;
    if (timer.period) timer.due += timer.period;
    else timers.delete(id!);
    try {
      timer.run();
    } catch (error) {
      reportError(error);
    }
    return true;
  };

  return {
    elapsed: () => now - startedAt,
    async run(duration, onStep) {
      do {
        await watcher.nextTask();
        onStep?.();
      } while (!watcher.log.endless && runNext(startedAt + duration));
      startedAt = now;
      return watcher.takeLog();
    },
  };
}
