// Firefox takes longer to start than its tests take to run, so they are all in one file.
import { launch } from 'puppeteer-core';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { FIND } from '../../tools/programs.ts';
import { fileUrl, hostUnderSubPath } from '../helpers/browser.ts';
import { shown } from '../helpers/check-page.ts';
import { ANNOTATED, drag, moves, newGame } from '../helpers/chess-page.ts';
import { scratchFolder } from '../helpers/command.ts';
import { click, press, soon, text } from '../helpers/elements.ts';
import { withPage, zipOf } from '../helpers/hand-ins.ts';
import { PLAYS, clickByScript, latestWords, loadedDice } from '../helpers/play.ts';
import { CLASSIC } from '../helpers/turkey-solutions.ts';
import { secondDive } from '../helpers/turkey.ts';

/** No processes that no page asks for, and fewer frames to paint without a graphics card. */
const THRIFTY = {
  'dom.ipc.processPrelaunch.enabled': false,
  'browser.newtab.preload': false,
  'browser.tabs.remote.separatePrivilegedContentProcess': false,
  'extensions.webextensions.remote': false,
  'network.process.enabled': false,
  'layout.frame_rate': 20,
};

const { write } = scratchFolder();
const requests = [];
const site = await hostUnderSubPath(requests);
const errors = [];
let browser;
let page;

beforeAll(async () => {
  const executablePath = FIND['firefox-esr']();
  browser = await launch({ browser: 'firefox', executablePath, extraPrefsFirefox: THRIFTY });
  [page] = await browser.pages();
  page.on('pageerror', (error) => errors.push(error.message));
});
afterEach(() => void errors.splice(0));
afterAll(() => browser?.close());

describe('in Firefox', () => {
  it.each(Object.keys(PLAYS))('%s is played to its end', async (game) => {
    const clicks = [...PLAYS[game].opening, ...PLAYS[game].rest];
    await page.goto(fileUrl(`pages/${game}.html`));
    await page.evaluate(loadedDice);
    await clickByScript(page, clicks.slice(0, -2));
    await click(page, ...clicks.slice(-2));
    await expect.poll(() => latestWords(page)).toContain(PLAYS[game].ending);
    expect(errors).toEqual([]);
  });

  it('the turkey dives afresh each day, from a file or a host, with no more downloads', async () => {
    for (const url of [fileUrl('pages/turkey.html'), `${site}turkey.html`]) {
      await page.goto(url);
      expect(await secondDive(page)).toEqual({ whole: true, moves: true });
    }
    expect(requests.filter((path) => /hide|explode/.test(path))).toHaveLength(2);
  });
});

describe('chess', () => {
  beforeAll(() => page.goto(fileUrl('pages/chess.html')));

  /** The file that Download PGN hands to the browser. */
  function exported() {
    return page.evaluate(async () => {
      let address;
      HTMLAnchorElement.prototype.click = function () {
        address = this.href;
      };
      document.getElementById('download').click();
      return (await (await fetch(address)).text()).replaceAll('\n', ' ');
    });
  }

  it('imports a Latin-1 file in Firefox, and exports all of it', async () => {
    const picker = await page.$('#import-file');
    await picker.uploadFile(write('club.pgn', Buffer.from(ANNOTATED, 'latin1')));
    await soon(page, '#white-name').toBe('Åsa');
    expect(await exported()).toMatch(
      /"Åsa".*\(1\.\.\. c5 \$5 \{Sharper\.\}.*\[%cal Gc4f7\].*Qxf7# 1-0/,
    );
    expect(errors).toEqual([]);
  });

  it('plays a clocked game against the computer in Firefox, until a flag falls', async () => {
    await newGame(page, { opponent: 'computer', rating: '900', minutes: '1', increment: '1' });
    await page.evaluate(() => scrollTo(0, 0));
    await drag(page, 'e2', 'e4');
    await expect.poll(() => moves(page)).toMatch(/^1\. e4 \S+$/);
    await soon(page, '#white-clock').toMatch(/^0:5\d$/);
    await press(page, '#back');
    await page.evaluate(() => {
      const { now } = Date;
      Date.now = () => now() + 60_000;
    });
    await soon(page, '#result').toBe('0–1');
    expect(await text(page, '#white-clock')).toBe('1:00');
    expect(await exported()).toMatch(/"time forfeit".*1\. e4 \{\[%clk 0:01:00\]\}.*\[%clk .* 0-1/);
    expect(errors).toEqual([]);
  });
});

it('checks a correct, a faulty and an endless hand-in in Firefox', async () => {
  await page.goto(fileUrl('pages/check.html'));
  const check = async (name, files) => {
    await (await page.$('#hand-in')).uploadFile(write(name, zipOf(files)));
    await page.waitForFunction(
      (one) => document.querySelector('#remark').textContent.includes(one),
      {},
      name,
    );
    return page.evaluate(shown);
  };
  const endless = await check('endless.zip', withPage('say("GOOD LUCK!");', 'while (true);'));
  expect(endless.findings).toEqual([expect.stringContaining('loop that never ends')]);
  const faulty = await check('faulty.zip', withPage('" day"', '" days"'));
  expect(faulty.findings).toEqual([expect.stringMatching(/^behaviour: .*1 days/)]);
  expect((await check('correct.zip', CLASSIC)).message).toMatch(/^Passed.*100 of 100/s);
});
