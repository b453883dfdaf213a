import { describe, expect, it } from 'vitest';
import {
  ALL_PUZZLES,
  TASKS,
  fragmentOf,
  loadSolved,
  markSolved,
  placeAfter,
  placeAt,
} from '../../../src/chess/learn/course.ts';
import { makeBackup, restoreBackup } from '../../../src/shared/storage/backup.ts';
import { clearStorage, useFakeStorage } from '../../helpers/storage.ts';

useFakeStorage();

describe('the course', () => {
  it('has a link to each lesson and each puzzle', () => {
    const places = [...TASKS.map(([first]) => first), ...ALL_PUZZLES];
    expect(places.map(fragmentOf).map(placeAt)).toEqual(places);
    expect(placeAt('#puzzle=7')).toEqual({ puzzle: 7 });
  });

  it.each(['#puzzle=0', '#puzzle=301', '#puzzle=1.5', '#puzzle=', '#lesson=dragon'])(
    'says that %s is not there',
    (fragment) => {
      expect(() => placeAt(fragment)).toThrow(
        `There is no ${fragment.slice(1, 7)} "${fragment.slice(8)}"`,
      );
    },
  );

  it('leads from the last lesson to the puzzles, and from the last puzzle to one that is left', () => {
    markSolved({ puzzle: 1 });
    expect([TASKS.flat().at(-1), ALL_PUZZLES.at(-1)].map(placeAfter)).toEqual([
      { puzzle: 1 },
      { puzzle: 2 },
    ]);
  });

  it('opens progress of version 1, and goes on at the first task that is not solved', () => {
    localStorage.setItem(
      'parlour-games:progress:chess-lessons',
      '{"version":1,"reached":[11,51,52]}',
    );
    localStorage.setItem('parlour-games:progress:chess-puzzles', '{"version":1,"reached":[7]}');
    expect(['', '#lesson=Knight'].map(placeAt)).toEqual([
      { lesson: 0, task: 1 },
      { lesson: 4, task: 2 },
    ]);
    expect(ALL_PUZZLES.filter(loadSolved())).toEqual([{ puzzle: 7 }]);
  });

  it('is part of the backup', async () => {
    const places = [TASKS[4][1], { puzzle: 7 }];
    places.forEach(markSolved);
    const backup = await makeBackup();
    clearStorage();
    expect(places.filter(loadSolved())).toEqual([]);
    await restoreBackup(backup);
    expect(places.filter(loadSolved())).toEqual(places);
  });
});
