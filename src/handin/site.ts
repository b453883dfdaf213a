// The last step of the build: writes dist/, with each game's hand-in zip.

import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { packGame } from './pack.ts';

export const GAMES = ['turkey', 'chip', 'dots', 'chess'];

export function writeSite(): void {
  rmSync('dist', { recursive: true, force: true });
  cpSync('assets', 'dist/assets', { recursive: true, filter: (path) => !path.endsWith('sources') });
  cpSync('styles', 'dist/styles', { recursive: true });
  writeFileSync('dist/index.html', builtPage('index'));
  for (const game of GAMES) {
    cpSync(`build/${game}.js`, `dist/build/${game}.js`);
    writeFileSync(`dist/${game}.html`, builtPage(game));
    writeFileSync(`dist/${game}.zip`, packGame(game, 'dist'));
  }
}

/** A page for the top of dist/, without the notice for a clone that has not been built. */
function builtPage(name: string): string {
  return readFileSync(`pages/${name}.html`, 'utf8')
    .replace(/="\.\.\/(dist\/)?/g, '="')
    .replace(/ onerror="[^"]*"/, '')
    .replace(/ *<p id="unbuilt".*\r?\n/, '');
}
