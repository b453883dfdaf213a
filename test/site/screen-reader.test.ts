// What a screen reader says while each page is played by keyboard. All that a step announces is
// compared, so anything that is said twice fails.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { fileUrl, useChromium } from '../helpers/browser.ts';
import { clickByScript, loadedDice } from '../helpers/play.ts';

const open = useChromium();
const READER = readFileSync(
  'node_modules/@guidepup/virtual-screen-reader/lib/esm/index.browser.js',
);

async function listenTo(name, fragment = '', init = loadedDice) {
  const options = { init, reducedMotion: 'reduce' };
  const page = await open(fileUrl(`pages/${name}.html`) + fragment, options);
  await page.evaluate(`import('data:text/javascript;base64,${READER.toString('base64')}')
    .then(({ virtual }) => (window.reader = virtual).start({ container: document.body }))`);
  const spoken = () => page.evaluate(() => window.reader.spokenPhraseLog());
  /** What was said unasked, and not for a move of the focus. An emptied region says nothing. */
  const announced = async () =>
    (await spoken()).flatMap((phrase) => /^(?:polite|assertive): (.+)/s.exec(phrase)?.[1] ?? []);
  const expected = [];
  async function hears(...phrases) {
    expected.push(...phrases);
    await expect.poll(announced).toEqual(expected);
  }
  return { page, spoken, hears };
}

it('hears each day of the turkey, and its end', async () => {
  const { page, hears } = await listenTo('turkey');
  await page.keyboard.press('2');
  await hears('GOOD LUCK!', 'You live to see another day', 'Day 2', 'Where will you hide?');
  await page.keyboard.press('1');
  await hears('GOOD LUCK!', 'You have died', 'Where will you hide?', 'Day 1');
  expect(await page.getAttribute('html', 'data-alert')).toBe('You survived 1 day');
});

it('hears each move of the chip, even in the same words, and a solved puzzle', async () => {
  const { page, hears } = await listenTo('chip');
  await page.press('#puzzle', 'Enter');
  await hears(expect.stringMatching(/reach horizontal row 3, vertical row 4\. Par is 3/));
  for (const key of 'wwwsx') await page.keyboard.press(key);
  await hears(
    'Good Move',
    'Hit top edge',
    'Hit top edge',
    'Horizontal row 1, vertical row 4',
    'Good Move. Solved in 4 moves. Par was 3.',
  );
});

it('hears a spot of Dots, the move, the reply, each refusal and the end', async () => {
  const { page, spoken, hears } = await listenTo('dots');
  await page.press('#play-computer', 'Enter');
  await page.selectOption('#size', '2');
  await page.press('#start-game', 'Enter');
  const take = (spot) => page.press(`[data-spot="${spot}"]`, 'Enter');
  await take('a1');
  await hears(
    'X took a1. O to move: link top to bottom.',
    'O took c1. X to move: link left to right.',
  );
  for (const spot of ['a1', 'a1']) await take(spot);
  await hears('a1 is already taken.', 'a1 is already taken.');
  await take('c3');
  await hears(
    'X took c3. O to move: link top to bottom.',
    'O took b2. X to move: link left to right.',
  );
  await take('a3');
  await hears('X took a3. X wins!', 'O never had a winning move.');
  expect(await spoken()).toContain('gridcell, c3, free');
});

it('hears a move of chess, a refusal, an answer, the end, and the computer’s reply', async () => {
  const { page, hears } = await listenTo('chess');
  async function type(...entries) {
    for (const entry of entries) await page.locator('#entry').pressSequentially(`${entry}\n`);
  }
  await type('f2f3', 'e7e4');
  await hears(
    'White: pawn f2 to f3. Turn 1: Black to move.',
    expect.stringMatching(/^The pawn on e7 cannot go to e4\./),
  );
  await type('e7e5', 'last', 'last', 'g2g4', 'd8h4');
  await hears(
    'Black: pawn e7 to e5. Turn 2: White to move.',
    'Black: pawn e7 to e5.',
    'Black: pawn e7 to e5.',
    'White: pawn g2 to g4. Turn 2: Black to move.',
    'Black: queen d8 to h4. Checkmate! Black wins.',
  );
  await clickByScript(page, ['#play-computer', '#start-game']);
  await hears('Turn 1: White to move.');
  await type('e2e4');
  await hears(
    expect.stringMatching(/^White: pawn e2 to e4\./),
    expect.stringMatching(/^Black: .* White to move\.$/),
  );
});

it('hears a lesson’s choices, a refusal and its end', async () => {
  const { page, spoken, hears } = await listenTo('learn', '#lesson=rook');
  const choose = (square) => page.press(`[data-square="${square}"]`, 'Enter');
  await choose('d2');
  await hears(expect.stringMatching(/^The rook on d2 can go to a2, /));
  await choose('e3');
  await hears(expect.stringMatching(/^The rook on d2 cannot go to e3\./));
  await choose('d7');
  await hears('Perfect! You did it in 1 move.');
  expect(await spoken()).toContainEqual(expect.stringMatching(/^gridcell, d7, .*star/));
});

it('hears that a hand-in is being checked, and its verdict', async () => {
  const { page, hears } = await listenTo('check', '', null);
  await page.setInputFiles('#hand-in', 'dist/turkey.zip');
  await hears('Checking turkey.zip…', expect.stringMatching(/^Passed\..*100 of 100/s));
});
