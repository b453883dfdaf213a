import { describe, expect, it } from 'vitest';
import { violations } from '../helpers/axe.ts';
import { fileUrl, useChromium } from '../helpers/browser.ts';
import {
  PLAYS,
  SMALL_GAMES,
  clickByScript,
  latestWords,
  loadedDice,
  unfoldAll,
} from '../helpers/play.ts';

const open = useChromium();
const PAGES = ['index', ...SMALL_GAMES, 'learn'];
const SCREENS = [
  [320, 568],
  [568, 320],
  [360, 640],
  [768, 1024],
  [1920, 1080],
];

async function openUnfolded(name) {
  const page = await open(name, { init: loadedDice });
  await unfoldAll(page);
  return page;
}

describe('in light and dark, axe-core finds nothing', () => {
  it('on the menu', async () => {
    expect(await violations(await openUnfolded('index'))).toEqual([]);
  });

  it.each(SMALL_GAMES)('in %s, at the start, in mid-game or at the end', async (game) => {
    const page = await openUnfolded(game);
    expect(await violations(page)).toEqual([]);
    await clickByScript(page, PLAYS[game].opening);
    expect(await violations(page)).toEqual([]);
    await clickByScript(page, PLAYS[game].rest);
    await expect.poll(() => latestWords(page)).toContain(PLAYS[game].ending);
    expect(await violations(page)).toEqual([]);
  });

  it('in a Dots puzzle, while renaming, after QUIT or in the dialog', async () => {
    const page = await openUnfolded('dots');
    await page.goto(`${page.url()}#size=2&moves=a1&v=1`);
    await page.locator('.rename').first().waitFor();
    for (const clicks of [['#puzzles', '.rename'], ['#puzzles', '#quit'], ['#play-computer']]) {
      await clickByScript(page, clicks);
      expect(await violations(page)).toEqual([]);
    }
  });
});

it.each(PAGES)(
  '%s.html shifts nothing when its files come late, and fits every screen',
  async (name) => {
    const page = await open('about:blank', { init: loadedDice });
    for (const width of [360, 1280]) {
      await page.setViewportSize({ width, height: 720 });
      expect(await shiftsOnLateLoad(page, name), `${width} px`).toEqual([]);
    }

    await clickByScript(page, PLAYS[name]?.opening ?? []);
    await unfoldAll(page);
    for (const [width, height] of SCREENS) {
      await page.setViewportSize({ width, height });
      const overflow = await page.evaluate(() => {
        scrollTo(0, 0);
        const parts = [...document.querySelectorAll('.stage, table, #message, #place')];
        return {
          sideways: document.documentElement.scrollWidth > innerWidth,
          below: parts.some((part) => part.getBoundingClientRect().bottom > innerHeight),
        };
      });
      expect(overflow, `${width} by ${height}`).toEqual({ sideways: false, below: false });
    }
  },
);

/** Holds back the script and the pictures until the page has been painted. */
async function shiftsOnLateLoad(page, name) {
  const held = [];
  await page.route(/\.(js|gif|svg)$/, (route) => held.push(route));
  await page.goto(fileUrl(`pages/${name}.html`), { waitUntil: 'commit' });
  // A busy browser may paint half a page. What moves as the rest is read is not the files' doing.
  await page.waitForFunction(
    () => document.readyState !== 'loading' && performance.getEntriesByType('paint').length === 2,
  );
  const painted = await page.evaluate(twoFramesOn);
  await page.unrouteAll();
  await Promise.allSettled(held.map((route) => route.continue()));
  await page.waitForLoadState();
  await page.evaluate(twoFramesOn);
  return page.evaluate((since) => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    const shifts = observer.takeRecords().filter(({ startTime }) => startTime > since);
    return shifts.flatMap(({ sources }) => sources.map(({ node }) => node?.textContent));
  }, painted);
}

/** Runs in the page, and gives the time. */
async function twoFramesOn() {
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  return performance.now();
}

it('keeps the turkey still if, and only if, motion is to be reduced', async () => {
  const hasMoved = {};
  for (const reducedMotion of ['reduce', 'no-preference']) {
    const page = await open('turkey', {
      reducedMotion,
      init: () => (window.setTimeout = () => {}),
    });
    await page.keyboard.press('2');
    await page.$eval('#spot2', (picture) => picture.decode());
    const clip = await page.locator('#spot2').boundingBox();
    const before = await page.screenshot({ clip });
    hasMoved[reducedMotion] = async () => !before.equals(await page.screenshot({ clip }));
  }
  // The still one has been on show for longer than the other needs to move.
  await expect.poll(hasMoved['no-preference']).toBe(true);
  expect(await hasMoved.reduce()).toBe(false);
});
