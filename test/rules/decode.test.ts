import { expect, it } from 'vitest';
import { pgnText } from '../../src/rules/chess/pgn/file.ts';

const TEXT = '[Site "Düsseldorf café"]\n\n1. e4 *\n';
const wide = (text) => Buffer.from(text, 'utf16le');

it.each(
  Object.entries({
    'UTF-8': Buffer.from(TEXT),
    'UTF-8 with a mark': Buffer.from(`\uFEFF${TEXT}`),
    'UTF-16': wide(`\uFEFF${TEXT}`),
    'big-endian UTF-16': wide(`\uFEFF${TEXT}`).swap16(),
    'Latin-1': Buffer.from(TEXT, 'latin1'),
  }),
)('decodes %s', (_, bytes) => {
  expect(pgnText(bytes)).toBe(TEXT);
});

it.each(['', '\uFEFF'])('decodes each game of a joined file by itself (%#)', (mark) => {
  const parts = [Buffer.from(mark + TEXT), Buffer.from(TEXT, 'latin1'), Buffer.from(mark + TEXT)];
  expect(pgnText(Buffer.concat(parts))).toBe(TEXT.repeat(3));
});

it('decodes the dashes and quotes of Windows', () => {
  expect(pgnText(Uint8Array.of(0x93, 0x30, 0x96, 0x30, 0x94))).toBe('“0–0”');
});

it('says so when a file is no text', () => {
  expect(() => pgnText(Buffer.from('PK\x03\x04\x14\0\0\0\x08\0games.pgn'))).toThrow(
    'not a text file',
  );
});
