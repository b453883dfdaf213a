import { Chess as Oracle } from 'chess.js';
import { describe, expect, it } from 'vitest';
import { seeded } from '../../src/rules/random.ts';
import { fileUrl } from '../helpers/browser.ts';
import {
  PHONE,
  PROMOTING,
  centreOf,
  copied,
  drag,
  enter,
  holdEngine,
  moves,
  newGame,
  outOfSight,
  openPanel,
  paste,
  savedGames,
  square,
  squares,
  useStillChromium,
} from '../helpers/chess-page.ts';
import { clickByScript } from '../helpers/play.ts';

const open = useStillChromium();
const COMPUTER = { opponent: 'computer', rating: '900' };
const link = (fields) => `${fileUrl('pages/chess.html')}#${new URLSearchParams(fields)}&v=1`;

describe('the screen', () => {
  it('holds all that play needs, on a phone and on a desktop', async () => {
    const NEEDED =
      'board white-name black-name white-clock black-clock message back forward open-study';
    const page = await open('chess');
    await newGame(page, { minutes: '90', player: 'Maximiliana von Hohenzollern-Sigmaringen' });
    await enter(page, 'e2e4 d7d5 exd5 Qxd5');
    for (const [width, height, more] of [
      [360, 640, ' undo hint draw resign new-game'],
      [320, 568, ''],
      [568, 320, ''],
      [768, 1024, ' undo hint draw resign new-game'],
      [1024, 768, ' undo hint draw resign new-game moves entry'],
      [1280, 720, ' undo hint draw resign new-game moves entry'],
    ]) {
      await page.setViewportSize({ width, height });
      const sideways = await page.evaluate(() => document.documentElement.scrollWidth > innerWidth);
      expect([width, await outOfSight(page, NEEDED + more), sideways]).toEqual([width, [], false]);
    }
  });

  it('shifts nothing when its script comes late, and keeps the message in view', async () => {
    const page = await open('about:blank', PHONE);
    const script = new Promise((resolve) => page.route(/chess\.js$/, resolve));
    await page.goto(fileUrl('pages/chess.html'), { waitUntil: 'commit' });
    const places = () =>
      page.$$eval('.player, .stage, .says, .row, section', (all) =>
        all.map((part) => part.getBoundingClientRect().toJSON()),
      );
    await page.waitForFunction(() => document.readyState === 'interactive');
    await page.waitForFunction(() => performance.getEntriesByName('first-contentful-paint').length);
    const before = await places();
    await (await script).continue();
    await page.waitForLoadState();
    expect(await places()).toEqual(before);
    await page.tap('#open-more');
    expect(await outOfSight(page, 'board message')).toEqual(['board']);
  });

  it('shows the source’s moves, the last move, captures and check, and Black in yellow', async () => {
    const page = await open('chess');
    expect((await squares(page, '.yellow')).replace(/\D/g, '')).toBe('8888888877777777');
    await enter(page, 'd2');
    expect([await squares(page, '.target'), await page.textContent('#question')]).toEqual([
      'd4 d3',
      'Target',
    ]);
    await page.keyboard.press('Escape');
    expect(await squares(page, '.target')).toBe('');
    await enter(page, 'e2 e4 d7d5 exd5 e7e6 Bb5');
    expect(await page.textContent('#message')).toBe(
      'White: bishop f1 to b5. Check! Turn 3: Black to move.',
    );
    expect([await squares(page, '.last'), await squares(page, '.check')]).toEqual(['b5 f1', 'e8']);
    expect(await page.getAttribute('#white-captures', 'aria-label')).toBe(
      'Has captured black pawn, and leads by 1',
    );

    await clickByScript(page, ['#letters']);
    await page.reload();
    await enter(page, 'c6');
    const letter = await page.$eval(square('c6'), (c6) => getComputedStyle(c6, '::before').content);
    expect(letter).toBe('"p"');
  });

  it('slides the pieces, and has sounds that can be switched off', async () => {
    const page = await open(link({ fen: 'r3k3/7p/8/8/8/8/8/R3K2R w KQq - 0 1', moves: '' }), {
      reducedMotion: 'no-preference',
      init: () => {
        window.heard = [];
        OscillatorNode.prototype.start = function () {
          window.heard.push(this.frequency.value);
        };
        OscillatorNode.prototype.stop = () => {};
      },
    });
    await page.click('h1');
    const after = (move) =>
      page.evaluate(async (value) => {
        document.getAnimations().forEach((animation) => animation.cancel());
        Object.assign(document.getElementById('entry'), { value }).form.requestSubmit();
        const slides = document.getAnimations().map(({ effect: { target } }) => {
          return `${target.dataset.square} ${target.style.getPropertyValue('--slide-x')}`;
        });
        await new Promise((resolve) => setTimeout(resolve, 50));
        return { slides, sound: window.heard.splice(0).join() };
      }, move);
    const [castles, captures, retakes] = [
      await after('O-O'),
      await after('Rxa1'),
      await after('Rxa1'),
    ];
    expect([castles.slides, retakes.slides]).toEqual([['f1 2', 'g1 -2'], ['a1 5']]);
    await after('h7h6');
    const checks = await after('Ra8');
    expect(new Set(['', castles.sound, captures.sound, checks.sound]).size).toBe(4);
    await clickByScript(page, ['#sound']);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    expect([await after('Ke7'), await squares(page, '.last')]).toEqual([
      { slides: [], sound: '' },
      'e8 e7',
    ]);
  });
});

