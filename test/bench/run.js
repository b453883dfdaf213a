// npm run bench -- [SECTION…]
// Measures the product beside its peers. Fails if a target is missed. docs/performance.md gives
// the method of each section.
import { existsSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { howToInstall, provide } from '../../.ci/programs.js';
import { succeeds } from '../../.ci/shell.js';
import { bundleInternals } from './bundle.js';

/** The quick ones first, each with the programs that it needs. */
const SECTIONS = {
  weight: [],
  dots: [],
  perft: ['stockfish'],
  pgn: ['pgn-extract'],
  levels: [],
  techniques: [],
  matches: ['stockfish'],
  'hand-ins': ['chromium', 'default-jre-headless'],
};

function stop(message) {
  console.error(message);
  process.exit(2);
}

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS);
for (const name of wanted.filter((section) => !Object.hasOwn(SECTIONS, section))) {
  stop(`There is no section "${name}". Choose from ${Object.keys(SECTIONS).join(', ')}.`);
}
const missing = provide([...new Set(wanted.flatMap((name) => SECTIONS[name]))]);
if (missing.length > 0) stop(`A program is missing. ${howToInstall(missing)}`);
if (!existsSync('test/bench/node_modules') && !succeeds('npm ci', { cwd: 'test/bench' })) {
  stop('The peers could not be installed.');
}
await bundleInternals();

console.log(`Node ${process.version} on ${availableParallelism()} cores of ${cpus()[0].model}`);
for (const name of wanted) {
  console.log(`\n## ${name}`);
  await (await import(`./sections/${name}.js`)).run();
}
