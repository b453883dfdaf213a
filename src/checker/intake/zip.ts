// Reads and writes zips, in Node and on the page alike.

import {
  ERR_EOCDR_NOT_FOUND,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
  type Reader,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import { messageOf, quoted } from '../../rules/words.ts';
import { mediaType } from '../../shared/media-type.ts';
import { hasBytes, toUtf8 } from '../bytes.ts';
import { Refusal, type Entry, type Files } from './entry.ts';

/** What else gets handed in under the name of a zip. */
const IMPOSTORS: [format: string, signature: string, offset?: number][] = [
  ['a rar archive', 'Rar!\x1a\x07'],
  ['a 7z archive', '7z\xbc\xaf\x27\x1c'],
  ['a tar archive', 'ustar', 257],
  ['a gzip file, such as a tar.gz', '\x1f\x8b'],
  ['a bzip2 file, such as a tar.bz2', 'BZh'],
  ['an xz file, such as a tar.xz', '\xfd7zXZ'],
  ['a PDF document', '%PDF'],
];
const OPTIONS = {
  // The checker has its own words for a name that is not safe.
  strictness: 'tolerant',
  // An upload may add a few bytes. With no bound, a whole download would be read to find its end.
  maxAppendedDataSize: 70_000,
  checkCrc32: true,
  useWebWorkers: false,
} as const;

/** Throws a Refusal for what is no whole zip. Any other error means that the zip is damaged. */
export function unzip(bytes: Uint8Array): AsyncGenerator<Entry> {
  if (bytes.length === 0) throw new Refusal({ code: 'empty-zip' });
  if (hasBytes(bytes, 'PK')) return listZip(new Uint8ArrayReader(bytes));
  const [format] = IMPOSTORS.find(([, mark, offset]) => hasBytes(bytes, mark, offset)) ?? [];
  throw new Refusal({ code: 'not-a-zip', format });
}

export async function* listZip(reader: Reader<unknown>): AsyncGenerator<Entry> {
  try {
    for await (const entry of new ZipReader(reader, OPTIONS).getEntriesGenerator()) {
      yield {
        name: entry.filename,
        isInCodePage: !entry.filenameUTF8 && /\P{ASCII}/u.test(entry.filename),
        size: entry.uncompressedSize,
        isLink: entry.symlink,
        isEncrypted: entry.encrypted,
        compression: entry.compressionMethod,
        async read() {
          if (entry.directory) return new Uint8Array();
          return entry.getData<Uint8Array>(new Uint8ArrayWriter()).catch((error) => {
            throw new Error(`${quoted(entry.filename)} cannot be unpacked (${messageOf(error)})`);
          });
        },
      };
    }
  } catch (error) {
    throw messageOf(error) === ERR_EOCDR_NOT_FOUND ? new Refusal({ code: 'truncated-zip' }) : error;
  }
}

/** Only text is compressed: pictures and sounds already are, and would only take time. */
export async function zip(files: Files, comment = ''): Promise<Uint8Array<ArrayBuffer>> {
  const writer = new ZipWriter<Uint8Array<ArrayBuffer>>(new Uint8ArrayWriter(), {
    useWebWorkers: false,
  });
  for (const [path, bytes] of files) {
    const level = mediaType(path).startsWith('text/') ? undefined : 0;
    await writer.add(path, new Uint8ArrayReader(bytes), { level });
  }
  return writer.close(toUtf8(comment));
}
