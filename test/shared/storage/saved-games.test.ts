import { describe, expect, it } from 'vitest';
import { storage } from '../../../src/shared/storage/safe-storage.ts';
import { FakeStorage, WordsTab, setFull, useFakeStorage } from '../../helpers/storage.ts';

useFakeStorage();

const KEY = 'parlour-games:words:1-2';
const version1 = (text) => JSON.stringify({ version: 1, savedAt: 1, title: 'A', game: { text } });
const linkOf = (word, id) => `#word=${word}&id=${id}&format=2&v=2`;
const oldLinkOf = (text) => `#text=${text}&v=1`;
const copyOf = (tab) => {
  const { solo: _, ...shared } = tab.enter().game;
  return tab.saved.link(shared, { isCopy: true });
};
const elsewhere = () => new WordsTab(new FakeStorage());

describe('a saved game', () => {
  it('opens from version 1, through the chains of both its envelope and its game', () => {
    localStorage.setItem(KEY, version1('cat'));
    const tab = new WordsTab().change({});
    expect([tab.game, localStorage[KEY]]).toEqual([{ word: 'cat' }, version1('cat')]);
    tab.change({ word: 'cats' });
    const expected = { version: 3, format: 2, game: { word: 'cats' } };
    expect(JSON.parse(localStorage[KEY])).toMatchObject(expected);
  });

  it('stays beside a new one, unless it was empty or is the very same', () => {
    const tab = new WordsTab();
    for (const word of ['cat', '', 'dog', 'dog']) tab.start(word);
    expect(tab.words()).toEqual(['dog', 'cat']);
  });

  it('is not listed while it is a preview, yet survives a reload', () => {
    const tab = new WordsTab();
    tab.saved.preview({ word: 'cat' });
    expect([tab.reload().game, tab.words()]).toEqual([{ word: 'cat' }, []]);
    expect(tab.change({ word: 'cats' }).words()).toEqual(['cats']);
  });

  it('comes back after previews and a reload, even if it is over or another is newer', () => {
    const tab = new WordsTab().start('cat.');
    new WordsTab().start('dog');
    for (const word of ['one', 'two']) tab.enter().saved.preview({ word });
    tab.reload().saved.leavePreview();
    expect(tab.game.word).toBe('cat.');
  });

  it('keeps its view and its name without moving up the list', () => {
    const tab = new WordsTab().start('cat');
    const { key } = tab.saved;
    tab.start('dog').saved.open(key);
    tab.saved.rename(key, 'Tom');
    expect(tab.change({ bottom: 'black' }).words()).toEqual(['dog', 'cat']);
    expect(tab.saved.list.entry(key)).toMatchObject({ name: 'Tom', view: { bottom: 'black' } });
  });

  it('is the one to go on with if it is the latest that is not over or quit', () => {
    const tab = new WordsTab().start('ant').start('cat').start('dog.');
    expect(new WordsTab().game.word).toBe('cat');
    tab.start('emu!');
    expect(new WordsTab().game.word).toBe('');
  });

  it.each(['{"version":1,"sav', 'null', '{"version":2,"savedAt":1}', version1('9'), version1(9)])(
    'is set aside if it is damaged, as in %s',
    (text) => {
      localStorage.setItem(KEY, text);
      expect(new WordsTab().words()).toEqual([]);
      expect({ ...localStorage }).toEqual({ 'parlour-games:damaged:words:1-2': text });
      expect(storage.notice).toContain('damaged');
    },
  );

  it.each([
    '{"version":4}',
    '{"version":2,"id":"","name":"","savedAt":1,"line":"","format":3,"game":{}}',
  ])('is left as it is if it is of a newer version, as in %s', (text) => {
    localStorage.setItem(KEY, text);
    expect([new WordsTab().words(), localStorage[KEY]]).toEqual([[], text]);
    expect(storage.notice).toContain('newer');
  });
});

describe('with full storage', () => {
  it('the notice stays until every game is written', () => {
    const tab = new WordsTab();
    setFull(true);
    tab.start('cat').start('dog');
    expect([tab.words(), Object.keys(localStorage)]).toEqual([['dog', 'cat'], []]);
    tab.saved.delete(tab.saved.key);
    expect(storage.notice).toContain('Storage is full');
    setFull(false);
    storage.retry();
    expect([storage.notice, new WordsTab().words()]).toEqual(['', ['cat']]);
  });

  it('the game in hand survives a reload', () => {
    const tab = new WordsTab().start('ca');
    setFull(true);
    expect(tab.change({ word: 'cat' }).reload().words()).toEqual(['cat']);
  });

  it('what waited does not overwrite what another tab has saved since', () => {
    const [first, second] = [new WordsTab().start('ca'), new WordsTab()];
    setFull(true);
    first.change({ word: 'cat' });
    setFull(false);
    second.change({ word: 'car' });
    first.enter().saved.follow('tab');
    expect(second.words().toSorted()).toEqual(['car', 'cat']);
    expect([first.game.word, first.remark]).toEqual(['cat', expect.stringContaining('copy 2')]);
  });
});

