// Reading a PGN file, and replacing one game in its bytes.

import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { windows1252fromString } from '@exodus/bytes/single-byte.js';
import { MAX_PGN_SIZE, checkPgnSize, pgnText } from '../../rules/chess/pgn/file.ts';
import { pgnGames, type PgnGame } from '../../rules/chess/pgn/reader.ts';
import { encodingOf } from '../../rules/decode.ts';
import { attempt } from '../../shared/node/files.ts';
import { tryOrNull } from '../../shared/storage/try-or-null.ts';

/** The games of a PGN file, of which there is at least one. */
export function readGames(path: string): PgnGame[] {
  const games = attempt(`Cannot read ${path}`, () => [...pgnGames(readBounded(path))]);
  if (games.length === 0) throw new Error(`${path} holds no game.`);
  return games;
}

/** A pipe or device has no size to ask for, so the reading itself stops at the limit. */
export function readBounded(path: string): Buffer {
  const file = openSync(path, 'r');
  try {
    checkPgnSize(fstatSync(file).size);
    const bytes = Buffer.allocUnsafe(MAX_PGN_SIZE + 1);
    let size = 0;
    for (let read = 1; read > 0; size += read) {
      checkPgnSize(size);
      read = readSync(file, bytes, size, bytes.length - size, null);
    }
    return bytes.subarray(0, size);
  } finally {
    closeSync(file);
  }
}

/** A file with this PGN in place of one of its games, and all else as it was. */
export function withGameReplaced(bytes: Buffer, game: PgnGame, pgn: string): Buffer {
  const text = pgnText(bytes);
  const [start, end] = [game.start, game.start + game.text.length];
  // A game that shared a line with its neighbour must not run into it.
  const before = /[^\r\n\uFEFF][ \t]*$/.test(text.slice(Math.max(0, start - 80), start))
    ? '\n\n'
    : '';
  const after = /^[ \t]*[^\s]/.test(text.slice(end, end + 80)) ? '\n\n' : '';
  const lineEnd = /\r\n|\r(?!\r\n)|\n/.exec(text)?.[0] ?? '\n';
  const replacement = (before + pgn.trimEnd() + after).replaceAll('\n', lineEnd);

  return encodeLike(bytes, text.slice(0, start) + replacement + text.slice(end));
}

/** In the file's encoding, with its mark. What Windows-1252 cannot hold makes it a UTF-8 file. */
function encodeLike(file: Buffer, text: string): Buffer {
  const marked = getBOMEncoding(file) ? `\uFEFF${text}` : text;
  switch (encodingOf(file)) {
    case 'utf-8':
      return Buffer.from(marked);
    case 'utf-16le':
      return Buffer.from(marked, 'utf16le');
    case 'utf-16be':
      return Buffer.from(marked, 'utf16le').swap16();
    case 'windows-1252':
      return Buffer.from(tryOrNull(() => windows1252fromString(text)) ?? Buffer.from(text));
  }
}
