import { readFileSync } from 'node:fs';
import { JSDOM } from 'jsdom';
import { describe, expect, it, vi } from 'vitest';
import { openPage } from '../helpers/page.ts';

const AT_REST = 'pumpkin pumpkin pumpkin pumpkin | Where will you hide?';

function openTurkey(prepare?) {
  const page = openPage('turkey', prepare);
  const name = ({ src }) => /(\w+)\.gif(\?|$)/.exec(src)[1];
  const scene = () =>
    `${page.text('#day')} | ${page.all('td img').map(name).join(' ')} | ${page.text()}`;
  const alerts = [];
  page.window.alert = (text) => alerts.push({ text, behind: scene() });
  const random = vi.spyOn(page.window.Math, 'random');
  const round = (hide, explode) => {
    random.mockReturnValue((explode - 0.5) / 4);
    page.click(`#spot${hide}`);
    vi.advanceTimersByTime(3500);
  };
  return { ...page, scene, alerts, random, round };
}

describe('Hidden Turkey', () => {
  it('has one table of four rows, written in the HTML', () => {
    const { document } = new JSDOM(readFileSync('pages/turkey.html')).window;
    const cell = (td) => td.querySelector('img')?.getAttribute('onclick') ?? td.textContent;
    const tables = [...document.querySelectorAll('table')];
    expect(tables.map(({ rows }) => [...rows].map(({ cells }) => [...cells].map(cell)))).toEqual([
      [
        ['Day 1'],
        ['hideMe(1)', 'hideMe(2)', 'hideMe(3)', 'hideMe(4)'],
        ['1', '2', '3', '4'],
        ['Where will you hide?'],
      ],
    ]);
  });

  it('hides at once, explodes after 1800 ms, and starts the next day after 1700 ms more', () => {
    const { click, scene, random, alerts } = openTurkey();
    random.mockReturnValue(0.75);
    expect(scene()).toBe(`Day 1 | ${AT_REST}`);
    click('#spot2');
    vi.advanceTimersByTime(1799);
    expect(scene()).toBe('Day 1 | pumpkin hide pumpkin pumpkin | GOOD LUCK!');
    for (const wait of [1, 1699]) {
      vi.advanceTimersByTime(wait);
      expect(scene()).toBe('Day 1 | pumpkin pumpkin pumpkin explode | You live to see another day');
    }
    vi.advanceTimersByTime(1);
    expect([scene(), alerts, random.mock.calls.length]).toEqual([`Day 2 | ${AT_REST}`, [], 1]);
  });

  it.each([
    [0, 1],
    [0.25, 2],
    [0.74, 3],
    [0.99, 4],
  ])('dies when Math.random gives %f and it hid in %i', (dice, place) => {
    const { window, text, random } = openTurkey();
    random.mockReturnValue(dice);
    window.hideMe(place);
    vi.advanceTimersByTime(1800);
    expect(text()).toBe('You have died');
  });

  it.each([
    [1, 'You survived 0 days'],
    [2, 'You survived 1 day'],
    [3, 'You survived 2 days'],
  ])('resets, alerts and restarts after a death on day %i', (day, text) => {
    const { round, scene, alerts } = openTurkey();
    for (let lived = 1; lived < day; lived++) round(1, 2);
    round(3, 3);
    expect(alerts).toEqual([{ text, behind: `Day ${day} | ${AT_REST}` }]);
    expect(scene()).toBe(`Day 1 | ${AT_REST}`);
  });

  it('ignores a click during a round', () => {
    const { click, scene, random } = openTurkey();
    random.mockReturnValue(0.5);
    click('#spot1', '#spot3');
    expect(scene()).toContain('hide pumpkin pumpkin pumpkin');
    vi.advanceTimersByTime(2000);
    click('#spot3');
    vi.advanceTimersByTime(10_000);
    expect(scene()).toBe(`Day 2 | ${AT_REST}`);
  });

  it('hides by the keys 1 to 4, and by no other', () => {
    const { press, scene } = openTurkey();
    for (const key of ['0', '5', 'a', ' ', '4']) press(key);
    expect(scene()).toBe('Day 1 | pumpkin pumpkin pumpkin hide | GOOD LUCK!');
  });

  it('shows the best streak below the table, and keeps it', () => {
    const key = 'parlour-games:progress:turkey';
    const { round, text, window } = openTurkey(({ localStorage }) =>
      localStorage.setItem(key, '{"version":1,"reached":[1]}'),
    );
    const best = [text('table + #best')];
    for (const explosion of [2, 2, 1, 2]) {
      round(1, explosion);
      best.push(text('#best').slice(13));
    }
    expect(best).toEqual(['Best streak: 1 day', '1 day', '2 days', '2 days', '2 days']);
    expect(window.localStorage.getItem(key)).toBe('{"version":1,"reached":[1,2]}');
  });
});
