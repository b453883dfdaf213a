// What the chess page shows at each moment, and its position editor.
import { describe, expect, it } from 'vitest';
import {
  ANNOTATED,
  PHONE,
  centreOf,
  copied,
  drag,
  enter,
  moves,
  outOfSight,
  paste,
  square,
  useStillChromium,
} from '../helpers/chess-page.ts';
import { clickByScript } from '../helpers/play.ts';

const open = useStillChromium();

it('shows a newcomer the computer, and never more than 14 controls in play', async () => {
  const page = await open('chess', PHONE);
  const controls = page.locator(
    ':is(a, button, input, select, textarea, summary):not(#board *, #moves *):visible',
  );
  const FIRST = 'board message back forward play-computer open-study open-share open-more';
  expect(await outOfSight(page, FIRST)).toEqual([]);
  const counts = [await controls.count()];
  for (const step of [
    () => enter(page, 'e2e4 e7e5 Nf3'),
    () => clickByScript(page, ['#undo']),
    () => clickByScript(page, ['#back']),
    () => clickByScript(page, ['#resume', '#draw']),
    () => clickByScript(page, ['#accept-draw']),
  ]) {
    await step();
    counts.push(await controls.count());
  }
  expect([Math.max(...counts), await page.locator('script').count()]).toEqual([14, 1]);

  await clickByScript(page, ['#new-game', '#start-game']);
  await page.tap('#play-computer');
  await page.tap('#start-game');
  await enter(page, 'd2d4');
  await expect.poll(() => moves(page)).toMatch(/^1\. d4 \S+$/);
});

it('has the board, the evaluation and the best line on one phone screen', async () => {
  const page = await open('chess', PHONE);
  await paste(page, ANNOTATED);
  await clickByScript(page, ['#first', '#forward', '#forward', '#forward']);
  await page.tap('#analyse');
  const best = await page.waitForSelector('#lines button:has-text("2...")');
  const [line, panels] = [await best.boundingBox(), await page.locator('#panels').boundingBox()];
  expect(await outOfSight(page, 'board evaluation analyse')).toEqual([]);
  expect(line.y + line.height).toBeLessThanOrEqual(panels.y);
});

describe('the position editor', () => {
  const rights = (page) =>
    page.$$eval('#castling input', (boxes) =>
      boxes.map((box) => (box.disabled ? '-' : +box.checked)).join(''),
    );

  it('places pieces by pointer and keyboard, offers only possible rights, and says what is wrong', async () => {
    const page = await open('chess');
    await page.click('#open-study');
    await page.click('#set-up');
    await page.click('#editor-clear');
    await page.click(square('e1'));
    expect(await page.textContent('#message')).toBe(
      'This position is impossible: there is no black king.',
    );
    await page.getByLabel('White rook').hover();
    await page.mouse.down();
    await page.mouse.move(...Object.values(await centreOf(page, 'h1')));
    await page.mouse.up();
    await page.focus(square('e8'));
    for (const key of 'k ArrowDown Q Delete ArrowDown ArrowDown P ArrowLeft ArrowDown p'.split(
      ' ',
    )) {
      await page.keyboard.press(key);
    }
    await drag(page, 'd4', 'd5');
    await page.reload();
    await page.waitForSelector('#editor');
    expect([await rights(page), await page.innerText('#en-passant')]).toEqual(['0---', 'None\nd6']);
    await page.getByLabel('White kingside').check();
    await page.selectOption('#en-passant', 'd6');
    await page.click('#editor-done');
    expect(await copied(page, 'fen')).toBe('4k3/8/8/3pP3/8/8/8/4K2R w K d6 0 1');
    await enter(page, 'exd6');
    expect(await moves(page)).toBe('1. exd6');
  });

  it('refuses a mistyped FEN, knows a finished position, and plays the computer in one tap', async () => {
    const page = await open('chess', { ...PHONE, viewport: { width: 375, height: 553 } });
    await clickByScript(page, ['#open-study']);
    expect(await outOfSight(page, 'play-here set-up')).toEqual([]);
    await page.tap('#set-up');
    await page.waitForSelector('#editor');
    expect(await outOfSight(page, 'board editor-clear editor-play editor-done')).toEqual([]);
    const seen = [];
    for (const fen of ['7k/8/8/8/8/8/8/KR7 w', '7k/8/8/8/8/8/8/KR6 w X', 'R6k/8/7K/8/8/8/8/8 b']) {
      await page.fill('#editor-fen', fen);
      await page.keyboard.press('Tab');
      const buttons = [await page.isEnabled('#editor-done'), await page.isEnabled('#editor-play')];
      seen.push([await page.textContent('#message'), ...buttons]);
    }
    expect(seen).toEqual([
      [expect.stringContaining('9 squares'), false, false],
      [expect.stringContaining('castling field'), false, false],
      ['This position is already over. Checkmate! White wins.', true, false],
    ]);
    await page.fill('#editor-fen', '7k/8/8/8/8/8/r7/1K6 b');
    await page.keyboard.press('Tab');
    await page.tap('#editor-play');
    await enter(page, 'Rh2');
    await expect.poll(() => moves(page)).toMatch(/^1\.\.\. Rh2 2\. K/);
  });

  it('opens for a FEN that cannot be played, with the reason, and leaves the game alone', async () => {
    const page = await open('chess');
    await enter(page, 'e2e4');
    const seen = [];
    for (const fen of [
      '4k3/8/8/8/8/8/8/4K3',
      'r3k3/8/8/8/8/8/8/4K2R_b_HAa_-',
      '8/8/8/8/8/8/8/4K3 w',
    ]) {
      await paste(page, fen);
      const done = await page.isEnabled('#editor-done');
      seen.push([await page.textContent('#message'), await rights(page), done]);
    }
    expect(seen).toEqual([
      [expect.stringContaining('no side to move'), '----', false],
      [expect.stringContaining('castling right Q needs'), '1--1', true],
      [expect.stringContaining('no black king'), '----', false],
    ]);
    await page.click('#editor-cancel');
    expect([await moves(page), await page.getAttribute(square('e4'), 'data-piece')]).toEqual([
      '1. e4',
      'P',
    ]);
  });
});
