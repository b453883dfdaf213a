import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, it, onTestFinished } from 'vitest';
import { useChromium } from '../helpers/browser.ts';
import { checkOnPage } from '../helpers/check-page.ts';
import { withPage, zipped } from '../helpers/hand-ins.ts';
import { MODERN, OLD_SCHOOL } from '../helpers/turkey-solutions.ts';

const open = useChromium();
const onClick = (code) => withPage('hidingPlace = location;', `hidingPlace = location; ${code}`);

/**
 * The guard reads the clock every so many steps of a script. This clock counts those `steps`, and races after
 * many of them. Our page loses its own time limits, so that only the guard can end a loop.
 */
function hurried() {
  const [now, wait] = [performance.now.bind(performance), setTimeout];
  window.steps = 0;
  if (window === top) window.setTimeout = (task, delay) => delay < 10_000 && wait(task, delay);
  else performance.now = () => now() + (++window.steps > 200 ? 50 * window.steps : 0);
}

/** A browser logs what the frame's policy refuses. */
const openLeniently = (init) => open('check', { init, expectsErrors: true });

it('plays hand-ins of any style with no request, and names an error’s own line', async () => {
  const page = await open('check');
  const deferred = MODERN['index.html'].replace('type="module"', 'defer');
  for (const files of [OLD_SCHOOL, { ...MODERN, 'index.html': deferred }]) {
    const { message, findings } = await checkOnPage(page, { 'work.zip': await zipped(files) });
    expect([findings, message]).toEqual([[], 'Passed. Nothing to fix.\nScore: 100 of 100.']);
  }
  const { findings } = await checkOnPage(page, {
    ...withPage('</table>', '</table>\n<script src="a(1).js"></script>'),
    'a(1).js': 'for (const a of [1])\n  nothing();',
  });
  expect(findings[0]).toMatch(/^script: .*nothing.* a\(1\)\.js, line 2 \| nothing\(\);$/);
});

it('makes a finding of an endless loop or endless alerts, and stays alive', async () => {
  const page = await openLeniently(hurried);
  const chain = onClick('(async function again() { try { await 0; } finally { again(); } })();');
  expect((await checkOnPage(page, chain)).findings.join()).toContain('loop never ends');
  const alerts = onClick('while (true) alert("Again");');
  expect((await checkOnPage(page, alerts)).findings.join()).toContain('alerts');

  // Each way of running code is given a short loop, whose steps the guard must have seen.
  const LOOP = 'for (var i = 640; i; i--);';
  const ways = `
    <a href="#"><b onclick="${LOOP}">A</b></a>
    <script>
    const last = () => document.querySelector('p').lastElementChild;
    const expectSteps = (way, before) => { if (steps < before + 10) throw new Error(way); };
    for (const [way, run] of Object.entries({
      handler: () => document.querySelector('b').click(),
      Function: () => new Function('${LOOP}')(),
      markup: () => (document.querySelector('p').innerHTML = '<i onclick="${LOOP}"></i>', last().click()),
      attribute: () => (last().setAttribute('onclick', '${LOOP}'), last().click()),
    })) { const before = steps; run(); expectSteps(way, before); }
    setTimeout('var before = steps; ${LOOP} expectSteps("timer", before)');
    document.write('<script>var before = steps; ${LOOP} var written = before; expectSteps("write", before)<\\/script>');
    setTimeout(() => written);
    </script>`;
  const guarded = await checkOnPage(page, withPage('</table>', `</table><p></p>${ways}`));
  expect(guarded.findings).toEqual([]);
});

it('keeps a hand-in from the network, from our page and from our storage', async () => {
  const seen = { connections: 0, requests: 0 };
  const server = createServer((socket) => {
    seen.connections++;
    socket.on('error', () => {}).on('data', () => (seen.requests++, socket.destroy()));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());
  const url = `http://127.0.0.1:${server.address().port}/`;
  const page = await openLeniently();
  await page.evaluate(() => localStorage.setItem('ours', 'kept'));

  const prying = `
    for (const attempt of [
      () => (top.document.title = 'Theirs'),
      () => top.localStorage.clear(),
      () => localStorage.clear(),
      () => (top.location = '${url}'),
      () => open('${url}'),
      () => navigator.sendBeacon('${url}'),
      () => new WebSocket('${url.replace('http', 'ws')}'),
      () => new EventSource('${url}'),
      () => (new Image().src = '${url}'),
      () => (new Audio().src = '${url}'),
      () => import('${url}').catch(() => {}),
      () => document.body.append(Object.assign(document.createElement('iframe'), { src: '${url}' })),
      () => document.head.insertAdjacentHTML('beforeend', '<link rel="preconnect" href="${url}">'),
    ]) try { attempt(); } catch {}`;
  expect((await checkOnPage(page, onClick(prying))).verdicts.behaviour).toBe('passed');
  expect(seen.connections).toBe(0);
  const leaving = await checkOnPage(page, onClick(`window.location = '${url}';`));
  expect(leaving.findings.join()).toContain('reload');
  expect(await page.evaluate(() => [document.title, localStorage.ours, window.length])).toEqual([
    'Check a hand-in – Parlour Games',
    'kept',
    0,
  ]);
  // Chromium may connect ahead to an address that it then refuses to go to.
  expect(seen.requests).toBe(0);
});
