// A probe runs inside the hand-in's page, before the page's own scripts. Only the text of its
// functions gets there, so each can use its arguments and nothing else from any module.

import type { Log } from '../sandbox.ts';
import { installClock } from './clock.ts';
import { installSurroundings, installWatcher, locateIn, type Watcher } from './watcher.ts';

/** Watches or drives the page, and resolves to a recording of plain data. */
export type Probe<Recording> = (
  watcher: Watcher,
  useClock: typeof installClock,
) => Promise<Recording>;

const onlyLoad: Probe<{ load: Log }> = async (watcher, useClock) => {
  const clock = useClock(watcher);
  await watcher.loaded;
  return { load: await clock.run(1000) };
};

/**
 * An expression that installs the probe. Its value is a function that lets the probe go on once the
 * page has loaded, and resolves to the recording. `meantUrl` is the text of the Watcher's function.
 */
export function probeSource(meantUrl: string, probe = String(onlyLoad)): string {
  return `((go) => {
    (${installSurroundings})();
    const watcher = (${installWatcher})(${meantUrl}, ${locateIn}, new Promise((resolve) => (go = resolve)));
    const recording = (${probe})(watcher, ${installClock});
    return () => (go(), recording);
  })()`;
}