describe('two tabs on one game', () => {
  const twoTabs = () => [new WordsTab().start('ca'), new WordsTab()];

  it('keep both versions, as numbered copies, when one has missed a change', () => {
    const [first, second] = twoTabs();
    first.change({ word: 'cat' });
    second.change({ word: 'car' });
    const names = first.saved.list.entries().map(({ copy, game }) => `${game.word} ${copy}`);
    expect(names.toSorted()).toEqual(['car 2', 'cat 1']);
    expect(second.remark).toContain('Both are kept, and this is copy 2.');
  });

  it('are one game while each follows the other, also when it goes back', () => {
    const [first, second] = twoTabs();
    first.change({ word: 'c' });
    second.enter().saved.follow('tab');
    second.change({ word: `${second.game.word}o` });
    first.enter().saved.follow('tab');
    expect([first.game, first.words()]).toEqual([{ word: 'co' }, ['co']]);
  });

  it('make no copy for a flipped board or the same move, and lose no move to a flip', () => {
    const [first, second] = twoTabs();
    first.change({ bottom: 'black' });
    second.enter().saved.follow('tab');
    expect(second.game).toEqual({ word: 'ca' });
    for (const tab of [second, first]) tab.change({ word: 'cat' });
    first.change({ word: 'cats' });
    expect(second.change({ bottom: 'black' }).words()).toEqual(['cats']);
  });
});

describe.each([
  ['an identity', (word) => linkOf(word, 'a-b')],
  ['no identity', oldLinkOf],
])('a link of moves with %s', (_, link) => {
  const after = (...words) => words.reduce((tab, word) => tab.openLink(link(word)), new WordsTab());

  it('updates one entry when it is opened twice, or a later one is', () => {
    expect(after('ca', 'ca', 'cats').words()).toEqual(['cats']);
  });

  it('that takes moves back is offered, and the longer game stays if it is accepted', () => {
    const tab = after('ca', 'cats', 'ca');
    expect([tab.game.word, tab.words()]).toEqual(['cats', ['cats']]);
    expect(tab.remark).toContain('takes moves back');
    tab.saved.takeBack();
    expect([tab.saved.takeBack, tab.openLink(link('car')).words()]).toEqual([
      null,
      ['car', 'cats'],
    ]);
  });

  it('never replaces a saved game', () => {
    expect(after('cat', 'car', 'cars', 'cats').words()).toEqual(['cats', 'cars']);
  });

  it('opens beside a game that it may not change', () => {
    const tab = after('ca').change({ solo: 'yes' }).openLink(link('cat')).openLink(link('cat'));
    expect(tab.words()).toEqual(['cat', 'ca']);
  });
});

describe('a link of an earlier release', () => {
  it('extends a game that version 1 saved', () => {
    localStorage.setItem(KEY, version1('ca'));
    const { saved } = new WordsTab().openLink(oldLinkOf('cat'));
    expect(saved.list.entries()).toMatchObject([{ key: KEY, game: { word: 'cat' } }]);
  });

  it('keeps its notes when it is a move behind, and says that both are kept', () => {
    const tab = new WordsTab().openLink(linkOf('cat', 'a'));
    for (const _ of 'twice') tab.openLink('#word=ca&notes=Good&id=a&format=2&v=2');
    expect(tab.games()).toEqual([{ word: 'ca', notes: 'Good' }, { word: 'cat' }]);
  });
});

it('keeps apart two games that start alike, by their identity', () => {
  const tab = new WordsTab().start('ca', { notes: 'mine' });
  const { id } = tab.saved;
  expect(tab.start('c').openLink(linkOf('cat', id)).game).toEqual({ word: 'cat', notes: 'mine' });
  expect(tab.openLink(linkOf('cats', 'another')).words()).toEqual(['cats', 'cat', 'c']);
});

describe('a link that is a copy', () => {
  it('replaces its ancestor, whose name stays, and an older one changes nothing', () => {
    const coach = new WordsTab().start('cat', { notes: 'Develops the bishop' });
    coach.saved.rename(coach.saved.key, 'Lesson');
    const first = copyOf(coach);
    const pupil = elsewhere().openLink(first).change({ notes: 'Develops the knight' });
    coach.openLink(copyOf(pupil)).openLink(first);
    expect(coach.games()).toEqual([{ word: 'cat', notes: 'Develops the knight' }]);
    expect(coach.saved.list.entry(coach.saved.key).name).toBe('Lesson');
  });

  it('is kept beside a game that has gone on, with its notes', () => {
    const coach = new WordsTab().start('ca');
    const pupil = elsewhere().openLink(copyOf(coach)).change({ notes: 'Why?' });
    coach.change({ word: 'cat' }).openLink(copyOf(pupil));
    expect(coach.games()).toEqual([{ word: 'ca', notes: 'Why?' }, { word: 'cat' }]);
    expect(coach.remark).toContain('both are kept');
  });

  it('never replaces the game of which it left something out', () => {
    const coach = new WordsTab().start('ca', { solo: 'yes' });
    const [first, second] = [copyOf(coach), copyOf(coach.change({ word: 'cat' }))];
    const pupil = elsewhere().openLink(first).openLink(second).change({ word: 'cats' });
    expect([pupil.words(), coach.openLink(first).words()]).toEqual([['cats'], ['cat']]);
    expect(coach.openLink(copyOf(pupil)).words()).toEqual(['cats', 'cat']);
  });
});
