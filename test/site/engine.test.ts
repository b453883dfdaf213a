import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { afterAll, expect, it } from 'vitest';
import { mediaType } from '../../src/shared/media-type.ts';
import { fileUrl, useChromium } from '../helpers/browser.ts';
import { enter, newGame } from '../helpers/chess-page.ts';
import { clickByScript } from '../helpers/play.ts';

/** Chess has always needed only `worker-src blob:`. Such a policy forbids WebAssembly. */
const POLICY = "default-src 'self'; worker-src blob:";
const open = useChromium();
const server = createServer(({ url }, response) => {
  const headers = { 'content-type': mediaType(url), 'content-security-policy': POLICY };
  response.writeHead(200, headers).end(readFileSync(`dist${url}`));
});
await once(server.listen(0, '127.0.0.1'), 'listening');
afterAll(() => server.close());
const hosted = `http://127.0.0.1:${server.address().port}/chess.html`;

/** Runs in the page, before its script: the worker says which version of the network it started. */
function watchTheWorker() {
  const spy = `const { Instance } = WebAssembly;
    WebAssembly.Instance = function (module) { self.usesWebAssembly = true; return new Instance(module); };`;
  const RealBlob = Blob;
  window.Blob = function (parts, options) {
    return new RealBlob([spy, ...parts], options);
  };
}

it.each([
  ['from file://, in WebAssembly', fileUrl('dist/chess.html'), true],
  ['under a strict security policy, in TypeScript', hosted, undefined],
])('plays and analyses %s, with one worker throughout', async (_, url, usesWebAssembly) => {
  const page = await open(url, { init: watchTheWorker });
  const workers = [];
  page.on('worker', (worker) => workers.push(worker));
  await enter(page, 'f2f3 e7e5 g2g4');
  expect(await page.evaluate(() => 'ChessEngineWorker' in window)).toBe(false);

  await clickByScript(page, ['#analyse']);
  await expect.poll(() => page.textContent('#lines')).toContain('Qh4#');
  await clickByScript(page, ['#back']);
  await expect
    .poll(async () => parseInt((await page.textContent('#depth')).replace(/\D+/, '')))
    .toBeGreaterThan(4);
  await clickByScript(page, ['#analyse']);
  await newGame(page, { opponent: 'computer', rating: '1500', side: 'black' });
  await expect.poll(() => page.textContent('#message')).toMatch(/^White: .* Black to move\.$/);
  expect(workers).toHaveLength(1);
  expect(await workers[0].evaluate(() => self.usesWebAssembly)).toBe(usesWebAssembly);
});

it('says so when the engine cannot be fetched, and tries again', async () => {
  const page = await open(hosted, { expectsErrors: true });
  await page.route('**/chess-engine.js', (route) => route.abort(), { times: 1 });
  await clickByScript(page, ['#hint']);
  await expect.poll(() => page.textContent('main')).toContain('The engine could not be loaded.');
  await clickByScript(page, ['#hint']);
  await expect.poll(() => page.textContent('main')).toContain('Hint: ');
  expect(await page.textContent('main')).not.toContain('could not be loaded');
});
