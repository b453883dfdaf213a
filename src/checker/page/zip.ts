import { zipSync, type Zippable } from 'fflate';
import { mediaType } from '../../shared/media-type.ts';
import type { Files } from '../intake/entry.ts';

/** Only text is compressed: pictures and sounds already are, and would only take time. */
export function zipOf(files: Files): Uint8Array<ArrayBuffer> {
  const entries = [...files].map(([path, bytes]): [string, Zippable[string]] => [
    path,
    [bytes, { level: mediaType(path).startsWith('text/') ? 6 : 0 }],
  ]);
  return zipSync(Object.fromEntries(entries)) as Uint8Array<ArrayBuffer>;
}
