import { describe, expect, it } from 'vitest';
import { toAssignment } from '../../src/checker/assignment.ts';
import { parseDue, timeIn, timeInName, timeInStamp } from '../../src/checker/class/dates.ts';
import { readHandIn } from '../../src/checker/intake/intake.ts';
import { readRoster } from '../../src/checker/node/roster.ts';
import { TURKEY } from '../../src/checker/turkey/assignment.ts';
import { check, wordsOf } from '../helpers/check.ts';
import { scratchFolder } from '../helpers/command.ts';
import { withMarkup, zipped } from '../helpers/hand-ins.ts';
import { marked } from '../helpers/marks.ts';
import { CLASSIC } from '../helpers/turkey-solutions.ts';

const { path, write } = scratchFolder();
const FAULTY = withMarkup('<font>');
const [good, bad] = [await zipped(CLASSIC), await zipped(FAULTY)];
const renamed = (files, rename) =>
  Object.fromEntries(Object.entries(files).map(([name, content], i) => [rename(name, i), content]));
const local = (...parts) => new Date(2026, 10, ...parts).getTime();

const rosterOf = (paths, each = false) => readRoster(paths, each, ['Chip.js']);

async function verdictsOf(paths, each) {
  const { submissions } = await rosterOf(paths, each);
  return Promise.all(
    submissions.map(
      async ({ student, source }) => `${student?.id} ${(await check(source)).verdict}`,
    ),
  );
}

async function filesIn(given) {
  const { submissions } = await rosterOf([given]);
  return Promise.all(
    submissions.map(
      async ({ student, source }) =>
        `${student?.id} ${[...(await readHandIn(source)).files.keys()]}`,
    ),
  );
}

/** The download as a zip and as a folder. */
async function bothForms(name, files) {
  for (const [file, content] of Object.entries(files)) write(`${name}/${file}`, content);
  return [write(`${name}.zip`, await zipped(files)), path(name)];
}

/** In each, the last attempt of student 11 is sound, and that of 12 is not. */
const DOWNLOADS = {
  Canvas: {
    'leeann_11_900_game.zip': bad,
    'leeann_11_950_game-1.zip': good,
    'ngbo_LATE_12_901_my_1_2_game.zip': bad,
  },
  'Canvas, with loose files that it has numbered': {
    ...renamed(
      CLASSIC,
      (name, i) => `submissions/leeann_11_90${i}_${name.replace('.css', '-2.css')}`,
    ),
    ...renamed(FAULTY, (name, i) => `submissions/ngbo_12_91${i}_${name}`),
  },
  'Canvas, anonymous': {
    'anon_11_900_game.zip': good,
    'LATE_anon_12_901_game.zip': bad,
  },
  Moodle: {
    ...renamed(CLASSIC, (name) => `Ann Lée_11_assignsubmission_file_/${name}`),
    'Ann Lée_11_assignsubmission_onlinetext_/onlinetext.html': '<font>',
    'Bo Ng_12_assignsubmission_file/game.zip': bad,
    '__MACOSX/Cy_13_assignsubmission_file/._game.zip': '',
  },
  'Moodle, flat': {
    ...renamed(CLASSIC, (name) => `Ann Lée_11_assignsubmission_file_${name}`),
    'Bo Ng_12_assignsubmission_file_game.zip': bad,
  },
  Blackboard: {
    'Week_3_11_attempt_2026-11-19-23-00-00_game.zip': bad,
    'Week_3_11_attempt_2026-11-20-09-00-00_game.zip': good,
    'Week_3_11_attempt_2026-11-20-09-00-00.txt': 'Name: Ann Lée (11)\r\nAssignment: Week 3\r\n',
    'Week_3_12_attempt_2026-11-20-09-00-00_game.zip': bad,
  },
  Brightspace: {
    '11-70 - Ann Lée-Roy - Nov 9, 2026 900 PM - game.zip': bad,
    '11-70 - Ann Lée-Roy - Nov 20, 2026 900 AM - my - game.zip': good,
    '12-70 - Bo Ng - Nov 20, 2026 1205 AM/game.zip': good,
    '12-70 - Bo Ng - Nov 20, 2026 1205 PM/game.zip': bad,
    'index.html': '<table></table>',
  },
  Sakai: {
    'Week 3 (HTML)/Lée, Ann(11)/Submission attachment(s)/game.zip': good,
    'Week 3 (HTML)/Lée, Ann(11)/Feedback Attachment(s)/notes.html': '<font>',
    'Week 3 (HTML)/Lée, Ann(11)/Adjuntos al comentario/notes.html': '<font>',
    'Week 3 (HTML)/Lée, Ann(11)/feedbackText.html': '<font>',
    'Week 3 (HTML)/Lée, Ann(11)/timestamp.txt': '20261120090000123',
    'Week 3 (HTML)/Ng, Bo(12)/Submission attachment(s)/game.zip': bad,
    'Week 3 (HTML)/grades.csv': '',
  },
};
const PATHS = Object.fromEntries(
  await Promise.all(
    Object.entries(DOWNLOADS).map(async ([name, files]) => [name, await bothForms(name, files)]),
  ),
);

