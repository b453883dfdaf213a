// A sheet of separated values that can have cells changed with every other byte left as it was.
// Writing it out anew would change its quoting, its line ends and its encoding.

import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { windows1252fromString } from '@exodus/bytes/single-byte.js';
import Papa from 'papaparse';
import { decodeText, encodingOf, type Encoding } from '../../../rules/decode.ts';
import { hasBytes } from '../../bytes.ts';

export interface Cell {
  value: string;
  /** Where it stands in the text, with its quotes. */
  start: number;
  end: number;
}

export interface Row {
  /** From 1, as a spreadsheet numbers it. */
  number: number;
  cells: Cell[];
}

const SEPARATORS = [',', ';', '\t', '|'];
/** Title rows may stand above the headings. */
const ROWS_SEARCHED = 50;

/** Each row that could be the headings, with each separator that the file could have. */
export function possibleHeaders(bytes: Buffer): { sheet: Sheet; header: Row }[] {
  if (hasBytes(bytes, 'PK\x03\x04') || hasBytes(bytes, '\xd0\xcf\x11\xe0')) {
    throw new Error('It is a workbook. Export or save it as CSV.');
  }
  return SEPARATORS.map((separator) => new Sheet(bytes, separator)).flatMap((sheet) =>
    sheet.rows.slice(0, ROWS_SEARCHED).map((header) => ({ sheet, header })),
  );
}

/** Reads a number that has a decimal point or comma, and no sign. Anything else is NaN. */
export function numberIn(text = ''): number {
  const number = text.normalize('NFKC').trim().replace(/^'/, '').replace(',', '.');
  return /^[\d.]+(e[+-]?\d+)?$/i.test(number) ? Number(number) : NaN;
}

export function valueIn(row: Row | undefined, column: number): string {
  return row?.cells[column]?.value.trim() ?? '';
}

export class Sheet {
  readonly separator: string;
  readonly rows: Row[] = [];
  /** The first row whose quotes do not pair up. What follows it cannot be trusted. */
  damagedRow?: number;
  readonly encoding: Encoding;
  readonly #text: string;

  constructor(bytes: Buffer, separator: string) {
    this.separator = separator;
    this.encoding = encodingOf(bytes);
    this.#text = (getBOMEncoding(bytes) ? '\uFEFF' : '') + decodeText(bytes);
    const offset = /^\uFEFF*/.exec(this.#text)![0].length;
    let start = offset;
    Papa.parse<string[]>(this.#text.slice(offset), {
      delimiter: separator,
      // A file that was edited in two places may have both kinds of line end.
      newline: /\r(?!\n)/.test(this.#text.replace(/"[^"]*"/g, '')) ? '\r' : '\n',
      step: ({ data, errors, meta }) => {
        const number = this.rows.length + 1;
        this.rows.push({ number, cells: this.#locate(data, start) });
        if (errors.length > 0) this.damagedRow ??= number;
        start = offset + meta.cursor;
      },
    });
  }

  /** The file, with these values in one column, by the number of their row. A quoted cell stays quoted. */
  withColumn(column: number, values: Map<number, string>): Buffer {
    const parts: string[] = [];
    let copied = 0;
    for (const row of this.rows.filter((one) => values.has(one.number))) {
      const rowEnd = row.cells.at(-1)!.end;
      const { start, end } = row.cells[column] ?? { start: rowEnd, end: rowEnd };
      const padding = this.separator.repeat(Math.max(0, column + 1 - row.cells.length));
      const options = {
        delimiter: this.separator,
        quotes: end > start && this.#text[start] === '"',
      };
      parts.push(
        this.#text.slice(copied, start),
        padding,
        Papa.unparse([[values.get(row.number)]], options),
      );
      copied = end;
    }
    return encode(parts.join('') + this.#text.slice(copied), this.encoding);
  }

  /** The parser gives a row's values. Their places follow from their lengths. */
  #locate(values: string[], rowStart: number): Cell[] {
    let start = rowStart;
    return values.map((parsed) => {
      const isQuoted = this.#text[start] === '"';
      const value = isQuoted ? parsed : parsed.replace(/\r$/, '');
      const end = start + (isQuoted ? value.replaceAll('"', '""').length + 2 : value.length);
      const cell = { value, start, end };
      start = this.#text.indexOf(this.separator, end) + 1;
      return cell;
    });
  }
}

function encode(text: string, encoding: Encoding): Buffer {
  if (encoding === 'windows-1252') return Buffer.from(windows1252fromString(text));
  if (encoding === 'utf-8') return Buffer.from(text);
  const bytes = Buffer.from(text, 'utf-16le');
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}
