import { expect, it } from 'vitest';
import { PUZZLES } from '../../src/chess/learn/puzzles.ts';
import { violations } from '../helpers/axe.ts';
import { fileUrl, useChromium } from '../helpers/browser.ts';

const open = useChromium();
const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true };
const at = (fragment) => `${fileUrl('pages/learn.html')}#${fragment}`;
const square = (page, name) => page.locator(`[data-square="${name}"]`);
const state = (page) => page.getAttribute('#board', 'data-state');

async function tap(page, moves) {
  for (const name of moves.match(/[a-h][1-8]/g)) await square(page, name).tap();
}

it('teaches a lesson by touch on a small phone, and keeps the progress', async () => {
  const page = await open('learn', PHONE);
  await tap(page, 'd2e3');
  expect(await page.textContent('#message')).toContain('A rook moves only up, down or sideways.');
  await tap(page, 'd7');
  expect(await state(page)).toBe('solved');
  expect(await violations(page)).toEqual([]);
  await page.tap('#next');
  await square(page, 'b2').dragTo(square(page, 'b6'));
  expect(await page.getAttribute('#board', 'data-fen')).toMatch(/^8\/8\/1R6\/8\/8\/8\/8\/8 w/);

  await page.reload();
  expect(await page.textContent('[data-lesson="rook"]')).toBe('The rook 1 of 4');
  expect(await page.textContent('#ask')).toContain('Collect both stars.');
  await page.tap('[data-lesson="knight"]');
  expect(await page.evaluate(() => [location.hash, scrollY, document.body.scrollWidth])).toEqual([
    '#lesson=knight',
    0,
    320,
  ]);
  await page.goBack();
  await expect.poll(() => page.textContent('#title')).toBe('The rook');
});

it('fits every task on a short phone, with room for the link to the first game', async () => {
  const page = await open('learn', { viewport: { width: 375, height: 553 } });
  const overflowing = await page.evaluate(() => {
    const [next, game] = ['next', 'first-game'].map((id) => document.getElementById(id));
    const found = [];
    while (!location.hash.includes('puzzle')) {
      next.click();
      game.hidden = false;
      const bottom = Math.max(...[next, game].map((one) => one.getBoundingClientRect().bottom));
      if (bottom > innerHeight) found.push(document.getElementById('ask').textContent);
    }
    return found;
  });
  expect(overflowing).toEqual([]);
});

it('takes a promotion by keyboard alone, and leads from the last lesson to level 1', async () => {
  const page = await open(at('lesson=promotion'));
  await square(page, 'e6').focus();
  for (const key of 'Enter ArrowUp Enter Enter ArrowUp Enter n'.split(' ')) {
    await page.keyboard.press(key);
  }
  expect([await state(page), await square(page, 'e8').getAttribute('data-piece')]).toEqual([
    'solved',
    'N',
  ]);
  for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
  expect(await page.getAttribute(':focus', 'aria-label')).toBe('b7, white pawn');

  await page.click('[data-lesson="queen-mate"]');
  await page.getByRole('button', { name: 'Task 2' }).click();
  for (const name of ['d1', 'd3']) await square(page, name).click();
  await expect.poll(() => page.getAttribute('#board', 'data-fen')).toMatch(/3Q4.* w /);
  await page.click('#first-game');
  await expect.poll(() => page.textContent('#black-name')).toMatch(/level 1/i);
});

it('faces a puzzle to its solver, refutes a wrong move, hints, and plays the replies', async () => {
  const index = PUZZLES.findIndex(({ fen, solution }) => / b\b/.test(fen) && solution.length === 3);
  const { fen, solution } = PUZZLES[index];
  const page = await open(at(`puzzle=${index + 1}`), PHONE);
  const shown = () => page.getAttribute('#board', 'data-fen');
  expect(await page.getAttribute('#board', 'class')).toBe('flipped');

  await tap(page, solution[0].slice(0, 2));
  await page
    .locator(`.target:not([data-square="${solution[0].slice(2, 4)}"])`)
    .first()
    .tap();
  expect(await page.textContent('#message')).toMatch(/^That .*: the white/);
  await expect.poll(shown).toMatch(/ b /);
  await page.tap('#hint');
  await page.tap('#hint');
  expect(await shown()).toContain(fen);
  expect(await page.getAttribute('#shapes', 'aria-label')).toContain(
    `to ${solution[0].slice(2, 4)}`,
  );
  await tap(page, solution[0]);
  await expect.poll(shown).toMatch(/ b /);
  await tap(page, solution[2]);
  expect([await state(page), await page.textContent('#puzzles-done')]).toEqual([
    'solved',
    `1 of ${PUZZLES.length} solved`,
  ]);
  await page.getByText('In two moves').tap();
  expect(await violations(page)).toEqual([]);

  const pieces = () =>
    page
      .locator('#board [data-piece]')
      .evaluateAll((all) => all.map(({ dataset }) => dataset.piece + dataset.square));
  await page.tap('#again');
  const before = await pieces();
  await page.tap('#open-position');
  await page.locator('#entry').waitFor();
  await expect.poll(pieces).toEqual(before);
});
