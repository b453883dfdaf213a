import { createHash } from 'node:crypto';
import { expect, it, onTestFinished } from 'vitest';
import { violations } from '../helpers/axe.ts';
import { fileUrl, useChromium } from '../helpers/browser.ts';
import { host, keptForOffline } from '../helpers/host.ts';
import { COMPUTER_REPLIED, clickByScript, spotsOf, squaresOf } from '../helpers/play.ts';

const revisionOf = (bytes) => createHash('sha256').update(bytes).digest('base64');
const open = useChromium();
const AGAINST_COMPUTER = 'chess.html#moves=&computer=black&rating=900&format=2&v=2';

async function firstVisit(path = '', options = {}) {
  const site = await host();
  onTestFinished(site.stop);
  const page = await open(site.url + path, { keeps: true, ...options });
  await keptForOffline(page);
  return { site, page };
}

/** Makes a new release, in which each of these scripts leaves its name on the window. */
function release({ files }, ...scripts) {
  for (const path of scripts) {
    const old = files.get(path);
    files.set(path, Buffer.from(`${old};(window.newer ??= []).push('${path}');`));
    const worker = String(files.get('service-worker.js'));
    files.set('service-worker.js', worker.replaceAll(revisionOf(old), revisionOf(files.get(path))));
  }
}

const isWaiting = (page) =>
  page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting);
const newer = (page) => page.evaluate(() => window.newer ?? []);

async function playAndHear(page, move) {
  await clickByScript(page, squaresOf(move));
  await expect.poll(() => page.textContent('#message')).toMatch(COMPUTER_REPLIED);
}

it('plays the computer at chess with no network, after a visit to the menu', async () => {
  const { site, page } = await firstVisit();
  expect(site.requests.filter((path) => /check[.-](html|js|css)|\.zip/.test(path))).toEqual([]);
  site.stop();
  await page.goto(`${site.url}?from=a-friend`);
  await page.getByRole('link', { name: 'Chess', exact: true }).click();
  await page.goto(site.url + AGAINST_COMPUTER);
  await playAndHear(page, 'e2e4');
});

it('leaves a game alone when a release comes, and brings the release at the next visit', async () => {
  const { site, page } = await firstVisit('chess.html');
  const theirs = [`workbox-precache-v2-${site.url}other/`, 'another site'];
  await page.evaluate((names) => Promise.all(names.map((name) => caches.open(name))), theirs);
  await page.goto(site.url + AGAINST_COMPUTER.replace('#', '?again#'));
  await page.evaluate(() => (window.sameVisit = true));

  release(site, 'build/chess.js', 'build/chess-engine.js');
  const menu = await open(site.url, { keeps: true, beside: page });
  await expect.poll(() => isWaiting(menu)).toBe(true);
  // The old page loads its engine only now.
  await playAndHear(page, 'e2e4');
  const moves = await page.textContent('#moves');
  expect([
    await newer(page),
    await page.evaluate(() => window.sameVisit),
    await isWaiting(page),
  ]).toEqual([[], true, true]);

  await page.close();
  await menu.reload();
  await expect.poll(() => isWaiting(menu)).toBe(false);
  site.stop();
  await menu.goto(`${site.url}chess.html`);
  expect(await menu.textContent('#moves')).toBe(moves);
  await clickByScript(menu, squaresOf('g1f3'));
  await expect.poll(() => newer(menu)).toEqual(['build/chess.js', 'build/chess-engine.js']);
  expect(await menu.evaluate(() => caches.keys())).toEqual(expect.arrayContaining(theirs));
});

it('keeps the old release while the new one is only half uploaded', async () => {
  const { site, page } = await firstVisit();
  const engine = site.files.get('build/chess-engine.js');
  release(site, 'build/chess.js', 'build/chess-engine.js');
  site.files.set('build/chess-engine.js', engine);
  const state = await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const ended = new Promise((resolve) =>
      registration.addEventListener('updatefound', () =>
        registration.installing.addEventListener('statechange', ({ target }) =>
          resolve(target.state),
        ),
      ),
    );
    await registration.update();
    return ended;
  });
  await page.goto(`${site.url}chess.html`);
  expect([state, await newer(page)]).toEqual(['redundant', []]);
});

it('does not warn another browser about Safari', async () => {
  const { page } = await firstVisit('dots.html');
  await page.click(spotsOf('a1')[0]);
  expect(await page.locator('#install').count()).toBe(0);
});

it('can be installed, and tells a player who has a game in Safari so, once, with the backup', async () => {
  const userAgent =
    'Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Version/18.0 Mobile/15E148 Safari/604.1';
  const { site, page } = await firstVisit('dots.html', { userAgent });
  const devTools = await page.context().newCDPSession(page);
  const { errors, manifest } = await devTools.send('Page.getAppManifest');
  expect([errors, manifest.name, manifest.scope]).toEqual([[], 'Parlour Games', site.url]);
  expect(manifest.icons.map(({ url }) => site.files.has(url.replace(site.url, '')))).toEqual([
    true,
    true,
    true,
  ]);

  const advice = page.locator('#install');
  await page.click('#hint');
  expect(await advice.count()).toBe(0);
  await page.click(spotsOf('a1')[0]);
  expect(await violations(page)).toEqual([]);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    advice.getByRole('button').click(),
  ]);
  expect(download.suggestedFilename()).toMatch(/^parlour-games-.*\.json$/);
  await page.reload();
  await page.click(spotsOf('a3')[0]);
  expect(await advice.count()).toBe(0);
});

it('does none of this from a file', async () => {
  const page = await open(fileUrl('dist/dots.html'), { keeps: true });
  await page.click(spotsOf('a1')[0]);
  expect(await page.locator('#install, [rel=manifest]').count()).toBe(0);
});
