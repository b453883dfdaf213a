import assert from 'node:assert/strict';
import {
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipWriter,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import { unzip } from '../../src/checker/intake/zip.ts';
import { CLASSIC } from './turkey-solutions.ts';

// The benchmark uses these too, so they are typed.
type Files = Record<string, string | Uint8Array>;

/** `options` are those of zip.js, for every entry. */
export async function zipped(files: Files, rename = (name: string) => name, options = {}) {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, ...options });
  for (const [name, content] of Object.entries(files)) {
    const bytes = typeof content === 'string' ? Buffer.from(content) : content;
    await writer.add(rename(name), new Uint8ArrayReader(new Uint8Array(bytes)));
  }
  return Buffer.from(await writer.close());
}

/** Each file of a zip, by its name. */
export async function unzipped(zip: Uint8Array) {
  const files: Record<string, Buffer> = {};
  for await (const { name, read } of unzip(zip)) files[name] = Buffer.from(await read());
  return files;
}

/** The classic solution, with one change to its page. */
export function withPage(before: string | RegExp, after: string) {
  const page = CLASSIC['turkey.html'].replace(before, after);
  assert.notEqual(page, CLASSIC['turkey.html'], `${before} is not in the page.`);
  return { ...CLASSIC, 'turkey.html': page };
}

/** The classic solution, with this markup before its table, on line 9. */
export const withMarkup = (html: string) => withPage('<table>', `${html}<table>`);

export const withCss = (css: string) => ({ ...CLASSIC, 'turkey.css': css });

export function without(file: string) {
  return Object.fromEntries(Object.entries(CLASSIC).filter(([name]) => name !== file));
}
