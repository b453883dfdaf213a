// Files, folders and zips on this computer, as entries.

import { lstatSync, readdirSync, statSync } from 'node:fs';
import { open, readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { Reader } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { quoted } from '../../rules/words.ts';
import { Refusal, type Entry, type Source } from '../intake/entry.ts';
import { isIgnored } from '../intake/names.ts';
import { listZip } from '../intake/zip.ts';

/** It never throws. What is wrong with the path comes out when the source is read. */
export function sourceAt(path: string): Source {
  try {
    if (statSync(path).isDirectory()) return { [Symbol.iterator]: () => listFolder(path) };
    return entryAt(path, basename(path), statSync);
  } catch (error) {
    const isMissing = ['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '');
    return failingEntry(basename(path), isMissing ? new Refusal({ code: 'no-such-path' }) : error);
  }
}

/** Level by level, so that a vast folder can be refused without being listed to its end. */
export function* listFolder(root: string, start = ''): Generator<Entry> {
  const folders = [start];
  for (const folder of folders) {
    try {
      for (const name of readdirSync(join(root, folder))) {
        const entry = entryAt(join(root, folder, name), folder + name, lstatSync);
        if (entry.name.endsWith('/') && !isIgnored(entry.name)) folders.push(entry.name);
        yield entry;
      }
    } catch (error) {
      // One student's unreadable folder must not stop the class.
      yield failingEntry(`${folder}…`, error);
    }
  }
}

/** A zip that may be far larger than memory. */
export function listZipAt(path: string): AsyncGenerator<Entry> {
  return listZip(new FileReader(path));
}

/** Node 20's openAsBlob would do this, but gets the size of a file over 4 GB wrong. */
class FileReader extends Reader<string> {
  readonly #path: string;

  constructor(path: string) {
    super(path);
    this.#path = path;
    this.size = statSync(path).size;
  }

  override async readUint8Array(position: number, length: number): Promise<Uint8Array> {
    const bytes = new Uint8Array(Math.max(0, Math.min(length, this.size - position)));
    const file = await open(this.#path);
    await file.read(bytes, 0, bytes.length, position).finally(() => file.close());
    return bytes;
  }
}

function entryAt(path: string, name: string, stat: typeof statSync): Entry {
  const stats = stat(path);
  const isFile = stats.isFile();
  return {
    name: stats.isDirectory() ? `${name}/` : name,
    size: isFile ? stats.size : 0,
    isLink: stats.isSymbolicLink(),
    async read() {
      // Reading a pipe or a device might never end.
      if (!isFile) throw new Error(`${quoted(name)} is not an ordinary file.`);
      return readFile(path);
    },
  };
}

function failingEntry(name: string, error: unknown): Entry {
  return { name, size: 0, read: () => Promise.reject(error) };
}
