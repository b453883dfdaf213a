// Makes up classes for each course system, and marks them. Each hand-in is worth a different score,
// so a cell shows whose work it was given. It must hold what the true facts give, or stay as it was.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import Papa from 'papaparse';
import { beforeEach, expect, it, vi } from 'vitest';
import { run } from '../../src/checker/command/check.ts';
import { NO_PROGRAMS } from '../helpers/check.ts';
import { scratchFolder } from '../helpers/command.ts';
import { zipped } from '../helpers/hand-ins.ts';

const { path, write } = scratchFolder();
const [FULL, PENALTY] = [100, 30];
const ASSIGNMENT = write(
  'week.json',
  JSON.stringify({
    rules: ['files', 'inline-style'],
    files: ['index.html'],
    points: { files: 50, 'inline-style': 50 },
    deduct: { 'inline-style': 1 },
    late: [{ hours: 24, penalty: PENALTY }],
  }),
);

beforeEach(() => {
  Object.entries(NO_PROGRAMS).forEach(([name, value]) => vi.stubEnv(name, value));
  vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  for (const kind of ['log', 'error']) vi.spyOn(console, kind).mockImplementation(() => {});
});

/** Work that loses so many points. */
function work(faults) {
  const styled = Array.from({ length: faults }, (_, i) => `<x-${i} style="top: 0"></x-${i}>`);
  const links = '<link rel="stylesheet" href="style.min.css"><script src="app.js"></script>';
  return { 'index.html': links + styled.join(''), 'style.min.css': 'p { top: 0 }', 'app.js': ';' };
}

const student = fc.record({
  first: fc.constantFrom('Ann', 'Bo', 'Ann Marie', 'Zoë'),
  last: fc.constantFrom('Lee', 'Ng', 'Li', "O'Neil", 'Red'),
  group: fc.constantFrom('Red', 'Blue', 'Lee', 'Team 1', 'Team 11'),
  /** The work is due at the end of 20 November. */
  day: fc.constantFrom(20, 20, 21, 23),
  hasExtension: fc.boolean(),
  history: fc.constantFrom('once', 'once', 'again', 'comment', 'forgot a file', 'text', 'nothing'),
  isZipped: fc.boolean(),
  suffix: fc.constantFrom('', '-1', '-7', '-3f2504e0-4f89-41d3-9a0c-0305e82c3301'),
  cell: fc.constantFrom('', '', '', '', 'EX', '3'),
});

/** The attempts, each with its hour of that day. `keepsAll` is for a download that has them all. */
async function attemptsOf({ id, history, isZipped }, keepsAll) {
  const packed = async (files) => (isZipped ? { 'a.zip': await zipped(files) } : files);
  const { 'app.js': script, ...rest } = work(id);
  const whole = await packed(work(id));
  if (history === 'nothing') return [];
  if (history === 'text') return [[10, {}]];
  if (!keepsAll || history === 'once') return [[10, whole]];
  if (history === 'comment') {
    return [
      [10, whole],
      [11, {}],
    ];
  }
  if (history === 'again') {
    return [
      [9, await packed(work(id + 12))],
      [10, whole],
    ];
  }
  return [
    [10, await packed(rest)],
    [11, { 'app.js': script }],
  ];
}

