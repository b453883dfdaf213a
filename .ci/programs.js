// The programs that the tests and benchmarks drive, and how to come by one that is missing.
import { findChromium, findJava, findProgram } from '../build/node/programs.js';
import { succeeds } from './shell.js';

const FIREFOX_PLACES = [
  '/Applications/Firefox.app/Contents/MacOS/firefox',
  `${process.env.PROGRAMFILES}/Mozilla Firefox/firefox.exe`,
];

/** By the name of Debian's package. Each gives the program's path, if it is there. */
export const FIND = {
  chromium: findChromium,
  'default-jre-headless': findJava,
  'firefox-esr': () => findProgram(['firefox-esr', 'firefox'], FIREFOX_PLACES),
  stockfish: () => findProgram(['stockfish'], ['/usr/games/stockfish']),
  'pgn-extract': () => findProgram(['pgn-extract'], ['/usr/games/pgn-extract']),
};

/** Installs the missing ones, if it runs as root with apt. Returns those that are still missing. */
export function provide(packages) {
  const missing = () => packages.filter((name) => !FIND[name]());
  if (missing().length > 0 && process.getuid?.() === 0 && findProgram(['apt-get'])) {
    const names = missing().join(' ');
    console.log(`Not found: ${names}. Installing from Debian…`);
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    succeeds(`apt-get update -qq && apt-get install -qq --no-install-recommends ${names}`, { env });
  }
  return missing();
}

export function howToInstall(packages) {
  const chrome = packages.includes('chromium') ? ' (CHROME_PATH can name your own Chrome.)' : '';
  return `On Debian, run: sudo apt-get install ${packages.join(' ')}${chrome}`;
}
