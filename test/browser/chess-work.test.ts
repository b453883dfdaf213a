// The ways in which a coach could lose work on the chess page.
import { expect, it } from 'vitest';
import {
  chooseFile,
  copied,
  downloaded,
  enter,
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

it('merges a backup’s comment, name and review into a game that has gone on', async () => {
  const home = await open('chess');
  await enter(home, 'f2f3 e7e5 g2g4');
  const club = await open(await copied(home, 'link'));
  await enter(club, 'Nc6');
  await openPanel(home, 'study');
  await home.fill('#comment', 'Mate in one!');
  await home.click('#review');
  await home.waitForSelector('#faults .blunder');
  await openPanel(home, 'more');
  await home.click('#recent-games .rename');
  await home.keyboard.type('Lesson\n');

  await chooseFile(club, '#restore-file', 'a.json', (await downloaded(home, '#back-up')).text);
  await remark(club).toBe('Restored 1 game; 1 merged with yours.');
  expect([await sheet(club), await rows(club)]).toEqual([
    expect.stringMatching(/g4\?\? Mate in one! 2\.\.\. Nc6/),
    [expect.stringMatching(/^Lesson /)],
  ]);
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
    'Another tab has changed this game too. Both are kept, and this is copy 2.',
  );
  expect(await rows(second)).toEqual([
    expect.stringContaining('Copy 2'),
    expect.stringContaining('Copy 1'),
  ]);
});

it('leaves the computer’s moves to the tab that is played in', async () => {
  const first = await open('chess');
  await newGame(first, { opponent: 'computer', rating: '600' });
  const second = await open('chess', { beside: first });
  await enter(first, 'e2e4');
  await expect.poll(() => moves(second)).toMatch(/^1\. e4 \S+$/);
  expect([await savedGames(first), second.workers()]).toEqual([[expect.anything()], []]);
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
});

it('is still a game at one board after Copy link, and says who plays what a link brings', async () => {
  const page = await open('chess');
  await enter(page, 'e2e4 e7e5');
  const link = await copied(page, 'link');
  await paste(page, link);
  await page.click('#resign');
  expect(await page.locator('#resign-dialog [type="submit"]:visible').count()).toBe(2);
  await page.keyboard.press('Escape');
  await clickByScript(page, ['#draw']);
  await page.getByText('Accept the draw').click();
  expect(await page.textContent('#result')).toBe('½–½');
  await remark(await open(link)).toBe('Opened the link. You play White.');
});
