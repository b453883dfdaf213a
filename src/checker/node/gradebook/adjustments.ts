// Reads the --adjust sheet: the teacher's own lines, comments, and exceptions for single students.

import { quoted } from '../../../rules/words.ts';
import { prefixErrors } from '../../../shared/node/files.ts';
import { teachersLines, type Assignment } from '../../assignment.ts';
import { exactTimeIn, parseDue } from '../../class/dates.ts';
import type { Adjustment } from '../../class/mark.ts';
import { maximumOf } from '../../score.ts';
import { plain } from './matching.ts';
import { numberIn, possibleHeaders, valueIn, type Row } from './sheet.ts';

export interface AdjustmentRow {
  number: number;
  student: string;
  /** The class page writes this too, so that an id is never taken for another kind of id. */
  name?: string;
  adjustment: Adjustment;
}

export interface Adjustments {
  rows: AdjustmentRow[];
  /** The headings of other columns. One may be misspelt, so the teacher is told. */
  unread: string[];
}

const HEADINGS = ['student', 'student name', 'due', 'handed in', 'score', 'comment', 'belongs to'];

/** The columns that are read. Throws if a teacher's line has the name of another column. */
export function adjustmentColumns(assignment: Assignment): string[] {
  const columns = [...HEADINGS, ...teachersLines(assignment).map(({ name }) => name)];
  const twice = columns.find((one, i) => columns.map(plain).indexOf(plain(one)) < i);
  if (!twice) return columns;
  throw new Error(`Rename the line "teacher/${twice}": --adjust has another column of that name.`);
}

/** An error names the first mistake. */
export function readAdjustments(bytes: Buffer, assignment: Assignment): Adjustments {
  const columns = adjustmentColumns(assignment);
  const headingsOf = ({ cells }: Row): string[] =>
    cells.map(({ value }) => columns.find((one) => plain(one) === plain(value)) ?? plain(value));
  const found = possibleHeaders(bytes).find(({ header }) => {
    const [student, ...others] = columns.map((one) => headingsOf(header).includes(one));
    return student && others.includes(true);
  });
  if (!found) {
    throw new Error(
      `It needs a row of headings: student, and any of ${columns.slice(2).join(', ')}.`,
    );
  }
  const { sheet, header } = found;
  if (sheet.damagedRow) throw new Error(`Row ${sheet.damagedRow} has a quote that is not closed.`);
  const headings = headingsOf(header);
  const twice = columns.find((one) => headings.indexOf(one) !== headings.lastIndexOf(one));
  if (twice) throw new Error(`It has two columns called ${quoted(twice)}. Keep one.`);

  const rows = sheet.rows
    .slice(header.number)
    .filter(({ cells }) => cells.some(({ value }) => plain(value)));
  const dates = rows.flatMap((row) =>
    ['due', 'handed in'].map((one) => valueIn(row, headings.indexOf(one))),
  );
  const read = (row: Row): AdjustmentRow => {
    const filled = row.cells
      // Such an apostrophe only keeps a spreadsheet from taking the text for a formula.
      .map((_, column) => [
        headings[column],
        valueIn(row, column).replace(/(^|;)'(?=[\s"]*[=+@-])/g, '$1'),
      ])
      .filter(([, value]) => plain(value));
    if (filled.some(([heading]) => !heading)) {
      throw new Error(
        `A cell is under no heading. Put text that holds ${quoted(sheet.separator)} in quotes.`,
      );
    }
    const { student, 'student name': name, ...cells } = Object.fromEntries(filled);
    if (!student) throw new Error('It names no student.');
    const adjustment = adjustmentIn(cells, dates, assignment);
    return { number: row.number, student, name, adjustment };
  };
  return {
    rows: rows.map((row) => prefixErrors(`Row ${row.number}`, () => read(row))),
    unread: headings.filter((one) => one && !columns.includes(one)),
  };
}

/** `dates` are all those of the sheet, which may show whether the day or the month comes first. */
function adjustmentIn(
  cells: Record<string, string>,
  dates: string[],
  assignment: Assignment,
): Adjustment {
  const { due, 'handed in': handedIn, score, comment } = cells;
  const adjustment: Adjustment = { cells };
  if (due) adjustment.due = dueIn(due, dates);
  if (handedIn) adjustment.handedIn = handedInAt(handedIn, dates);
  if (score) adjustment.score = pointsIn(score, 'The score', maximumOf(assignment));
  if (comment) adjustment.comment = comment.replace(/\s+/g, ' ');
  for (const { name, outOf } of teachersLines(assignment).filter((line) => cells[line.name])) {
    adjustment.lines = { ...adjustment.lines, [name]: pointsIn(cells[name], name, outOf) };
  }
  return adjustment;
}

function dueIn(text: string, dates: string[]): number {
  // A spreadsheet adds this time to a day alone, and a day alone means its end.
  if (!/[ T](0?0:00(:00)?|12:00(:00)? ?AM)$/i.test(text)) return parseDue(text, dates);
  throw new Error(`${quoted(text)} could be the start or the end of that day. Write 23:59.`);
}

function handedInAt(text: string, dates: string[]): number {
  const time = exactTimeIn(text, dates);
  if (time !== undefined) return time;
  throw new Error(`The time of handing in must be like "2026-11-20 14:30", not ${quoted(text)}.`);
}

function pointsIn(text: string, what: string, maximum: number): number {
  if (maximum === 0) throw new Error(`${what} needs "points" in the assignment.`);
  const points = numberIn(text);
  if (points <= maximum) return points;
  const advice = /^[+-]/.test(text)
    ? ' Write all the points, and not how many to add or take off.'
    : '';
  throw new Error(`${what} must be a number from 0 to ${maximum}, not ${quoted(text)}.${advice}`);
}