describe('a class’s download', () => {
  it.each(Object.keys(PATHS))(
    'gives each student’s last attempt, zipped or unpacked: %s',
    async (name) => {
      for (const download of PATHS[name]) {
        expect(await verdictsOf([download])).toEqual(['11 passed', '12 failed']);
        const { submissions, unplaced } = await rosterOf([download]);
        expect([submissions[0].path.startsWith(`${download}/`), unplaced]).toEqual([true, []]);
      }
    },
  );

  it('gives the names, the times and the late flag', async () => {
    const first = async (name, index = 0) => (await rosterOf([PATHS[name][0]])).submissions[index];
    expect(await first('Blackboard')).toMatchObject({
      student: { name: 'Ann Lée' },
      time: local(20, 9),
      earlierAttempts: 1,
    });
    expect(await first('Brightspace')).toMatchObject({
      student: { name: 'Ann Lée-Roy' },
      time: local(20, 9),
    });
    expect(await first('Sakai')).toMatchObject({ time: Date.UTC(2026, 10, 20, 9) });
    expect(await first('Canvas', 1)).toMatchObject({
      student: { name: 'ngbo' },
      isLate: true,
      time: undefined,
    });
  });

  it('is put together again after a shell has expanded it', async () => {
    const paths = Object.keys(DOWNLOADS.Blackboard).map((name) => path(`Blackboard/${name}`));
    expect(await verdictsOf(paths)).toEqual(['11 passed', '12 failed']);
  });

  it('holds each student, and not the class, to the limits', async () => {
    const files = (count, id) =>
      renamed(
        { ...CLASSIC, ...Array(count).fill('') },
        (name) => `A_${id}_assignsubmission_file/${name}`,
      );
    const all = { ...files(1100, 1), ...files(2001, 2), ...files(1100, 3) };
    for (const [name, content] of Object.entries(all)) write(`large/${name}`, content);
    const download = path('large');
    expect(await verdictsOf([download])).toEqual(['1 passed', '2 failed', '3 passed']);
  });

  it('lists a file that is nobody’s, and does not guess among attempts with unreadable dates', async () => {
    const [zip] = await bothForms('odd', {
      '11-70 - Ann - 9 lok. 2026 2100 - a.zip': good,
      '11-70 - Ann - 10 lok. 2026 800 - a.zip': good,
      'by mail.zip': good,
    });
    expect(await verdictsOf([zip])).toEqual(['11 failed']);
    expect((await rosterOf([zip])).unplaced).toEqual([`${zip}/by mail.zip`]);
  });

  it.each([
    (id) => `lee_${id}_9${id}_`,
    (id) => `Ann_${id}_assignsubmission_file/`,
    (id) => `Ann_${id}_assignsubmission_file_`,
    (id) => `Week_${id}_attempt_2026-11-20-09-00-00_`,
    (id) => `${id}-70 - Ann - Nov 20, 2026 900 AM - `,
    (id) => `Week/Lee, Ann(${id})/Submission attachment(s)/`,
  ])('is seen where the work is only a script, loose or zipped (%#)', async (start) => {
    const script = { 'Chip.js': 'class Chip {}' };
    for (const [name, content] of Object.entries({ ...script, 'a.zip': await zipped(script) })) {
      const files = { [start(11) + name]: content, [start(12) + name]: content };
      const [download] = await bothForms(`scripts-${start(0).replace(/\W/g, '.')}${name}-`, files);
      expect(await filesIn(download)).toEqual(['11 Chip.js', '12 Chip.js']);
    }
  });

  it('takes a loose script as a hand-in, and Canvas’s number off a required name', async () => {
    const [download] = await bothForms('again', {
      'lee_11_900_Chip.js': '',
      'lee_11_950_Chip-1.js': '',
      'ng_12_901_week-4.js': '',
    });
    expect(await filesIn(download)).toEqual(['11 Chip.js', '12 week-4.js']);
    expect(await filesIn(write('Chip.js', ';'))).toEqual(['undefined Chip.js']);
  });

  it('takes a script, not the zip beside it, and two folders of scripts as two hand-ins', async () => {
    const [beside] = await bothForms('beside', {
      'Chip.js': ';',
      'a.zip': await zipped({ 'b.js': ';' }),
    });
    expect(await filesIn(beside)).toEqual(['undefined Chip.js,a.zip']);
    const two = await check(
      { 'ann/Chip.js': ';', 'bo/Chip.js': ';' },
      toAssignment({ files: ['Chip.js'] }),
    );
    expect(wordsOf(two.findings)).toEqual([expect.stringContaining('several hand-ins')]);
  });

  it('gives a name in a code page the verdict that it has alone', async () => {
    const page = CLASSIC['turkey.html'].replace('turkey.css', 'główny.css');
    const files = renamed({ ...CLASSIC, 'turkey.html': page }, (name) =>
      name.replace('turkey.css', 'g@@wny.css'),
    );
    const zip = await zipped(files, (name) => `Ann_11_assignsubmission_file/${name}`, {
      useUnicodeFileNames: false,
    });
    const inCodePage = Buffer.from(
      zip.toString('latin1').replaceAll('g@@w', 'g\x88\xa2w'),
      'latin1',
    );
    expect(await verdictsOf([write('polish.zip', inCodePage)])).toEqual(['11 passed']);
  });

  it.each([
    [
      'lee_11_link.html',
      '<head><title>A</title></head><a href="https://a.example/">Go</a>',
      'https://a.example/ Go',
    ],
    ['anon_x7Kq2_text.html', '<p>See&nbsp;my mail</p>', 'See my mail'],
    ['Ann_11_assignsubmission_onlinetext/onlinetext.html', '<p>Hello</p>', 'Hello'],
    [
      'W_ann_attempt_2026-11-20-09-00-00.txt',
      'Name: Ann (ann)\nSubmission Field:\nHello\n\nComments:\nThere are no student comments.\n\nFiles:\nNone',
      'Submission Field: Hello',
    ],
  ])('holds a text or a link, and shows it: %s', async (name, content, typed) => {
    const download = write(`typed-${content.length}.zip`, await zipped({ [name]: content }));
    expect((await rosterOf([download])).submissions).toMatchObject([
      { typed, hold: { about: 'work' } },
    ]);
  });

  it('is not seen in a student’s own names', async () => {
    const files = {
      ...CLASSIC,
      'img_10_200_a.gif': '',
      'img_11_200_a.gif': '',
      'art, old(1)/b/a.gif': '',
    };
    const dated = renamed(CLASSIC, (name) => name.replace('.html', '_2026_1120_final.html'));
    for (const handIn of [
      ...(await bothForms('own', files)),
      ...(await bothForms('dated', dated)),
    ]) {
      expect(await verdictsOf([handIn])).toEqual(['undefined passed']);
    }
  });
});