describe('a whole game', () => {
  it('is played by touch, and ends with its result, Rematch and Review', async () => {
    const page = await open('chess', PHONE);
    await newGame(page, { player: 'Åsa', rival: 'Bo' });
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', await centreOf(page, 'e2'));
    for (const name of ['e3', 'e5', 'e4']) await touch('touchMove', await centreOf(page, name));
    await touch('touchEnd');
    await expect.poll(() => moves(page)).toBe('1. e4');
    await enter(page, 'e5 Bc4 Nc6 Qh5 Nf6');
    for (const name of ['h5', 'f7']) {
      await page.touchscreen.tap(...Object.values(await centreOf(page, name)));
    }
    await expect.poll(() => page.textContent('#message')).toContain('Checkmate! White wins.');
    expect(await outOfSight(page, 'board message result rematch review')).toEqual([]);
    expect(await page.textContent('#result')).toBe('1–0');
    await page.tap('#rematch');
    await expect.poll(() => page.locator('.name').allTextContents()).toEqual(['Åsa', 'Bo']);
    expect((await savedGames(page)).map((game) => game.moves.length).toSorted()).toEqual([0, 27]);
  });

  it('is played by mouse, with the king put on the rook to castle', async () => {
    const page = await open('chess');
    await drag(page, 'e2', 'e5');
    expect(await page.textContent('#message')).toContain('The pawn on e2 cannot go to e5.');
    await clickByScript(page, ['#flip']);
    await enter(page, 'e4 e5 Nf3 f6 Bc4');
    await drag(page, 'a7', 'a6');
    await drag(page, 'e1', 'h1');
    for (const name of ['a6', 'a5']) await page.click(square(name));
    expect(await moves(page)).toBe('1. e4 e5 2. Nf3 f6 3. Bc4 a6 4. O-O a5');
  });

  it('is played by keyboard, on a board that is one tab stop and names its squares', async () => {
    const page = await open('chess');
    const KEYS = { u: 'ArrowUp', d: 'ArrowDown', l: 'ArrowLeft', r: 'ArrowRight', '!': 'Enter' };
    const focused = () => page.evaluate(() => document.activeElement.ariaLabel);
    for (const _ of ['Study', 'Share', 'More', 'the menu', 'the board']) {
      await page.keyboard.press('Tab');
    }
    expect(await focused()).toBe('e4, empty');
    for (const key of 'rdd!u!uuuul!dd!dddrr!uu!uuuulll!ddddrrrr!') {
      await page.keyboard.press(KEYS[key]);
    }
    expect([await moves(page), await focused()]).toEqual([
      '1. f3 e5 2. g4 Qh4#',
      'h4, black queen, last move',
    ]);
    for (const _ of 'back forward flip undo redo rematch review new-game moves'.split(' ')) {
      await page.keyboard.press('Tab');
    }
    for (const key of ['Home', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
    expect([await page.textContent(':focus'), await squares(page, '.last')]).toEqual([
      'e5',
      'e7 e5',
    ]);
  });
});

it('has a promotion picker that takes the arrows, leaves shortcuts alone and survives a double tap', async () => {
  const page = await open(link({ fen: PROMOTING, moves: 'a1b1.h7h6' }));
  await page.click(square('a7'));
  await page.dblclick(square('a8'));
  for (const key of ['Control+l', 'ArrowLeft', 'ArrowRight', 'ArrowRight']) {
    await page.keyboard.press(key);
  }
  expect([await page.textContent(':focus'), await moves(page)]).toEqual(['Rook', '1. Kb1 Kh6']);
  await page.keyboard.press('Enter');
  expect([await moves(page), await page.isVisible('#promotion')]).toEqual([
    '1. Kb1 Kh6 2. a8=R',
    false,
  ]);
  await clickByScript(page, ['#undo', square('a7'), square('a8')]);
  await page.keyboard.press('n');
  expect(await moves(page)).toContain('a8=N');
});

describe('endings', () => {
  it('ask who resigns at one board, and Undo leaves a game alone while looking back', async () => {
    const page = await open('chess');
    await enter(page, 'e2e4 e7e5 Qh5 Nc6 Qxe5');
    await page.click('#resign');
    expect(await page.textContent('#resign-title')).toBe('Who resigns?');
    await page.click('#white-resigns');
    await clickByScript(page, ['#back', '#undo', '#forward']);
    expect(await page.textContent('#message')).toMatch(
      /takes pawn e5\. White resigns\. Black wins\.$/,
    );
  });

  it('by link are the sender’s, and a draw travels as an offer', async () => {
    const white = await open('chess');
    await enter(white, 'e2e4');
    const black = await open(await copied(white, 'move'), PHONE);
    expect(await outOfSight(black, 'board send-move draw resign')).toEqual([]);
    expect(await black.locator('#board.flipped').count()).toBe(1);
    await enter(black, 'e7e5');
    await clickByScript(black, ['#draw']);
    expect(await black.isVisible('#accept-draw')).toBe(false);

    await white.goto(`${await copied(black, 'move')}]`);
    await expect
      .poll(() => white.textContent('#remark'))
      .toBe('Opened the link. You play White. Black offers a draw.');
    await white.click('#play-on');
    await clickByScript(black, ['#resign']);
    expect(await black.locator('#resign-dialog button:visible').allTextContents()).toEqual([
      'Play on',
      'Black resigns',
    ]);
    await black.click('#black-resigns');
    await paste(white, await copied(black, 'move'));
    expect(await savedGames(white)).toMatchObject([{ moves: 'e4 e5', end: 'black-resigned' }]);

    await clickByScript(black, ['#flip']);
    await black.reload();
    expect([await black.locator('#board.flipped').count(), await moves(black)]).toEqual([
      0,
      '1. e4 e5',
    ]);
  });

  it('can be claimed against the computer with the move that repeats', async () => {
    const repeated = 'e2e4.g8f6.g1f3.f6g8.f3g1.g8f6.g1f3.f6g8';
    const page = await open(link({ moves: repeated, level: '1', side: 'white' }));
    await enter(page, 'Ng1');
    expect(await page.textContent('#message')).toMatch(
      /A draw can be claimed \(threefold repetition\)\.$/,
    );
    await page.click('text=Claim the draw');
    expect([await page.textContent('#result'), page.workers()]).toEqual(['½–½', []]);
  });
});

describe('the computer', () => {
  it('is chosen for the next game only, and is loaded when it is needed', async () => {
    const page = await open('chess');
    await enter(page, 'e2e4');
    await page.click('#new-game');
    await page.check('[value="computer"]');
    await page.selectOption('#level', 'Level 1');
    await page.check('dialog [value="black"]');
    await page.keyboard.press('Escape');
    expect([
      await page.locator('.name').allTextContents(),
      await page.locator('script').count(),
    ]).toEqual([['Black', 'White'], 1]);

    await newGame(page, { ...COMPUTER, rating: '1010', side: 'black' });
    await expect.poll(() => page.textContent('#message')).toMatch(/^White: .* Black to move\.$/);
    const again = await open('chess', { beside: page });
    expect([await again.locator('.name').allTextContents(), await moves(again)]).toEqual([
      ['You', 'Computer (1010)'],
      await moves(page),
    ]);
    await openPanel(again, 'more');
    await expect
      .poll(() => again.locator('#recent-games .open').allTextContents())
      .toEqual([
        expect.stringMatching(/^Computer – You Turn 1: Black to move\. Current game$/),
        expect.stringMatching(/^White – Black Turn 1: Black to move\./),
      ]);
    expect(await again.locator('.diagram [data-piece]').count()).toBe(64);
  });

  it('starts from the position on the board, on a side that is drawn by lot', async () => {
    const page = await open(link({ fen: PROMOTING, moves: '' }), {
      init: () => (Math.random = () => 0.9),
    });
    await clickByScript(page, [
      '#new-game',
      '[value="computer"]',
      '[value="random"]',
      '#start-game',
    ]);
    await expect.poll(() => page.textContent('#message')).toMatch(/^White: .* Black to move\.$/);
    expect([await page.textContent('#black-name'), await squares(page, '.yellow')]).toEqual([
      'You',
      'h7',
    ]);
  });

  it('plays on from a variation, and is still the opponent in New game', async () => {
    const page = await open(link({ moves: 'e2e4.e7e5', level: '1', side: 'white' }), PHONE);
    await clickByScript(page, ['#back', '#back']);
    await enter(page, 'd4');
    expect(await outOfSight(page, 'board resume play-here')).toEqual([]);
    await page.tap('#play-here');
    await expect.poll(() => moves(page)).toMatch(/^1\. d4 1\.\.\. \S+$/);
    await clickByScript(page, ['#new-game']);
    const ticked = await page.$$eval('dialog input:checked', (all) =>
      all.map(({ value }) => value),
    );
    expect([ticked, await page.inputValue('#rating')]).toEqual([['computer', 'white'], '600']);
  });

  it('replies while the player looks back, takes a move meanwhile, and gives a hint', async () => {
    const page = await open('chess', { init: holdEngine });
    await newGame(page, COMPUTER);
    await enter(page, 'e2e4');
    await drag(page, 'g1', 'f3');
    expect([await squares(page, '.premove'), await moves(page)]).toEqual(['f3 g1', '1. e4']);
    await page.click('#back');
    expect(await page.textContent('#message')).toMatch(/^Earlier position\./);
    await page.evaluate(() => window.release());
    await expect.poll(() => moves(page)).toMatch(/^1\. e4 \S+ 2\. Nf3 \S+$/);

    await page.click('#hint');
    await expect.poll(() => page.textContent('#remark')).toMatch(/^Hint: /);
    await page.click('.hint.movable');
    expect(await page.locator('.selected.hint, #shapes polygon').count()).toBe(2);
    expect(await page.textContent('#remark')).toMatch(/^Hint: /);
  });
});

describe('a clock', () => {
  async function clockedGame() {
    const page = await open('chess');
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
    await newGame(page, { minutes: '1', increment: '2' });
    await enter(page, 'e2e4');
    return page;
  }

  it('is right after a time in the background, stands while the page is closed, and falls', async () => {
    const page = await clockedGame();
    await page.clock.fastForward(25_000);
    expect(await page.locator('.clock').allTextContents()).toEqual(['0:35', '1:00']);
    const address = page.url();
    await page.goto('about:blank');
    await page.clock.fastForward(3_600_000);
    await page.goto(address);
    expect(await page.locator('.clock').allTextContents()).toEqual(['0:35', '1:00']);
    await enter(page, 'e7e5');
    await page.clock.fastForward(61_000);
    expect(await page.textContent('#message')).toContain('White is out of time. Black wins.');
    expect(await copied(page, 'pgn')).toMatch(
      /\[TimeControl "60\+2"\][^]*e5 \{\[%clk 0:00:37\]\} 0-1/,
    );
  });

  it('keeps its time when another game is opened, and never falls in a tab that is left behind', async () => {
    const page = await clockedGame();
    await page.clock.fastForward(10_000);
    await paste(page, PROMOTING);
    await openPanel(page, 'more');
    await page.click('#recent-games li:last-child .open');
    expect(await page.locator('.clock').allTextContents()).toEqual(['0:50', '1:00']);

    const other = await open('chess', { beside: page });
    await paste(other, await copied(page, 'link'));
    await enter(other, 'e7e5');
    await expect.poll(() => page.textContent('#remark')).toContain('another tab');
    await page.clock.fastForward(55_000);
    expect((await savedGames(page)).map(({ end }) => end)).toEqual([undefined, undefined]);
  });
});

/** Runs in the page. Each action takes three dice: what to do, to what, and with which value. */
async function misbehave(actions) {
  const KEYS = ['Escape', 'Home', 'End', 'ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'q'];
  const TEXTS = ['', 'e2', 'e2e4', 'Nf6', 'O-O', '<b>', '1. d4 d5', '8/P6k/8/8/8/8/p7/7K w'];
  const CONTROLS =
    'button:not([role], [id*="download"], [id^="copy"], #send-move, #back-up, #restore), summary, textarea, input';
  const pick = (items, dice) => items[Math.floor(dice * items.length)];
  const within = (selector) => [
    ...(document.querySelector('dialog[open]') ?? document).querySelectorAll(selector),
  ];
  const controls = () =>
    within(CONTROLS).filter((one) => one.type !== 'file' && one.checkVisibility());
  const said = new Set();

  for (const [index, [what, where, value]] of actions.entries()) {
    // Most clicks go where a move can be made, so that the games get somewhere.
    const ways = ['.editing #editor-cancel', '#arrows[aria-pressed="true"]', '.target', '.movable'];
    const likely = ways.map(within).find(({ length }) => length > 0);
    const target = pick((what < 0.7 && likely) || controls(), where);
    if (what > 0.94) {
      target.focus({ preventScroll: true });
      target.dispatchEvent(new KeyboardEvent('keydown', { key: pick(KEYS, value), bubbles: true }));
    } else if (target.matches('textarea, [type="text"], [type="search"]')) {
      target.value = pick(TEXTS, value);
      target.dispatchEvent(new Event('input'));
      target.form?.requestSubmit();
    } else {
      target.click();
    }
    said.add(document.querySelector('.says').textContent);
    if (index % 25 === 0) await new Promise((resolve) => setTimeout(resolve));
  }
  return [...said];
}

it('has only legal games after 400 random clicks and keys, and shows the one in hand', async () => {
  // Each run is the same: the engine never answers, lots are fixed, and every part has loaded.
  const page = await open('chess', { init: holdEngine });
  await page.evaluate(() => (Math.random = () => 0));
  await paste(page, '8/8/8/8/8/8/8/4K3 w');
  await paste(page, '1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 *');
  for (const panel of ['study', 'more']) await openPanel(page, panel);
  const random = seeded(7);
  const dice = Array.from({ length: 400 }, () => [random(), random(), random()]);
  const said = await page.evaluate(misbehave, dice);
  expect(said.filter((words) => /undefined|null|NaN|not a node/.test(words))).toEqual([]);
  expect(
    said.filter((words) => /^\s*(Variation\. )?(White|Black): /.test(words)).length,
  ).toBeGreaterThan(40);

  const [current, shown] = await page.evaluate(() => {
    for (const id of ['editor-cancel', 'last']) document.getElementById(id).click();
    const key = sessionStorage.getItem('parlour-games:chess:current');
    const pieces = [...document.querySelectorAll('[data-square]')].map(
      ({ dataset }) => dataset.piece,
    );
    return [
      JSON.parse(localStorage.getItem(key) ?? key).game,
      pieces.map((one) => one ?? '.').join(''),
    ];
  });
  const replayed = ({ fen, moves: movetext }) => {
    const oracle = new Oracle();
    oracle.loadPgn(`${fen ? `[FEN "${fen}"]\n\n` : ''}${movetext.replace(/\{[^}]*\}/g, '')} *`);
    return oracle;
  };
  const played = (await savedGames(page)).flatMap((game) => replayed(game).history());
  expect(played.length).toBeGreaterThan(5);
  expect(
    replayed(current)
      .ascii()
      .match(/(?<= )[.a-z](?= )/gi)
      .slice(0, 64)
      .join(''),
  ).toBe(shown);
});
