import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, it, onTestFinished } from 'vitest';
import { mediaType } from '../../src/shared/media-type.ts';
import { useChromium } from '../helpers/browser.ts';
import { checkOnPage } from '../helpers/check-page.ts';

const open = useChromium();
const STRICT = "default-src 'self'";
// The one that docs/hosting.md gives.
const FOR_CHECKING = `${STRICT}; script-src 'self' 'unsafe-inline' 'unsafe-eval' data:; style-src 'self' 'unsafe-inline' data:; img-src 'self' data:; worker-src 'self' blob:`;

/** Serves dist/ at /games, under a policy. A tidy host strips ".html", "index" and the last slash. */
async function host({ isTidy = false, policy = '' }) {
  const server = createServer(({ url }, response) => {
    const tidy = url.replace(/\.html$/, '').replace(/\/(index)?$/, '');
    if (isTidy && tidy !== url) return response.writeHead(308, { location: tidy }).end();
    const path = url.replace(/^\/games$/, '/games/index').replace(/^\/games\//, 'dist/');
    const file = [path, `${path}.html`].find((one) => one.startsWith('dist/') && existsSync(one));
    if (!file) return response.writeHead(404).end();
    response
      .writeHead(200, { 'content-security-policy': policy, 'content-type': mediaType(file) })
      .end(readFileSync(file));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());
  return `http://127.0.0.1:${server.address().port}/games`;
}

const looksRight = (page) =>
  page.evaluate(
    () =>
      [...document.images].every(({ naturalWidth }) => naturalWidth > 0) &&
      getComputedStyle(document.querySelector('ul')).display === 'grid',
  );

it('mends the menu on a host that redirects /games/index.html to /games', async () => {
  const site = await host({ isTidy: true });
  // The first requests fail.
  const page = await open(`${site}/index.html`, { expectsErrors: true });
  await expect.poll(() => looksRight(page)).toBe(true);
  expect(page.url()).toBe(site);
  await page.click('text=Dots');
  await page.click('text=All games');
  await expect.poll(() => looksRight(page)).toBe(true);
  expect(await page.$eval('.tool a', ({ href }) => href)).toBe(`${site}/learn.html`);
});

it('checks a hand-in under the policy that the docs give', async () => {
  const page = await open(`${await host({ policy: FOR_CHECKING })}/check.html`);
  expect((await checkOnPage(page, 'dist/turkey.zip')).message).toMatch(/^Passed/);
});

it('shows the menu under a stricter policy, and blames no student for it', async () => {
  const page = await open(`${await host({ policy: STRICT })}/index.html`, { expectsErrors: true });
  expect(await looksRight(page)).toBe(true);
  for (const policy of [STRICT, FOR_CHECKING.replace(' data:; img', '; img')]) {
    await page.goto(`${await host({ policy })}/check.html`);
    expect((await checkOnPage(page, 'dist/turkey.zip')).findings).toEqual([]);
    expect(await page.innerText('.results')).toMatch(/(Not checked|No verdict).*security policy/s);
  }
});
