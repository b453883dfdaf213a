// One set of scenarios for Chromium, Firefox and WebKit. Each is a project that runs this file. A
// browser takes longer to start than a scenario takes to run, so they share one tab.
import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import {
  afterAll,
  afterEach,
  assert,
  beforeAll,
  describe,
  expect,
  it,
  onTestFinished,
} from 'vitest';
import { fileUrl } from '../helpers/browser.ts';
import { shown } from '../helpers/check-page.ts';
import { ANNOTATED } from '../helpers/chess-page.ts';
import { scratchFolder } from '../helpers/command.ts';
import { START } from '../helpers/drivers.ts';
import { withPage, zipped } from '../helpers/hand-ins.ts';
import { host, keptForOffline } from '../helpers/host.ts';
import {
  COMPUTER_REPLIED,
  PLAYS,
  clickByScript,
  latestWords,
  loadedDice,
  squaresOf,
} from '../helpers/play.ts';
import { secondDive } from '../helpers/turkey.ts';

const { write } = scratchFolder();
let page;

beforeAll(async () => void (page = await START[process.env.PROJECT]()));
afterAll(() => page?.close());
afterEach(async () => {
  const errors = await page.evaluate(() => window.errors);
  // Each scenario is a first visit.
  await page.evaluate(() => {
    for (const storage of [localStorage, sessionStorage]) storage.clear();
    Storage.prototype.setItem = () => {};
  });
  await page.goto('about:blank');
  assert.deepEqual(errors ?? [], []);
});

/** Runs in the page. */
function collectErrors() {
  window.errors = [];
  addEventListener('error', ({ message }) => window.errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => window.errors.push(String(reason)));
}

const textOf = (selector) =>
  page.evaluate((one) => document.querySelector(one).textContent, selector);

/** What Download PGN hands to the browser. */
async function downloaded() {
  await page.evaluate(() => {
    URL.createObjectURL = (blob) => void blob.text().then((text) => (window.file = text));
    HTMLAnchorElement.prototype.click = () => {};
    document.getElementById('download').click();
  });
  await expect.poll(() => page.evaluate(() => window.file)).toBeTruthy();
  return (await page.evaluate(() => window.file)).replaceAll('\n', ' ');
}

async function check(...paths) {
  await page.upload('#hand-in', ...paths);
  await expect
    .poll(() => page.evaluate(() => document.getElementById('score').dataset.score), {
      timeout: 60_000,
    })
    .toBeTruthy();
  return page.evaluate(shown);
}

/** Each gives the address of the folder that holds the pages. */
const PLACES = {
  'file://': () => fileUrl('pages/'),
  async 'a host, with no network after one visit'() {
    const site = await host();
    for (const name of ['index', 'check']) {
      await page.goto(`${site.url}${name}.html`);
      await keptForOffline(page);
    }
    site.stop();
    return site.url;
  },
};

describe.each(Object.keys(PLACES))('from %s', (place) => {
  let folder;
  beforeAll(async () => void (folder = await PLACES[place]()));

  async function open(address) {
    await page.goto(folder + address);
    await page.evaluate(collectErrors);
  }

  it.each(Object.keys(PLAYS))('%s is played to its end', async (game) => {
    const { opening, rest, ending } = PLAYS[game];
    await open(`${game}.html`);
    if (game === 'dots' || game === 'chess') {
      // These two are saved, so they go on after a reload.
      await clickByScript(page, [...opening, ...rest.slice(0, 1)]);
      await page.reload();
      await page.evaluate(collectErrors);
      await clickByScript(page, rest.slice(1, -2));
      for (const selector of rest.slice(-2)) await page.click(selector);
    } else {
      await page.evaluate(loadedDice);
      for (const selector of [...opening, ...rest]) await page.click(selector);
    }
    await expect.poll(() => latestWords(page)).toContain(ending);
  });

  it('chess imports a Latin-1 file, and exports all of it', async () => {
    await open('chess.html');
    await page.upload('#import-file', write('club.pgn', Buffer.from(ANNOTATED, 'latin1')));
    await expect.poll(() => textOf('main')).toContain('Åsa');
    expect(await downloaded()).toMatch(
      /"Åsa".*\(1\.\.\. c5 \$5 \{Sharper\.\}.*\[%cal Gc4f7\].*Qxf7# 1-0/,
    );
  });

  it('the computer answers a typed move', async () => {
    await open('chess.html');
    for (const selector of ['#play-computer', '#start-game']) await page.click(selector);
    await page.type('#entry', 'e2e4\n');
    await expect.poll(() => textOf('#message')).toMatch(COMPUTER_REPLIED);
  });

  it('a lesson is solved', async () => {
    await open('learn.html#lesson=rook');
    for (const selector of squaresOf('d2d7')) await page.click(selector);
    await expect
      .poll(() => page.evaluate(() => document.getElementById('board').dataset.state))
      .toBe('solved');
  });

  it.each(['tip', 'shop'])(
    'the checking page marks the example %s by its tests',
    async (example) => {
      const from = `src/checker/examples/${example}`;
      await open('check.html');
      const files = [
        'assignment.json',
        `${example}.test.js`,
        ...readdirSync(`${from}/answer`).map((name) => `answer/${name}`),
      ];
      const { message, verdicts } = await check(...files.map((name) => resolve(from, name)));
      expect([message, verdicts.behaviour]).toEqual([expect.stringMatching(/^Passed/), 'passed']);
    },
  );
});

it.each([
  ['a wrong word', '" day"', '" days"', /^behaviour: .*1 days/],
  ['an endless loop', 'say("GOOD LUCK!");', 'while (true);', /loop never ends.*line 27/],
])('the checking page finds %s in a turkey', async (_, right, wrong, finding) => {
  await page.goto(fileUrl('pages/check.html'));
  const { findings } = await check(write('turkey.zip', await zipped(withPage(right, wrong))));
  expect(findings).toEqual([expect.stringMatching(finding)]);
});

it('the turkey dives afresh each day, from a file or a plain host, with no network', async () => {
  const site = await host();
  onTestFinished(site.stop);
  site.files.set('build/offline.js', '');
  for (const url of [fileUrl('pages/turkey.html'), `${site.url}turkey.html`]) {
    await page.goto(url);
    expect(await secondDive(page)).toEqual({ whole: true, moves: true });
  }
  expect(site.requests.filter((path) => /hide|explode/.test(path))).toHaveLength(2);
});
