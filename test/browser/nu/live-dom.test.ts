// The pages as their scripts leave them. Java is slow to start, so the Nu checker gets all at once.
import { expect, it } from 'vitest';
import { violations } from '../../helpers/axe.ts';
import { useChromium } from '../../helpers/browser.ts';
import { checkOnPage } from '../../helpers/check-page.ts';
import { ANNOTATED, PROMOTING, enter, paste, square } from '../../helpers/chess-page.ts';
import { scratchFolder } from '../../helpers/command.ts';
import { boxOf, choose, click, press, readAll, soon, unfoldAll } from '../../helpers/elements.ts';
import { withPage } from '../../helpers/hand-ins.ts';
import { nuMessages } from '../../helpers/nu.ts';
import { PLAYS, SMALL_GAMES, clickByScript } from '../../helpers/play.ts';

const open = useChromium();
const { write } = scratchFolder();
const kept = [];

const keep = async (page, name) => kept.push(write(`${name}.html`, await page.content()));

/** The styles that a script has set, apart from custom properties. */
const inlineStyles = (page) =>
  readAll(page, '[style]', (all) =>
    all.flatMap(({ style }) => [...style]).filter((property) => !property.startsWith('--')),
  );

/** Each leads on from the one before. Between them they show every part of the page. */
const CHESS_STATES = {
  async start() {},
  'new game': (page) => press(page, '#new-game', '[value="computer"]'),
  async 'promotion, clocks, an offer and recent games'(page) {
    await press(page, '#cancel-new-game');
    await paste(page, PROMOTING);
    await press(page, '#new-game', '#from-here');
    await choose(page, '#minutes', '30');
    await press(page, '#start-game', 'details:not([open]) summary', '#recent summary');
    await enter(page, 'Kb1 Kh6');
    await press(page, '#draw', square('a7'), square('a8'));
  },
  resigning: (page) => press(page, '#resign'),
  async 'a file, a warning, analysis and an ending'(page) {
    await press(page, '#cancel-resign');
    await paste(page, `${ANNOTATED}\n\n[Event "Bad"]\n1. e4 e4 1-0`);
    await press(page, '#library-games [value="2"]', '#analyse');
    await soon(page, '#depth').toMatch(/^Depth/);
    // Analysis that ran on would slow the checks. Its lines stay in place.
    await page.workers()[0].evaluate(() => close());
  },
  async 'notes, a review and an exercise'(page) {
    await page.reload();
    await paste(page, ANNOTATED);
    await press(page, '#review');
    await soon(page, '#remark').toMatch(/^The review marked/);
    await press(page, '#faults .blunder', '#show-answer', '#marks button', '#letters');
  },
};

it.each(SMALL_GAMES)('has no inline style in the middle of a game of %s', async (game) => {
  const page = await open(game);
  await clickByScript(page, PLAYS[game].opening);
  if (game === 'dots') {
    await press(page, '#puzzles', '#puzzles', '#new-game', '#start-game', '#recent summary');
    await click(page, '.rename');
    await press(page, '#new-game');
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
  ...withPage('<table>', `<table><!-- ${'long'.repeat(30)} --><img src=x onerror=top.hit=1>`),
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
  expect(findings).toContainEqual(expect.stringMatching(/^css: .*@container.*line 4/));
  expect(findings.join()).toContain('<img src=x onerror=top.hit=1>');
  const { y, height } = await boxOf(page, '#verdict');
  expect([y >= 0, y + height <= 568]).toEqual([true, true]);

  await unfoldAll(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  expect(await violations(page, { allRulesInDark: true })).toEqual([]);
  await keep(page, 'check');
});

it('passes the Nu checker in each state that the tests above have kept', async () => {
  expect(kept).toHaveLength([...SMALL_GAMES, ...Object.keys(CHESS_STATES), 'check'].length);
  expect(await nuMessages(kept)).toEqual([]);
});
