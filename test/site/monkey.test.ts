import { describe, expect, it } from 'vitest';
import { replayed } from '../../src/rules/dots/game.ts';
import { seeded } from '../../src/rules/random.ts';
import { useChromium } from '../helpers/browser.ts';

const open = useChromium();

/**
 * Runs in the page. Each action takes three dice: what to do, to what, and with which value.
 * Returns all that the page has said.
 */
async function misbehave(actions) {
  const KEYS = [
    'Escape',
    'Home',
    'End',
    'ArrowUp',
    'ArrowDown',
    'ArrowLeft',
    'ArrowRight',
    ...'1245qwsn',
  ];
  const TEXTS = ['', '9', '3', '64', '100', '-1', '<b>'];
  const pick = (items, dice) => items[Math.floor(dice * items.length)];
  const unseen = 'main [hidden], dialog:not([open]), details:not([open]) > :not(summary)';
  const visible = (selector) =>
    [...document.querySelectorAll(selector)].filter((one) => !one.closest(unseen));
  const controls =
    'button:not([role], #back-up, #restore), summary, select, input:not([type="file"]), td img';

  const said = new Set();
  // Nobody is watching, and laying the page out would take most of the time.
  document.body.hidden = true;
  for (const [index, [what, where, value]] of actions.entries()) {
    // Most clicks go to the board, so that the games get somewhere. An open dialog takes them all.
    const dialog = document.querySelector('dialog[open]');
    const spots = dialog || what > 0.65 ? [] : document.querySelectorAll('[data-spot]');
    const others = () => visible(dialog ? 'dialog :is(button, select)' : controls);
    const target = pick(spots.length > 0 ? spots : others(), where);
    if (what > 0.85) {
      target.dispatchEvent(new KeyboardEvent('keydown', { key: pick(KEYS, value), bubbles: true }));
    } else if (target.matches('select')) {
      target.value = pick(target.options, value).value;
      target.dispatchEvent(new Event('change'));
    } else if (target.matches('input:not([type="checkbox"])')) {
      target.value = pick(TEXTS, value);
      target.form.requestSubmit();
    } else {
      target.click();
    }
    said.add(document.getElementById('message').textContent);
    if (index % 100 === 0) await new Promise((resolve) => setTimeout(resolve));
  }
  document.body.hidden = false;
  return [...said];
}

/** Runs in the page, before its script. */
function hurry() {
  const wait = setTimeout;
  window.setTimeout = (task, delay) => wait(task, delay / 200);
  window.alert = () => {};
}

async function afterMonkey(game) {
  const page = await open(game, { init: hurry });
  const random = seeded(7);
  const actions = Array.from({ length: 2000 }, () => [random(), random(), random()]);
  return { page, said: await page.evaluate(misbehave, actions) };
}

/** Runs in the page: the last game in the list as it is saved and shown, and all saved games. */
async function savedAndShown() {
  document.querySelector('dialog').close();
  document.getElementById('recent').open = true;
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  [...document.querySelectorAll('#recent-games .open')].at(-1).click();
  const key = sessionStorage.getItem('parlour-games:dots:current');
  const taken = [...document.querySelectorAll('[data-owner]')];
  return {
    saved: JSON.parse(localStorage.getItem(key)).game,
    shown: Object.fromEntries(taken.map(({ dataset }) => [dataset.spot, dataset.owner])),
    all: Object.values(localStorage).flatMap((json) => JSON.parse(json).game ?? []),
    notice: document.getElementById('notice').textContent,
  };
}

describe('2,000 random clicks and keys make many moves, and leave a legal game of', () => {
  it('turkey', async () => {
    const { page, said } = await afterMonkey('turkey');
    expect(said).toEqual(expect.arrayContaining(['GOOD LUCK!', 'You live to see another day']));
    await expect.poll(() => page.textContent('#message')).toBe('Where will you hide?');
    expect(await page.textContent('#day')).toMatch(/^Day [1-9]\d*$/);
    expect(await page.locator('img[src$="pumpkin.gif"]').count()).toBe(4);
  });

  it('chip', async () => {
    const { page, said } = await afterMonkey('chip');
    expect(said.filter((words) => /^(Good Move|Hit \w+ edge)$/.test(words))).toHaveLength(5);
    await page.click('#where');
    expect(await page.textContent('#message')).toMatch(
      /^Horizontal row ([1-9]|10), vertical row ([1-9]|10)$/,
    );
  });

  it('dots', async () => {
    const { page, said } = await afterMonkey('dots');
    expect(said.filter((words) => words.includes(' took ')).length).toBeGreaterThan(50);
    const { saved, shown, all, notice } = await page.evaluate(savedAndShown);
    const replay = ({ size, moves, undone = 0 }) => {
      const played = moves ? moves.split('.') : [];
      return replayed(Number(size), played.slice(0, played.length - undone));
    };
    const game = replay(saved);
    const spots = game.moves.filter((move) => move !== 'pass');
    expect([spots.length > 0, all.map(replay).length > 3, notice]).toEqual([true, true, '']);
    expect(shown).toEqual(Object.fromEntries(spots.map((spot) => [spot, game.ownerOf(spot)])));
  });
});
