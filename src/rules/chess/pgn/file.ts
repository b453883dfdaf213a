import { decodeText } from '../../decode.ts';
import { quoted } from '../../words.ts';

export const MAX_PGN_SIZE = 50 * 2 ** 20;

/** Call before reading the file, so that a huge one is refused at once. */
export function checkPgnSize(bytes: number): void {
  if (bytes > MAX_PGN_SIZE) throw new Error('The file is larger than the limit of 50 MB.');
}

function decodePgn(bytes: Uint8Array): string {
  checkPgnSize(bytes.length);
  const text = decodeText(bytes);
  if (text.slice(0, 1000).replace(/\0+$/, '').includes('\0')) {
    throw new Error('This is not a text file. Unpack it, or export the games as PGN.');
  }
  return text;
}

/** The text of PGN that comes as text or as a file's bytes. */
export function pgnText(pgn: string | Uint8Array | ArrayBuffer): string {
  if (ArrayBuffer.isView(pgn)) {
    return decodePgn(new Uint8Array(pgn.buffer, pgn.byteOffset, pgn.byteLength));
  }
  if (pgn instanceof ArrayBuffer) return decodePgn(new Uint8Array(pgn));
  if (typeof pgn !== 'string') throw new Error(`PGN must be text or bytes, not ${quoted(pgn)}.`);
  if (pgn.length > MAX_PGN_SIZE) throw new Error('The PGN is larger than the limit of 50 MB.');
  return pgn;
}
