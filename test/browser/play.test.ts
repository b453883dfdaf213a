import { cpSync, readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { fileUrl, hostUnderSubPath, useChromium } from '../helpers/browser.ts';
import { scratchFolder } from '../helpers/command.ts';
import { PLAYS, clickByScript, latestWords, loadedDice } from '../helpers/play.ts';

const open = useChromium();
const { path, write } = scratchFolder();
const site = await hostUnderSubPath();

function unpacked(game) {
  const files = Object.entries(unzipSync(readFileSync(`dist/${game}.zip`)));
  for (const [name, bytes] of files) write(`${game}/${name}`, bytes);
  return fileUrl(path(`${game}/${game}.html`));
}

const PLACES = {
  'dist/': (game) => fileUrl(`dist/${game}.html`),
  'a sub-path of a host': (game) => `${site}${game}.html`,
  'its unpacked zip': unpacked,
};

it.each(Object.keys(PLAYS))(
  '%s is played to its end from pages/, dist/, a host and its zip',
  async (game) => {
    const { opening, rest, ending } = PLAYS[game];
    const page = await open(game, { init: loadedDice });
    for (const selector of [...opening, ...rest]) await page.click(selector);
    await expect.poll(() => latestWords(page)).toContain(ending);
    await page.addInitScript(() => sessionStorage.clear());
    for (const [place, urlOf] of Object.entries(PLACES)) {
      await page.goto(urlOf(game));
      expect(await latestWords(page)).not.toContain(ending);
      await clickByScript(page, [...opening, ...rest]);
      await expect.poll(() => latestWords(page), { message: place }).toContain(ending);
    }
  },
);

describe('by keyboard alone', () => {
  const KEYS = {
    '^': 'ArrowUp',
    v: 'ArrowDown',
    '<': 'ArrowLeft',
    '>': 'ArrowRight',
    '.': 'Enter',
    t: 'Tab',
  };

  it.each([
    ['turkey', 'tt.', 'You survived 0 days'],
    ['chip', `${'t'.repeat(15)}.^^v`, 'That is par!'],
    ['dots', 'tt<<^^^^.vv.^^>.vv.^^>.vv.^^>.vv.^^>.', 'X wins!'],
  ])('%s is played to its end', async (game, keys, ending) => {
    const page = await open(game, { init: loadedDice });
    for (const key of keys) await page.keyboard.press(KEYS[key]);
    await expect.poll(() => latestWords(page)).toContain(ending);
  });
});

it.each(['pages', 'dist'])('links each game and its zip from the menu in %s/', async (folder) => {
  const page = await open(fileUrl(`${folder}/index.html`));
  const links = await page.$$eval('a', (anchors) => anchors.map(({ href }) => href));
  const games = Object.keys(PLAYS);
  expect(links.filter((link) => link !== fileUrl(`${folder}/check.html`))).toEqual([
    ...games.map((game) => fileUrl(`${folder}/${game}.html`)),
    ...games.map((game) => fileUrl(`dist/${game}.zip`)),
  ]);
  await page.click('text=Dots');
  expect(await page.textContent('#message')).toContain('X to move');
  await page.click('text=All games');
  expect(await page.title()).toBe('Parlour Games');
});

it('says what to run when a page is opened before npm install', async () => {
  for (const folder of ['pages', 'styles', 'assets']) {
    cpSync(folder, path(`clone/${folder}`), { recursive: true });
  }
  const page = await open('about:blank', { expectsErrors: true });
  for (const game of Object.keys(PLAYS)) {
    await page.goto(fileUrl(path(`clone/pages/${game}.html`)));
    expect(await page.innerText('main')).toContain('Run npm install');
  }
});
