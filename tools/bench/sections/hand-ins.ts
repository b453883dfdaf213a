import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { withCss, withPage, zipped } from '../../../test/helpers/hand-ins.ts';
import { CLASSIC, OLD_SCHOOL } from '../../../test/helpers/turkey-solutions.ts';
import type { Program } from '../../programs.ts';
import { table, target, timed } from '../report.ts';

type Files = Record<string, string | Uint8Array>;

interface Exercise {
  /** Writes what the command needs besides the class, and gives its flags for that. */
  setUp(folder: string): string;
  /** The students hand these in by turns. */
  answers: [files: Files, score: number][];
}

interface Run {
  seconds: number;
  megabytes: number;
  stdout: string;
}

const COMMAND = resolve('src/cli/launch.js');
/** Linear time gives a ratio of 10 at the most, and quadratic time up to 100. */
const LINEAR = 12;
/** A shared computer's speed drifts, so the two classes that are compared take turns. */
const ROUNDS = 3;
const PEAK_MEMORY = `data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))`;

const TURKEY: Exercise = {
  setUp: () => '--game turkey',
  answers: [
    [CLASSIC, 100],
    [OLD_SCHOOL, 100],
    [CLASSIC, 100],
    [withPage('" day"', '" days"'), 95],
    [withCss('p { a: b }'), 93],
  ],
};

const tipFile = (name: string): string => readFileSync(`src/checker/examples/tip/${name}`, 'utf8');
const tipAnswer = (before = '', after = ''): Files =>
  Object.fromEntries(
    ['index.html', 'style.css', 'tip.js'].map((name) => [
      name,
      tipFile(`answer/${name}`).replace(before, after),
    ]),
  );
const TWO_MORE_TESTS = `test.each([['20', '23.00'], ['7.5', '8.63']])('adds to %s', async (bill, total) => {
  await fillIn(/bill/i, bill);
  await calculate();
  expect(screen.getByRole('status')).toHaveTextContent(total);
});`;

const TIP: Exercise = {
  setUp(folder) {
    writeFileSync(join(folder, 'tip.json'), tipFile('assignment.json'));
    writeFileSync(join(folder, 'tip.test.js'), tipFile('tip.test.js') + TWO_MORE_TESTS);
    return '--assignment tip.json';
  },
  answers: [
    [tipAnswer(), 20],
    [tipAnswer(), 20],
    [tipAnswer(), 20],
    [tipAnswer('bill * percent', 'bill * 15'), 16],
    [tipAnswer('font-family', 'font-famly'), 19],
  ],
};

export const NEEDS: Program[] = ['chromium', 'default-jre-headless'];

export async function run(): Promise<void> {
  const rounds: [turkeys: Run, hundred: Run][] = [];
  for (let round = 0; round < ROUNDS; round++) {
    rounds.push([
      await inScratch((folder) => markClass(folder, TURKEY, 100)),
      await inScratch((folder) => markClass(folder, TIP, 100)),
    ]);
  }
  const ratioOf = ([turkeys, hundred]: Run[]): number => hundred.seconds / turkeys.seconds;
  console.log(
    `Five tests ÷ a turkey, by round: ${rounds.map((one) => ratioOf(one).toFixed(2)).join(', ')}`,
  );
  const [turkeys, hundred] = rounds.toSorted((a, b) => ratioOf(a) - ratioOf(b))[ROUNDS >> 1];
  const few = await inScratch((folder) => markClass(folder, TIP, 30));
  const many = await inScratch((folder) => markClass(folder, TIP, 300));
  const small = await inScratch((folder) => checkSite(folder, 200));
  const large = await inScratch((folder) => checkSite(folder, 2000));

  const row = (task: string, { seconds, megabytes }: Run, beside?: Run): string[] => [
    task,
    seconds.toFixed(1),
    beside ? (seconds / beside.seconds).toFixed(2) : '',
    megabytes.toFixed(0),
  ];
  table([
    ['Task', 'Seconds', '÷ the row above', 'Peak MB in Node'],
    row('100 turkeys, to a grade book and feedback pages', turkeys),
    row('100 students with five tests each', hundred, turkeys),
    row('30 students with five tests each', few),
    row('300 students with five tests each', many, few),
    row('200 pages with scripts', small),
    row('2,000 pages with scripts', large, small),
  ]);
  target('five tests take at most twice a turkey’s time', hundred.seconds <= 2 * turkeys.seconds);
  target('time grows linearly with the students', many.seconds <= LINEAR * few.seconds);
  target('time grows linearly with the pages', large.seconds <= LINEAR * small.seconds);
}

async function markClass(folder: string, { setUp, answers }: Exercise, size: number): Promise<Run> {
  const ids = Array.from({ length: size }, (_, student) => student);
  const download: Files = {};
  for (const id of ids) {
    const files = { ...answers[id % answers.length][0], 'name.txt': `Student ${id}` };
    download[`Student ${id}_${id}_assignsubmission_file/a.zip`] = await zipped(files);
  }
  const sheet = (markOf: (id: number) => string | number): string =>
    `Identifier,Grade\n${ids.map((id) => `Participant ${id},${markOf(id)}\n`).join('')}`;
  writeFileSync(join(folder, 'class.zip'), await zipped(download));
  writeFileSync(
    join(folder, 'grades.csv'),
    sheet(() => ''),
  );
  const args = `class.zip ${setUp(folder)} --gradebook grades.csv --column Grade --out marked.csv --feedback pages`;
  const done = check(folder, args.split(' '));
  assert.equal(
    readFileSync(join(folder, 'marked.csv'), 'utf8'),
    sheet((id) => answers[id % answers.length][1]),
  );
  assert.equal(readdirSync(join(folder, 'pages')).length, size);
  return done;
}

/** One hand-in of this many files: a style sheet, and pages that each have a script and a link. */
async function checkSite(folder: string, size: number): Promise<Run> {
  const page = (number: number): string =>
    `<!DOCTYPE html><html lang="en"><meta charset="utf-8"><title>${number}</title>
    <link rel="stylesheet" href="a.css"><a href="${number >> 1}.html">Up</a>
    <script>const picture = "${number}.gif";</script>`;
  const pages = Array.from({ length: size - 1 }, (_, number) => [`${number}.html`, page(number)]);
  writeFileSync(
    join(folder, 'site.zip'),
    await zipped({ ...Object.fromEntries(pages), 'a.css': 'a { color: red }' }),
  );
  const done = check(folder, ['site.zip']);
  assert.match(done.stdout, /^PASSED/);
  return done;
}

function check(cwd: string, args: string[]): Run {
  const [milliseconds, { stdout, stderr }] = timed(() =>
    spawnSync(process.execPath, ['--import', PEAK_MEMORY, COMMAND, 'check', ...args], {
      cwd,
      encoding: 'utf8',
    }),
  );
  return {
    seconds: milliseconds / 1000,
    megabytes: Number(/\d+$/.exec(stderr.trim())) / 1024,
    stdout,
  };
}

async function inScratch(action: (folder: string) => Promise<Run>): Promise<Run> {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-bench-'));
  try {
    return await action(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
