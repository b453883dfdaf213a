import { ANNOTATED, PROMOTING, enter, openPanel, paste, square } from './chess-page.ts';
import { clickByScript } from './play.ts';

/** Each leads on from the one before. Between them they show every part of the page. */
export const CHESS_STATES = {
  async start() {},
  'new game': (page) => clickByScript(page, ['#play-computer']),
  async 'promotion, clocks, an offer and recent games'(page) {
    await clickByScript(page, ['#cancel-new-game']);
    await paste(page, PROMOTING);
    await clickByScript(page, ['#new-game', '#from-here']);
    await page.selectOption('#minutes', '30');
    await clickByScript(page, ['#start-game', '#more summary']);
    await openPanel(page, 'more');
    await enter(page, 'Kb1 Kh6');
    await clickByScript(page, ['#draw', square('a7'), square('a8')]);
  },
  'sharing and resigning': (page) => clickByScript(page, ['#open-share', '#resign']),
  async 'the editor'(page) {
    await clickByScript(page, ['#cancel-resign']);
    await paste(page, 'r3k3/8/8/3pP3/8/8/8/7R w Kq d6');
  },
  async 'a file, a warning and analysis'(page) {
    await paste(page, `${ANNOTATED}\n\n[Event "Bad"]\n1. e4 e4 1-0`);
    await clickByScript(page, ['#file-games [value="2"]', '#analyse']);
    await page.waitForSelector('#depth:has-text("Depth")');
    // Analysis that ran on would slow the checks. Its lines stay in place.
    await page.workers()[0].evaluate(() => close());
  },
  async 'notes, a review and an exercise'(page) {
    await page.reload();
    await paste(page, ANNOTATED);
    await clickByScript(page, ['#review']);
    await page.waitForSelector('#faults .blunder');
    await clickByScript(page, ['#faults .blunder', '#show-answer', '#marks button', '#letters']);
  },
  'an ending': (page) => clickByScript(page, ['#open-study']),
};
