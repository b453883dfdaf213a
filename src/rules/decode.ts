import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import isUtf8 from 'isutf8';

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';

/** A file has one encoding. Its byte-order mark decides, and else what is not UTF-8 is Windows-1252. */
export function encodingOf(bytes: Uint8Array): Encoding {
  return getBOMEncoding(bytes) ?? (isUtf8(bytes) ? 'utf-8' : 'windows-1252');
}

export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, encodingOf(bytes));
}

export function hasUtf8Mark(bytes: Uint8Array): boolean {
  return bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
}

/** UTF-16 shows itself by its mark, or by a zero in every other byte. */
export function wideEncoding(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const head = bytes.subarray(0, 400);
  const [even, odd] = [0, 1].map(
    (side) => head.filter((byte, i) => i % 2 === side && !byte).length,
  );
  if (Math.abs(even - odd) <= head.length / 4) return null;
  return odd > even ? 'utf-16le' : 'utf-16be';
}
