// The module 'vitest/browser': a window of any size, and the browser's own mouse and keyboard.

import { waitFor } from '@testing-library/dom';
import { userEvent as simulated } from '@testing-library/user-event';
import { capitalised } from '../../../rules/words.ts';
import type { Input } from '../../probe/watcher.ts';
import { finishTransitions } from './dom-matchers.ts';
import { nameOf, subjectOf } from './names.ts';
import type { Session } from './session.ts';

type Keys = Extract<Input, { keys: unknown }>['keys'];

/** A test may replace this one with a fake. */
const nextFrame = requestAnimationFrame.bind(window);

export function browserModule(session: Session): object {
  const give = (input: Input): Promise<void> =>
    session.act(async () => {
      await session.give(input);
      // A page hears of a new size, and is restyled, with its next frame.
      await new Promise(nextFrame);
      finishTransitions();
    });
  const note = (words: string): unknown => session.watcher.log.done.push(words);
  const point = async (element: Element, clicks: number): Promise<void> =>
    give({ point: await waitFor(() => middleOf(element)), clicks });
  const press = (keys: Keys): Promise<void> => give({ keys });

  const userEvent = {
    setup: (): object => userEvent,
    click: (element: Element) => point(element, 1),
    dblClick: (element: Element) => point(element, 2),
    hover(element: Element) {
      note(`Moved the mouse over ${nameOf(element)}.`);
      return point(element, 0);
    },
    unhover: () => give({ point: [-1, -1], clicks: 0 }),
    keyboard: (text: string) => press(keysIn(text)),
    tab: ({ shift = false } = {}) => press([['press', shift ? 'Shift+Tab' : 'Tab']]),
    type(field: HTMLInputElement, text: string) {
      const isNew = document.activeElement !== field;
      field.focus();
      return press([...(isNew && field.value ? keysIn('{End}') : []), ...keysIn(text)]);
    },
    fill(field: HTMLInputElement, text: string) {
      field.focus();
      // These are set with a picker, and take no typed text.
      if (!/^(color|date|month|range|time|week)/.test(field.type)) {
        return press([
          ['press', 'ControlOrMeta+A'],
          text ? ['insertText', text] : ['press', 'Delete'],
        ]);
      }
      field.value = text;
      for (const type of ['input', 'change']) {
        field.dispatchEvent(new Event(type, { bubbles: true }));
      }
      return press([]);
    },
    clear: (field: HTMLInputElement): Promise<void> => userEvent.fill(field, ''),
    selectOptions: simulated.selectOptions,
  };
  const page = {
    viewport(width: number, height: number) {
      note(`Made the window ${width} pixels wide.`);
      return give({ viewport: [width, height] });
    },
  };
  return { page, userEvent };
}

/** Throws if a mouse there would not reach the element. */
function middleOf(element: Element): [x: number, y: number] {
  element.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
  const [box] = element.getClientRects();
  const subject = capitalised(subjectOf(element));
  if (!box?.width || !box.height) {
    throw new Error(`${subject} cannot be seen, so the mouse cannot reach it.`);
  }
  const x = (Math.max(box.left, 0) + Math.min(box.right, innerWidth)) / 2;
  const y = (Math.max(box.top, 0) + Math.min(box.bottom, innerHeight)) / 2;
  const hit = document.elementFromPoint(x, y);
  if (hit && (element.contains(hit) || hit.closest('label')?.control === element)) return [x, y];
  throw new Error(
    `${subject} is ${hit ? `behind ${subjectOf(hit)}` : 'outside the window'}, so the mouse cannot reach it.`,
  );
}

/** Reads user-event's notation: "a{Enter}", or "{Shift>}a{/Shift}" to hold a key down. */
function keysIn(text: string): Keys {
  return Array.from(text.matchAll(/([{[])\1|[{[](\/?)([^}\]>]+)(>?)[}\]]|[^]/gu), (match) => {
    const [whole, escaped, release, key, hold] = match;
    return key ? [release ? 'up' : hold ? 'down' : 'press', key] : ['type', escaped ?? whole];
  });
}
