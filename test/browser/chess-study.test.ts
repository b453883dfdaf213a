import { describe, expect, it } from 'vitest';
import {
  ANNOTATED,
  PHONE,
  copied,
  downloaded,
  openPanel,
  drag,
  enter,
  moves,
  paste,
  savedGames,
  square,
  squares,
  useStillChromium,
} from '../helpers/chess-page.ts';
import { clickByScript } from '../helpers/play.ts';

const open = useStillChromium();
const sheet = async (page) => (await page.textContent('#moves')).trim();
const shapes = (page) => page.getAttribute('#shapes', 'aria-label');

describe('the move list', () => {
  it('shows comments, marks and variations, which survive a reload and a link', async () => {
    const page = await open('chess');
    await paste(page, ANNOTATED);
    await openPanel(page, 'study');
    const whole =
      'A short one. 1. e4 e5 1... c5!? Sharper. 2. Nf3 2. c3 2. Bc4 At f7. 2... Nc6 3. Qh5 Nf6 4. Qxf7#';
    expect([await sheet(page), await page.textContent('#about')]).toEqual([whole, 'Club night']);
    const pgn = await copied(page, 'pgn');
    await page.reload();
    expect(await copied(page, 'pgn')).toBe(pgn);
    expect(await copied(await open(await copied(page, 'link')), 'pgn')).toBe(pgn);

    await page.click('#moves >> text=e5');
    expect(await page.locator('.clock').allTextContents()).toEqual(['4:58', '5:00']);
    await page.keyboard.press('ArrowDown');
    expect([await page.textContent('#moves :focus'), await page.textContent('#remark')]).toEqual([
      '1... c5!?',
      'Sharper.',
    ]);
    await page.fill('#comment', 'Long. '.repeat(2000));
    await clickByScript(page, ['#copy-link']);
    expect(await page.textContent('#remark')).toContain('too long for a link. Use Download PGN');
  });

  it('gains a variation, which is commented, promoted and deleted, and each edit undone', async () => {
    const page = await open('chess');
    await enter(page, 'e2e4 e7e5 Nf3');
    await openPanel(page, 'study');
    await page.click('#moves >> text=e4');
    const sheets = [await sheet(page)];
    for (const edit of [
      () => enter(page, 'c7c5'),
      () => page.locator('#comment').pressSequentially('A <b>'),
      () => clickByScript(page, ['#marks [value="5"]']),
      () => clickByScript(page, ['#promote-line']),
      () => clickByScript(page, ['#delete-line']),
    ]) {
      await edit();
      sheets.push(await sheet(page));
    }
    expect(sheets.slice(3)).toEqual([
      '1. e4 e5 1... c5!? A <b> 2. Nf3',
      '1. e4 c5!? A <b> 1... e5 2. Nf3',
      '1. e4 e5 2. Nf3',
    ]);
    for (const before of sheets.slice(0, -1).toReversed()) {
      await clickByScript(page, ['#undo']);
      expect(await sheet(page)).toBe(before);
    }
  });

  it('builds only the rows that a move changes, keeps it in view, and reads the same after a reload', async () => {
    const page = await open('chess');
    await paste(
      page,
      'Nf3 Nf6 Ng1 Ng8 a3 a6 b3 b6 c3 c6 d3 d6 e3 e6 f3 f6 g3 g6 h3 h6 a4 a5 b4 b5 c4 c5 d4 d5 e4 e5 f4 f5 g4 g5',
    );
    const row = await page.$('.turn:nth-child(3)');
    await enter(page, 'h3h4');
    const inView = await page.$eval('#moves [aria-current]', (move) => {
      const { x, y, width, height } = move.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2) === move;
    });
    expect([await row.evaluate(({ isConnected }) => isConnected), inView]).toEqual([true, true]);

    await clickByScript(page, ['#back']);
    await enter(page, 'Nf3 Nc6 Ng1');
    await clickByScript(page, ['#undo']);
    await enter(page, 'Nc3');
    const grown = await page.locator('.variation').allTextContents();
    await page.reload();
    expect([grown, await page.locator('.variation').allTextContents()]).toEqual(
      Array(2).fill(['18. Nf3 Nc6 19. Nc3 ']),
    );
  });
});

