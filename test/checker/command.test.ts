// The command, in this process and with neither Java nor a browser.
import * as fs from 'node:fs';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { findEdge, findJava } from '../../src/checker/node/programs.ts';
import { run } from '../../src/checker/command/check.ts';
import { NO_PROGRAMS } from '../helpers/check.ts';
import { PARLOUR, run as runProgram, scratchFolder } from '../helpers/command.ts';
import { unzipped, withMarkup, zipped } from '../helpers/hand-ins.ts';
import { CLASSIC } from '../helpers/turkey-solutions.ts';

const { path, write } = scratchFolder();
const read = (name) => fs.readFileSync(path(name), 'utf8');
const ASSIGNMENT = [
  '--assignment',
  write('week.json', '{"rules": ["inline-style"], "points": {"inline-style": 10}}'),
];
write('a.zip', await zipped(CLASSIC));

beforeEach(() => Object.entries(NO_PROGRAMS).forEach(([name, value]) => vi.stubEnv(name, value)));
afterEach(() => [vi.unstubAllEnvs(), vi.restoreAllMocks()]);

/** A word that starts with ~/ is a path in the scratch folder. */
async function check(line, assignment = ASSIGNMENT) {
  let output = '';
  const keep = (text) => (output += `${text}\n`);
  vi.spyOn(process.stdout, 'write').mockImplementation(keep);
  vi.spyOn(console, 'log').mockImplementation(keep);
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const args = line.split(' ').map((word) => word.replace(/^~\/(.*)/, (_, name) => path(name)));
  return { status: await run([...args, ...assignment]), output };
}

function program(name, script) {
  fs.chmodSync(write(name, `#!/bin/sh\n${script}\n`), 0o755);
  return path(name);
}

