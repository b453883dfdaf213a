import { ANNOTATED, PROMOTING, enter, paste, square } from './chess-page.ts';
import { choose, press, soon } from './elements.ts';

/** Each leads on from the one before. Between them they show every part of the page. */
export const CHESS_STATES = {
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
