import { describe, expect, it } from 'vitest';
import { makeBackup, restoreBackup } from '../../../src/shared/storage/backup.ts';
import { CurrentGame } from '../../../src/shared/storage/current-game.ts';
import { GameList } from '../../../src/shared/storage/game-list.ts';
import { Progress } from '../../../src/shared/storage/progress.ts';
import { loadSetting, saveSetting } from '../../../src/shared/storage/settings.ts';
import { WORDS, clearStorage, fillStorage, useFakeStorage } from '../../helpers/storage.ts';

useFakeStorage();

const list = (name = 'words') => new GameList({ ...WORDS, name }, () => {});
const restore = (text) => restoreBackup(text, list());
const words = () =>
  list()
    .entries()
    .map(([, { game }]) => game.word)
    .toSorted();
function saved(word, name?) {
  const current = new CurrentGame(list(name), { word: '' });
  current.save({ word });
  return current;
}

describe('a setting', () => {
  it('opens from version 1, and holds any JSON', () => {
    localStorage.setItem('parlour-games:setting:sound', '{"version":1,"on":false}');
    saveSetting('clock', { minutes: 5 });
    expect([loadSetting('sound', true), loadSetting('clock', {})]).toEqual([false, { minutes: 5 }]);
  });

  it.each(['{"ver', '{"version":2,"value":"no"}', '{"version":3,"value":false}'])(
    'is the usual one in place of %s',
    (text) => {
      localStorage.setItem('parlour-games:setting:sound', text);
      expect(loadSetting('sound', true)).toBe(true);
    },
  );
});

describe('progress', () => {
  it('only grows, whichever tab adds to it', () => {
    new Progress('dots').add(3);
    new Progress('dots').add(1, 3);
    expect(localStorage['parlour-games:progress:dots']).toBe('{"version":1,"reached":[3,1]}');
  });

  it('of a newer version is left as it is', () => {
    localStorage.setItem('parlour-games:progress:dots', '{"version":2}');
    new Progress('dots').add(1);
    expect(localStorage['parlour-games:progress:dots']).toBe('{"version":2}');
  });
});

describe('the backup file', () => {
  it('restores all games of every kind, the settings and the progress', () => {
    saved('cat');
    saved('dog', 'other');
    saveSetting('sound', false);
    new Progress('dots').add(1, 2);
    new Progress('turkey').add(4);
    const before = { ...localStorage };
    localStorage.setItem('another-site', '"private"');
    const file = makeBackup();
    clearStorage();
    expect(restore(file)).toBe('Restored 2 games.');
    expect(restore(file)).toBe('Restored 0 games; 2 already here.');
    expect([{ ...localStorage }, new Progress('turkey').load()]).toEqual([before, [4]]);
  });

  it('of version 1 opens', () => {
    const game = '{"version":1,"savedAt":1,"title":"A","game":{"text":"cat"}}';
    restore(`{"version":1,"backup":{"parlour-games:words:1-2":${game}}}`);
    expect(list().game('parlour-games:words:1-2')).toEqual({ word: 'cat' });
  });

  it('only adds: it writes over no game, setting or progress', () => {
    const [goneOn, parted] = [saved('ca'), saved('dog')];
    saveSetting('sound', false);
    new Progress('dots').add(1);
    const file = makeBackup();
    goneOn.save({ word: 'cat' });
    parted.save({ word: 'dot' });
    saveSetting('sound', true);
    localStorage.setItem('parlour-games:progress:dots', '{"version":1,"reached":[2]}');
    expect(restore(file)).toBe(
      'Restored 1 game; 1 differed from yours, so both copies are kept; 1 already here.',
    );
    expect(restore(file)).toBe('Restored 0 games; 2 already here.');
    expect(words()).toEqual(['cat', 'dog', 'dot']);
    expect([loadSetting('sound', false), new Progress('dots').load()]).toEqual([true, [2, 1]]);
  });

  it('brings a game up to date, and keeps both of its names', () => {
    const current = saved('ca');
    list().rename(current.key, 'Tom');
    const before = { ...localStorage };
    current.save({ word: 'ca', notes: 'A pet' });
    list().rename(current.key, 'Felix');
    const file = makeBackup();
    Object.assign(localStorage, before);
    expect([restore(file), restore(file)]).toEqual([
      'Restored 1 game; 1 merged with yours.',
      'Restored 0 games; 1 already here.',
    ]);
    expect(list().entries()).toMatchObject([
      [current.key, { name: 'Tom / Felix', game: { notes: 'A pet' } }],
    ]);
  });

  it('counts what it cannot read, and what storage will not take', () => {
    saved('cat');
    const { backup } = JSON.parse(makeBackup());
    clearStorage();
    fillStorage();
    const bad = { 'parlour-games:words:1': 5, 'another-site': {}, 'parlour-games:progress:a': {} };
    expect(restore(JSON.stringify({ version: 1, backup: { ...backup, ...bad } }))).toBe(
      'Restored 0 games; storage would not take 1; 3 could not be read.',
    );
  });

  it.each([
    ['', 'not a backup'],
    ['1. e4 e5', 'not a backup'],
    ['{"version":1,"backup":{"parl', 'cut short'],
    ['{"version":1,"backup":"text"}', 'not a backup'],
    ['{"version":2,"backup":{}}', 'newer'],
    ['{"version":2,"other":{}}', 'newer'],
  ])('refuses %j with the cause', (text, cause) => {
    expect(() => restore(text)).toThrow(cause);
  });
});
