// A vite plugin: `import bytes from './file?bytes'` puts the file's bytes into the bundle, since a
// page on file:// can fetch nothing. A .ts file is AssemblyScript, and is compiled to WebAssembly.

import { createHash } from 'node:crypto';
import { existsSync, readFileSync, renameSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import type { Plugin } from 'vite';

const SUFFIX = '?bytes';
/** A byte becomes one character, a plain one for a small weight. That gzips better than base64. */
const SHIFT = 79;
const FLAGS = '-O3 --enable simd --runtime stub --noAssert --use abort=';
const CACHE = 'node_modules/.cache/parlour-games';

/** The compiler takes seconds to start, so its result is kept for as long as the sources stay the same. */
async function compile(path: string): Promise<Uint8Array> {
  const source = readFileSync(path, 'utf8');
  const imported = Array.from(source.matchAll(/from '(.+)'/g), ([, name]) =>
    readFileSync(join(dirname(path), `${name}.ts`), 'utf8'),
  );
  const compiler = readFileSync('node_modules/assemblyscript/package.json', 'utf8');
  const digest = createHash('sha256').update([FLAGS, compiler, source, ...imported].join());
  const cached = `${CACHE}/${digest.digest('hex')}.wasm`;
  if (!existsSync(cached)) {
    const { default: asc } = await import('assemblyscript/asc');
    const partial = `${cached}.${process.pid}`;
    const args = [relative('.', path), ...FLAGS.split(' '), '--outFile', partial];
    const { error, stderr } = await asc.main(args);
    if (error) throw new Error(`${path} does not compile.\n${stderr}`);
    renameSync(partial, cached);
  }
  return readFileSync(cached);
}

async function bytesOf(path: string): Promise<Uint8Array> {
  return path.endsWith('.ts') ? compile(path) : readFileSync(path);
}

export const bytes: Plugin = {
  name: 'bytes',
  enforce: 'pre',
  async load(id) {
    if (!id.endsWith(SUFFIX)) return null;
    const content = await bytesOf(id.slice(0, -SUFFIX.length));
    const text = Buffer.from(content.map((byte) => byte + SHIFT)).toString('latin1');
    return `const text = ${JSON.stringify(text)};
      const bytes = new Uint8Array(text.length);
      for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i) - ${SHIFT};
      export default bytes;`;
  },
};
