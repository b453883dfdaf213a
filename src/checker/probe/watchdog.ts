// The guard that guard.ts makes a hand-in's scripts call. It runs inside the hand-in's page.

/** The global through which a guarded script reaches the guard. */
export const GUARD = '__parlourGuard';

export interface Guard {
  /** Throws if the page has kept the thread for too long. A loop gives a number of its own. */
  tick(loop?: number): void;
  /** Guards a text that is about to be run. Like eval, it leaves any other value as it is. */
  code(value: unknown): unknown;
}

/** Reading the clock costs more than a turn of a small loop does. */
const TICKS_PER_LOOK = 64;
const MILLISECONDS_PER_ROUND = 200;

/**
 * While the thread is kept, `onBusy` is told a few times a second where that is, by an error's
 * stack. So the place is known even if the loop fills the memory before its time is up.
 */
export function createGuard(
  seconds: number,
  onBusy: (place: Error, isTimeUp: boolean) => void,
): Guard {
  const now = performance.now.bind(performance);
  const loops = new Map<number, { turns: number; place: Error }>();
  let busySince: number | undefined;
  let [ticks, rounds, isTimeUp] = [0, 0, false];
  // A message arrives only once the thread is free: an endless chain of promises keeps it waiting.
  const { port1, port2 } = new MessageChannel();
  port1.addEventListener('message', () => (busySince = undefined));
  port1.start();

  function look(): void {
    const busyFor = now() - busySince!;
    if (busyFor < (rounds + 1) * MILLISECONDS_PER_ROUND) return;
    rounds = Math.floor(busyFor / MILLISECONDS_PER_ROUND);
    isTimeUp = busyFor > 1000 * seconds;
    // Of the loops that are still turning, the slowest holds the others: it is the endless one.
    const [outermost] = [...loops.values()].sort((a, b) => a.turns - b.turns);
    loops.clear();
    onBusy(outermost?.place ?? new Error(), isTimeUp);
  }

  return {
    code: (value) => value,
    tick(loop) {
      if (busySince === undefined) {
        [busySince, rounds] = [now(), 0];
        port2.postMessage(null);
      }
      // Counting is slow, so it is done only in the first and the last of the time.
      const isCounted = rounds === 1 || (rounds + 2) * MILLISECONDS_PER_ROUND >= 1000 * seconds;
      if (loop && isCounted) {
        if (!loops.has(loop)) loops.set(loop, { turns: 0, place: new Error() });
        loops.get(loop)!.turns++;
      }
      if (!isTimeUp && ++ticks % TICKS_PER_LOOK === 0) look();
      // From then on every call throws, so that a loop cannot catch the error and go on.
      if (isTimeUp) throw new Error('The script has run for too long.');
    },
  };
}
