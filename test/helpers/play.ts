// Plays each game in two halves, with the few calls that Playwright and Puppeteer have in common.
import { SCHOLARS_MATE, X_CROSSES } from './games.ts';

/**
 * Runs in the page, before its script: the first choice always comes up, alerts are kept, and
 * every wait is short.
 */
export function loadedDice() {
  const wait = setTimeout;
  window.setTimeout = (task, delay) => wait(task, Math.min(delay ?? 0, 50));
  Math.random = () => 0;
  window.alert = (text) => (document.documentElement.dataset.alert = text);
}

export const spotsOf = (moves) => moves.split(' ').map((name) => `[data-spot="${name}"]`);

export const squaresOf = (moves) => moves.match(/\w\d/g).map((name) => `[data-square="${name}"]`);
export const COMPUTER_REPLIED = /^Black: /;

const squares = squaresOf(SCHOLARS_MATE);
const spots = spotsOf(X_CROSSES);
const moves = (...ways) => ways.map((way) => `[data-direction="${way}"]`);

/** What to click up to mid-game and then to the end, and what the page then says. */
export const PLAYS = {
  turkey: { opening: ['#spot1'], rest: [], ending: 'You survived 0 days' },
  chip: {
    opening: ['#show-board', '#puzzle', ...moves('up')],
    rest: moves('up', 'down'),
    ending: 'Solved in 3 moves. That is par!',
  },
  dots: { opening: [...spots.slice(0, 4), '#hint'], rest: spots.slice(4), ending: 'X wins!' },
  chess: { opening: squares.slice(0, 9), rest: squares.slice(9), ending: 'Checkmate! White wins.' },
};

/** Those of them whose screens are tested together. Chess has test files of its own. */
export const SMALL_GAMES = ['turkey', 'chip', 'dots'];

/** Clicks without a pointer, and all in one task, so that no timer of the page comes between them. */
export function clickByScript(page, selectors) {
  return page.evaluate(
    (all) => all.forEach((one) => document.querySelector(one).click()),
    selectors,
  );
}

export function latestWords(page) {
  return page.evaluate(
    () => document.documentElement.dataset.alert ?? document.getElementById('message').textContent,
  );
}

export const unfoldAll = (page) =>
  page.$$eval('details', (all) => all.forEach((section) => (section.open = true)));
