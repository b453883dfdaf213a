import { readFileSync, readdirSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, sep } from 'node:path';

const DIST = join(createRequire(import.meta.url).resolve('parlour-games/package.json'), '../dist');

export const siteFile = (path: string): Buffer => readFileSync(join(DIST, path));

/** The built site: each file's bytes, by its path with forward slashes. */
export function siteFiles(): Map<string, Buffer> {
  const paths = readdirSync(DIST, { recursive: true, encoding: 'utf8' });
  return new Map(
    paths
      .filter((path) => statSync(join(DIST, path)).isFile())
      .map((path) => [path.replaceAll(sep, '/'), readFileSync(join(DIST, path))]),
  );
}
