import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { withCss, withPage, zipOf } from '../../helpers/hand-ins.js';
import { CLASSIC, MODERN, OLD_SCHOOL } from '../../helpers/turkey-solutions.js';
import { table, target, timed } from '../report.js';

const CLASS_SIZE = 100;
const KINDS = [CLASSIC, MODERN, OLD_SCHOOL, withPage('" day"', '" days"'), withCss('p { a: b }')];

function check(paths) {
  const args = ['src/terminal/launch.js', 'check', '--game', 'turkey', '--json', ...paths];
  return JSON.parse(spawnSync(process.execPath, args).stdout);
}

export function run() {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-bench-'));
  const paths = Array.from({ length: CLASS_SIZE }, (_, i) => join(folder, `${i}.zip`));
  paths.forEach((path, i) => writeFileSync(path, zipOf(KINDS[i % KINDS.length])));
  const [together, batch] = timed(() => check(paths));
  const [apart, singles] = timed(() => paths.flatMap((path) => check([path])));
  rmSync(folder, { recursive: true });

  assert.deepEqual(batch, singles);
  assert.equal(batch.filter(({ passed }) => passed).length, 0.6 * CLASS_SIZE);
  table([
    [`${CLASS_SIZE} hand-ins`, 'Seconds', 'One by one ÷ this'],
    ['in one batch', (together / 1000).toFixed(1), (apart / together).toFixed(1)],
    ['one by one', (apart / 1000).toFixed(1), '1.0'],
  ]);
  target('the batch is at least 10 times as fast', apart >= 10 * together);
}
