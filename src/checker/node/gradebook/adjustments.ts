// The teacher's sheet of exceptions: a student's own deadline, a score that replaces ours, a comment.

import { messageOf, quoted } from '../../../rules/words.ts';
import { parseDue } from '../../class/time.ts';
import type { Adjustment } from '../../result.ts';
import { isIdOf, isNameOf, plain, type Identity } from './matching.ts';
import { numberIn, possibleHeaders, type Row } from './sheet.ts';

interface AdjustmentRow {
  number: number;
  student: string;
  adjustment: Adjustment;
}

export interface Adjustments {
  rows: AdjustmentRow[];
  /** The headings of other columns. One may be misspelt, so the teacher is told. */
  unread: string[];
}

const HEADINGS = ['student', 'due', 'score', 'comment'];

/** `maximum` is the assignment's. An error names the first mistake. */
export function readAdjustments(bytes: Buffer, maximum: number): Adjustments {
  const headingsOf = ({ cells }: Row): string[] => cells.map(({ value }) => plain(value));
  const found = possibleHeaders(bytes).find(({ header }) => {
    const [student, ...others] = HEADINGS.map((one) => headingsOf(header).includes(one));
    return student && others.includes(true);
  });
  if (!found) {
    throw new Error('It needs a row of headings: student, and any of due, score and comment.');
  }
  const { sheet, header } = found;
  if (sheet.damagedRow) throw new Error(`Row ${sheet.damagedRow} has a quote that is not closed.`);
  const headings = headingsOf(header);
  const twice = HEADINGS.find((one) => headings.indexOf(one) !== headings.lastIndexOf(one));
  if (twice) throw new Error(`It has two columns called ${quoted(twice)}. Keep one.`);

  const rows = sheet.rows
    .slice(header.number)
    .filter(({ cells }) => cells.some(({ value }) => plain(value)));
  const cellOf = ({ cells }: Row, heading: string): string =>
    (cells[headings.indexOf(heading)]?.value ?? '').replace(/\s+/g, ' ').trim();
  const dues = rows.map((row) => cellOf(row, 'due'));
  const read = (row: Row): AdjustmentRow => {
    const [student, due, score, comment] = HEADINGS.map((heading) => cellOf(row, heading));
    try {
      if (row.cells.some(({ value }, column) => plain(value) && !headings[column])) {
        throw new Error(
          `A cell is under no heading. Put text that holds ${quoted(sheet.separator)} in quotes.`,
        );
      }
      if (!student) throw new Error('It names no student.');
      const adjustment = {
        ...(due && { due: dueIn(due, dues) }),
        ...(score && { score: scoreIn(score, maximum) }),
        ...(comment && { comment }),
      };
      return { number: row.number, student, adjustment };
    } catch (error) {
      throw new Error(`Row ${row.number}: ${messageOf(error)}`, { cause: error });
    }
  };
  return { rows: rows.map(read), unread: headings.filter((one) => one && !HEADINGS.includes(one)) };
}

function dueIn(text: string, column: string[]): number {
  // A spreadsheet adds this time to a day alone, and a day alone means its end.
  if (!/[ T](0?0:00(:00)?|12:00(:00)? ?AM)$/i.test(text)) return parseDue(text, column);
  throw new Error(`${quoted(text)} could be the start or the end of that day. Write 23:59.`);
}

function scoreIn(text: string, maximum: number): number {
  if (maximum === 0) throw new Error('A score needs an assignment with "points".');
  const score = numberIn(text);
  if (score <= maximum) return score;
  throw new Error(`The score must be a number from 0 to ${maximum}, not ${quoted(text)}.`);
}

/**
 * Gives each row to its student. The first identity of each is the download's, and its id goes before
 * any other. An error names every row that fits nobody, or more than one.
 */
export function assignAdjustments<Person>(
  rows: AdjustmentRow[],
  people: Map<Person, Identity[]>,
): Map<Person, Adjustment> {
  const assigned = new Map<Person, AdjustmentRow>();
  const mistakes: string[] = [];
  for (const row of rows) {
    const among = (fits: (identities: Identity[]) => boolean): Person[] =>
      [...people].filter(([, identities]) => fits(identities)).map(([person]) => person);
    const [person, rival] =
      [
        among(([own]) => isIdOf(row.student, own)),
        among((all) => all.some((one) => isIdOf(row.student, one) || isNameOf(row.student, one))),
      ].find(({ length }) => length > 0) ?? [];
    const where = `Row ${row.number}: ${quoted(row.student)}`;
    const earlier = assigned.get(person);
    if (!person) mistakes.push(`${where} matches no student.`);
    else if (rival) mistakes.push(`${where} matches more than one student. Give the id.`);
    else if (earlier) mistakes.push(`${where} has row ${earlier.number} too. Keep one.`);
    else assigned.set(person, row);
  }
  if (mistakes.length > 0) throw new Error(mistakes.join(' '));
  const changes = [...assigned].filter(([, { adjustment }]) => Object.keys(adjustment).length > 0);
  return new Map(changes.map(([person, { adjustment }]) => [person, adjustment]));
}
