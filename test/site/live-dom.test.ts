// The pages as their scripts leave them. Java is slow to start, so the Nu checker gets all at once.
import { afterAll, assert, expect, it } from 'vitest';
import { violations } from '../helpers/axe.ts';
import { useChromium } from '../helpers/browser.ts';
import { checkOnPage } from '../helpers/check-page.ts';
import { CHESS_STATES } from '../helpers/chess-states.ts';
import { scratchFolder } from '../helpers/command.ts';
import { withPage } from '../helpers/hand-ins.ts';
import { nuMessages } from '../helpers/nu.ts';
import { PLAYS, SMALL_GAMES, clickByScript, unfoldAll } from '../helpers/play.ts';

const open = useChromium();
const { write } = scratchFolder();
const kept = [];

afterAll(async () => assert.deepEqual(await nuMessages(kept), []));

const keep = async (page, name) => kept.push(write(`${name}.html`, await page.content()));

/** The styles that a script has set, apart from custom properties. */
const inlineStyles = (page) =>
  page.$$eval('[style]', (all) =>
    all.flatMap(({ style }) => [...style]).filter((property) => !property.startsWith('--')),
  );

it.each(SMALL_GAMES)('has no inline style in the middle of a game of %s', async (game) => {
  const page = await open(game);
  await clickByScript(page, PLAYS[game].opening);
  if (game === 'dots') {
    await clickByScript(page, [
      '#puzzles',
      '#puzzles',
      '#new-game',
      '#start-game',
      '#recent summary',
    ]);
    await page.locator('.rename').first().click();
    await clickByScript(page, ['#new-game']);
  }
  expect(await inlineStyles(page)).toEqual([]);
  await keep(page, game);
});

it('has no inline style, and passes axe-core, in every state of the chess page', async () => {
  const page = await open('chess', { reducedMotion: 'reduce' });
  for (const [name, reach] of Object.entries(CHESS_STATES)) {
    await reach(page);
    expect([name, await violations(page), await inlineStyles(page)]).toEqual([name, [], []]);
    await keep(page, `chess ${name}`);
  }
});

const FAULTY = {
  ...withPage('<table>', `<table><!-- ${'long'.repeat(20)} --><img src=x onerror=top.hit=1>`),
  'turkey.css': 'td {\n  width: 100;\n}\n@container (width > 1px) {\n}',
};

it('shows each verdict and each finding’s line, accessibly and on a phone', async () => {
  const page = await open('check', { viewport: { width: 320, height: 568 } });
  const { message, verdicts, findings } = await checkOnPage(page, FAULTY);
  expect(message).toMatch(/^Not passed yet: \d things to fix\.\nScore: \d\d of 100\.$/);
  expect(verdicts).toMatchObject({ archive: 'passed', html: 'failed', css: 'failed' });
  expect(findings).toContain(
    'css: width cannot be 100. Did you mean 100px? | turkey.css, line 2 | width: 100;',
  );
  expect(findings.join()).not.toContain('@container');
  expect(findings.join()).toContain('<img src=x onerror=top.hit=1>');
  const { y, height } = await page.locator('#verdict').boundingBox();
  expect([y >= 0, y + height <= 568]).toEqual([true, true]);

  await unfoldAll(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  expect(await violations(page, { allRulesInDark: true })).toEqual([]);
  await keep(page, 'check');
});
