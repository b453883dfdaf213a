// The last step of the build: writes dist/, with each game's hand-in zip and the service workers.

import { cpSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { sep } from 'node:path';
import { OFFLINE_TAG, revisionOf } from '../../src/cli/offline.ts';
import { answerScripts } from './answers.ts';
import { packGame } from './pack.ts';

const GAMES = ['turkey', 'chip', 'dots', 'chess'];
const NEVER_KEPT = /\.(zip|txt)$|icon-512|service-worker/;
const FOR_CHECKING = /^(build\/|styles\/)?check\b/;
const FOR_EVERY_PAGE = /common\.css|offline\.js|manifest\.json|icon-192|check\.svg/;

export async function writeSite(): Promise<void> {
  rmSync('dist', { recursive: true, force: true });
  cpSync('assets', 'dist/assets', { recursive: true });
  cpSync('styles', 'dist/styles', { recursive: true });
  for (const game of GAMES) {
    const scripts = await answerScripts(game);
    writeFileSync(`dist/${game}.zip`, await packGame(game, builtPage(`${game}.html`), scripts));
    if (game === 'turkey') writeFileSync('build/turkey.js', scripts.get('turkey.js')!);
  }
  for (const script of readdirSync('build').filter((name) => /\.(js|txt)$/.test(name))) {
    if (script !== 'service-worker.js') cpSync(`build/${script}`, `dist/build/${script}`);
  }
  for (const name of readdirSync('styles')) {
    writeLean(`styles/${name}`, readFileSync(`styles/${name}`, 'utf8'), /^\/\*.*?\*\/\n+/gms);
  }
  for (const name of readdirSync('pages')) {
    const page = builtPage(name).replace(/^ *<\/head>/m, (end) => OFFLINE_TAG + end);
    writeLean(name, page, / *<!--.*?-->\n?/gs);
  }
  writeServiceWorkers();
}

/** A page for the top of dist/, without the notice for a clone that has not been built. */
function builtPage(name: string): string {
  return readFileSync(`pages/${name}`, 'utf8')
    .replace(/="\.\.\/(dist\/)?/g, '="')
    .replace(/ onerror="[^"]*'unbuilt'[^"]*"/, '')
    .replace(/ *<p id="unbuilt".*\r?\n/, '');
}

/** Without comments and indents. A marker reads the turkey's files, so those stay readable. */
function writeLean(path: string, text: string, comments: RegExp): void {
  const lean = text.replace(comments, '').replace(/^ +/gm, '');
  writeFileSync(`dist/${path}`, path.includes('turkey') ? text : lean);
}

/** The checking page is heavy, so it has a worker of its own, which a player never starts. */
function writeServiceWorkers(): void {
  const paths = readdirSync('dist', { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll(sep, '/'))
    .filter((path) => path.includes('.') && !NEVER_KEPT.test(path))
    .toSorted();
  const lists = {
    'service-worker.js': paths.filter((path) => !FOR_CHECKING.test(path)),
    'check-service-worker.js': paths.filter(
      (path) => FOR_CHECKING.test(path) || FOR_EVERY_PAGE.test(path),
    ),
  };
  for (const [name, list] of Object.entries(lists)) {
    const files = list.map((url) => {
      const revision = revisionOf(readFileSync(`dist/${url}`));
      // A half-uploaded release must not be kept. Only scripts are held to that: hosts add to pages.
      return { url, revision, ...(url.endsWith('.js') && { integrity: revision }) };
    });
    const code = readFileSync('build/service-worker.js', 'utf8');
    writeFileSync(`dist/${name}`, `const FILES = ${JSON.stringify(files)};\n${code}`);
  }
}
