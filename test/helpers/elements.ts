// Reads and works a page's elements, with the few calls that Playwright and Puppeteer have in common.
// A selector that is given to either makes it load a large script of its own into the page.
import { expect, vi } from 'vitest';
import { clickByScript } from './play.ts';

/** What `reader`, which runs in the page, makes of the elements that match. */
export const readAll = (page, selector, reader) =>
  page.evaluate(`(${reader})([...document.querySelectorAll(${JSON.stringify(selector)})])`);
export const read = (page, selector, reader) =>
  page.evaluate(`(${reader})(document.querySelector(${JSON.stringify(selector)}))`);

export const text = (page, selector) => read(page, selector, (one) => one.textContent);
export const visibleText = (page, selector) => read(page, selector, (one) => one.innerText);
export const label = (page, selector) => read(page, selector, (one) => one.ariaLabel);
/** Null for an element that cannot be seen. */
export const boxOf = (page, selector) =>
  read(page, selector, (one) => {
    const box = one.getBoundingClientRect();
    const isSeen = box.width * box.height > 0 && one.checkVisibility({ visibilityProperty: true });
    return isSeen ? box.toJSON() : null;
  });
export const isVisible = async (page, selector) => (await boxOf(page, selector)) !== null;
export const count = (page, selector) => readAll(page, selector, (all) => all.length);
export const texts = (page, selector) =>
  readAll(page, selector, (all) => all.map((one) => one.textContent.trim()));

export const message = (page) => text(page, '#message');
export const soon = (page, selector) => expect.poll(() => text(page, selector));

/** Runs in the page. It scrolls to a control, and fails unless a pointer can use it there. */
function aimAt(control) {
  control.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  const { x, y, width, height } = control.getBoundingClientRect();
  const centre = [x + width / 2, y + height / 2];
  if (control.contains(document.elementFromPoint(...centre)) && !control.disabled) return centre;
  throw new Error(`This is hidden, covered or disabled: ${control.outerHTML}`);
}

const usablePoint = (page, selector) =>
  vi.waitFor(() => read(page, selector, aimAt), { timeout: 20_000 });

export async function click(page, ...selectors) {
  for (const selector of selectors) await page.mouse.click(...(await usablePoint(page, selector)));
}

export async function tap(page, ...selectors) {
  for (const selector of selectors) {
    await page.touchscreen.tap(...(await usablePoint(page, selector)));
  }
}

/** Presses buttons without a pointer, for a test that is not about reaching them. */
export async function press(page, ...selectors) {
  for (const selector of selectors) await clickByScript(page, [selector]);
}

/** Picks an option of a list, by its value or its words. */
export function choose(page, selector, wanted) {
  return page.evaluate(
    ([one, choice]) => {
      const list = document.querySelector(one);
      if (list.disabled || !list.checkVisibility()) throw new Error(`${one} cannot be used.`);
      list.value = [...list.options].find((it) => [it.value, it.label].includes(choice)).value;
      for (const type of ['input', 'change']) {
        list.dispatchEvent(new Event(type, { bubbles: true }));
      }
    },
    [selector, wanted],
  );
}

export const unfoldAll = (page) =>
  readAll(page, 'details', (all) => all.forEach((section) => (section.open = true)));
