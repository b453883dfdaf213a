// Watches the turkey's pictures, in any of the browsers.
import { vi } from 'vitest';

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Calls one of the page's functions, and says whether all four pictures can then be shown. */
function step(page, name) {
  return page.evaluate(async (call) => {
    const { setTimeout } = window;
    window.setTimeout = () => {};
    window[call](2);
    window.setTimeout = setTimeout;
    await Promise.allSettled(Array.from(document.images, (picture) => picture.decode()));
    return [...document.images].every(({ naturalWidth }) => naturalWidth > 0);
  }, name);
}

/**
 * Lets one dive run to its end, and starts another. An animation stops at its last frame, so the
 * second dive looks different at first only if it has started again.
 */
export async function secondDive(page) {
  const clip = await page.evaluate(() => document.images[1].getBoundingClientRect().toJSON());
  const photograph = async () => Buffer.from(await page.screenshot({ clip }));
  const shown = [await step(page, 'hideMe')];
  await pause(2000);
  const lastFrame = await photograph();
  for (const name of ['explode', 'reset', 'hideMe']) shown.push(await step(page, name));
  await pause(300);
  const moves = !lastFrame.equals(await photograph());
  await vi.waitUntil(async () => lastFrame.equals(await photograph()), {
    timeout: 20_000,
    interval: 300,
  });
  return { whole: !shown.includes(false), moves };
}
