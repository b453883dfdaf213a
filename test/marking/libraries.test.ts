// The hosts of an assignment. Both are servers of this test, on the loopback address.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { readAssignment } from '../../src/checker/built-in.ts';
import { ChromiumSandbox } from '../../src/checker/node/sandbox.ts';
import { scoreOf } from '../../src/checker/score.ts';
import { withTests } from '../../src/checker/tests/judge.ts';
import { check, wordsOf } from '../helpers/check.ts';
import { scratchFolder } from '../helpers/command.ts';
import { pageWith } from '../helpers/other-styles.ts';

const { folder, path } = scratchFolder();
const asked = [];
let isUp = true;
const server = createServer(({ url, headers }, response) => {
  asked.push(headers.host.replace(/:.*/, '') + url);
  const [status, type, body] = (isUp && FILES[url]) || [404, 'text/plain', ''];
  response
    .writeHead(status, status === 302 ? { location: body } : { 'content-type': type })
    .end(body);
});
await once(server.listen(0, '127.0.0.1'), 'listening');
afterAll(() => server.close());
const [allowed, other] = ['127.0.0.1', 'localhost'].map(
  (host) => `http://${host}:${server.address().port}`,
);
const FILES = {
  '/latest.js': [302, '', '/2.0/lib.js'],
  '/2.0/lib.js': [
    200,
    'text/javascript',
    'import { text } from "./part.js"; document.title = text;',
  ],
  '/2.0/part.js': [200, 'text/javascript', 'export const text = "Loaded";'],
  '/lib.css': [200, 'text/css', 'body { color: navy }'],
  '/away.js': [302, '', `${other}/2.0/part.js`],
  '/huge.js': [200, 'text/javascript', ' '.repeat(11 * 2 ** 20)],
};

const JSON_TEXT = JSON.stringify({
  rules: [],
  hosts: ['127.0.0.1'],
  tests: 'a.js',
  points: { behaviour: 1 },
});
const TESTS = `test('uses the library', () => {
  expect(document.title).toBe('Loaded');
  expect(document.body).toHaveStyle('color: navy');
});`;
const using = (script, more = '') => ({
  'index.html': pageWith(
    `<link rel="stylesheet" href="${allowed}/lib.css"><script type="module" src="${script}"></script>${more}`,
  ),
});

/** Each run of the command has a sandbox of its own. */
function newRun() {
  const sandbox = new ChromiumSandbox({ folder });
  onTestFinished(() => sandbox.close());
  return (work) => check(work, withTests(readAssignment(JSON_TEXT), JSON_TEXT, TESTS), { sandbox });
}

beforeEach(({ task }) => {
  vi.stubEnv('XDG_CACHE_HOME', path(task.id));
  [asked.length, isUp] = [0, true];
});

it('fetches an allowed library once, and keeps it for a run with no network', async () => {
  const mark = newRun();
  const work = using(`${allowed}/latest.js`);
  expect([(await mark(work)).passed, (await mark(work)).passed]).toEqual([true, true]);
  isUp = false;
  expect((await newRun()(work)).passed).toBe(true);
  expect(asked.toSorted()).toEqual(
    ['/2.0/lib.js', '/2.0/part.js', '/latest.js', '/lib.css'].map((url) => `127.0.0.1${url}`),
  );
});

it('gives no score if a library cannot be had, and never asks a host that is not allowed', async () => {
  const mark = newRun();
  for (const [name, words] of [
    ['gone', 'the status 404'],
    ['away', 'not on the assignment\'s "hosts"'],
    ['huge', '10 MB'],
  ]) {
    const result = await mark(using(`${allowed}/${name}.js`));
    expect([result.findings, result.notRun, scoreOf(result)]).toEqual([[], ['behaviour'], null]);
    expect(wordsOf(result.notes)).toEqual([expect.stringContaining(words)]);
  }
  const calling = `<script>fetch("${allowed}/data"); new Image().src = "${allowed}/a.png"</script>`;
  expect(
    (await mark(using(`${allowed}/latest.js`, `<script src="${other}/a.js"></script>${calling}`)))
      .passed,
  ).toBe(true);
  expect(asked.filter((url) => /localhost|data|png/.test(url))).toEqual([]);
});
