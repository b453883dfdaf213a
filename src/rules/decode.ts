import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import isUtf8 from 'isutf8';

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';

/** A byte-order mark decides. Without one, bytes that are not UTF-8 are taken for Windows-1252. */
export function encodingOf(bytes: Uint8Array): Encoding {
  return getBOMEncoding(bytes) ?? (isUtf8(bytes) ? 'utf-8' : 'windows-1252');
}

export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, encodingOf(bytes));
}
