import { describe, expect, it, vi } from 'vitest';
import { X_CROSSES } from '../helpers/games.ts';
import { openPage } from '../helpers/page.ts';

/** `heard` gives the beeps since it was last called. */
function openDots(prepare = (_window) => {}) {
  const pitches = [];
  const userActivation = { hasBeenActive: false };
  const part = () => ({ connect: (next) => next, disconnect() {}, stop() {}, frequency: {} });
  const audio = {
    state: 'suspended',
    currentTime: 0,
    resume: async () => (audio.state = 'running'),
    createGain: () => ({ ...part(), gain: { setValueAtTime() {}, linearRampToValueAtTime() {} } }),
    createOscillator: () => ({
      ...part(),
      start() {
        if (audio.state === 'running') pitches.push(this.frequency.value);
      },
    }),
  };
  const page = openPage('dots', (window) => {
    window.AudioContext = function () {
      return audio;
    };
    Object.assign(window.navigator, { userActivation });
    window.document.getElementById('recent').open = true;
    prepare(window);
  });
  userActivation.hasBeenActive = true;
  const spots = (selector) => page.all(`[data-spot]${selector}`).map(({ dataset }) => dataset.spot);
  return {
    ...page,
    audio,
    spots,
    play: (moves) => page.click(...moves.split(' ').map((spot) => `[data-spot="${spot}"]`)),
    heard: () =>
      pitches
        .splice(0)
        .map((pitch) => (pitch < 400 ? 'low' : 'beep'))
        .join(' '),
    setUp(choices, button = '#start-game') {
      page.click('#new-game');
      for (const [name, value] of Object.entries(choices)) page.choose(`#${name}`, value);
      page.click(button);
    },
    /** Each row's words, without its date. */
    recent: () =>
      page
        .all('#recent-games .open')
        .map(({ textContent, lastChild, ariaCurrent }) =>
          ariaCurrent
            ? textContent
            : textContent.replace(` ${lastChild.lastChild.textContent}`, ''),
        ),
    reload: () =>
      openDots(({ localStorage, sessionStorage }) => {
        Object.assign(localStorage, page.window.localStorage);
        Object.assign(sessionStorage, page.window.sessionStorage);
      }),
    /** Another visit to the site, in a new tab. */
    reopen: () =>
      openDots(({ localStorage }) => Object.assign(localStorage, page.window.localStorage)),
  };
}

