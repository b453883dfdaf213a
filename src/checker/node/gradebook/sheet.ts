// A sheet of separated values that can have cells changed with every other byte left as it was.
// Writing it out anew would change its quoting, its line ends and its encoding.

import { isUtf8 } from 'node:buffer';
import Papa from 'papaparse';
import { decodeText, wideEncoding } from '../../../rules/decode.ts';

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

export const SEPARATORS = [',', ';', '\t', '|'];

/** Each of these gives back the very bytes that it read. Latin-1 does so for any code page. */
type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'latin1';

export class Sheet {
  readonly separator: string;
  readonly rows: Row[] = [];
  /** The first row whose quotes do not pair up. What follows it cannot be trusted. */
  readonly damagedRow?: number;
  private readonly encoding: Encoding;
  private readonly text: string;

  constructor(bytes: Buffer, separator: string) {
    this.separator = separator;
    this.encoding = encodingOf(bytes);
    this.text = decode(bytes, this.encoding);
    const offset = /^(\uFEFF|ï»¿)*/.exec(this.text)![0].length;
    let start = offset;
    let damagedRow: number | undefined;
    Papa.parse<string[]>(this.text.slice(offset), {
      delimiter: separator,
      // A file that was edited in two places may have both kinds of line end.
      newline: /\r(?!\n)/.test(this.text.replace(/"[^"]*"/g, '')) ? '\r' : '\n',
      step: ({ data, errors, meta }) => {
        const number = this.rows.push({
          number: this.rows.length + 1,
          cells: this.locate(data, start),
        });
        if (errors.length > 0) damagedRow ??= number;
        start = offset + meta.cursor;
      },
    });
    this.damagedRow = damagedRow;
  }

  /** The file, with these values in one column. A quoted cell stays quoted. */
  withColumn(column: number, values: Map<Row, string>): Buffer {
    const parts: string[] = [];
    let copied = 0;
    for (const row of this.rows.filter((one) => values.has(one))) {
      const rowEnd = row.cells.at(-1)!.end;
      const { start, end } = row.cells[column] ?? { start: rowEnd, end: rowEnd };
      const padding = this.separator.repeat(Math.max(0, column + 1 - row.cells.length));
      const options = {
        delimiter: this.separator,
        quotes: end > start && this.text[start] === '"',
      };
      parts.push(
        this.text.slice(copied, start),
        padding,
        Papa.unparse([[values.get(row)]], options),
      );
      copied = end;
    }
    return encode(parts.join('') + this.text.slice(copied), this.encoding);
  }

  /** The parser gives a row's values. Their places follow from their lengths. */
  private locate(values: string[], rowStart: number): Cell[] {
    let start = rowStart;
    return values.map((parsed) => {
      const isQuoted = this.text[start] === '"';
      const value = isQuoted ? parsed : parsed.replace(/\r$/, '');
      const end = start + (isQuoted ? value.replaceAll('"', '""').length + 2 : value.length);
      const isCodePage = this.encoding === 'latin1';
      const cell = {
        value: isCodePage ? decodeText(Buffer.from(value, 'latin1')) : value,
        start,
        end,
      };
      start = this.text.indexOf(this.separator, end) + 1;
      return cell;
    });
  }
}

function encodingOf(bytes: Buffer): Encoding {
  const wide = bytes.length % 2 === 0 ? wideEncoding(bytes) : null;
  return wide ?? (isUtf8(bytes) ? 'utf-8' : 'latin1');
}

function decode(bytes: Buffer, encoding: Encoding): string {
  return encoding === 'utf-16be'
    ? Buffer.from(bytes).swap16().toString('utf-16le')
    : bytes.toString(encoding);
}

function encode(text: string, encoding: Encoding): Buffer {
  return encoding === 'utf-16be'
    ? Buffer.from(text, 'utf-16le').swap16()
    : Buffer.from(text, encoding);
}
