import { describe, expect, it } from 'vitest';
import { CurrentGame } from '../../../src/shared/storage/current-game.ts';
import { GameList } from '../../../src/shared/storage/game-list.ts';
import { followLink, toFragment } from '../../../src/shared/storage/links.ts';
import { WORDS, fillStorage, useFakeStorage } from '../../helpers/storage.ts';

useFakeStorage();

const KEY = 'parlour-games:words:1-2';
const version1 = (text) => JSON.stringify({ version: 1, savedAt: 1, title: 'A', game: { text } });
const linkOf = (word, id) => toFragment(WORDS, { word }, id).fragment;
const oldLinkOf = (text) => `#text=${text}&v=1`;

function newTab() {
  const warnings = [];
  const list = new GameList(WORDS, (text) => warnings.push(text));
  const current = new CurrentGame(list, { word: '' });
  return {
    list,
    current,
    warnings: () => warnings,
    words: () => list.entries().flatMap(([key]) => list.game(key)?.word ?? []),
    follow: (fragment) => followLink(fragment, list, current),
    start(word, more = {}) {
      current.look({ word, ...more });
      current.keep();
    },
  };
}

describe('a saved game', () => {
  it('opens from version 1, through the chains of both its envelope and its game', () => {
    localStorage.setItem(KEY, version1('cat'));
    sessionStorage.setItem('parlour-games:words:current', KEY);
    const { current } = newTab();
    expect(current.resume()).toEqual({ word: 'cat' });
    current.save({ word: 'cat' });
    expect(localStorage[KEY]).toBe(version1('cat'));
    current.save({ word: 'cats' });
    expect(JSON.parse(localStorage[KEY])).toMatchObject({
      version: 2,
      format: 2,
      game: { word: 'cats' },
    });
  });

  it('stays beside a new one, unless it was empty', () => {
    const { start, words } = newTab();
    for (const word of ['cat', '', 'dog']) start(word);
    expect(words()).toEqual(['dog', 'cat']);
  });

  it('is not listed while it is only looked at, yet survives a reload', () => {
    const { current, words } = newTab();
    current.look({ word: 'cat' });
    current.save({ word: 'cat', view: 'flipped' });
    expect([words(), newTab().current.resume()]).toEqual([[], { word: 'cat', view: 'flipped' }]);
    current.save({ word: 'cats', view: 'flipped' });
    expect(words()).toEqual(['cats']);
  });

  it('keeps its extras and its name without moving up the list', () => {
    const { current, list, start, words } = newTab();
    start('cat');
    const { key } = current;
    start('dog');
    current.open(key);
    list.rename(key, 'Tom');
    current.save({ word: 'cat', view: 'flipped' });
    expect(words()).toEqual(['dog', 'cat']);
    expect(list.entry(key)).toMatchObject({ name: 'Tom', game: { view: 'flipped' } });
  });

  it('is the one to go on with if it is the latest that is not over', () => {
    const { current, list, start } = newTab();
    expect(list.latestUnfinished()).toBeNull();
    start('ant');
    start('cat');
    const { key } = current;
    start('dog.');
    expect(list.latestUnfinished()).toEqual({ key, quit: false });
    start('emu!');
    expect(list.latestUnfinished()).toEqual({ key: current.key, quit: true });
  });

  it.each(['{"version":1,"sav', 'null', '{"version":2,"savedAt":1}', version1('9'), version1(9)])(
    'is set aside if it is damaged, as in %s',
    (text) => {
      localStorage.setItem(KEY, text);
      const { current, warnings } = newTab();
      expect(current.open(KEY)).toBeNull();
      expect({ ...localStorage }).toEqual({ 'parlour-games:damaged:words:1-2': text });
      expect(warnings()).toEqual([expect.stringContaining('damaged')]);
    },
  );

  it.each([
    '{"version":3}',
    '{"version":2,"id":"","name":"","savedAt":1,"line":"","format":3,"game":{}}',
  ])('is left as it is if it is of a newer version, as in %s', (text) => {
    localStorage.setItem(KEY, text);
    const { words, warnings } = newTab();
    expect([words(), localStorage[KEY]]).toEqual([[], text]);
    expect(warnings()).toEqual([expect.stringContaining('newer')]);
  });

  it('is kept for the visit when storage is full, and saved once there is room', () => {
    const { current, words, warnings } = newTab();
    const full = fillStorage();
    current.save({ word: 'cat' });
    expect([words(), Object.keys(localStorage)]).toEqual([['cat'], []]);
    full.mockRestore();
    current.save({ word: 'cat' });
    expect(warnings()).toEqual([expect.stringContaining('full'), '']);
    expect(Object.keys(localStorage)).toEqual([current.key]);
  });
});

