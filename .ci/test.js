// npm test: runs every check that can run, and fails if one fails or could not run.
import { howToInstall, provide } from './programs.js';
import { succeeds } from './shell.js';

/** The projects of vitest.config.ts, and the programs that each needs. */
const PROJECTS = {
  unit: [],
  package: [],
  nu: ['default-jre-headless'],
  chromium: ['chromium'],
  'chromium-and-nu': ['chromium', 'default-jre-headless'],
  firefox: ['firefox-esr'],
};

const missing = provide([...new Set(Object.values(PROJECTS).flat())]);
const names = Object.keys(PROJECTS);
const notRun = names.filter((name) => PROJECTS[name].some((need) => missing.includes(need)));
const projects = names.filter((name) => !notRun.includes(name)).map((name) => `--project ${name}`);
const commands = [
  'npm run -s types',
  'npm run -s lint',
  'npm run -s validate',
  `vitest run ${projects.join(' ')}`,
];

const failed = commands.filter((command) => {
  console.log(`> ${command}`);
  return !succeeds(command);
});
for (const command of failed) console.error(`Failed: ${command}`);
if (notRun.length > 0) console.error(`Not run: ${notRun.join(', ')}. ${howToInstall(missing)}`);
process.exitCode = failed.length + notRun.length > 0 ? 1 : 0;
