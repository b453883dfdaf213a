import { cpSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { fileUrl, useChromium } from '../helpers/browser.ts';
import { ANNOTATED } from '../helpers/chess-page.ts';
import { scratchFolder } from '../helpers/command.ts';
import { unzipped } from '../helpers/hand-ins.ts';
import {
  PLAYS,
  SMALL_GAMES,
  clickByScript,
  latestWords,
  loadedDice,
  squaresOf,
} from '../helpers/play.ts';

const open = useChromium();
const { path, write } = scratchFolder();

/** A rule as the model answer has it and as a student changes it, and what to click to see that. */
const CHANGES = {
  turkey: ['dayOfDeath - 1', 'dayOfDeath', ['#spot1'], 'You survived 1 day'],
  chip: ['up: [-2, 0]', 'up: [-3, 0]', ['[data-direction="up"]', '#where'], 'Horizontal row 1,'],
  dots: ["% 2 === 0 ? 'X' : 'O'", "% 2 === 0 ? 'O' : 'X'", ['[data-spot="a1"]'], 'O took a1'],
  chess: ['PPPPPPPP/RNB', 'PPPP1PPP/RNB', squaresOf('f1c4'), 'Black to move'],
};

const CHIP_BY_ITSELF = {
  opening: ['[data-key="a"]'],
  rest: ['[data-key="a"]'],
  ending: 'Hit left edge',
};

async function unpack(game) {
  const files = await unzipped(readFileSync(`dist/${game}.zip`));
  for (const [name, bytes] of Object.entries(files)) write(`${game}/${name}`, bytes);
  return fileUrl(path(`${game}/${game}.html`));
}

describe('a model answer, unzipped', () => {
  it.each(Object.keys(PLAYS))('plays %s to its end, and obeys a changed rule', async (game) => {
    const { opening, rest, ending } = game === 'chip' ? CHIP_BY_ITSELF : PLAYS[game];
    const url = await unpack(game);
    const page = await open(url, { init: loadedDice });
    await clickByScript(
      page,
      [...opening, ...rest].filter((one) => one !== '#hint'),
    );
    await expect.poll(() => latestWords(page)).toContain(ending);

    const [rule, changed, clicks, words] = CHANGES[game];
    const script = `${game}/${game}.${game === 'turkey' ? 'html' : 'js'}`;
    write(script, readFileSync(path(script), 'utf8').replace(rule, changed));
    const next = await open(url, { init: loadedDice });
    await clickByScript(next, clicks);
    await expect.poll(() => latestWords(next)).toContain(words);
  });

  it('has the chess engine and the reader of files', async () => {
    const page = await open(await unpack('chess'));
    await page.setInputFiles('#import-file', write('a.pgn', Buffer.from(ANNOTATED, 'latin1')));
    await expect.poll(() => page.textContent('main')).toContain('Åsa');
    await clickByScript(page, ['#back', '#hint']);
    await expect.poll(() => page.textContent('main')).toContain('Hint: ');
  });
});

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
  expect(links).toEqual([
    ...[...games, 'learn', 'check'].map((name) => fileUrl(`${folder}/${name}.html`)),
    ...SMALL_GAMES.map((game) => fileUrl(`dist/${game}.zip`)),
  ]);
  await page.click('text=Dots');
  expect(await page.textContent('#message')).toContain('X to move');
  await page.click('text=All games');
  expect(await page.title()).toBe('Parlour Games');
});

it('has Chip’s fields and game agree after Back', async () => {
  const page = await open('chip');
  await page.fill('#horizontal', '7');
  await clickByScript(page, ['#place button', '#show-board']);
  await page.click('text=All games');
  await page.goBack();
  expect(await page.isVisible('#board')).toBe(await page.isChecked('#show-board'));
  await page.click('#where');
  const row = await page.inputValue('#horizontal');
  expect(await page.textContent('#message')).toBe(`Horizontal row ${row}, vertical row 4`);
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
