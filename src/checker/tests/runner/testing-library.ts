// Testing Library, fitted to a page that has no body yet and perhaps a fake clock.

import * as library from '@testing-library/dom';
import { userEvent } from '@testing-library/user-event';
import { dispatchAsBrowser } from './events.ts';
import { wordsForQuery } from './queries.ts';
import type { Session } from './session.ts';

/** The library's own is bound to the body that there was as it loaded, which is none. */
const screen = Object.fromEntries(
  Object.entries(library.queries).map(([name, query]) => [
    name,
    (...args: unknown[]): unknown => Reflect.apply(query, null, [document.body, ...args]),
  ]),
);

export function testingLibrary(session: Session): Record<string, object> {
  library.configure({
    getElementError: (message, container) => new Error(wordsForQuery(message ?? '', container)),
    eventWrapper: dispatchAsBrowser,
    // user-event waits for a timer of no length after each key, which a fake clock would never run.
    asyncWrapper: (action) =>
      session.act(async () => {
        let isPending = true;
        const result = action().finally(() => (isPending = false));
        const fakeClock = (): { tick(time: number): void } | undefined =>
          isPending && Reflect.get(setTimeout, 'clock');
        while (fakeClock()) {
          const tick = session.watcher.nextTask().then(() => fakeClock()?.tick?.(0));
          await Promise.race([result, tick]);
        }
        return result;
      }),
  });
  return {
    '@testing-library/dom': { ...library, screen: { ...library.screen, ...screen } },
    '@testing-library/user-event': { default: userEvent, userEvent },
  };
}
