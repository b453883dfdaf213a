// Watches the turkey's pictures, with the few calls that Playwright and Puppeteer have in common.

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Calls one of the page's functions, and says whether all four pictures can then be shown. */
function step(page, name) {
  return page.evaluate(async (call) => {
    window.setTimeout = () => {};
    window[call](2);
    await Promise.allSettled(Array.from(document.images, (picture) => picture.decode()));
    return [...document.images].every(({ naturalWidth }) => naturalWidth > 0);
  }, name);
}

/**
 * Lets one dive run to its end, and starts another. An animation stops at its last frame, so the
 * second dive looks different only if it has started again.
 */
export async function secondDive(page) {
  const clip = await page.evaluate(() => document.images[1].getBoundingClientRect().toJSON());
  const photograph = async () => Buffer.from(await page.screenshot({ clip }));
  const shown = [await step(page, 'hideMe')];
  await pause(2000);
  const lastFrame = await photograph();
  for (const name of ['explode', 'reset', 'hideMe']) shown.push(await step(page, name));
  return { whole: !shown.includes(false), moves: !lastFrame.equals(await photograph()) };
}
