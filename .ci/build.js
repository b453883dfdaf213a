// Writes build/ and dist/, unless they are up to date.
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { changed, succeeds } from './shell.js';

const SOURCES = ['src', 'pages', 'styles', 'assets', 'vite.config.ts', 'package-lock.json'];
const STAMP = 'build/node/.built';
const upToDate = existsSync('dist') && SOURCES.every((path) => changed(path) < changed(STAMP));

// npx runs this in a clone that has no packages yet, and would stay broken if it failed there.
if (existsSync('node_modules/vite') && !upToDate) {
  for (const folder of ['build/node', 'build/types']) {
    rmSync(folder, { recursive: true, force: true });
  }
  if (!succeeds('vite build --logLevel warn && tsc -p src/library')) process.exit(1);
  writeFileSync(STAMP, '');
}
