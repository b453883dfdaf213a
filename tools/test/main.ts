// npm test runs the checks and the quick tests, and npm run test:all runs the slow ones. Each runs
// what this machine can, and names the rest. In CI, all must run.

import { build } from '../build/build.ts';
import { howToInstall, missingOf } from '../programs.ts';
import { succeedsAloud, succeedsQuietly } from '../shell.ts';
import { PROJECTS } from './projects.ts';

await build();
const wantsSlow = process.argv.includes('--slow');
const names = Object.keys(PROJECTS).filter(
  (name) => (PROJECTS[name].isSlow ?? false) === wantsSlow,
);
const missing = missingOf(names.flatMap((name) => PROJECTS[name].needs));
const leftOut = names.filter((name) => PROJECTS[name].needs.some((one) => missing.includes(one)));
const chosen = names.filter((name) => !leftOut.includes(name)).map((name) => `--project ${name}`);
const checks = wantsSlow ? [] : ['npm run -s types', 'npm run -s lint', 'npm run -s validate'];
const tests = `vitest run ${chosen.join(' ')}`;

const results = await Promise.all([...checks.map(succeedsQuietly), succeedsAloud(tests)]);
const failed = [...checks, tests].filter((_, index) => !results[index]);
for (const command of failed) console.error(`Failed: ${command}`);
if (leftOut.length > 0) {
  console.error(`Left out: the tests of ${leftOut.join(', ')}.\n${howToInstall(missing)}`);
}
process.exitCode = failed.length > 0 || (process.env.CI && leftOut.length > 0) ? 1 : 0;
