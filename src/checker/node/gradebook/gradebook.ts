// Fills the marks into the sheet that a teacher has exported, and changes nothing else.

import { quoted } from '../../../rules/words.ts';
import { doubtAboutStudent, type Hold } from '../../class/hold.ts';
import { ClassList, namesStudents, plain, type Identity } from './matching.ts';
import { readWorksheet, type Status, type Worksheet } from './moodle.ts';
import { Sheet, numberIn, possibleHeaders, valueIn, type Row } from './sheet.ts';

/** A row that stands for a student. */
export interface Enrolled extends Identity, Status {
  row: Row;
  /** Why no mark can go into this row. */
  hold?: Hold;
}

export interface Grade {
  /** The number of its row. */
  row: number;
  score: number;
  comment?: string;
}

/** A cell that held a mark or a comment, and now holds something else. */
export interface Change {
  student: Identity;
  before: string;
  now: string;
  /** The exported sheet does not have the old value, so only an earlier copy had it. */
  isLost: boolean;
}

/** What Moodle and Blackboard write in a cell that has no mark yet. */
const NO_MARK = /^(-|needs (grading|marking))?$/i;
/** What Canvas, Blackboard and Brightspace put after the name of an assignment. */
const DECORATION = / (\(\d+\)|\[.*\] ?\|\d+|points grade( <.*>)?)$/;
/** Blackboard and Brightspace state the maximum there. */
const MAXIMUM_IN_HEADING = /(?:total pts: (?:up to )?|maxpoints:)([\d.,]*\d)/;
const MAXIMUM_HEADING = /^max(imum|\.)?([ _](grade|points|score))?$|^(out of|points possible)$/;

export class Gradebook {
  readonly students: ClassList;
  readonly #moodle: Worksheet;
  readonly #sheet: Sheet;
  readonly #header: Row;
  readonly #body: Row[];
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
    this.#body = sheet.rows.slice(header.number);
    this.#column = theColumn(heading, header);
    this.students = new ClassList(header, this.#body, this.#column);
    this.#moodle = readWorksheet(header, this.#body, this.#column);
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
    const isNext = this.#moodle.timeColumn > next || MAXIMUM_HEADING.test(headings[next] ?? '');
    return [
      MAXIMUM_IN_HEADING.exec(headings[this.#column])?.[1],
      ...valuesIn(this.#column, ofCanvas),
      ...(isNext ? valuesIn(next) : []),
    ]
      .map(numberIn)
      .find(Number.isFinite);
  }

  /** Everyone in the sheet. */
  enrolled(): Enrolled[] {
    return this.#body
      .map((row) => ({
        ...this.students.identityOf(row),
        ...this.#moodle.statusOf(row),
        row,
        hold: this.#doubtAbout(row),
      }))
      .filter(({ ids, name }) => (ids.length > 0 || name) && plain(name) !== 'points possible');
  }

  /** A copy of the sheet with these grades. Only Moodle's worksheet has a column for the comments. */
  fill(grades: Grade[]): Buffer {
    const decimalMark = this.#decimalMark();
    const marks = grades.map(
      ({ row, score }) => [row, `${score}`.replace('.', decimalMark)] as const,
    );
    const marked = this.#sheet.withColumn(this.#column, new Map(marks));
    const { commentColumn } = this.#moodle;
    if (commentColumn < 0) return marked;
    const comments = grades.flatMap(({ row, comment }) =>
      comment ? [[row, this.#asHtml(comment)] as const] : [],
    );
    return new Sheet(marked, this.#sheet.separator).withColumn(commentColumn, new Map(comments));
  }

  /** Whether these bytes are this sheet, with nothing different but the marks and the comments. */
  isFilledCopy(bytes: Buffer): boolean {
    const ours = this.#filledColumns;
    const others = ({ rows }: Sheet): string =>
      JSON.stringify(
        rows.map(({ cells }) =>
          cells.flatMap(({ value }, i) => (ours.includes(i) || !value ? [] : [i, value])),
        ),
      );
    return others(new Sheet(bytes, this.#sheet.separator)) === others(this.#sheet);
  }

  /** What `filled` changes in an earlier copy, or in the sheet itself where the copy has nothing. */
  changes(filled: Buffer, earlier = filled): Change[] {
    const [newRows, oldRows] = [filled, earlier].map(
      (copy) => new Sheet(copy, this.#sheet.separator).rows,
    );
    return this.#body.flatMap((row) =>
      this.#filledColumns.flatMap((column) => {
        const exported = valueIn(row, column);
        const [now, copied] = [newRows, oldRows].map((rows) =>
          valueIn(rows[row.number - 1], column),
        );
        const before = earlier === filled || NO_MARK.test(copied) ? exported : copied;
        if (NO_MARK.test(before) || isSameMark(before, now)) return [];
        const student = this.students.identityOf(row);
        return { student, before, now, isLost: !isSameMark(before, exported) };
      }),
    );
  }

  get #filledColumns(): number[] {
    return [this.#column, this.#moodle.commentColumn];
  }

  #doubtAbout(row: Row): Hold | undefined {
    if (row.cells.length > this.#width) {
      const reason = `Row ${row.number} of the grade book has more cells than there are headings.`;
      return doubtAboutStudent(reason, []);
    }
    const cell = valueIn(row, this.#column);
    if (NO_MARK.test(cell) || !Number.isNaN(numberIn(cell))) return undefined;
    return doubtAboutStudent(`The grade book has ${quoted(cell)} there, which stays as it is.`, []);
  }

  /** Moodle shows a comment as HTML. Entities also stop formulas, and fit any encoding. */
  #asHtml(comment: string): string {
    const isNarrow = this.#sheet.encoding === 'windows-1252';
    const special = isNarrow ? /^[=+@-]|[&<>]|\P{ASCII}/gu : /^[=+@-]|[&<>]/g;
    return comment.replace(special, (character) => `&#${character.codePointAt(0)};`);
  }

  /** Follows the sheet's own numbers. If it has none, semicolons between cells mean a decimal comma. */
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

function isSameMark(one: string, other: string): boolean {
  return one === other || numberIn(one) === numberIn(other);
}
