import { describe, expect, it } from 'vitest';
import { makeBackup, restoreBackup } from '../../../src/shared/storage/backup.ts';
import { Progress } from '../../../src/shared/storage/progress.ts';
import { storage } from '../../../src/shared/storage/safe-storage.ts';
import { loadSetting, saveSetting } from '../../../src/shared/storage/settings.ts';
import {
  FakeStorage,
  WordsTab,
  clearStorage,
  setFull,
  useFakeStorage,
} from '../../helpers/storage.ts';

useFakeStorage();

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

  it('that storage refuses is announced, and later added to what another tab has reached', () => {
    setFull(true);
    new Progress('dots').add(3);
    expect(storage.notice).toContain('Storage is full');
    setFull(false);
    localStorage.setItem('parlour-games:progress:dots', '{"version":1,"reached":[1]}');
    storage.retry();
    expect([storage.notice, new Progress('dots').load()]).toEqual(['', [1, 3]]);
  });

  it('of a newer version is left as it is', () => {
    localStorage.setItem('parlour-games:progress:dots', '{"version":2}');
    new Progress('dots').add(1);
    expect(localStorage['parlour-games:progress:dots']).toBe('{"version":2}');
  });
});

describe('the backup file', () => {
  it('restores all games of every kind, the settings and the progress, and counts them', async () => {
    new WordsTab().start('cat');
    new WordsTab(localStorage, 'other').start('dog');
    saveSetting('sound', false);
    new Progress('dots').add(1, 2);
    new Progress('turkey').add(4);
    const before = { ...localStorage };
    localStorage.setItem('another-site', '"private"');
    const file = await makeBackup();
    clearStorage();
    expect(await restoreBackup(file)).toBe('Restored 2 games. Added 3 results to your progress.');
    expect(await restoreBackup(file)).toBe('Restored 0 games; 2 already here.');
    expect({ ...localStorage }).toEqual(before);
  });

  it('of an earlier release is the same game if it is equal or was changed here, and else is kept beside', async () => {
    const entry = (word, bottom) => {
      const game = { word, bottom };
      return { version: 2, id: 'a', name: '', savedAt: 1, line: '', format: 2, game };
    };
    const restore = (item) =>
      restoreBackup(JSON.stringify({ version: 1, backup: { 'parlour-games:words:1-2': item } }));
    await restore(entry('ca', 'white'));
    expect(await restore(entry('ca', 'black'))).toContain('1 already here');
    const tab = new WordsTab().change({ word: 'cat' });
    expect(await restore(entry('ca', 'white'))).toContain('1 already here');
    expect(await restore(entry('cats', 'white'))).toContain('both copies are kept');
    expect(tab.words()).toEqual(['cat', 'cats']);
  });

  it('brings a corrected note as it was written, however many changes ago the copies parted', async () => {
    const home = new WordsTab().start('cat', { notes: 'Develops the bishop' });
    const first = await makeBackup();
    for (let key = 0; key < 200; key++) home.change({ notes: `Develops ${key}` });
    home.change({ notes: 'Develops the knight' }).saved.rename(home.saved.key, 'Tom');
    const second = await makeBackup();
    const club = new WordsTab(new FakeStorage());
    await restoreBackup(first);
    expect(await restoreBackup(second)).toBe('Restored 1 game; 1 brought yours up to date.');
    expect(await restoreBackup(first)).toBe('Restored 0 games; 1 already here.');
    expect(club.saved.list.entries()).toMatchObject([
      { name: 'Tom', game: { notes: 'Develops the knight' } },
    ]);
  });

  it('writes over no setting or progress', async () => {
    saveSetting('sound', false);
    new Progress('dots').add(1);
    const file = await makeBackup();
    saveSetting('sound', true);
    localStorage.setItem('parlour-games:progress:dots', '{"version":1,"reached":[2]}');
    await restoreBackup(file);
    expect([loadSetting('sound', false), new Progress('dots').load()]).toEqual([true, [2, 1]]);
  });

  it('counts what it cannot read, and each time what storage will not take', async () => {
    new WordsTab().start('cat');
    const { backup } = JSON.parse(await makeBackup());
    clearStorage();
    setFull(true);
    const bad = { 'parlour-games:words:1': 5, 'another-site': {}, 'parlour-games:progress:a': {} };
    const file = JSON.stringify({ version: 1, backup: { ...backup, ...bad } });
    const report =
      'Restored 0 games; 1 not saved, because storage has no room; 3 could not be read.';
    expect([await restoreBackup(file), await restoreBackup(file)]).toEqual([report, report]);
  });

  it.each([
    ['', 'not a backup'],
    ['1. e4 e5', 'not a backup'],
    ['{"version":1,"backup":{"parl', 'cut short'],
    ['{"version":1,"backup":"text"}', 'not a backup'],
    ['{"version":3,"backup":{}}', 'newer'],
    ['{"version":3,"other":{}}', 'newer'],
  ])('refuses %j with the cause', async (text, cause) => {
    await expect(restoreBackup(text)).rejects.toThrow(cause);
  });
});
