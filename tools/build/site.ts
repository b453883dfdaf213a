// The last step of the build. It writes dist/, with each game's zip and the service workers. What
// only the command hands out goes into build/node/: the starters, and the site without its answers.

import { createHash } from 'node:crypto';
import { cpSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { sep } from 'node:path';
import { OFFLINE_TAG, SMALL_GAMES } from '../../src/cli/site.ts';
import { packGame, packStarter, withoutBlocks } from './pack.ts';

const NEVER_KEPT = /\.(zip|txt)$|icon-512|service-worker/;
const FOR_CHECKING = /^(build\/|styles\/)?check\b/;
const FOR_EVERY_PAGE = /common\.css|offline\.js|manifest\.json|icon-192|check\.svg/;

export async function writeSite(): Promise<void> {
  rmSync('dist', { recursive: true, force: true });
  cpSync('assets', 'dist/assets', { recursive: true });
  for (const folder of ['dist/styles', 'build/node/no-answers']) {
    mkdirSync(folder, { recursive: true });
  }
  for (const game of [...SMALL_GAMES, 'chess']) {
    writeFileSync(`dist/${game}.zip`, await packGame(game, builtPage(`${game}.html`)));
  }
  for (const game of SMALL_GAMES) {
    writeFileSync(`build/node/${game}-starter.zip`, await packStarter(game));
  }
  for (const script of readdirSync('build').filter((name) => /\.(js|txt)$/.test(name))) {
    if (script !== 'service-worker.js') cpSync(`build/${script}`, `dist/build/${script}`);
  }
  for (const name of readdirSync('styles')) {
    const sheet = readFileSync(`styles/${name}`, 'utf8');
    writeFileSync(`dist/styles/${name}`, lean(sheet, /^\/\*.*?\*\/\n+/gms));
  }
  for (const name of readdirSync('pages')) {
    writeFileSync(`dist/${name}`, hostedPage(builtPage(name)));
  }

  // The checking page is heavy, so it has a worker of its own, which a player never starts.
  const isForGames = (path: string): boolean => !FOR_CHECKING.test(path);
  const isForChecking = (path: string): boolean =>
    FOR_CHECKING.test(path) || FOR_EVERY_PAGE.test(path);
  writeFileSync('dist/service-worker.js', serviceWorker(isForGames));
  writeFileSync('dist/check-service-worker.js', serviceWorker(isForChecking));

  const menu = hostedPage(withoutBlocks('answers', builtPage('index.html')));
  writeFileSync('build/node/no-answers/index.html', menu);
  writeFileSync(
    'build/node/no-answers/service-worker.js',
    serviceWorker(isForGames, { 'index.html': menu }),
  );
}

/** A page for the top of dist/, without the notice for a clone that has not been built. */
function builtPage(name: string): string {
  return readFileSync(`pages/${name}`, 'utf8')
    .replace(/="\.\.\/(dist\/)?/g, '="')
    .replace(/ onerror="[^"]*'unbuilt'[^"]*"/, '')
    .replace(/ *<p id="unbuilt".*\r?\n/, '');
}

function hostedPage(page: string): string {
  return lean(
    page.replace(/^ *<\/head>/m, (end) => OFFLINE_TAG + end),
    / *<!--.*?-->\n?/gs,
  );
}

/** Without comments and indents. */
function lean(text: string, comments: RegExp): string {
  return text.replace(comments, '').replace(/^ +/gm, '');
}

/** `changed` are the files of this edition that differ from those in dist/. */
function serviceWorker(
  isKept: (path: string) => boolean,
  changed: Record<string, string> = {},
): string {
  const files = readdirSync('dist', { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll(sep, '/'))
    .filter((path) => path.includes('.') && !NEVER_KEPT.test(path) && isKept(path))
    .toSorted()
    .map((url) => {
      const hash = createHash('sha256').update(changed[url] ?? readFileSync(`dist/${url}`));
      const revision = `sha256-${hash.digest('base64')}`;
      // The check of integrity refuses a half-uploaded release. Pages go without, as hosts add to them.
      return { url, revision, ...(url.endsWith('.js') && { integrity: revision }) };
    });
  return `const FILES = ${JSON.stringify(files)};\n${readFileSync('build/service-worker.js', 'utf8')}`;
}
