import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { succeeds } from '../shell.ts';
import { STAMP, digestOfSources, isUpToDate } from './stamp.ts';

/** Writes build/ and dist/, unless they are up to date. */
export async function build(): Promise<void> {
  if (isUpToDate()) return;
  const digest = digestOfSources();
  for (const name of existsSync('build') ? readdirSync('build') : []) {
    // One of the tools is running.
    if (name !== 'tools') rmSync(`build/${name}`, { recursive: true });
  }
  // Under vitest, NODE_ENV would ask for another build than the one that users get.
  const env = { NODE_ENV: 'production' };
  if (!succeeds('vite build --logLevel warn && tsc -p src/library', env)) {
    throw new Error('The build failed.');
  }
  // Its tools are slow to load, and a build that is up to date needs none of them.
  const { writeSite } = await import('./site.ts');
  await writeSite();
  writeFileSync(STAMP, digest);
}