it('saves a long game’s move just after drawing it, or at once if the page closes', async () => {
  const page = await open('chess');
  await paste(page, 'Nf3 Nf6 Ng1 Ng8 '.repeat(31) + 'e4');
  const lastSaved = async () => (await savedGames(page))[0].moves.split(' ').at(-1);
  await enter(page, 'e7e5');
  await expect.poll(lastSaved).toBe('e5');
  // Timers run in order, so any save that is still pending comes before the last real one.
  await page.evaluate(
    () =>
      new Promise((done) => {
        setTimeout(done, 200);
        window.setTimeout = () => 1;
      }),
  );
  await enter(page, 'd2d4');
  expect(await lastSaved()).toBe('e5');
  await page.reload();
  expect(await lastSaved()).toBe('d4');
});

it('draws arrows and rings by the right button, or by two squares, and exports them', async () => {
  const page = await open('chess');
  await drag(page, 'g1', 'f3', { button: 'right' });
  await page.keyboard.down('Shift');
  await page.click(square('d4'), { button: 'right' });
  await page.keyboard.up('Shift');
  await openPanel(page, 'study');
  await page.click('#arrows');
  await page.selectOption('#brush', 'blue');
  for (const name of ['e2', 'e4']) await page.click(square(name));
  await drag(page, 'b1', 'c3');
  expect([await page.locator('#shapes [data-brush]').count(), await moves(page)]).toEqual([4, '']);
  expect(await copied(page, 'pgn')).toMatch(/\[%csl\sRd4\]\s\[%cal\sGg1f3,Be2e4,Bb1c3\]/);
  await page.click('#clear-shapes');
  expect(await shapes(page)).toBe('No arrows');
});

it('analyses on request, with a bar, three lines and an arrow that deepen', async () => {
  const page = await open('chess');
  await enter(page, 'e2e4 e7e5 Qh5 Nc6 Qxe5');
  await page.click('#open-study');
  await page.click('#analyse');
  const depth = async () => Number(/\d+|$/.exec(await page.textContent('#depth'))[0]);
  await expect.poll(depth).toBeGreaterThan(5);
  const lines = await page.locator('#lines button').allTextContents();
  expect(lines).toEqual([
    expect.stringMatching(/^−\d+\.\d 3\.\.\. Nxe5 4\. /),
    ...lines.slice(1, 3),
  ]);
  expect([lines.length, await shapes(page)]).toEqual([3, 'engine arrow from c6 to e5']);
  const share = await page.$eval('#evaluation', ({ style }) =>
    style.getPropertyValue('--white-share'),
  );
  expect(Number(share)).toBeLessThan(0.2);
  await clickByScript(page, ['#lines button', '#analyse']);
  expect([await moves(page), await shapes(page)]).toEqual([
    expect.stringMatching(/Nxe5$/),
    'No arrows',
  ]);
});

