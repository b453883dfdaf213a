// What the turkey, Chip and Dots look like, and how they take a finger.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { hostUnderSubPath, useChromium } from '../helpers/browser.ts';
import { clickByScript, spotsOf } from '../helpers/play.ts';
import { secondDive } from '../helpers/turkey.ts';

const open = useChromium();
const site = await hostUnderSubPath();
const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true };

let lastTapTime = 0;

/** Taps twice in one place. The times are given, so a busy machine cannot stretch the gap. */
async function doubleTap(page, selector, gap = 0.15) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  const point = { x: x + width * 0.15, y: y + height / 2 };
  const session = await page.context().newCDPSession(page);
  const now = (lastTapTime = Math.max(Date.now() / 1000, lastTapTime + 2));
  for (const timestamp of [now - gap, now]) {
    await session.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [point],
      timestamp,
    });
    await session.send('Input.dispatchTouchEvent', {
      type: 'touchEnd',
      touchPoints: [],
      timestamp,
    });
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
}

describe('Dots on a phone', () => {
  it('has X’s and O’s, PASS at the left, QUIT at the right, and the computer in view', async () => {
    const page = await open('dots', PHONE);
    const letters = await page.$$eval('.dot', (dots) => dots.map((dot) => dot.innerText));
    expect(letters.toSorted().join('')).toBe('O'.repeat(30) + 'X'.repeat(30));
    const [stage, pass, quit, computer] = await Promise.all(
      ['.stage', '#pass', '#quit', '#play-computer'].map((one) => page.locator(one).boundingBox()),
    );
    expect([pass.x, pass.y]).toEqual([stage.x, quit.y]);
    expect(quit.x + quit.width).toBeCloseTo(stage.x + stage.width, 0);
    expect(computer.y + computer.height).toBeLessThanOrEqual(568);

    // Safari knows the property only with its prefix, which Chromium takes too.
    await page.route('**/common.css', async (route) => {
      const css = readFileSync('styles/common.css', 'utf8').replaceAll(' user-select: none;', '');
      await route.fulfill({ body: css, contentType: 'text/css' });
    });
    await page.reload();
    expect(await page.$eval('.dot', (dot) => getComputedStyle(dot).userSelect)).toBe('none');

    expect(await page.innerText('#play-computer')).toBe('Play the computer');
    await page.tap('#play-computer');
    await page.selectOption('#side', 'O');
    await page.keyboard.press('Escape');
    expect(await page.innerText('#players')).toBe('Two players, size 5');
    await clickByScript(page, ['#play-computer']);
    await page.selectOption('#side', 'O');
    await page.$eval('#start-game', (button) => button.focus());
    await page.keyboard.press('Enter');
    await expect.poll(() => page.textContent('#message')).toMatch(/^X took \w+\. O to move/);
  });

  it('never lets a double tap land on what appears under the finger', async () => {
    const page = await open('dots', PHONE);
    const saved = () =>
      page.evaluate(
        () => JSON.parse(localStorage[sessionStorage['parlour-games:dots:current']]).game.moves,
      );
    await clickByScript(page, spotsOf('a9 e1 a7 e3 a5 e5 a3 e7 a1 e9'));
    await doubleTap(page, '#retry');
    expect(await saved()).toMatch(/^a9\.e1(\.\w\d)*$/);
    const before = await saved();

    await clickByScript(page, ['#quit']);
    await doubleTap(page, '#resume');
    expect([await page.isVisible('#farewell'), await saved()]).toEqual([false, before]);

    await doubleTap(page, '#new-game');
    expect(await page.isVisible('dialog')).toBe(true);
    await page.touchscreen.tap(300, 5);
    await expect.poll(() => page.isVisible('dialog')).toBe(false);

    // Two taps on one button are still two, and so are two slow ones.
    await doubleTap(page, '#pass');
    expect(await saved()).toBe(`${before}.pass.pass`);
    await clickByScript(page, ['#quit']);
    await doubleTap(page, '#resume', 0.6);
    expect(await saved()).toMatch(/pass\.\w\d$/);
  });

  it('shows the winning path more strongly than all else, at every size', async () => {
    const page = await open('dots', PHONE);
    for (let size = 2; size <= 12; size++) {
      const columns = Array.from({ length: size }, (_, i) => String.fromCharCode(97 + 2 * i));
      const moves = columns.flatMap((column) => [`${column}1`, `${column}3`]).slice(0, -1);
      await page.goto(`${page.url()}#size=${size}&moves=${moves.join('.')}&v=1`);
      await page.waitForFunction((n) => document.querySelectorAll('.winning').length === n, size);
      const { path, rest } = await page.evaluate(() => {
        const looks = (selector) =>
          Array.from(document.querySelectorAll(selector), (spot) => ({
            opacity: Number(getComputedStyle(spot).opacity),
            width: parseFloat(getComputedStyle(spot, '::before').height),
          }));
        return { path: looks('.winning'), rest: looks('[data-owner]:not(.winning)') };
      });
      const [{ width }] = rest;
      expect(
        path.filter((line) => line.opacity < 1 || line.width < Math.max(6, 2 * width)),
      ).toEqual([]);
      expect(rest.filter(({ opacity }) => opacity > 0.6)).toEqual([]);
    }
  });
});

it('has Chip’s three facts in view, arrows on its buttons, and keys that work after placing', async () => {
  const page = await open('chip', PHONE);
  for (const [label, value] of [
    ['Total squares', '100'],
    ['Horizontal row', '9'],
    ['Vertical row', '10'],
  ]) {
    const field = page.getByLabel(label, { exact: true });
    expect((await field.boundingBox()).y).toBeLessThan(150);
    await field.fill(value);
  }
  for (const key of ['Enter', 'ArrowUp', 'q', 's']) await page.keyboard.press(key);
  expect(await page.textContent('#message')).toBe('Horizontal row 6, vertical row 9');

  const arrows = await page.$$eval('[data-direction]', (buttons) =>
    buttons.map((button) => {
      const { clipPath, rotate } = getComputedStyle(button, '::before');
      return `${clipPath.split(',').length} corners at ${parseFloat(rotate)}`;
    }),
  );
  expect(arrows).toEqual(
    [315, 0, 45, 270, 90, 225, 180, 135].map((turn) => `7 corners at ${turn}`),
  );
});

it('fetches each of the turkey’s pictures once, and then dives afresh with no network', async () => {
  const page = await open('about:blank');
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url().split('/').at(-1)));
  await page.goto(`${site}turkey.html`);
  await page.context().setOffline(true);
  expect(await secondDive(page)).toEqual({ whole: true, moves: true });
  expect(fetched.filter((name) => name.includes('.gif')).toSorted()).toEqual([
    'explode.gif',
    'hide.gif',
    'pumpkin.gif',
  ]);
});
