import { shortened } from '../../rules/words.ts';
import { printable } from '../../shared/printable.ts';

/** Below the most that a spreadsheet's cell holds. */
const CELL_LENGTH = 30_000;

/** Rows as a CSV file in which every cell stays text when a spreadsheet opens it. */
export function toCsvText(rows: string[][]): string {
  // Without the byte-order mark, Excel misreads accents.
  return `\uFEFF${rows.map((row) => `${csvLine(row)}\r\n`).join('')}`;
}

export const csvLine = (row: string[]): string => row.map(cell).join(',');

function cell(value: string): string {
  // A leading apostrophe keeps a formula as text. Some spreadsheets start a cell at a semicolon.
  const text = printable(shortened(value, CELL_LENGTH).replace(/\p{Cc}/gu, ' ')).replace(
    /(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g,
    "$1'",
  );
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
