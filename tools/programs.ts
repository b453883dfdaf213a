// The programs that the tests and benchmarks drive, and how to come by one that is missing.

import { findChromium, findJava, findProgram } from '../src/checker/node/programs.ts';
import { succeeds } from './shell.ts';

const FIREFOX_PLACES = [
  '/Applications/Firefox.app/Contents/MacOS/firefox',
  `${process.env.PROGRAMFILES}/Mozilla Firefox/firefox.exe`,
];

/** By the name of Debian's package. Each gives the program's path, if it is there. */
export const FIND = {
  chromium: findChromium,
  'chromium-headless-shell': () => findProgram(['chromium-headless-shell']),
  'default-jre-headless': findJava,
  'firefox-esr': () => findProgram(['firefox-esr', 'firefox'], FIREFOX_PLACES),
  gcc: () => findProgram(['gcc', 'clang', 'cc']),
  git: () => findProgram(['git']),
  stockfish: () => findProgram(['stockfish'], ['/usr/games/stockfish']),
  'pgn-extract': () => findProgram(['pgn-extract'], ['/usr/games/pgn-extract']),
};

export type Program = keyof typeof FIND;

/** Installs the missing ones, if it runs as root with apt. Returns those that are still missing. */
export function provide(programs: Program[]): Program[] {
  const missing = (): Program[] => [...new Set(programs)].filter((name) => !FIND[name]());
  if (missing().length > 0 && process.getuid?.() === 0 && findProgram(['apt-get'])) {
    const names = missing().join(' ');
    console.log(`Not found: ${names}. Installing from Debian…`);
    succeeds(`apt-get update -qq && apt-get install -qq --no-install-recommends ${names}`, {
      DEBIAN_FRONTEND: 'noninteractive',
    });
  }
  return missing();
}

export function howToInstall(programs: Program[]): string {
  const chrome = programs.includes('chromium') ? ' (CHROME_PATH can name your own Chrome.)' : '';
  return `On Debian, run: sudo apt-get install ${programs.join(' ')}${chrome}`;
}
