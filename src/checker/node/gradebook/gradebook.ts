// Fills one column of the sheet that a teacher has exported, and changes nothing else.

import { quoted } from '../../../rules/words.ts';
import { timeIn } from '../../class/time.ts';
import type { Student } from '../../result.ts';
import {
  identityOf,
  isMoodleRow,
  namesStudents,
  plain,
  rowFinder,
  type Identity,
} from './matching.ts';
import { Sheet, numberIn, possibleHeaders, type Row } from './sheet.ts';

export interface Mark {
  student: Student;
  score: number | null;
}

/** A mark that was not entered. */
export interface Omission {
  student: Student;
  reason: 'no-row' | 'several-rows' | 'shared-row' | 'uneven-row' | 'no-score';
  rows: number[];
}

/** A row that stands for a student. */
export interface Enrolled extends Identity {
  row: Row;
  /** Of handing in, as the sheet has it and as a time if it can be read. */
  handedIn?: { text: string; time?: number };
  /** The student of the download whose row this is. */
  student?: Student;
}

export interface Filled {
  bytes: Buffer;
  entered: number;
  /** The rows that held another mark before. */
  replaced: number[];
  omissions: Omission[];
}

/** What Canvas, Blackboard and Brightspace put after the name of an assignment. */
const DECORATION = / (\(\d+\)|\[.*\] ?\|\d+|points grade( <.*>)?)$/;
/** Blackboard and Brightspace state the maximum there. */
const MAXIMUM_IN_HEADING = /(?:total pts: (?:up to )?|maxpoints:)([\d.,]*\d)/;
const MAXIMUM_HEADING = /^max(imum|\.)?([ _](grade|points|score))?$|^(out of|points possible)$/;

export class Gradebook {
  readonly #sheet: Sheet;
  readonly #header: Row;
  readonly #column: number;
  /** A longer row has an unquoted separator, which has pushed its cells out of their columns. */
  readonly #width: number;

  /** An error names what keeps the sheet from being filled. */
  constructor(bytes: Buffer, heading: string) {
    const rows = possibleHeaders(bytes);
    // Of the rows that could be the headings, the fullest is. A title may hold the same words.
    const ranked = rows.toSorted((a, b) => meritOf(b.header) - meritOf(a.header));
    if (!ranked[0] || meritOf(ranked[0].header) === 0) {
      throw new Error(
        'It has no row of headings, with a column for the students and one for marks.',
      );
    }
    const hasColumn = ({ header }: (typeof rows)[0]): boolean =>
      meritOf(header) > 0 && columnsNamed(heading, header).length > 0;
    const { sheet, header } = ranked.find(hasColumn) ?? ranked[0];
    this.#sheet = sheet;
    this.#header = header;
    this.#column = theColumn(heading, header);
    // Some programs end every row but the headings with a separator.
    const { length } = header.cells;
    const full = this.#body.filter(({ cells }) => cells.length >= length);
    const isPadded = full.every(({ cells }) => cells.length > length && !cells.at(-1)!.value);
    this.#width = isPadded ? length + 1 : length;
    if (sheet.damagedRow) {
      throw new Error(`Row ${sheet.damagedRow} has a quote that is not closed.`);
    }
  }