describe('a report', () => {
  it('does not replace the first page of class/*', async () => {
    write('class/ann.html', 'mine');
    write('class/bo.html', 'mine');
    write('class/al.html', '');
    for (const line of [
      '--html ~/class/ann.html ~/class/bo.html',
      '--html ~/class/ann.html ~/class/bo.html --force',
      '--html ~/class/al.html ~/class/bo.html',
      '--html ~/class/ann.html ~/a.zip',
    ]) {
      await expect(check(line)).rejects.toThrow(/could be a hand-in(?!.*force)/);
    }
    expect(read('class/ann.html')).toBe('mine');
  });

  it('never replaces an input, under any name, even by force', async () => {
    write('work/index.html', 'mine');
    write('sheet.csv', 'ID,Mark\n');
    fs.symlinkSync(path('work/index.html'), path('link.html'));
    for (const line of [
      '~/work/index.html --html ~/link.html',
      '~/work --html ~/work/index.html',
      '~/work --html ~/link.html',
      '~/work/index.html --feedback ~/work',
      '~/a.zip --gradebook ~/sheet.csv --column Mark --out ~/sheet.csv',
      '~/a.zip --gradebook ~/sheet.csv --column Mark --out ~/week.json',
    ]) {
      await expect(check(`${line} --force`)).rejects.toThrow(
        /one of the inputs|a file of a hand-in/,
      );
    }
    expect([read('work/index.html'), read('sheet.csv')]).toEqual(['mine', 'ID,Mark\n']);
  });

  it('replaces an empty file, an earlier report, or by force', async () => {
    write('r.csv', '');
    write('r.html', 'notes');
    await check('~/a.zip --csv ~/r.csv --html ~/r.html --force');
    await check('~/none.zip --csv ~/r.csv --html ~/r.html');
    expect([read('r.csv'), read('r.html')]).toEqual([
      expect.stringContaining('none.zip,failed'),
      expect.stringContaining('0 of 1'),
    ]);
  });

  it.each([
    ['--html ~/no/r.html', 'no such file or folder'],
    ['--feedback ~/a.zip', 'not a folder'],
    ['--feedback=', 'is empty'],
    [`--html=${path('first.csv')}`, 'two reports'],
    ['--column Mark', 'go together'],
    ['--due tomorrow', 'must be like'],
    ['--game turkey', 'not both'],
  ])('is not begun if another cannot be made (%#)', async (flags, words) => {
    await expect(check(`~/a.zip --csv ~/first.csv ${flags}`)).rejects.toThrow(words);
    expect(fs.existsSync(path('first.csv'))).toBe(false);
  });

  it('is written though the pipe is closed', async () => {
    const command = [
      process.execPath,
      PARLOUR,
      'check',
      path('a.zip'),
      path('a.zip'),
      ...ASSIGNMENT,
    ];
    await runProgram('/bin/sh', [
      '-c',
      '"$@" 2>&1 | true',
      'sh',
      ...command,
      '--csv',
      path('piped.csv'),
    ]);
    expect(read('piped.csv').match(/,passed,/g)).toHaveLength(2);
  });

  it('ends with the cause and status 2 if standard output takes only a part of it', async () => {
    const line = 'ulimit -f 1; "$@" > "$0"';
    const command = [path('cut.txt'), process.execPath, PARLOUR, 'check', '--help'];
    const { status, stderr } = await runProgram('/bin/sh', ['-c', line, ...command]);
    expect([status, stderr]).toEqual([
      2,
      expect.stringMatching(/^parlour: Cannot write to standard output: .*\n$/),
    ]);
  });

  it('keeps escape codes out of the terminal, and exits with 1 on a failure', async () => {
    write('\u001b[2J.zip', 'text');
    const { status, output } = await check('~/\u001b[2J.zip');
    expect([status, output]).toEqual([1, expect.stringMatching(/^FAILED .*\uFFFD\[2J.zip\n/)]);
  });
});

describe('a class', async () => {
  const ours = await unzipped(fs.readFileSync('dist/turkey.zip'));
  const attempt = (id, day) =>
    `${id}-7 - ${['Ann', 'Bo', 'Cy', 'Di'][id - 1]} - Nov ${day}, 2026 900 AM - a.zip`;
  const respaced = { ...CLASSIC, 'turkey.html': CLASSIC['turkey.html'].replaceAll('\n', '\r\n  ') };
  write(
    'download.zip',
    await zipped({
      [attempt(1, 20)]: await zipped(CLASSIC),
      [attempt(2, 21)]: await zipped(respaced, (name) => name.replace('turkey.html', 'mine.html')),
      [attempt(3, 20)]: await zipped(withMarkup('<font>')),
      [attempt(4, 20)]: await zipped({ ...ours, 'turkey.css': 'p {}' }),
    }),
  );
  const late = write(
    'late.json',
    '{"rules": ["inline-style"], "points": {"inline-style": 10}, "late": [{"penalty": 3}]}',
  );
  write('book.csv', 'Name;Mark\nAnn;\nBo;\nCy;\n');
  const mark = (more = '') =>
    check(
      `~/download.zip --due 2026-11-20 --gradebook ~/book.csv --column Mark --out ~/marked.csv --feedback ~/new/pages${more}`,
      ['--assignment', late],
    );

  it('goes from the download to the grade book, again and again', async () => {
    await mark();
    const { output } = await mark();
    expect(read('marked.csv')).toBe('Name;Mark\nAnn;10\nBo;7\nCy;0\n');
    expect(output).toMatch(
      /Entered 3 marks[^]*Held: It matches no row.*student,belongs to\n  Di \(4\):  4,ID/,
    );
  });

  it('is remarked whole or not at all, with each change listed by name', async () => {
    const earlier = 'Name;Mark\nAnn;10\nBo;9\nCy;0\n';
    write('marked.csv', earlier);
    fs.rmSync(path('new'), { recursive: true, force: true });
    const { status } = await mark();
    expect([status, read('marked.csv'), fs.existsSync(path('new'))]).toEqual([2, earlier, false]);
    expect(console.error).toHaveBeenCalledWith('  Bo, from 9 to 7.');
    expect((await mark(' --force')).output).toContain('Changed: Bo, from 9 to 7.');
  });

  it.runIf(fs.existsSync('/dev/full'))('has its files put back if the disk fills', async () => {
    write('marked.csv', 'Name;Mark\nAnn;\nBo;\nCy;\n');
    const { status } = await mark(' --csv=/dev/full');
    expect([status, read('marked.csv')]).toEqual([2, read('book.csv')]);
  });

  it('has its copies pointed out to the teacher, and to no student', async () => {
    const { output } = await mark();
    expect(output.match(/identical to those of .*|model answer/g)).toEqual([
      'identical to those of "Bo (2)".',
      'identical to those of "Ann (1)".',
      'model answer',
    ]);
    const pages = fs.readdirSync(path('new/pages'));
    expect(pages).toEqual(['Ann-1.html', 'Bo-2.html', 'Cy-3.html', 'Di-4.html']);
    const told = pages.map((page) => read(`new/pages/${page}`).match(/\b(Ann|Bo|Cy|Di|model)\b/g));
    expect(told).toEqual([['Ann'], ['Bo'], ['Cy'], ['Di']]);
  });

  it('gets a feedback page for each of two hand-ins with one name', async () => {
    write('other/A.zip', await zipped(CLASSIC));
    await check('~/a.zip ~/other/A.zip --feedback ~/twins');
    expect(fs.readdirSync(path('twins'))).toEqual(['A-2.html', 'a.html']);
  });
});

describe('on any system', () => {
  it('patterns are expanded, and one that matches nothing is a finding', async () => {
    for (const name of ['b (1).zip', 'a (1).zip', 'c.zip']) {
      write(`week [3]/${name}`, await zipped(CLASSIC));
    }
    const { output } = await check('~/week?[3]/*(1).zip ~/*.rar --json');
    expect(JSON.parse(output).map((entry) => [entry.path, entry.passed])).toEqual([
      [path('week [3]/a (1).zip'), true],
      [path('week [3]/b (1).zip'), true],
      [path('*.rar'), false],
    ]);
  });

  it('Edge is found where Windows keeps it', () => {
    const edge = write('x86/Microsoft/Edge/Application/msedge.exe', '');
    vi.stubEnv('PROGRAMFILES(X86)', path('x86'));
    expect(findEdge()).toBe(edge);
  });

  it('JAVA_HOME is tried when the Java on PATH is too old', () => {
    program('old/java', `echo 'java version "1.8.0_401"' >&2`);
    const java = program('new/bin/java', `echo 'openjdk version "21.0.2"' >&2`);
    vi.stubEnv('PATH', path('old'));
    expect(findJava()).toBeUndefined();
    vi.stubEnv('JAVA_HOME', path('new'));
    expect(findJava()).toBe(java);
  });
});

describe('without a working Java', async () => {
  const faulty = write(
    'faulty.zip',
    await zipped({ ...withMarkup('<p id="day"></p>'), 'turkey.css': '\ntd { colour: red }' }),
  );

  it('the page’s validator stands in, says so, and gives no score', async () => {
    const { output } = await check(`${faulty} ~/a.zip`, []);
    expect(output).toMatch(
      /html: turkey.html:10: Duplicate ID.*\n.*\n.*css: turkey.css:2: There is no property/,
    );
    expect(output).toMatch(/PASSED[^]*checking page's own validator.*needs Java/);
    const scored = ['--assignment', write('html.json', '{"points": {"html": 8}}')];
    expect((await check('~/a.zip', scored)).output).toMatch(/^PASSED.*\n  no score/);
  });

  it('a crash is "not run", and no student’s failure', async () => {
    program('crashing/java', `echo 'openjdk version "21"' >&2; exit 1`);
    vi.stubEnv('PATH', path('crashing'));
    const { output } = await check(`${faulty} ~/a.zip --json`, []);
    const notRun = { passed: false, findings: [], notRun: ['html', 'css'] };
    expect(JSON.parse(output)).toMatchObject([notRun, notRun]);
  });

  it('a file that brings Java down costs only its own hand-in', async () => {
    const gauge = '{"messages": [{"url": "gauge.html", "lastLine": 3}]}';
    program(
      'picky/java',
      `echo 'version "21"' >&2; case "$*" in *html/1*) exit 1;; esac; echo '${gauge}'`,
    );
    vi.stubEnv('PATH', path('picky'));
    const { output } = await check('~/a.zip ~/a.zip ~/a.zip', []);
    expect(output.match(/^[A-Z]{6,}/gm).sort()).toEqual(['INCOMPLETE', 'PASSED', 'PASSED']);
  });
});

describe('the teacher’s last steps', () => {
  const POLICY = [
    '--assignment',
    write(
      'policy.json',
      '{"rules": ["inline-style"], "points": {"inline-style": 10}, "late": [{"penalty": 3}]}',
    ),
  ];
  const mark = (line) => check(line, POLICY);
  for (const who of ['Ann Lée_1', 'Bo Ng_2', 'Cy Oh_3']) {
    write(`moodle/${who}_assignsubmission_file/a.html`, `<p>${who}`);
  }
  const worksheet = (marks, maximum = '10,00') =>
    [
      'ID;Name;Bewertung;Bestwertung;Zuletzt geändert (Abgabe);Zuletzt geändert (Bewertung)',
      ...['Ann Lée', 'Bo Ng', 'Cy Oh', 'Di Wu', 'Ed Xi'].map(
        (name, i) =>
          `Teilnehmer/in${i + 1};${name};${marks[i] ?? ''};${maximum};${i < 3 ? 'Samstag, 21. November 2026, 09:00' : '-'};-`,
      ),
    ].join('\n');
  write('worksheet.csv', worksheet([]));
  const BOOK = '~/moodle --due 2026-11-20 --column Bewertung --gradebook';

  it('take lateness from the grade book, and agree everywhere on the exceptions', async () => {
    write(
      'odd.csv',
      'Student,Due,Score,Comment,Why\n"Ng, Bo",21/11/2026,,,ill\n3.0,,8.5,<b>Well</b> done\ndi wu,,0\n',
    );
    const { output } = await mark(
      `${BOOK} ~/worksheet.csv --out ~/filled.csv --adjust ~/odd.csv --feedback-zip ~/back.zip --csv ~/all.csv`,
    );
    expect(read('filled.csv')).toBe(worksheet([7, 10, '8,5', 0]));
    expect(output.match(/[\d.]+(?= of 10 points)/g)).toEqual(['7', '10', '8.5']);
    expect(output).toMatch(
      /column "why"[^]*No hand-in: Di Wu \(4\).* 5\. Entered your score of 0\.\nNo hand-in: Ed Xi/,
    );
    expect(read('all.csv')).toMatch(
      /,10,2,Bo Ng.*deadline to 2026-11-21 23:59.*\r\n.*,8\.5,3,Cy Oh.*score to 8\.5/,
    );
    const pages = Object.values(await unzipped(fs.readFileSync(path('back.zip')))).map(String);
    expect(pages[2]).toMatch(/comment: &#60;b&#62;Well[^]*Adjusted by the teacher[^]*8\.5 of 10/);
    expect(pages.map((page) => page.includes('adjusted'))).toEqual([false, true, true]);
  });

  it.each([
    [
      'student,score\nZed,1\n1,2\nAnn Lee,3',
      /Row 2: "Zed" matches no student. Row 4: .* has row 3 too/,
    ],
    ['student,score\n1,11', /Row 2: The score must be a number from 0 to 10/],
    ['student,score\n1,+2', /not "\+2". Write all the points/],
    ['student,handed in\n1,2026-11-21', /handing in must be like/],
    ['student,student name,score\n1,Red,2', /matches no student called "Red"/],
    ['student,due\n1,01/02/2026', /Row 2: The due time must be like/],
    ['student,due\n1,2026-11-21 00:00', /start or the end of that day/],
    ['student,comment\n1,Good, but late', /Row 2: A cell is under no heading/],
    ['name,mark\n1,1', /needs a row of headings/],
  ])('do not begin with a faulty exception: %j', async (sheet, words) => {
    const file = write(`faulty-${sheet.length}.csv`, sheet);
    await expect(mark(`~/moodle --adjust ${file} --csv ~/never.csv`)).rejects.toThrow(words);
    expect(fs.existsSync(path('never.csv'))).toBe(false);
  });

  it('refuse a grade book with another maximum', async () => {
    write('hundred.csv', worksheet([], '100,00'));
    await expect(mark(`${BOOK} ~/hundred.csv --out ~/never.csv`)).rejects.toThrow(
      /out of 100 points, and the assignment is out of 10\. Set the maximum/,
    );
  });

  // Each gives the ids that the system's importer would take from a name. Moodle's rule is that of
  // importziplib.php, Canvas's that of infer_comment_context_from_filename, and Sakai's that of
  // uploadAll_parseZipFile.
  const moodle = (name) => {
    const [, id, ...plugin] = name.split('/')[0].split('_');
    return (
      /\/[^.~][^/]*$/.test(name) && plugin.slice(0, 2).join() === 'assignsubmission,file' && id
    );
  };
  const canvas = (name) => {
    const parts = name.split('_');
    const ids = parts.filter((part) => /^\d+$/.test(part)).slice(0, 2);
    return (
      !name.includes('/') && !parts.at(-1).startsWith('link') && `${ids} ${name.split('.').at(-1)}`
    );
  };
  const sakai = (name) =>
    name.includes('/Feedback Attachment(s)/') && /\((\w+)\)$/.exec(name.split('/')[1])[1];

  it.each([
    [moodle, ['11'], ['Week/Ann Lée_11_assignsubmission_file/a/b.html']],
    [moodle, ['12'], ['Bo Ng_12_assignsubmission_file_my_1_b.html']],
    [
      canvas,
      ['11,950 zip', '12,902 html'],
      [
        'lee_11_899_notes.pdf',
        'oh_13_text.html',
        'lee_11_900_a.zip',
        'lee_11_950_a-1.zip',
        'ng_LATE_12_901_a.css',
        'ng_LATE_12_902_my_link.html',
      ],
    ],
    [sakai, ['ann'], ['Term/Week (3)/Lée, Ann(ann)/Submission attachment(s)/a.html']],
    [
      String,
      ['11-70 - Ann - Nov 20, 2026 900 AM/feedback.html'],
      ['11-70 - Ann - Nov 20, 2026 900 AM/a.html'],
    ],
  ])(
    'write a feedback zip by the importer’s rules, and again (%#)',
    async (importer, ids, names) => {
      const name = `download-${names[0].length}`;
      write(`${name}.zip`, await zipped(Object.fromEntries(names.map((one) => [one, '<p>']))));
      await mark(`~/${name}.zip --feedback-zip ~/${name}-back.zip`);
      await mark(`~/${name}.zip --feedback-zip ~/${name}-back.zip`);
      const files = await unzipped(fs.readFileSync(path(`${name}-back.zip`)));
      expect(Object.keys(files).map(importer)).toEqual(ids);
    },
  );

  it('add the teacher’s lines, take lateness off the sum, and hold what has no value', async () => {
    const points = { 'inline-style': 2, 'teacher/Design': 8 };
    const own = write(
      'own.json',
      JSON.stringify({ rules: ['inline-style'], points, late: [{ penalty: 3 }] }),
    );
    write('design.csv', 'student,design\n1,7.5\n2,0');
    const line = `${BOOK} ~/worksheet.csv --out ~/designed.csv --adjust ~/design.csv`;
    const { output } = await check(line, ['--assignment', own]);
    expect(read('designed.csv')).toBe(worksheet(['6,5', 0]));
    expect(output).toMatch(/yet to score: Design.*student,Design\n  Cy Oh \(3\):  3,POINTS/);
  });

  it('give a group’s mark to each member, and its folder only what holds for them all', async () => {
    write('teams/Red_2_assignsubmission_file/a.html', '<p>');
    write('teams/Green_3_assignsubmission_file/a.html', '<p>');
    const sheet = (...marks) =>
      `Identifier,Full name,Group,Grade\nParticipant 1,Ann,Red,${marks[0]}\nParticipant 2,Bo,Red,${marks[1]}\nParticipant 3,Cy,Blue,${marks[2]}`;
    write('teams.csv', sheet('', '', ''));
    const line =
      '~/teams --gradebook ~/teams.csv --column Grade --out ~/teamed.csv --feedback-zip ~/teams.zip --adjust ~/each.csv';
    write('each.csv', 'student,score,comment\nRed,,Well done\nAnn,4,');
    await mark(line);
    const pages = await unzipped(fs.readFileSync(path('teams.zip')));
    expect(read('teamed.csv')).toBe(sheet(4, 10, ''));
    expect(Object.keys(pages)).toEqual(['Red_2_assignsubmission_file/feedback.html']);
    expect(String(Object.values(pages)[0]).match(/Well done|Ann|adjusted|of 10/g)).toEqual([
      'Well done',
    ]);

    write('each.csv', 'student,student name,belongs to\n3,Cy,Cy');
    await mark(`${line} --force`);
    expect(read('teamed.csv')).toBe(sheet(10, 10, 10));
  });

  it('say where there is no such upload', async () => {
    write('blackboard/Week_ann_attempt_2026-11-20-09-00-00_a.html', '<p>');
    await expect(mark('~/blackboard --feedback-zip ~/no.zip')).rejects.toThrow(
      'Blackboard has no upload',
    );
    await expect(mark('~/a.zip --feedback-zip ~/no.zip')).rejects.toThrow(
      'needs the download of one class',
    );
  });
});
