// Drives the chess page, in Playwright.
import { readFileSync } from 'node:fs';
import { useChromium } from './browser.ts';
import { clickByScript } from './play.ts';

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const PROMOTING = '8/P6k/8/8/8/8/8/K7 w - - 0 1';
export const ANNOTATED = `[Event "Club night"][White "Åsa"][Black "Bo"][Result "1-0"]
  {A short one.} 1. e4 {[%clk 0:05:00]} e5 {[%clk 0:04:58]} (1... c5!? {Sharper.} 2. Nf3 (2. c3))
  2. Bc4 {[%cal Gc4f7] [%csl Rf7] At f7.} Nc6 3. Qh5 Nf6 4. Qxf7# 1-0`;

/** As `useChromium`, but the pieces do not slide: painting that without a graphics card is dear. */
export function useStillChromium() {
  const open = useChromium();
  return (where, options = {}) => open(where, { reducedMotion: 'reduce', ...options });
}

export const square = (name) => `[data-square="${name}"]`;

/** The main line, as the move list shows it. */
export const moves = async (page) =>
  (await page.locator('.turn > button').allTextContents()).join(' ');
export const squares = (page, kind) =>
  page.$$eval(`[data-square]${kind}`, (all) => all.map(({ dataset }) => dataset.square).join(' '));

/** Types entries, which are parted by spaces. */
export function enter(page, entries) {
  return page.evaluate((values) => {
    const field = document.getElementById('entry');
    for (const value of values) Object.assign(field, { value }).form.requestSubmit();
  }, entries.split(' '));
}

export async function newGame(page, choices = {}) {
  await clickByScript(page, ['#new-game']);
  await page.evaluate((values) => {
    const form = document.getElementById('new-game-form');
    for (const [name, value] of Object.entries(values)) form.elements[name].value = value;
    form.dispatchEvent(new Event('input'));
    form.requestSubmit();
  }, choices);
}

/** Imports a text, and waits until the page has answered. */
export function paste(page, pasted) {
  return page.evaluate(
    (value) =>
      new Promise((resolve) => {
        const says = document.querySelector('.says');
        const ANSWER =
          /Imported|Position|Found|Opened|Restored|link|Cannot import|impossible|no side/;
        for (const line of says.children) line.textContent = '';
        const check = () => ANSWER.test(says.textContent) && resolve();
        new MutationObserver(check).observe(says, { childList: true, subtree: true });
        document.getElementById('import-text').value = value;
        document.getElementById('import-pasted').click();
      }),
    pasted,
  );
}

/** What Copy link, Copy PGN, Copy FEN or, with 'move', Send move copies. */
export function copied(page, what) {
  return page.evaluate(
    (id) =>
      new Promise((resolve) => {
        navigator.clipboard.writeText = async (value) => resolve(value);
        document.getElementById(id).click();
      }),
    what === 'move' ? 'send-move' : `copy-${what}`,
  );
}

export function savedGames(page) {
  return page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith('parlour-games:chess:'))
      .map((key) => JSON.parse(localStorage.getItem(key)).game),
  );
}

export async function centreOf(page, name) {
  const { x, y, width } = await page.locator(square(name)).boundingBox();
  return { x: x + width / 2, y: y + width / 2 };
}

export async function drag(page, from, to, options = {}) {
  const [start, end] = [await centreOf(page, from), await centreOf(page, to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down(options);
  await page.mouse.move(end.x, end.y, { steps: 2 });
  await page.mouse.up(options);
}

/** Runs in the page, before its script: the engine hears nothing until `window.release()`. */
export function holdEngine() {
  const { postMessage } = Worker.prototype;
  let held = [];
  Worker.prototype.postMessage = function (order) {
    const send = () => postMessage.call(this, order);
    if (held) held.push(send);
    else send();
  };
  window.release = () => {
    for (const send of held) send();
    held = null;
  };
}

/** Opens Study, Share or More, if it is not open, and waits for what it loads. */
export async function openPanel(page, name) {
  if (await page.isHidden(`#${name}`)) await page.click(`#open-${name}`);
  const part = { study: 'study', more: 'recent' }[name];
  if (part) await page.waitForFunction((one) => globalThis.chessPage.parts[one], part);
}

export function chooseFile(page, field, name, content) {
  return page.setInputFiles(field, { name, mimeType: 'text/plain', buffer: Buffer.from(content) });
}

/** The file that a button gives, on one line. */
export async function downloaded(page, button) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    clickByScript(page, [button]),
  ]);
  const text = readFileSync(await download.path(), 'utf8').replaceAll('\n', ' ');
  return { name: download.suggestedFilename(), text };
}

/** Those of the elements that are hidden, folded away or off the screen. */
export function outOfSight(page, ids) {
  return page.evaluate(
    (all) =>
      all.filter((id) => {
        const element = document.getElementById(id);
        const { top, bottom, left, right } = element.getBoundingClientRect();
        const fits = top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth;
        return !fits || !element.checkVisibility();
      }),
    ids.split(' '),
  );
}