describe('the Dots page', () => {
  it('opens at size 5 for two players, silent until a gesture starts a game', () => {
    const { spots, heard, setUp, text, window } = openDots();
    expect([spots('').length, heard(), text()]).toEqual([41, '', 'X to move: link left to right.']);
    expect(window.localStorage).toHaveLength(0);
    setUp({});
    expect(heard()).toBe('beep');
  });

  it('beeps once for X and twice for O', () => {
    const { play, heard, spots } = openDots();
    play('c3');
    expect(heard()).toBe('beep beep');
    play('d4');
    expect(heard()).toBe('beep');
    expect([spots('[data-owner="X"]'), spots('[data-owner="O"]')]).toEqual([['c3'], ['d4']]);
  });

  it('draws X across and O down in odd rows, and the other way in even ones', () => {
    const { play, spots } = openDots();
    play('c3 e3 b2 d2');
    expect(spots('[data-owner].across')).toEqual(['d2', 'c3']);
  });

  it('keeps the board one tab stop, wherever the arrows have gone', () => {
    const { one, press, setUp, spots } = openDots();
    one('[data-spot="e5"]').focus();
    for (const key of ['ArrowUp', 'ArrowUp', 'Home']) press(key);
    expect(spots('[tabindex="0"]')).toEqual(['a3']);
    setUp({ size: '2' });
    expect(spots('[tabindex="0"]')).toEqual(['b2']);
  });

  it('keeps the arrows in their column, through the shorter rows', () => {
    const { one, press, spots } = openDots();
    one('[data-spot="i1"]').focus();
    for (const _ of 'down') press('ArrowDown');
    expect(spots('[tabindex="0"]')).toEqual(['i5']);
  });

  it('takes no move and gives no hint in the computer’s turn, or after a win', () => {
    const { setUp, click, play, spots } = openDots();
    setUp({ level: 'easy', side: 'O' });
    play('c3');
    click('#pass', '#hint');
    expect([spots('[data-owner]'), spots('.hint')]).toEqual([[], []]);
    setUp({ level: '', size: '2' });
    play('a1 a3 c1 c3');
    expect(spots('[data-owner]')).toEqual(['a1', 'c1', 'a3']);
  });

  it('leaves the result when QUIT follows a win', () => {
    const { click, play, text } = openDots();
    play(X_CROSSES);
    click('#quit');
    expect([text(), text('#last-words')]).toEqual(['X took i1. X wins!', 'X has won.']);
  });

  it('keeps Undo and Redo through a reload, and a finished game as it ended', () => {
    const first = openDots();
    first.setUp({ size: '2' });
    first.play('a1 a3 c1');
    first.click('#undo', '#undo', '#undo');
    const { click, play, spots, recent } = first.reload();
    click('#redo');
    play('c3');
    expect([spots('[data-owner]'), recent()]).toEqual([
      ['a1', 'c3'],
      ['Two players Size 2, X to move Current game', 'Two players Size 2, X won'],
    ]);
  });

  it('makes the computer’s move for a tab that was closed while it thought', () => {
    const first = openDots();
    first.setUp({ level: 'easy' });
    const { window, spots } = first.reopen();
    first.play('c3');
    vi.clearAllTimers();
    Object.assign(window.localStorage, first.window.localStorage);
    window.dispatchEvent(new window.Event('storage'));
    vi.advanceTimersByTime(1000);
    expect(spots('[data-owner]')).toEqual(['c3']);
    vi.runAllTimers();
    expect(spots('[data-owner="O"]')).toHaveLength(1);
  });

  it('gives a low beep on a taken spot, and the turn does not pass', () => {
    const { play, heard, text } = openDots();
    play('c3 c3');
    expect(heard()).toBe('beep beep low beep beep');
    expect([text(), text('#remark')]).toEqual([
      'X took c3. O to move: link top to bottom.',
      'c3 is already taken.',
    ]);
  });

  it('skips a turn on PASS, and falls silent on SOUND', () => {
    const { click, heard, text, reopen } = openDots();
    click('#pass');
    expect([heard(), text()]).toEqual(['beep beep', 'X passed. O to move: link top to bottom.']);
    click('#sound', '#pass');
    expect([heard(), reopen().one('#sound').ariaPressed]).toEqual(['', 'false']);
  });

  it('beeps again after iOS has interrupted the sound', () => {
    const { audio, play, heard } = openDots();
    play('c3');
    audio.state = 'interrupted';
    play('a1');
    expect(heard()).toBe('beep beep beep');
  });

  it('ends the game on QUIT, and can resume it', () => {
    const { click, play, one, spots } = openDots();
    play('c3');
    click('#quit');
    play('a1');
    expect([one('#farewell').hidden, spots('[data-owner]')]).toEqual([false, ['c3']]);
    expect([one('#board').inert, one(':focus').id]).toEqual([true, 'resume']);
    click('#resume');
    play('a1');
    expect([one('#farewell').hidden, spots('[data-owner]')]).toEqual([true, ['a1', 'c3']]);
  });

  it('announces a win at once, with its path, and no longer says who is winning', () => {
    const { click, play, spots, text } = openDots();
    click('#show-verdict');
    expect(text('#verdict')).toBe('X is winning.');
    play(X_CROSSES);
    expect([text(), text('#verdict')]).toEqual(['X took i1. X wins!', '']);
    expect(spots('.winning')).toEqual(['a1', 'c1', 'e1', 'g1', 'i1']);
  });

  it('names the losing move, resumes before it, and hints without hiding whose turn it is', () => {
    const { setUp, click, play, spots, text, recent } = openDots();
    setUp({ size: '2' });
    play('a1 c1 a3 c3');
    expect([spots('.mistake'), spots('.hint')]).toEqual([['a3'], ['c3']]);
    click('#retry', '#hint');
    expect([text(), text('#remark'), spots('.hint'), recent().length]).toEqual([
      'O took c1. X to move: link left to right.',
      'X wins by c3.',
      ['c3'],
      2,
    ]);
  });

  it('keeps its place and its progress in the puzzles, and lists none as a game', () => {
    const { click, play, text, recent, reopen, spots } = openDots();
    play('a1');
    click('#puzzles');
    play('c5');
    vi.runAllTimers();
    expect([text('#remark'), recent().length]).toEqual([expect.stringContaining('Solved'), 1]);
    click('#puzzles');
    expect(spots('[data-owner]')).toEqual(['a1']);
    const later = reopen();
    later.click('#puzzles');
    expect([later.text('#puzzle option'), later.one('#puzzle').value]).toEqual([
      '1 of 50 ✓',
      '2 of 50',
    ]);
    expect(later.text('#solved')).toBe('You have solved 1 of the 50 puzzles.');
  });

  it('leaves the puzzles for the very game that was left, also after a reload', () => {
    const first = openDots();
    first.play('e5');
    first.setUp({});
    first.play(X_CROSSES);
    first.click('#puzzles', '#next-puzzle');
    const { click, text } = first.reload();
    click('#puzzles');
    expect(text()).toBe('X took i1. X wins!');
  });

  it('says where a solved puzzle was then lost', () => {
    const { click, play, spots, text } = openDots();
    click('#puzzles');
    play('c5');
    for (vi.runAllTimers(); !text().includes('wins'); vi.runAllTimers()) click('#pass');
    expect(text('#remark')).toMatch(/^You solved it, but then O lost it at move \d+, a pass; /);
    expect(spots('.winning').length).toBeGreaterThan(0);
  });
});