describe('--each', () => {
  it('takes every entry as a hand-in, be it a zip, a folder or a page', async () => {
    const files = {
      'ann.zip': good,
      ...renamed(FAULTY, (name) => `bo/${name}`),
      'cy.html': '<meta charset="utf-8">',
      '.DS_Store': '',
    };
    for (const folder of await bothForms(
      'each',
      renamed(files, (name) => `Class 3/${name}`),
    )) {
      expect(await verdictsOf([folder], true)).toEqual(['ann passed', 'bo failed', 'cy passed']);
    }
  });

  it.each([
    ['ann/turkey.html', 'ann/turkey.css'],
    ['ann/game.html', 'ann/game.js'],
    ['ann/index.html', 'ann/about.html'],
    ['ann/Chip.js'],
    ['index.html', 'js/app.js'],
  ])('sees that %s is the work of the only student', async (...names) => {
    const files = Object.fromEntries(names.map((name) => [name, ';']));
    for (const folder of await bothForms(`${names.join().replaceAll('/', '-')}/ann`, files)) {
      expect((await rosterOf([folder], true)).submissions).toMatchObject([
        { student: { id: 'ann' } },
      ]);
    }
  });
});

describe('lateness', () => {
  const assignment = { ...toAssignment({ points: { files: 100 } }), late: TURKEY.late };
  const due = parseDue('2026-11-20 10:00');
  const judged = async ({ time, ...timing }, adjustment?) => {
    const facts = { timing: { due, handedIn: time, ...timing }, adjustment };
    const { score, findings, notes, holds } = marked(
      await check(CLASSIC, assignment),
      undefined,
      facts,
    );
    return [score, holds[0]?.reason ?? [...findings, ...notes][0].message];
  };

  it.each([
    [{ time: local(20, 10) }, 100, 'only parsed'],
    [{ time: local(20, 10, 0, 1) }, 80, '1 minute late, and loses 20 points'],
    [{ time: local(21, 10) }, 80, '24 h 0 min late, and loses 20 points'],
    [{ time: local(21, 10, 0, 1) }, 0, 'is not accepted'],
    [{ time: local(23, 11), extension: local(23, 10) }, 80, 'extension until'],
    [{ isLate: false }, 100, 'only parsed'],
    [{ isLate: true }, null, 'marks it as late, but gives no time'],
    [{ time: local(25, 10), hasEarlierAttempts: true }, null, 'there is an earlier one'],
    [{ time: local(20, 11), extension: '?' }, null, 'extension cannot be read'],
    [{ handedIn: '3 lok' }, null, '"3 lok", cannot be read'],
    [{}, null, 'no time of handing in'],
  ])('follows the policy, or holds the mark: %j', async (timing, points, words) => {
    expect(await judged(timing)).toEqual([points, expect.stringContaining(words)]);
  });

  it.each([{ time: local(25, 10) }, {}])(
    'leaves a score of the teacher’s alone: %j',
    async (timing) => {
      expect((await judged(timing, { score: 60 }))[0]).toBe(60);
    },
  );

  it('goes by a due time with or without a zone, and takes a day to its end', () => {
    expect(
      ['2026-11-20', '2026-11-20T9:30', '2026-11-20 09:30 -0500', '2026-11-20T09:30:00.000Z'].map(
        parseDue,
      ),
    ).toEqual([
      local(20, 23, 59, 59),
      local(20, 9, 30),
      Date.UTC(2026, 10, 20, 14, 30),
      Date.UTC(2026, 10, 20, 9, 30),
    ]);
    expect(timeInStamp('2026-11-20T09:30:00.123456Z')).toBe(Date.UTC(2026, 10, 20, 9, 30));
    expect(timeInName('20 November, 2026 1149\u202fPM')).toBe(local(20, 23, 49));
  });

  it.each([
    'Tuesday, 3 November 2026, 9:05 PM',
    'Tuesday, November 3, 2026, 9:05\u202fpm',
    'mardi 3 novembre 2026, 21:05',
    'martes, 3 de noviembre de 2026, 21:05',
    'wtorek, 3 listopada 2026, 21:05',
    '2026年 11月 3日(火曜日) 21:05',
    '03.11.2026 21:05:00',
    '3-Nov-26 21:05',
    '11/3/26 9:05 PM',
    'mardi 3 novembre 2026, 21 h 05',
    '46329.87847',
  ])('reads a time as systems and spreadsheets write it: %s', (text) => {
    expect(timeIn(text, text.includes('/') ? ['11/20/26'] : [])).toBe(local(3, 21, 5));
  });

  it.each(['', '01/02/2026', '2026-02-30', '2026-11-20 25:00', '2026-11-20 +01:00'])(
    'refuses the due time %j',
    (text) => {
      expect(() => parseDue(text)).toThrow('must be like "2026-11-20 23:59"');
    },
  );
});
