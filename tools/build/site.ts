// The last step of the build: writes dist/, with each game's hand-in zip.

import { cpSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { answerScripts } from './answers.ts';
import { packGame } from './pack.ts';

const GAMES = ['turkey', 'chip', 'dots', 'chess'];

export async function writeSite(): Promise<void> {
  rmSync('dist', { recursive: true, force: true });
  cpSync('assets', 'dist/assets', { recursive: true });
  cpSync('styles', 'dist/styles', { recursive: true });
  for (const game of GAMES) {
    const scripts = await answerScripts(game);
    writeFileSync(`dist/${game}.zip`, await packGame(game, builtPage(`${game}.html`), scripts));
    // A marker reads the turkey's script, so its page has the readable one everywhere.
    if (game === 'turkey') writeFileSync('build/turkey.js', scripts.get('turkey.js')!);
  }
  for (const script of readdirSync('build').filter((name) => /\.(js|txt)$/.test(name))) {
    cpSync(`build/${script}`, `dist/build/${script}`);
  }
  for (const page of readdirSync('pages')) writeFileSync(`dist/${page}`, builtPage(page));
}

/** A page for the top of dist/, without the notice for a clone that has not been built. */
function builtPage(name: string): string {
  return readFileSync(`pages/${name}`, 'utf8')
    .replace(/="\.\.\/(dist\/)?/g, '="')
    .replace(/ onerror="[^"]*'unbuilt'[^"]*"/, '')
    .replace(/ *<p id="unbuilt".*\r?\n/, '');
}
