import { printable } from '../../shared/printable.ts';
import { shortened } from '../../rules/words.ts';
import type { Assignment } from '../assignment.ts';
import type { Result, Rule } from '../result.ts';
import { scoreOf } from '../score.ts';
import { describe } from './words.ts';

/** Below the most that a spreadsheet's cell holds. */
const CELL_LENGTH = 30_000;

type Column = [heading: string, cellOf: (result: Result) => string | number | undefined];

/** One row for each hand-in, with the number of findings under each rule. */
export function toCsv(results: Result[], { rules }: Assignment): string {
  // Spreadsheets refer to columns by position, so a new one goes at the end.
  const columns: Column[] = [
    ['path', ({ path }) => path],
    ['result', ({ verdict }) => verdict],
    ...rules.filter((rule) => rule !== 'script').map(countColumn),
    ['findings', ({ findings }) => findings.map(describe).join(' | ')],
    ...rules.filter((rule) => rule === 'script').map(countColumn),
    ['score', (result) => scoreOf(result)?.points],
    ['student id', ({ student }) => student?.id],
    ['student name', ({ student }) => student?.name],
    ['page', ({ page }) => page],
    ['notes', ({ notes }) => notes.map(describe).join(' | ')],
  ];
  const rows = [
    columns.map(([heading]) => heading),
    ...results.map((result) => columns.map(([, cellOf]) => String(cellOf(result) ?? ''))),
  ];
  // Without the byte-order mark, Excel misreads accents.
  return `\uFEFF${rows.map((row) => `${row.map(cell).join(',')}\r\n`).join('')}`;
}

/** Whether a file that starts with this text is such a report. */
export function isOwnCsv(text: string): boolean {
  return text.startsWith('\uFEFFpath,result,archive,');
}

function countColumn(rule: Rule): Column {
  const count = (result: Result): number | string =>
    result.verdictOf(rule) === 'not-run'
      ? 'not run'
      : result.findings.filter((finding) => finding.rule === rule).length;
  return [rule, count];
}

function cell(value: string): string {
  // A leading apostrophe keeps a formula as text. Some spreadsheets start a cell at a semicolon.
  const text = printable(shortened(value, CELL_LENGTH).replace(/\p{Cc}/gu, ' ')).replace(
    /(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g,
    "$1'",
  );
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
