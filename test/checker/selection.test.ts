import { describe, expect, it } from 'vitest';
import { toAssignment } from '../../src/checker/assignment.ts';
import { scoreOf } from '../../src/checker/score.ts';
import { JUDGES, TURKEY } from '../../src/checker/turkey/assignment.ts';
import { check, wordsOf } from '../helpers/check.ts';
import { without, zipped } from '../helpers/hand-ins.ts';
import { CLASSIC } from '../helpers/turkey-solutions.ts';

const GAME = CLASSIC['turkey.html'];
const BAD = '<p style="color: red">Trying';
const under = (folder, files = CLASSIC) =>
  Object.fromEntries(
    Object.entries(files).map(([name, content]) => [`${folder}/${name}`, content]),
  );
const withPages = (pages) => ({ ...without('turkey.html'), ...pages });
const strays = ({ notes }) =>
  notes.filter(({ problem }) => problem.code === 'stray').map(({ file }) => file);

describe('the page that is played', () => {
  it.each([
    ['turkey.html', withPages({ 'turkey - Copy.html': GAME, 'turkey.html': GAME })],
    ['turkey.html', withPages({ 'turkey (1).html': GAME, 'turkey.html': GAME })],
    ['turkey.html', { ...withPages({ 'turkey.html': BAD }), ...under('old') }],
    ['index.html', { ...withPages({ 'index.html': BAD }), ...under('backup') }],
    ['game.html', withPages({ 'game.html': GAME, 'gameOld.html': GAME, 'index.html': BAD })],
    ['test.html', withPages({ 'notes.html': BAD, 'test.html': GAME })],
    ['new/turkey.html', { ...under('new'), ...under('draft') }],
  ])('is %s, by its name and never by its merit (%#)', async (page, handIn) => {
    expect((await check(handIn, TURKEY)).page).toBe(page);
  });

  it('is the one that the assignment names', async () => {
    const assignment = toAssignment({ judge: 'turkey', page: 'b.html' }, JUDGES);
    expect((await check({ ...CLASSIC, 'b.html': BAD }, assignment)).page).toBe('b.html');
  });
});

describe('stray drafts', () => {
  const handIn = {
    ...CLASSIC,
    'turkey (1).html': BAD,
    'old/turkey.css': '<style>',
    'more.html': GAME,
  };

  it('are notes beside a judged page', async () => {
    const result = await check(handIn, TURKEY);
    expect([result.findings, strays(result)]).toEqual([
      [],
      ['more.html', 'turkey (1).html', 'old/turkey.css'],
    ]);
  });

  it('are only the copies of other files, in any other assignment', async () => {
    const result = await check(handIn, toAssignment({}));
    expect([result.findings, strays(result)]).toEqual([[], ['turkey (1).html', 'old/turkey.css']]);
  });

  it.each(['temp-converter.html', 'test.html', 'old-cars.html', 'copy.html', 'old/cars.html'])(
    'do not include %s, which is a draft of no other file',
    async (name) => {
      const result = await check({ ...CLASSIC, [name]: BAD }, toAssignment({}));
      expect([result.verdictOf('inline-style'), strays(result)]).toEqual(['failed', []]);
    },
  );

  it('count once they are linked or required, and always in a plain check', async () => {
    const linking = { ...handIn, 'turkey.html': `${GAME}<a href="turkey%20(1).html">More</a>` };
    const results = [
      await check(linking, TURKEY),
      await check(handIn, toAssignment({ files: ['turkey (1).html'] })),
      await check(handIn),
    ];
    expect(results.map((result) => result.verdictOf('inline-style'))).toEqual([
      'failed',
      'failed',
      'failed',
    ]);
  });
});

describe('several hand-ins', async () => {
  it.each([
    ['folders', { ...under('ann'), ...under('bo') }],
    ['zips', { 'ann.zip': await zipped(CLASSIC), 'bo.zip': await zipped(CLASSIC) }],
    ['a folder and a zip', { ...under('ann'), 'bo.zip': await zipped(CLASSIC) }],
    [
      'zips with a list',
      {
        'ann.zip': await zipped(CLASSIC),
        'bo.zip': await zipped(CLASSIC),
        'index.html': '<a href="ann.zip">',
      },
    ],
    ['pages', withPages({ 'ann.html': GAME, 'bo.html': GAME })],
  ])('are never passed or scored as one: %s', async (_, handIn) => {
    const result = await check(handIn, TURKEY);
    expect(wordsOf(result.findings)).toEqual([
      expect.stringMatching(/several hand-ins: "ann.*"bo/),
    ]);
    expect(scoreOf(result)).toBeNull();
  });

  it('include two versions of a game, because only the teacher can choose', async () => {
    const result = await check({ ...CLASSIC, 'turkey_final.html': GAME }, TURKEY);
    expect([result.findings[0].problem.names, scoreOf(result)]).toEqual([
      ['turkey.html', 'turkey_final.html'],
      null,
    ]);
  });

  it('are not seen in one site with a folder for each page', async () => {
    const page = '<meta charset="utf-8"><link rel="stylesheet" href="../css/a.css">';
    expect(
      (await check({ 'home/a.html': page, 'shop/a.html': page, 'css/a.css': 'p {}' })).passed,
    ).toBe(true);
  });
});
