// What a real browser adds to the tests of storage: tabs, the clipboard and files.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { hostUnderSubPath, useChromium } from '../helpers/browser.ts';
import { clickByScript, spotsOf, unfoldAll } from '../helpers/play.ts';

const open = useChromium();
const dots = `${await hostUnderSubPath()}dots.html`;
const permissions = ['clipboard-read', 'clipboard-write'];

const play = (page, moves) => clickByScript(page, spotsOf(moves));
const remark = (page) => page.textContent('#remark');
const taken = (page) =>
  page.$$eval('[data-owner]', (spots) => spots.map(({ dataset }) => dataset.spot).join(' '));
const savedMoves = (page) =>
  page.evaluate(() =>
    Object.values(localStorage)
      .map((json) => JSON.parse(json).game.moves)
      .toSorted(),
  );

async function copyLink(page) {
  await unfoldAll(page);
  await page.click('#copy-link');
  await expect.poll(() => remark(page)).toContain('The link is copied.');
  return page.evaluate(() => navigator.clipboard.readText());
}

describe('a game of Dots', () => {
  it('goes there and back by link as one entry, beside the game in progress', async () => {
    const [sender, receiver] = [
      await open(dots, { permissions }),
      await open(dots, { permissions }),
    ];
    await play(sender, 'c3');
    const first = await copyLink(sender);
    expect([await sender.textContent('#message'), await remark(sender)]).toEqual([
      'X took c3. O to move: link top to bottom.',
      expect.stringContaining('It works only on this computer'),
    ]);

    await play(receiver, 'a1');
    await receiver.goto(first);
    await expect.poll(() => taken(receiver)).toBe('c3');
    await play(receiver, 'e5');
    await receiver.reload();
    expect([await taken(receiver), receiver.url()]).toEqual(['c3 e5', dots]);
    await sender.goto(await copyLink(receiver));
    await expect.poll(() => savedMoves(sender)).toEqual(['c3.e5']);

    await receiver.goto(first);
    await expect.poll(() => remark(receiver)).toContain('older');
    expect(await savedMoves(receiver)).toEqual(['a1', 'c3.e5']);
    await unfoldAll(receiver);
    await receiver.click('#recent-games .open:not([aria-current])');
    expect(await taken(receiver)).toBe('a1');
  });

  it('is saved to a file and restored from it, after storage was damaged', async () => {
    const page = await open('dots');
    await play(page, 'c3 e5');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      clickByScript(page, ['#back-up']),
    ]);
    const buffer = readFileSync(await download.path());
    await page.evaluate(() => localStorage.setItem(localStorage.key(0), '{"ver'));
    await page.reload();
    expect([await taken(page), await page.innerText('#notice')]).toEqual([
      '',
      expect.stringContaining('damaged'),
    ]);

    const restore = (bytes) =>
      page.setInputFiles('#restore-file', { name: 'a.json', mimeType: '', buffer: bytes });
    await restore(buffer.subarray(0, 50));
    await expect.poll(() => remark(page)).toContain('a.json cannot be restored. It is cut short');
    // As Windows Notepad may save it.
    await restore(Buffer.from(`\uFEFF${buffer}\r\n`, 'utf16le'));
    await expect.poll(() => remark(page)).toBe('Restored 1 game.');
    await unfoldAll(page);
    await page.click('#recent-games .open');
    expect(await taken(page)).toBe('c3 e5');
  });

  it('is written, with the progress, as soon as full storage has room again', async () => {
    const page = await open('dots');
    await page.evaluate(() => {
      for (let size = 2 ** 22, key = 0; size >= 1; key++) {
        try {
          localStorage.setItem(`filler${key}`, 'x'.repeat(size));
        } catch {
          size /= 2;
        }
      }
    });
    await play(page, 'c3');
    await clickByScript(page, ['#puzzles']);
    await play(page, 'c5');
    expect(await page.innerText('#notice')).toContain('Storage is full');
    await page.evaluate(() => localStorage.clear());
    await page.waitForSelector('#notice', { state: 'hidden' });
    expect(await page.evaluate(() => JSON.stringify(localStorage))).toMatch(
      /(?=.*reached)(?=.*c3)/,
    );

    await page.dblclick('#next-puzzle');
    expect(await page.inputValue('#puzzle')).toBe('2 of 50');
  });

  it('plays on with blocked storage, and says so', async () => {
    const init = () => {
      const get = () => {
        throw new DOMException('Denied', 'SecurityError');
      };
      for (const name of ['localStorage', 'sessionStorage']) {
        Object.defineProperty(window, name, { get });
      }
    };
    const page = await open('dots', { init });
    await play(page, 'c3');
    expect(await taken(page)).toBe('c3');
    expect(await page.innerText('#notice')).toContain('Storage is blocked');
  });
});
