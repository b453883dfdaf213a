import { describe, expect, it } from 'vitest';
import { openPage } from '../helpers/page.ts';

describe('the Chip page', () => {
  it('opens at 4, 4, moves by buttons and keys, and keeps a log', () => {
    const { click, press, text, all } = openPage('chip');
    click('[data-direction="left"]', '#where');
    expect(text()).toBe('Horizontal row 4, vertical row 2');
    press('ArrowLeft');
    press('E');
    press('s');
    expect(
      all('#log li')
        .map((entry) => entry.textContent)
        .slice(0, 3),
    ).toEqual([
      'where: Horizontal row 3, vertical row 2',
      'up-right: Good Move',
      'left: Hit left edge',
    ]);
    expect(all('#log')[0].start).toBe(5);
  });

  it('places the chip, and names a bad row', () => {
    const { click, one, text } = openPage('chip');
    one('#horizontal').value = '9';
    click('#place button');
    expect(text()).toContain('not "9"');
    one('#horizontal').value = '8';
    click('#place button', '#where');
    expect(text()).toBe('Horizontal row 8, vertical row 4');
    one('#total').value = '';
    click('#place button');
    expect(text()).toBe('Total squares needs a number.');
  });

  it('draws the board only when asked', () => {
    const { click, one } = openPage('chip');
    expect(one('#board').hidden).toBe(true);
    click('#show-board', '[data-direction="up"]');
    expect([one('#board').hidden, one('#chip').style.cssText]).toEqual([
      false,
      '--horizontal: 2; --vertical: 4;',
    ]);
  });
});