it('reviews a game, keeps and exports the review, and lets the player try again', async () => {
  const page = await open('chess', { ...PHONE, viewport: { width: 375, height: 553 } });
  await paste(page, ANNOTATED);
  await page.tap('#review');
  await expect.poll(() => page.textContent('#remark')).toMatch(/^The review marked/);
  await page.reload();
  await openPanel(page, 'study');
  expect(await page.locator('#tallies tr').allTextContents()).toEqual([
    expect.stringMatching(/^Accuracy\d+%\d+%$/),
    expect.stringMatching(/^Inaccuracies/),
    expect.stringMatching(/^Mistakes/),
    'Blunders01',
  ]);
  expect(await page.locator('#graph .blunder, #moves .blunder').count()).toBe(2);
  expect(await downloaded(page, '#download-review')).toEqual({
    name: 'Åsa-Bo-review.pgn',
    text: expect.stringMatching(/Accuracy: White \d+%.*Nf6 \$4 \{\[%eval #1\].*Blunder/),
  });
  await page.click('#graph', { position: { x: 100, y: 20 } });
  expect(await page.textContent('#moves [aria-current]')).toBe('e5');

  await page.tap('#faults .blunder');
  expect(await page.textContent('#remark')).toContain('This allows mate in one. Better: ');
  expect(await shapes(page)).toMatch(/^green arrow from \w+ to \w+, red arrow from h5 to f7$/);
  await page.tap('#practise');
  await expect
    .poll(() => page.textContent('#remark'))
    .toBe('Nf6 was a blunder. This allows mate in one. Find a better move.');
  expect([await page.evaluate(() => scrollY), await shapes(page)]).toEqual([
    0,
    'blue arrow from g8 to f6, red arrow from h5 to f7',
  ]);
  await enter(page, 'a7a6');
  await expect
    .poll(() => page.textContent('#remark'))
    .toBe('a6 would be a blunder. This allows mate in one. Try again.');
  const [words, bar] = [
    await page.locator('#remark').boundingBox(),
    await page.locator('#panels').boundingBox(),
  ];
  expect(words.y + words.height).toBeLessThanOrEqual(bar.y);
  await enter(page, 'g7g6');
  await expect.poll(() => page.textContent('#remark')).toContain('Yes, g6 is a good move.');
});

describe('import', () => {
  it('takes a FEN, a dropped file and a bad game, and says what is wrong', async () => {
    const page = await open('chess');
    await paste(page, '8/8/8/8/8/8/8/KR7 w');
    expect(await page.textContent('#message')).toMatch(/^Cannot import the text\..*9 squares/);
    await paste(page, '7k/8/8/8/8/8/8/KR6 b - - 0 9');
    expect(await page.locator('.says p').allTextContents()).toEqual([
      'Turn 9: Black to move.',
      'Position set.',
    ]);
    expect(await copied(page, 'fen')).toBe('7k/8/8/8/8/8/8/KR6 b - - 0 9');

    const dataTransfer = await page.evaluateHandle(() => {
      const data = new DataTransfer();
      data.items.add(new File(['[White "Left"]\n1. d4 {solid} d5 2. Ke3 e6 *'], 'a.pgn'));
      return data;
    });
    await page.dispatchEvent('#board', 'drop', { dataTransfer });
    await expect.poll(() => page.textContent('#remark')).toBe('Imported. Mind the warning below.');
    await openPanel(page, 'study');
    expect([await moves(page), await page.innerText('#warnings')]).toEqual([
      '1. d4 1... d5',
      expect.stringMatching(/"Ke3".* illegal/),
    ]);
    expect(await downloaded(page, '#download')).toEqual({
      name: 'Left.pgn',
      text: expect.stringMatching(/1\. d4 \{solid\} 1\.\.\. d5 \{.*Ke3 e6/),
    });
  });

  it('lists 2,000 games, finds them by any words, and saves none that is only looked at', async () => {
    const page = await open('chess');
    const games = Array.from({ length: 2000 }, (_, i) => `[Event "<b>${i + 1}"]\n1. e4 e5 *\n`);
    games[1900] = '[White "Carlsen, Magnus"]\n[Black "Polgár, Judit"]\n1. d4 d5 1-0\n';
    const file = {
      name: '<i>many.pgn',
      mimeType: 'text/plain',
      buffer: Buffer.from(games.join('')),
    };
    await page.setInputFiles('#import-file', file);
    await expect.poll(() => page.textContent('#file-summary')).toBe('2000 games in <i>many.pgn.');
    await clickByScript(page, [
      '#file-more',
      '#file-games [value="1"]',
      '#file-games [value="200"]',
    ]);
    expect(await page.locator('main i, #file b, #about b').count()).toBe(0);

    await page.fill('#file-search', 'Tal');
    expect(await page.textContent('#file-summary')).toMatch(/^No match for "Tal"/);
    await page.fill('#file-search', 'polgar Magnus Carlsen');
    await page.click('#file-games button');
    expect([await moves(page), await squares(page, '.last')]).toEqual(['1. d4 d5', '']);
    await clickByScript(page, ['#forward', '#flip']);
    await paste(page, 'No chess here.');
    expect([await savedGames(page), await page.isVisible('#file [aria-current]')]).toEqual([
      [],
      true,
    ]);
    await enter(page, 'Nf6');
    expect(await savedGames(page)).toMatchObject([{ moves: 'd4 d5 (Nf6)' }]);
  });
});
