// Becomes build/check-tests.js. It only holds the runner's text, for a sandbox to put in a page.

import { OWN_GLOBALS } from '../../probe/globals.ts';
import runner from './runner.ts?bundled';

declare global {
  /** Declares `parlourTestRunner()`, which starts the libraries and gives the runner. */
  var testRunnerText: string | undefined;
}

// Testing Library moves a fake clock on while it waits, if it finds a `jest`.
globalThis.testRunnerText = `Object.defineProperty(window, 'parlourTestRunner', { value() {
  ${OWN_GLOBALS}
  const jest = { advanceTimersByTime: (time) => setTimeout.clock.tick(time) };
  ${runner};
  return bundled.run;
} });`;
