// Becomes build/check-tests.js. It only holds the runner's text, for a sandbox to put in a page.

import runner from './runner.ts?bundled';

/** A student's `class Node` or `let screen` must not hide the browser's own from the libraries. */
const KEPT = 'Node, Element, Event, Text, Comment, Range, Selection, File, Map, Set, Option, self';

declare global {
  /** Declares `parlourTestRunner()`, which starts the libraries and gives the runner. */
  var testRunnerText: string | undefined;
}

// Testing Library moves a fake clock on while it waits, if it finds a `jest`.
globalThis.testRunnerText = `Object.defineProperty(window, 'parlourTestRunner', { value() {
  const { ${KEPT} } = window, global = window, process = undefined;
  const jest = { advanceTimersByTime: (time) => setTimeout.clock.tick(time) };
  ${runner};
  return bundled.run;
} });`;
