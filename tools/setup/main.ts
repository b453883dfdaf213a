// npm run setup: installs the programs that are missing, from Debian. Nothing else in the project
// installs a system package.

import { findProgram } from '../../src/checker/node/programs.ts';
import { FIND, missingOf, type Program } from '../programs.ts';
import { succeeds } from '../shell.ts';

const ALL = Object.keys(FIND) as Program[];
const wanted = missingOf(ALL).join(' ');

if (wanted && findProgram(['apt-get'])) {
  const sudo = process.getuid?.() === 0 ? '' : 'sudo ';
  const apt = `${sudo}env DEBIAN_FRONTEND=noninteractive apt-get -qq`;
  console.log(`Installing from Debian: ${wanted}`);
  succeeds(`${apt} update && ${apt} install --no-install-recommends ${wanted}`);
}

const missing = missingOf(ALL);
if (missing.length === 0) {
  console.log('Every program is there.');
} else {
  console.error(`Install these with your system's package manager: ${missing.join(', ')}.`);
  console.error("The names are Debian's. CHROME_PATH can name your own Chrome.");
  process.exitCode = 1;
}
