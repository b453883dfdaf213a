// Installs the npm packages, unless they are there and up to date.
import { existsSync } from 'node:fs';
import { changed, succeeds } from './shell.js';

// npm itself may write the lock file a moment after the folder.
const MARGIN = 5000;
const stale = changed('node_modules/.package-lock.json') + MARGIN < changed('package-lock.json');

if (stale || !existsSync('node_modules/vite')) {
  console.error('Installing the npm packages…');
  if (!succeeds('npm ci --include=dev --ignore-scripts --loglevel=warn')) process.exit(1);
}