  /** The most points that the column takes, if the sheet says. */
  get maximum(): number | undefined {
    const headings = this.#header.cells.map(({ value }) => plain(value));
    const valuesIn = (column: number, rows = this.#body): string[] =>
      rows.map(({ cells }) => cells[column]?.value);
    const ofCanvas = this.#body.filter(({ cells }) => plain(cells[0].value) === 'points possible');
    const next = this.#column + 1;
    const isNext = this.#isMoodleWorksheet || MAXIMUM_HEADING.test(headings[next] ?? '');
    return [
      MAXIMUM_IN_HEADING.exec(headings[this.#column])?.[1],
      ...valuesIn(this.#column, ofCanvas),
      ...(isNext ? valuesIn(next) : []),
    ]
      .map(numberIn)
      .find(Number.isFinite);
  }

  /** Everyone in the sheet. `students` are those of the download. */
  enrolled(students: Student[]): Enrolled[] {
    const find = rowFinder(this.#header, this.#body, this.#column, students);
    const owners = new Map(
      students.flatMap((student) => find(student).map((row) => [row, student])),
    );
    const column = this.#timeColumn;
    const times = this.#body.map(({ cells }) => cells[column]?.value.trim() ?? '');
    return this.#body
      .map((row, index) => {
        const text = times[index];
        const handedIn = /\d/.test(text) ? { text, time: timeIn(text, times) } : undefined;
        const identity = identityOf(this.#header, row, this.#column);
        return { ...identity, row, handedIn, student: owners.get(row) };
      })
      .filter(({ ids, name }) => (ids.length > 0 || name) && plain(name) !== 'points possible');
  }

  /** `given` are the teacher's own marks, for rows that have no hand-in. */
  fill(marks: Mark[], given = new Map<Row, number>()): Filled {
    const [sheet, header, column] = [this.#sheet, this.#header, this.#column];
    const students = marks.map(({ student }) => student);
    const find = rowFinder(header, this.#body, column, students);
    const claims = new Map<Row, number>();
    for (const row of students.flatMap(find)) claims.set(row, (claims.get(row) ?? 0) + 1);

    const decimalMark = this.#decimalMark();
    const written = (score: number): string => String(score).replace('.', decimalMark);
    const values = new Map([...given].map(([row, score]) => [row, written(score)]));
    const omissions: Omission[] = [];
    for (const { student, score } of marks) {
      const rows = find(student);
      const reason = this.#doubtAbout(rows, claims) ?? (score === null ? 'no-score' : null);
      if (reason) omissions.push({ student, reason, rows: rows.map(({ number }) => number) });
      else values.set(rows[0], written(score!));
    }
    const replaced = [...values]
      .filter(([{ cells }, value]) => isAnotherMark(cells[column]?.value.trim() ?? '', value))
      .map(([{ number }]) => number);
    return { bytes: sheet.withColumn(column, values), entered: values.size, replaced, omissions };
  }

  /** Whether these bytes are this sheet, with nothing different but the column of marks. */
  isFilledCopy(bytes: Buffer): boolean {
    const others = ({ rows }: Sheet): string =>
      JSON.stringify(
        rows.map(({ cells }) =>
          cells.flatMap(({ value }, i) => (i === this.#column || !value ? [] : [i, value])),
        ),
      );
    return others(new Sheet(bytes, this.#sheet.separator)) === others(this.#sheet);
  }

  /** The rows in which an earlier copy has a mark that is neither the sheet's own nor the new one. */
  marksLost(earlier: Buffer, { bytes }: Filled): number[] {
    const sheet = this.#sheet;
    const markIn = ({ rows }: Sheet, index: number): string =>
      rows[index]?.cells[this.#column]?.value.trim() ?? '';
    const [before, now] = [earlier, bytes].map((copy) => new Sheet(copy, sheet.separator));
    return this.#body
      .map(({ number }) => number)
      .filter((row) =>
        [sheet, now].every((other) =>
          isAnotherMark(markIn(before, row - 1), markIn(other, row - 1)),
        ),
      );
  }

  get #body(): Row[] {
    return this.#sheet.rows.slice(this.#header.number);
  }

  /**
   * Moodle's worksheet has "Last modified (submission)" and then "Last modified (grade)" after the
   * marks. Their words are in the teacher's language, so the pair is found by its form.
   */
  get #timeColumn(): number {
    const headings = this.#header.cells.map(({ value }) => plain(value).replaceAll('_', ' '));
    const starts = headings.map((heading) => /^(.+)\(\D+\)$/.exec(heading)?.[1]);
    const isFirstOfPair = (start: string | undefined, column: number): boolean =>
      column > this.#column && start !== undefined && starts.lastIndexOf(start) > column;
    const named = headings.indexOf('last modified (submission)');
    return named >= 0 || !this.#body.some(isMoodleRow) ? named : starts.findIndex(isFirstOfPair);
  }

  get #isMoodleWorksheet(): boolean {
    return this.#timeColumn > this.#column + 1;
  }

  #doubtAbout(rows: Row[], claims: Map<Row, number>): Omission['reason'] | null {
    if (rows.length !== 1) return rows.length === 0 ? 'no-row' : 'several-rows';
    if (claims.get(rows[0])! > 1) return 'shared-row';
    return rows[0].cells.length > this.#width ? 'uneven-row' : null;
  }

  /** As the sheet's own numbers have it. Where the comma is decimal, semicolons separate. */
  #decimalMark(): string {
    const marks = this.#body.flatMap(({ cells }) =>
      cells.flatMap(({ value }) => /^\d+([.,])(\d\d?|\d{4,})$/.exec(value.trim())?.[1] ?? []),
    );
    if (marks.length === 0) return this.#sheet.separator === ';' ? ',' : '.';
    return 2 * marks.filter((mark) => mark === ',').length > marks.length ? ',' : '.';
  }
}

function meritOf(row: Row): number {
  const filled = row.cells.filter(({ value }) => value.trim()).length;
  if (filled < 2) return 0;
  return namesStudents(row) ? 1 + filled : 1 / row.number;
}

function columnsNamed(heading: string, { cells }: Row): number[] {
  const among = (read: (text: string) => string): number[] =>
    cells.flatMap(({ value }, column) => (read(plain(value)) === plain(heading) ? column : []));
  const exact = among((text) => text);
  return exact.length > 0 ? exact : among((text) => text.replace(DECORATION, ''));
}

function theColumn(heading: string, header: Row): number {
  const columns = columnsNamed(heading, header);
  if (columns.length === 1) return columns[0];
  const cells = columns.length > 0 ? columns.map((column) => header.cells[column]) : header.cells;
  const names = cells.map(({ value }) => `"${value}"`).join(', ');
  throw new Error(
    columns.length > 0
      ? `More than one column is called ${quoted(heading)}: ${names}. Give a name that only one has.`
      : `It has no column ${quoted(heading)}. Row ${header.number} has: ${names}.`,
  );
}

function isAnotherMark(before: string, now: string): boolean {
  const amount = (text: string): number => Number(text.replace(',', '.'));
  return !['', '-', now].includes(before) && (now === '' || amount(before) !== amount(now));
}
