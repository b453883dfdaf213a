// The ways in which a coach could lose work on the chess page.
import { expect, it } from 'vitest';
import {
  chooseFile,
  copied,
  downloaded,
  enter,
  holdEngine,
  moves,
  newGame,
  openPanel,
  paste,
  savedGames,
  useStillChromium,
} from '../helpers/chess-page.ts';
import { clickByScript } from '../helpers/play.ts';

const open = useStillChromium();
const RESIGNED = `[Event "Club night"][Date "2024.03.01"][White "Åsa"][Black "Bo"][Result "1-0"]
  [Termination "Åsa won by resignation"] 1. e4 e5 2. Nf3 Qh4 3. Nxh4 {The queen is gone.} 1-0`;
const sheet = (page) => page.textContent('#moves');
const remark = (page) => expect.poll(() => page.textContent('#remark'));

async function rows(page) {
  await openPanel(page, 'more');
  return page.locator('#recent-games .open').allTextContents();
}

it('keeps an imported game whole through analysis, a reload and Undo, and has a Redo', async () => {
  const page = await open('chess');
  await paste(page, RESIGNED);
  await page.click('#analyse');
  await page.click('#lines button:has-text("3...")');
  await page.reload();
  await clickByScript(page, ['#undo']);
  const { text } = await downloaded(page, '#download');
  expect(text).toMatch(/"1-0".*resignation.*Nxh4 \{The queen is gone\.\} \(3\. Nxh4 \w+\+?\) 1-0/);

  await paste(page, '1. d4 d5 {Solid.} *');
  await enter(page, 'c2c4');
  await page.reload();
  await clickByScript(page, ['#undo', '#undo']);
  expect(await sheet(page)).toBe('1. d4 d5 Solid. ');
  await page.click('#redo');
  expect(await moves(page)).toBe('1. d4 d5 2. c4');
});

it('restores a corrected note, a name and the opened file, also from a backup given to Import', async () => {
  const [home, club] = [await open('chess'), await open('chess')];
  await chooseFile(home, '#import-file', 'club.pgn', `${RESIGNED}\n\n[Event "Cup"] 1. d4 *`);
  await home.click('#file-games [value="2"]');
  await clickByScript(home, ['#forward', '#marks [value="2"]']);
  await home.fill('#comment', 'Develops the bishop');
  await chooseFile(club, '#import-file', 'a.json', (await downloaded(home, '#back-up')).text);
  await remark(club).toBe('Restored 1 game. Study in chess shows club.pgn.');

  await clickByScript(home, ['#marks [value="1"]']);
  await home.fill('#comment', 'Develops the knight');
  await openPanel(home, 'more');
  await clickByScript(home, ['#recent-games .rename']);
  await home.keyboard.type('Lesson\n');
  await chooseFile(club, '#restore-file', 'b.json', (await downloaded(home, '#back-up')).text);
  await remark(club).toBe('Restored 1 game; 1 brought yours up to date.');
  await openPanel(club, 'study');
  await club.click('#file-games [value="2"]');
  expect([await sheet(club), await rows(club)]).toEqual([
    '1. d4! Develops the knight ',
    [expect.stringMatching(/^Lesson /)],
  ]);

  // A file that is open stays open, and the backup's file waits behind it.
  await chooseFile(club, '#import-file', 'own.pgn', '1. a3 * 1. h3 *');
  await remark(club).toContain('Found 2 games');
  await chooseFile(club, '#restore-file', 'b.json', (await downloaded(home, '#back-up')).text);
  await remark(club).toContain('shows club.pgn once you close own.pgn.');
  await clickByScript(club, ['#file-close']);
  await expect.poll(() => club.textContent('#file-summary')).toBe('2 games in club.pgn.');
});

it('keeps a file closed that is closed just as a backup has been restored', async () => {
  const page = await open('chess');
  await chooseFile(page, '#import-file', 'own.pgn', '1. a3 * 1. h3 *');
  await remark(page).toContain('Found 2 games');
  const isHidden = await page.evaluate(async () => {
    const { reopen } = chessPage.parts.reader;
    const restored = reopen();
    document.getElementById('file-close').click();
    await restored;
    return document.getElementById('file').hidden;
  });
  expect(isHidden).toBe(true);
});

