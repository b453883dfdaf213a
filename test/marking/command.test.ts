// The command itself, with the real Java and the real browser.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdirSync, readFileSync, readdirSync } from 'node:fs';
import { delimiter } from 'node:path';
import { expect, it } from 'vitest';
import { PARLOUR, parlour, run, scratchFolder } from '../helpers/command.ts';
import { withCss, withPage, zipped } from '../helpers/hand-ins.ts';
import { CLASSIC } from '../helpers/turkey-solutions.ts';

const { folder, path, write } = scratchFolder();
const read = (name) => readFileSync(path(name), 'utf8');

it('marks a download, with our own turkey at 100 and a screenshot on each feedback page', async () => {
  write('class/Ann_1_assignsubmission_file/a.zip', readFileSync('dist/turkey.zip'));
  write('class/Bo_2_assignsubmission_file/a.zip', await zipped(withPage('" day"', '" days"')));
  write('class/Cy_3_assignsubmission_file/a.zip', await zipped(withCss('p { a: b }')));
  write('grades.csv', 'Identifier,Grade\nParticipant 3,\nParticipant 2,\nParticipant 1,\n');
  const args =
    'check class --game turkey --gradebook grades.csv --column Grade --out marked.csv --feedback pages';
  const { status, stdout } = await parlour(args.split(' '), { cwd: folder });
  expect([status, stdout]).toEqual([1, expect.stringContaining('1 of 3 hand-ins passed.')]);
  expect(read('marked.csv')).toBe(
    'Identifier,Grade\nParticipant 3,93\nParticipant 2,95\nParticipant 1,100\n',
  );
  const [ann, bo] = ['Ann-1', 'Bo-2'].map(
    (name) => /jpeg;base64,\/9j[^"]+/.exec(read(`pages/${name}.html`))[0],
  );
  expect(ann).not.toBe(bo);
});

it.each([
  ['SIGTERM', 'the browser', 143, withPage('let blast;', 'for (;;);'), /--type=renderer/],
  [
    'SIGINT',
    'Java',
    130,
    { 'a.html': 'No script', 'a.css': CLASSIC['turkey.css'] },
    /--also-check-css/,
  ],
])(
  'stops at %s during the work of %s, and leaves nothing',
  async (signal, _, status, handIn, working) => {
    // Each program of this run has the temporary folder's name among its arguments.
    const temporary = path(signal);
    mkdirSync(temporary);
    const script = `case "$*" in *-version) echo 'version "21"' >&2;; *) exec "${process.execPath}" -e 'setTimeout(() => {}, 60000)' -- "$TMPDIR" "$@";; esac`;
    chmodSync(write('slow/java', `#!/bin/sh\n${script}\n`), 0o755);
    const programs = async () =>
      (await run('ps', ['-Awwo', 'args'])).stdout
        .split('\n')
        .filter((line) => line.includes(temporary))
        .join('\n');

    const env = {
      ...process.env,
      TMPDIR: temporary,
      // Only the whole Chromium names its profile in the arguments of its pages' processes.
      CHROME_PATH: process.env.CHROME_PATH?.replace(/.*headless-shell$/, ''),
      PATH: path('slow') + delimiter + process.env.PATH,
    };
    const args = [PARLOUR, 'check', write('a.zip', await zipped(handIn)), '--csv', 'stopped.csv'];
    const command = spawn(process.execPath, args, { cwd: folder, env });
    await expect.poll(programs, { interval: 200 }).toMatch(working);
    command.kill(signal);
    expect((await once(command, 'close'))[0]).toBe(status);
    expect([existsSync(path('stopped.csv')), readdirSync(temporary)]).toEqual([false, []]);
    await expect.poll(programs).toBe('');
  },
);
