// Whether a mark depends on the hand-in alone: correct work is marked on a busy computer, among
// hand-ins that are huge or never end.

import { spawn, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Program } from '../../programs.ts';
import { table, target, timed } from '../report.ts';

export const NEEDS: Program[] = ['chromium'];

const [RUNS, CLASS_SIZE] = [5, 35];
const tipFile = (name: string): string => readFileSync(`src/checker/examples/tip/${name}`, 'utf8');

/** The answer shows its total only after a request and a timer, so the tests have to wait for it. */
const SLOW_ANSWER = tipFile('answer/tip.js')
  .replace('(event) =>', 'async (event) =>')
  .replace(
    "  document.getElementById('total')",
    "  await fetch('index.html');\n  await new Promise((done) => setTimeout(done, 300));\n$&",
  );
const WAITING_TESTS = tipFile('tip.test.js')
  .replace('{ screen }', '{ screen, waitFor }')
  .replace(/^ {2}(expect.*);$/gm, '  await waitFor(() => $1);');

const HUGE = `var numbers = [${'123456, '.repeat(2 ** 21)}];\n`;
const LOOP = 'while (true) {}\n';
const LOOPS_ON_CLICK = SLOW_ANSWER.replace('event.preventDefault();', `$& ${LOOP}`);
const TROUBLE = [HUGE + SLOW_ANSWER, LOOP, HUGE + LOOP, LOOPS_ON_CLICK, HUGE + SLOW_ANSWER];
const isTrouble = (student: number): boolean => student % 7 === 3;

export function run(): void {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-bench-'));
  const paths = Array.from({ length: CLASS_SIZE }, (_, student) => writeHandIn(folder, student));
  const assignment = { rules: ['script'], tests: 'a.js', points: { script: 1, behaviour: 9 } };
  writeFileSync(join(folder, 'a.json'), JSON.stringify(assignment));
  writeFileSync(join(folder, 'a.js'), WAITING_TESTS);
  const args = ['src/cli/launch.js', 'check', ...paths, '--assignment', join(folder, 'a.json')];

  const busy = Array.from({ length: availableParallelism() }, () =>
    spawn(process.execPath, ['-e', 'for (;;);']),
  );
  const rows = [];
  try {
    for (let round = 1; round <= RUNS; round++) {
      const [time, { stdout }] = timed(() => spawnSync(process.execPath, [...args, '--json']));
      const scores = JSON.parse(String(stdout)).map(({ score }: { score: number }) => score);
      const full = scores.filter((score: number, i: number) => !isTrouble(i) && score === 10);
      const others = scores.filter((_: number, i: number) => isTrouble(i));
      rows.push([round, full.length, others.map(String).join(', '), Math.round(time / 1000)]);
    }
  } finally {
    for (const child of busy) child.kill();
    rmSync(folder, { recursive: true });
  }
  const correct = CLASS_SIZE - TROUBLE.length;
  const headings = ['Run', `Full marks, of ${correct}`, 'The others, of 10', 'Seconds'];
  table([headings, ...rows.map((row) => row.map(String))]);
  target(
    'every correct hand-in gets full marks',
    rows.every(([, full]) => full === correct),
  );
}

function writeHandIn(folder: string, student: number): string {
  const path = join(folder, `student-${student}`);
  mkdirSync(path);
  writeFileSync(join(path, 'index.html'), tipFile('answer/index.html'));
  writeFileSync(
    join(path, 'tip.js'),
    isTrouble(student) ? TROUBLE[Math.floor(student / 7)] : SLOW_ANSWER,
  );
  return path;
}