describe('the set-up of a game', () => {
  it('is fixed once the game starts, whatever is chosen for the next', () => {
    const { setUp, play, recent, spots } = openDots();
    play('c3');
    setUp({ level: 'perfect', size: '2' }, '#cancel-new-game');
    vi.runAllTimers();
    expect(spots('[data-owner]')).toEqual(['c3']);
    setUp({});
    play(X_CROSSES);
    setUp({ level: 'perfect', side: 'O', size: '3' });
    vi.runAllTimers();
    expect(recent()).toEqual([
      'You (O) against the computer (perfect) Size 3, O to move Current game',
      'Two players Size 5, X won',
      'Two players Size 5, O to move',
    ]);
  });

  it('comes back with the latest unfinished game when the site is reopened', () => {
    const { setUp, play, reopen } = openDots();
    setUp({ level: 'hard', size: '4' });
    play('c3');
    setUp({ level: '', size: '5' });
    play(X_CROSSES);
    const { spots, text } = reopen();
    vi.runAllTimers();
    expect([spots('[data-owner="X"]'), spots('[data-owner="O"]').length]).toEqual([['c3'], 1]);
    expect(text('#players')).toBe('You (X) against the computer (hard), size 4');
  });
});

describe('Recent games', () => {
  it('offers a game that was quit, and does not resume it', () => {
    const first = openDots();
    first.play('c3');
    first.click('#quit');
    const { click, one, play, spots } = first.reopen();
    expect([spots('[data-owner]'), one('#offer').hidden]).toEqual([[], false]);
    click('#offer');
    play('e5');
    expect([spots('[data-owner]'), one('#offer').hidden]).toEqual([['c3', 'e5'], true]);
  });

  it('pictures each board, renames a game, and undoes a deletion', () => {
    const { click, one, play, recent, spots, text, window } = openDots();
    play('c3 c1');
    expect(one('.picture .x').getAttribute('d')).toMatch(/M1 2h2$/);
    expect(one('.picture .o').getAttribute('d')).toMatch(/M2 -1v2$/);
    click('.rename');
    window.document.activeElement.value = ' <b>Cup ';
    play('e5');
    click('#recent-games [type="submit"]');
    const row = '<b>Cup Two players Size 5, O to move Current game';
    expect(recent()).toEqual([row]);
    click('.delete');
    expect([spots('[data-owner]'), window.localStorage.length]).toEqual([[], 0]);
    expect(text('#recent-games')).toBe('Deleted <b>Cup.Undo');
    click('.undelete');
    expect([spots('[data-owner]').length, recent()]).toEqual([3, [row]]);
  });

  it('lists the games of version 1 ten at a time, and sets a damaged one aside', () => {
    const { click, recent, text } = openDots(({ localStorage }) => {
      for (let savedAt = 1; savedAt <= 12; savedAt++) {
        const game = { size: '3', moves: savedAt === 1 ? 'z9' : 'c3' };
        const entry = JSON.stringify({ version: 1, savedAt, title: 'A game', game });
        localStorage.setItem(`parlour-games:dots:${savedAt}`, entry);
      }
    });
    expect(recent()).toHaveLength(10);
    click('#recent-games li:last-child button');
    expect([recent().length, text('#notice')]).toEqual([11, expect.stringContaining('damaged')]);
  });
});

describe('a link', () => {
  it('that is bad leaves the game in hand, and names the cause', () => {
    const { text } = openDots(({ history }) => history.replaceState(null, '', '#size=3&moves=a'));
    expect([text(), text('#remark')]).toEqual([
      'X to move: link left to right.',
      'The link cannot be opened. Its end is missing. Copy the whole link.',
    ]);
  });

  it('opens a puzzle, which a reload finds as it was left', () => {
    const first = openDots(({ history }) =>
      history.replaceState(null, '', '#puzzle=9&format=1&v=2'),
    );
    expect(first.text('#remark')).toBe('Puzzle 9: find the one move that wins.');
    first.play('a7');
    const { text, recent } = openDots(({ sessionStorage }) =>
      Object.assign(sessionStorage, first.window.sessionStorage),
    );
    expect([text('#remark'), recent()]).toEqual(['Solved: only a7 wins. Play it out!', []]);
  });

  it('that takes a move back is offered', () => {
    const { window, click, one, spots } = openDots();
    for (const moves of ['c3.e5', 'c3']) {
      window.history.replaceState(null, '', `#size=5&moves=${moves}&id=a&format=1&v=2`);
      window.dispatchEvent(new window.Event('hashchange'));
    }
    expect([spots('[data-owner]'), one('#take-back').hidden]).toEqual([['c3', 'e5'], false]);
    click('#take-back');
    expect([spots('[data-owner]'), one('#take-back').hidden]).toEqual([['c3'], true]);
  });

  it('is offered for copying by hand, but never once it is stale', async () => {
    const { click, one, play, text } = openDots();
    play('c3');
    click('#copy-link');
    await vi.runAllTimersAsync();
    expect(one('#copy-text').value).toMatch(/dots\.html#size=5&moves=c3&id=[\w-]+&format=1&v=2$/);
    expect(text('#remark')).toMatch(/selected for you to copy\.$/);
    play('e5');
    expect([one('#copy-by-hand').hidden, one('#copy-text').value]).toEqual([true, '']);
  });
});
