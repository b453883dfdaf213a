// The frame's side of guard.ts: keeps the time, and guards the code that a page makes as it runs.

import { GUARD, guarded, type Guard } from './guard.ts';

/** How long a page may keep the thread without a break. */
const MILLISECONDS_ALLOWED = 2000;

/** Must come before the probe, which replaces the clock. */
export function installWatchdog(onTimeUp: () => void): void {
  const now = performance.now.bind(performance);
  let busySince: number | null = null;
  let isTimeUp = false;
  // A message arrives only once the thread is free: an endless chain of promises keeps it waiting.
  const { port1, port2 } = new MessageChannel();
  port1.addEventListener('message', () => (busySince = null));
  port1.start();

  const guard: Guard = {
    tick() {
      if (busySince === null) {
        busySince = now();
        port2.postMessage(null);
      } else if (!isTimeUp && now() - busySince > MILLISECONDS_ALLOWED) {
        isTimeUp = true;
        onTimeUp();
      }
      // From then on every call throws, so that a loop cannot catch the error and go on.
      if (isTimeUp) throw new Error('The script has run for too long.');
    },
    code: (value) => (typeof value === 'string' ? guarded(value) : value),
  };
  Object.defineProperty(window, GUARD, { value: guard });

  // The probe's timers run their strings through this too.
  const withGuardedBody = (args: unknown[]): unknown[] =>
    args.map((arg, i) => (i === args.length - 1 ? guarded(String(arg)) : arg));
  window.Function = Function.prototype.constructor = new Proxy(Function, {
    apply: (real, _, args) => Reflect.construct(real, withGuardedBody(args)),
    construct: (real, args) => Reflect.construct(real, withGuardedBody(args)),
  });
}
