// Testing Library, fitted to a page that has no body yet, no focus and perhaps a fake clock.

import * as library from '@testing-library/dom';
import userEvent from '@testing-library/user-event';
import type { Watcher } from '../../probe/watcher.ts';

/** The library's own is bound to the body that there was as it loaded, which is none. */
const screen = Object.fromEntries(
  Object.entries(library.queries).map(([name, query]) => [
    name,
    (...args: unknown[]): unknown => Reflect.apply(query, null, [document.body, ...args]),
  ]),
);

export const MODULES = {
  '@testing-library/dom': { ...library, screen: { ...library.screen, ...screen } },
  '@testing-library/user-event': { default: userEvent, userEvent },
};

export function setUpTestingLibrary({ nextTask }: Watcher): void {
  library.configure({
    // The usual message lists every role and prints the whole page.
    getElementError: (message) => new Error(message?.split('\n\n')[0]),
    // user-event waits for a timer of no length after each key, which a fake clock would never run.
    async asyncWrapper(action) {
      let isPending = true;
      const result = action().finally(() => (isPending = false));
      const fakeClock = (): { tick(time: number): void } | undefined =>
        isPending && Reflect.get(setTimeout, 'clock');
      while (fakeClock()) {
        await Promise.race([result, nextTask().then(() => fakeClock()?.tick?.(0))]);
      }
      return result;
    },
  });
  emulateFocus();
}

/**
 * Typing goes to the element that has the focus. A hidden frame may not take the real one, and a
 * window that is in the background sends no events for it. So the page gets a focus of its own.
 */
function emulateFocus(): void {
  const FOCUSABLE =
    'input, button, select, textarea, a[href], summary, [tabindex], [contenteditable]';
  const { FocusEvent } = window;
  let focused: Element | null = null;
  const moveTo = (next: Element | null): void => {
    const previous = focused;
    if (next === previous) return;
    const tell = (target: Element | null, types: string[], relatedTarget: Element | null): void =>
      types.forEach((type, i) =>
        target?.dispatchEvent(new FocusEvent(type, { bubbles: i > 0, relatedTarget })),
      );
    focused = null;
    tell(previous, ['blur', 'focusout'], next);
    focused = next;
    tell(next, ['focus', 'focusin'], previous);
  };
  Object.assign(HTMLElement.prototype, {
    focus(this: HTMLElement) {
      if (this.matches(`:is(${FOCUSABLE}):not(:disabled)`) && this.checkVisibility()) moveTo(this);
    },
    blur(this: HTMLElement) {
      if (this === focused) moveTo(null);
    },
  });
  Object.defineProperty(document, 'activeElement', {
    get: () => (focused?.isConnected ? focused : document.body),
  });
  addEventListener('load', () => {
    if (!focused) document.querySelector<HTMLElement>('[autofocus]')?.focus();
  });
}
