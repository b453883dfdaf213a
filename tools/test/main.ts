// npm test: runs every check that can run, and fails if one fails or could not run.

import { build } from '../build/build.ts';
import { howToInstall, provide } from '../programs.ts';
import { succeedsAloud, succeedsQuietly } from '../shell.ts';
import { SUITES } from './suites.ts';

build();
const missing = provide(SUITES.flatMap(({ needs }) => needs));
// This one only makes the tests quicker, so they run without it too.
provide(['chromium-headless-shell']);
const notRun = SUITES.filter(({ needs }) => needs.some((need) => missing.includes(need)));
const checks = ['npm run -s types', 'npm run -s lint', 'npm run -s validate'];
const tests = ['vitest run', ...notRun.map(({ folder }) => `--exclude "${folder}/**"`)].join(' ');

const results = await Promise.all([...checks.map(succeedsQuietly), succeedsAloud(tests)]);
const failed = [...checks, tests].filter((_, index) => !results[index]);
for (const command of failed) console.error(`Failed: ${command}`);
if (notRun.length > 0) {
  console.error(
    `Not run: ${notRun.map(({ folder }) => folder).join(', ')}. ${howToInstall(missing)}`,
  );
}
process.exitCode = failed.length + notRun.length > 0 ? 1 : 0;
