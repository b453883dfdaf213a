// Zips, by yauzl: a hand-in from memory, and a class's download piece by piece from the disk.

import { closeSync, createReadStream, fstatSync, openSync, read, readSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import yauzl from 'yauzl';
import { quoted } from '../../rules/words.ts';
import type { Entry } from '../intake/entry.ts';
import { TAIL_LENGTH, endOfZip } from '../intake/format.ts';

const OPTIONS = { decodeStrings: false, autoClose: false };
const SYMBOLIC_LINK = 0o12;
const UNICODE_PATH_FIELD = 0x7075;

export async function* unzip(bytes: Uint8Array): AsyncGenerator<Entry> {
  const view = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  yield* entriesOf(await yauzl.fromBufferPromise(view, OPTIONS));
}

/** A zip that may be far larger than memory. Its entries can be read until it is closed. */
export class ZipOnDisk extends yauzl.RandomAccessReader {
  private readonly path: string;
  private readonly descriptor: number;

  constructor(path: string) {
    super();
    this.path = path;
    this.descriptor = openSync(path, 'r');
  }

  async *entries(): AsyncGenerator<Entry> {
    const { size } = fstatSync(this.descriptor);
    const tail = Buffer.alloc(Math.min(size, TAIL_LENGTH));
    readSync(this.descriptor, tail, 0, tail.length, size - tail.length);
    const end = size - tail.length + (endOfZip(tail) ?? tail.length);
    yield* entriesOf(await yauzl.fromRandomAccessReaderPromise(this, end, OPTIONS));
  }

  release(): void {
    closeSync(this.descriptor);
  }

  override read(
    into: Buffer,
    offset: number,
    length: number,
    position: number,
    done: (error: Error | null) => void,
  ): void {
    read(this.descriptor, into, offset, length, position, done);
  }

  override _readStreamForRange(start: number, end: number): Readable {
    return createReadStream(this.path, { start, end: end - 1 });
  }
}

async function* entriesOf(zip: yauzl.ZipFile): AsyncGenerator<Entry> {
  for await (const entry of zip.eachEntry()) {
    yield {
      name: nameOf(entry),
      size: entry.uncompressedSize,
      isLink: entry.externalFileAttributes >>> 28 === SYMBOLIC_LINK,
      isEncrypted: entry.isEncrypted(),
      compression: entry.compressionMethod,
      async read() {
        // yauzl holds the entry to its size.
        const bytes = await buffer(await zip.openReadStreamPromise(entry));
        if (crc32(bytes) === entry.crc32) return bytes;
        throw new Error(`${quoted(entry.fileNameRaw)} fails its checksum`);
      },
    };
  }
}

/** Some tools write the name in a code page, and again in Unicode in an extra field. */
function nameOf({ fileNameRaw, generalPurposeBitFlag, extraFields }: yauzl.Entry): Entry['name'] {
  if (!extraFields.some(({ id }) => id === UNICODE_PATH_FIELD)) return fileNameRaw;
  return yauzl.getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, true);
}