const moodleTime = (day) => `Friday, ${day} November 2026, 10:00 AM`;
const MOODLE = {
  head: 'Identifier,Full name,Status,Group,Grade,Maximum Grade,Last modified (submission)',
  hasExtensions: true,
  row: (one, own) => [
    `Participant ${one.id}`,
    `${one.first} ${one.last}`,
    `Submitted for grading${one.hasExtension ? ` - Extension granted until: ${moodleTime(24)}` : ''}`,
    own === one && !one.isInGroup ? '' : one.group,
    one.cell,
    FULL,
    moodleTime(own.day),
  ],
  file: ({ first, last, id }, _, name) =>
    `${first} ${last.replace("'", '')}_${id}_assignsubmission_${name ? `file/${name}` : 'onlinetext/onlinetext.html'}`,
};
const SYSTEMS = {
  Moodle: MOODLE,
  'Moodle, in groups': {
    ...MOODLE,
    hasGroups: true,
    // The groups' ids are also ids of students, but of other students.
    file: ({ group, id }, _, name) =>
      `${group}_${id + 1}_assignsubmission_${name ? `file/${name}` : 'onlinetext/onlinetext.html'}`,
  },
  Canvas: {
    head: 'Student,ID,SIS User ID,Grade (991)',
    row: ({ first, last, id, cell }) => [`${last}, ${first}`, id, id + 1, cell],
    file({ first, last, id, day, suffix }, _, name, index) {
      const who = `${(last + first).toLowerCase().replace(/\P{L}/gu, '')}${day > 20 ? '_LATE' : ''}_${id}`;
      return name ? `${who}_${700 + index}_${name.replace('.', `${suffix}.`)}` : `${who}_text.html`;
    },
  },
  Blackboard: {
    head: 'Last Name,First Name,Username,Grade [Total Pts: 100 Score] |55',
    keepsAll: true,
    row: ({ first, last, id, cell }) => [last, first, `u${id}`, cell],
    file: ({ id, day }, hour, name) =>
      `Week_u${id}_attempt_2026-11-${day}-${`${hour}`.padStart(2, 0)}-00-00${name ? `_${name}` : '.txt'}`,
  },
  Brightspace: {
    head: 'OrgDefinedId,Last Name,First Name,Grade Points Grade <Numeric MaxPoints:100>',
    keepsAll: true,
    // Its download has other ids than its grade book, and some of them are equal by chance.
    row: ({ first, last, id, cell }) => [`#${id * 6}`, last, first, cell],
    file: ({ first, last, id, day }, hour, name) =>
      name && `${id}-900 - ${first} ${last} - Nov ${day}, 2026 ${hour}00 AM - ${name}`,
  },
  Sakai: {
    head: 'Display ID,ID,Last Name,First Name,grade',
    row: ({ first, last, id, cell }) => [`u${id}`, `u${id}`, last, first, cell],
    file: ({ first, last, id }, _, name) =>
      `Week/${last}, ${first}(u${id})/${name ? `Submission attachment(s)/${name}` : 'a_submissionText.html'}`,
    more: ({ first, last, id, day }) => ({
      [`Week/${last}, ${first}(u${id})/timestamp.txt`]: new Date(2026, 10, day, 10).toISOString(),
    }),
  },
};

/** Returns each student's cell before and after, with the mark that is due to them, if any is. */
async function markClass(system, drawn) {
  const students = drawn.map((one, index) => ({
    ...one,
    id: index + 1,
    isInGroup: system.hasGroups,
  }));
  students[0].history = 'once';
  const ownerFor = (one) =>
    system.hasGroups ? students.find(({ group }) => group === one.group) : one;
  const files = {};
  for (const one of new Set(students.map(ownerFor))) {
    for (const [hour, attempt] of await attemptsOf(one, system.keepsAll)) {
      const parts =
        Object.keys(attempt).length > 0 ? Object.entries(attempt) : [['', 'See my mail']];
      for (const [index, [name, content]] of parts.entries()) {
        const file = system.file(one, hour, name, index);
        if (file) Object.assign(files, { [file]: content }, system.more?.(one));
      }
    }
  }
  const sheet = Papa.unparse([
    system.head.split(','),
    ...students.map((one) => system.row(one, ownerFor(one))),
  ]);
  const download = write('download.zip', await zipped(files, undefined, { level: 0 }));
  const book = [
    '--gradebook',
    write('book.csv', sheet),
    '--column',
    'Grade',
    '--out',
    path('out.csv'),
    '--force',
  ];
  await run([download, '--assignment', ASSIGNMENT, '--due', '2026-11-20 23:59', ...book]);

  const [head, ...rows] = Papa.parse(readFileSync(path('out.csv'), 'utf8')).data;
  return students.map((one, index) => {
    const { id, day, history } = ownerFor(one);
    const daysLate = system.hasExtensions && one.hasExtension ? 0 : day - 20;
    const earned = daysLate > 1 ? 0 : FULL - id - daysLate * PENALTY;
    const isDue = one.cell !== 'EX' && !['text', 'nothing'].includes(history);
    const now = rows[index][head.findIndex((heading) => /^grade/i.test(heading))];
    return { before: one.cell, now, due: isDue ? String(earned) : undefined };
  });
}

it.each(Object.keys(SYSTEMS))('enters the right mark or none: %s', async (name) => {
  const cells = [];
  const classes = fc.array(student, { minLength: 4, maxLength: 12, size: 'max' });
  const property = fc.asyncProperty(classes, async (drawn) => {
    const marked = await markClass(SYSTEMS[name], drawn);
    expect(marked.filter(({ before, now, due }) => now !== before && now !== due)).toEqual([]);
    cells.push(...marked.filter(({ due }) => due));
  });
  await fc.assert(property, { seed: 30, numRuns: Number(process.env.CLASSES ?? 5) });
  // Holding every mark would be safe too, but of no use.
  expect(cells.filter(({ now, due }) => now === due).length / cells.length).toBeGreaterThan(0.3);
});