describe('two tabs on one game', () => {
  function twoTabs() {
    const [first, second] = [newTab(), newTab()];
    first.start('ca');
    second.current.resume();
    return [first, second];
  }

  it('keep both lines, as numbered copies, when one has missed a change', () => {
    const [first, second] = twoTabs();
    first.current.save({ word: 'cat' });
    second.current.save({ word: 'car' });
    const names = first.list.entries().map(([, { copy = 1, game }]) => `${game.word} ${copy}`);
    expect(names.toSorted()).toEqual(['car 2', 'cat 1']);
  });

  it('are one game while each follows the other, also when it goes back', () => {
    const [first, second] = twoTabs();
    first.current.save({ word: 'c' });
    expect(second.current.follow()).toEqual({ word: 'c' });
    second.current.save({ word: 'co' });
    expect([first.current.follow(), first.words()]).toEqual([{ word: 'co' }, ['co']]);
  });

  it('do not follow a mere look', () => {
    const [first, second] = twoTabs();
    first.current.save({ word: 'ca', view: 'flipped' });
    expect(second.current.follow()).toBeNull();
  });

  it('make no copy for a mere look or the same move, and lose no move to a look', () => {
    const [first, second] = twoTabs();
    first.current.save({ word: 'ca', view: 'flipped' });
    for (const { current } of [second, first]) current.save({ word: 'cat' });
    first.current.save({ word: 'cats' });
    second.current.save({ word: 'cat', view: 'flipped' });
    expect(first.words()).toEqual(['cats']);
  });
});

describe.each([
  ['an identity', (word) => linkOf(word, 'a-b')],
  ['no identity', oldLinkOf],
])('a link with %s', (_, link) => {
  it('updates one entry when it is opened twice, or a later one is', () => {
    for (const word of ['ca', 'ca', 'cats']) newTab().follow(link(word));
    expect(newTab().words()).toEqual(['cats']);
  });

  it('never shortens a saved game', () => {
    const { follow, words } = newTab();
    follow(link('cats'));
    expect(follow(link('ca'))).toEqual({
      game: { word: 'cats' },
      remark: expect.stringContaining('older'),
      isNew: false,
    });
    expect(words()).toEqual(['cats']);
  });

  it('never replaces a saved game', () => {
    const { follow, words } = newTab();
    for (const word of ['cat', 'car', 'cars', 'cats']) follow(link(word));
    expect(words()).toEqual(['cats', 'cars']);
  });

  it('extends a game that version 1 saved', () => {
    localStorage.setItem(KEY, version1('ca'));
    const { follow, list } = newTab();
    follow(link('cat'));
    expect(list.entries()).toMatchObject([[KEY, { game: { word: 'cat' } }]]);
  });

  it('opens beside a game that it may not change', () => {
    const { current, follow, words } = newTab();
    follow(link('ca'));
    current.save({ word: 'ca', solo: 'yes' });
    follow(link('cat'));
    follow(link('cat'));
    expect(words()).toEqual(['cat', 'ca']);
  });
});

describe('the identity of a game', () => {
  it('tells another line of the same game from a new game', () => {
    const { follow } = newTab();
    expect(['cat', 'car'].map((word) => follow(linkOf(word, 'a-b')).remark)).toEqual([
      'Opened the link.',
      'Opened the link beside your own line of this game.',
    ]);
  });

  it('goes there and back, and keeps apart games that start alike', () => {
    const { current, follow, start, words } = newTab();
    start('ca', { notes: 'mine' });
    const id = current.identify();
    start('c');
    expect(follow(linkOf('cat', id)).game).toEqual({ word: 'cat', notes: 'mine' });
    follow(linkOf('cats', 'another'));
    expect([words(), current.identify()]).toEqual([['cats', 'cat', 'c'], 'another']);
  });

  it('is taken from a link by a game from version 1, which hides no shorter new game', () => {
    localStorage.setItem(KEY, version1('cat'));
    const { follow, list, words } = newTab();
    follow(linkOf('c', 'new'));
    follow(linkOf('cat', 'old'));
    expect([words(), list.entry(KEY).id]).toEqual([['c', 'cat'], 'old']);
  });
});
