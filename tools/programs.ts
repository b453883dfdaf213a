// The programs that the tests, the benchmarks and the trainer drive. `npm run setup` installs them.

import { findChromium, findJava, findProgram } from '../src/checker/node/programs.ts';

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
  'webkit2gtk-driver': () => findProgram(['WebKitWebDriver']),
  xvfb: () => findProgram(['Xvfb']),
  gcc: () => findProgram(['gcc', 'clang', 'cc']),
  git: () => findProgram(['git']),
  stockfish: () => findProgram(['stockfish'], ['/usr/games/stockfish']),
  'pgn-extract': () => findProgram(['pgn-extract'], ['/usr/games/pgn-extract']),
};

export type Program = keyof typeof FIND;

export function missingOf(programs: Program[]): Program[] {
  return [...new Set(programs)].filter((name) => !FIND[name]());
}

export function howToInstall(missing: Program[]): string {
  return `Not found: ${missing.join(', ')}. To add what is missing, run: npm run setup`;
}
