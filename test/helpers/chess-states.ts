import { ANNOTATED, PROMOTING, enter, paste, square } from './chess-page.ts';
import { clickByScript } from './play.ts';

/** Each leads on from the one before. Between them they show every part of the page. */
export const CHESS_STATES = {
  async start() {},
  'new game': (page) => clickByScript(page, ['#new-game', '[value="computer"]']),
  async 'promotion, clocks, an offer and recent games'(page) {
    await clickByScript(page, ['#cancel-new-game']);
    await paste(page, PROMOTING);
    await clickByScript(page, ['#new-game', '#from-here']);
    await page.selectOption('#minutes', '30');
    await clickByScript(page, ['#start-game', 'details:not([open]) summary', '#recent summary']);
    await enter(page, 'Kb1 Kh6');
    await clickByScript(page, ['#draw', square('a7'), square('a8')]);
  },
  resigning: (page) => clickByScript(page, ['#resign']),
  async 'a file, a warning, analysis and an ending'(page) {
    await clickByScript(page, ['#cancel-resign']);
    await paste(page, `${ANNOTATED}\n\n[Event "Bad"]\n1. e4 e4 1-0`);
    await clickByScript(page, ['#library-games [value="2"]', '#analyse']);
    await expect.poll(() => page.textContent('#depth')).toMatch(/^Depth/);
    // Analysis that ran on would slow the checks. Its lines stay in place.
    await page.workers()[0].evaluate(() => close());
  },
  async 'notes, a review and an exercise'(page) {
    await page.reload();
    await paste(page, ANNOTATED);
    await clickByScript(page, ['#review']);
    await expect.poll(() => page.textContent('#remark')).toMatch(/^The review marked/);
    await clickByScript(page, ['#faults .blunder', '#show-answer', '#marks button', '#letters']);
  },
};
