import {
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import type { Entry } from '../intake/entry.ts';

export async function* unzip(zip: Uint8Array): AsyncGenerator<Entry> {
  // The checker has its own words for a name that is not safe, and this is a worker already.
  const reader = new ZipReader(new Uint8ArrayReader(zip), {
    filenameValidation: 'tolerant',
    checkCrc32: true,
    useWebWorkers: false,
  });
  for await (const entry of reader.getEntriesGenerator()) {
    yield {
      name:
        entry.bitFlag?.languageEncodingFlag || entry.extraFieldUnicodePath
          ? entry.filename
          : entry.rawFilename,
      size: entry.uncompressedSize,
      isLink: entry.symlink,
      isEncrypted: entry.encrypted,
      compression: entry.compressionMethod,
      read: async () =>
        entry.directory ? new Uint8Array() : entry.getData(new Uint8ArrayWriter()),
    };
  }
}