it('follows a game in a second tab, and tells of a real conflict', async () => {
  const first = await open('chess');
  await enter(first, 'e2e4 e7e5');
  // Stands for a tab that the browser has put to sleep.
  const init = () =>
    addEventListener('storage', (event) => window.asleep && event.stopImmediatePropagation());
  const second = await open('chess', { beside: first, init });
  await first.click('#undo');
  await enter(first, 'c7c5');
  await expect.poll(() => moves(second)).toBe('1. e4 c5');
  expect(await rows(first)).toHaveLength(1);

  await second.evaluate(() => (window.asleep = true));
  await enter(first, 'Nf3');
  await expect.poll(() => savedGames(second)).toMatchObject([{ moves: 'e4 c5 Nf3' }]);
  await enter(second, 'Nc3');
  await remark(second).toBe(
    'This game was changed elsewhere too. Both are kept, and this is copy 2.',
  );
  expect(await rows(second)).toEqual([
    expect.stringContaining('Copy 2'),
    expect.stringContaining('Copy 1'),
  ]);
});

it('leaves the computer’s moves to the tab that is played in, until that tab is closed', async () => {
  const first = await open('chess', { init: holdEngine });
  await newGame(first, { opponent: 'computer', rating: '600' });
  const second = await open('chess', { beside: first });
  await second.clock.install();
  await enter(first, 'e2e4');
  await expect.poll(() => moves(second)).toBe('1. e4');
  expect(second.workers()).toEqual([]);
  await first.close();
  await second.clock.fastForward(15_000);
  await expect.poll(() => moves(second)).toMatch(/^1\. e4 \S+$/);
  expect(await savedGames(second)).toHaveLength(1);
});

it('leads from a file’s list to the edited game, after a reload too, and downloads it all', async () => {
  const page = await open('chess');
  const second = '[Event "Cup"] 1. d4   d5 {As written.} *';
  await chooseFile(page, '#import-file', 'club.pgn', `${RESIGNED}\n\n${second}`);
  await page.click('#file-games [value="1"]');
  await page.fill('#comment', 'Show this first.');
  await page.click('#file-games [value="2"]');
  await page.reload();
  await page.waitForSelector('#file-games [value="2"][aria-current]');
  await page.click('#file-games [value="1"]');
  expect(await page.inputValue('#comment')).toBe('Show this first.');
  expect((await downloaded(page, '#download')).text).toContain('{Show this first.}');
  const { name, text } = await downloaded(page, '#file-download');
  expect([name, text]).toEqual(['club.pgn', expect.stringMatching(/\{Show this first\.\} 1\. e4/)]);
  expect(text.endsWith(`1-0  ${second}`)).toBe(true);
  expect(await rows(page)).toEqual([expect.stringContaining('Club night, 2024.03.01')]);

  // As an earlier release made it of a long game: the file's id, but none of the comments.
  await clickByScript(page, ['#file-games [value="2"]']);
  const { id } = await page.evaluate(() =>
    JSON.parse(sessionStorage['parlour-games:chess:current']),
  );
  await paste(page, `#moves=d4+d5&id=${id}&format=2&v=2`);
  expect((await downloaded(page, '#file-download')).text).toContain('{As written.}');
});

it('saves one game for a double click on Import, which stays at one board after Copy link', async () => {
  const page = await open('chess');
  await openPanel(page, 'study');
  await page.fill('#import-text', '1. e4 e5 *');
  await page.dblclick('#import-pasted');
  await remark(page).toBe('Imported.');
  await clickByScript(page, ['#import-pasted']);
  await paste(page, await copied(page, 'link'));
  await enter(page, 'Nf3 Nc6');
  expect(await savedGames(page)).toEqual([expect.objectContaining({ moves: 'e4 e5 Nf3 Nc6' })]);
});

it('opens Learn’s first game afresh and in play, and only looks at a puzzle’s position', async () => {
  const page = await open('chess');
  const address = page.url();
  const arrive = async (fragment) => {
    await page.goto('about:blank');
    await page.goto(address + fragment);
  };
  const FIRST_GAME = '#moves=&computer=black&rating=600&format=2&v=2';
  await arrive(FIRST_GAME);
  await enter(page, 'e4');
  await expect.poll(() => moves(page)).toMatch(/^1\. e4 \S+$/);
  await openPanel(page, 'study');

  await arrive('#fen=7k/8/8/8/8/8/8/KR6+w&moves=&format=2&v=2');
  await page.reload();
  expect([await copied(page, 'fen'), await savedGames(page)]).toEqual([
    '7k/8/8/8/8/8/8/KR6 w - - 0 1',
    [expect.anything()],
  ]);
  await arrive('');
  expect(await moves(page)).toMatch(/^1\. e4/);
  await openPanel(page, 'study');
  await arrive(FIRST_GAME);
  expect([await moves(page), await page.isVisible('#hint')]).toEqual(['', true]);
  expect(await page.textContent('#remark')).toBe('Opened the link.');
});
