import { TextDecoder } from '@exodus/bytes/encoding-lite.js';
import isUtf8 from 'isutf8';
import { decodeText, encodingOf } from '../../decode.ts';
import { quoted } from '../../words.ts';

export const MAX_PGN_SIZE = 50 * 2 ** 20;

/** Call before reading the file, so that a huge one is refused at once. */
export function checkPgnSize(bytes: number): void {
  if (bytes > MAX_PGN_SIZE) throw new Error('The file is larger than the limit of 50 MB.');
}

/** A run of tag lines, perhaps after a byte-order mark, as Windows-1252 shows one. */
const TAGS = /(?:(?:ï»¿)?\[\w+ +"[^\r\n]*\s*){1,1000}/g;

/** A file that was joined from several may have an encoding for each game, so it is cut between them. */
function gamesIn(bytes: Uint8Array): Uint8Array[] {
  if (isUtf8(bytes) || encodingOf(bytes).startsWith('utf-16')) return [bytes];
  // In this text each byte is one character, so its offsets are those of the bytes.
  const tagRuns = new TextDecoder('windows-1252').decode(bytes).matchAll(TAGS);
  const starts = [0, ...Array.from(tagRuns, ({ index }) => index)];
  return starts.map((start, game) => bytes.subarray(start, starts[game + 1]));
}

function decodePgn(bytes: Uint8Array): string {
  checkPgnSize(bytes.length);
  const text = gamesIn(bytes).map(decodeText).join('');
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
