// Finds the rows of a grade book that stand for a student.

import type { Student } from '../../result.ts';
import type { Row } from './sheet.ts';

/** One way to tell students apart. */
interface Key {
  ofRow(row: Row): string;
  ofStudent(student: Student): string;
}

type RowFinder = (student: Student) => Row[];

/** Who a row stands for, in each way that it says so. */
export interface Identity {
  ids: string[];
  name: string;
}

const ID_HEADING =
  /\bid\b|(user|student|defined)id|identif|user ?name|login|student (number|no)|e-?mail|kennung|matrikel|benutzer/;
const NAME_HEADING = /name|^student$|^(pré)?nom\b|nombre|apellido|nome|naam/;
/** Moodle's "Participant 201", in any language. */
const LABELLED_NUMBER = /^\D{4,}(\d+)$/;

/** Ids that find less than this share of what names find match only by chance. */
const CHANCE_SHARE = 0.25;

/** Text as it is compared: whatever its case, its spacing and the way its accents are stored. */
export function plain(text = ''): string {
  return text
    .normalize('NFKC')
    .replace(/[\s\u200b\ufeff]+/g, ' ')
    .trim()
    .toLowerCase();
}

/** Whether a row could be the headings over a list of students. */
export function namesStudents({ cells }: Row): boolean {
  return cells.some(({ value }) =>
    [ID_HEADING, NAME_HEADING].some((kind) => kind.test(headingOf(value))),
  );
}

/**
 * One key serves the whole class: the one that finds most of it. Trying each student on every column
 * would take one system's number for another's. Names are the last resort, for a download such as
 * Brightspace's, whose ids are not in the grade book.
 */
export function rowFinder(header: Row, rows: Row[], marks: number, students: Student[]): RowFinder {
  const { ids, names } = columnsOf(header, marks);
  const isUnlabelled = ids.length + names.length === 0;

  const byId = bestOf([...(isUnlabelled ? [0] : ids).map(idKey), MOODLE_KEY], rows, students);
  const nameColumns = isUnlabelled ? [[0]] : [names, ...names.map((column) => [column])];
  const byName = bestOf(nameColumns.map(nameKey), rows, students);
  return (byId.found >= CHANCE_SHARE * byName.found ? byId : byName).find;
}

export function identityOf(header: Row, row: Row, marks: number): Identity {
  const { ids, names } = columnsOf(header, marks);
  const valuesOf = (columns: number[]): string[] =>
    columns.map((column) => row.cells[column]?.value.trim()).filter(Boolean);
  return {
    ids: [...valuesOf(ids.length + names.length > 0 ? ids : [0]), MOODLE_KEY.ofRow(row)].filter(
      Boolean,
    ),
    name: valuesOf(names).join(' '),
  };
}

/** Whether what a teacher typed is one of these ids. */
export function isIdOf(text: string, { ids }: Identity): boolean {
  return ids.some((id) => plainId(id) === plainId(text));
}

/** Canvas writes "Ann Lée" as "leeann" or "léeann". */
export function isNameOf(text: string, { name }: Identity): boolean {
  const wordsOf = (all: string): string[] =>
    plain(all)
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .match(/[\p{L}\d]+/gu) ?? [];
  const words = wordsOf(text);
  const turns = words.map((_, i) => [...words.slice(i), ...words.slice(0, i)].join(''));
  return (
    name !== '' && (plainName(name) === plainName(text) || turns.includes(wordsOf(name).join('')))
  );
}

export function isMoodleRow(row: Row): boolean {
  return MOODLE_KEY.ofRow(row) !== '';
}

function columnsOf({ cells }: Row, marks: number): Record<'ids' | 'names', number[]> {
  const headed = (kind: RegExp): number[] =>
    cells.flatMap(({ value }, column) =>
      column !== marks && kind.test(headingOf(value)) ? column : [],
    );
  const ids = headed(ID_HEADING);
  return { ids, names: headed(NAME_HEADING).filter((column) => !ids.includes(column)) };
}

function bestOf(keys: Key[], rows: Row[], students: Student[]): { find: RowFinder; found: number } {
  const finders = keys.map(({ ofRow, ofStudent }) => {
    const index = new Map<string, Row[]>();
    for (const row of rows) {
      const key = ofRow(row);
      if (key) index.set(key, [...(index.get(key) ?? []).slice(0, 2), row]);
    }
    const find: RowFinder = (student) => index.get(ofStudent(student)) ?? [];
    return { find, found: students.filter((student) => find(student).length > 0).length };
  });
  const found = Math.max(...finders.map((finder) => finder.found));
  const best = finders.filter((finder) => finder.found === found);
  // Where equally good keys disagree, a student gets all their rows, and so is listed.
  return { found, find: (student) => [...new Set(best.flatMap(({ find }) => find(student)))] };
}

const MOODLE_KEY: Key = {
  ofRow: ({ cells }) => plainId(LABELLED_NUMBER.exec(plain(cells[0].value))?.[1]),
  ofStudent: ({ id }) => plainId(id),
};

function idKey(column: number): Key {
  return {
    ofRow: ({ cells }) => plainId(cells[column]?.value),
    ofStudent: ({ id }) => plainId(id),
  };
}

function nameKey(columns: number[]): Key {
  return {
    ofRow: ({ cells }) => plainName(columns.map((column) => cells[column]?.value).join(' ')),
    ofStudent: ({ id, name }) => plainName(name ?? id),
  };
}

function headingOf(text: string): string {
  return plain(text).replaceAll('_', ' ');
}

/** Without Brightspace's #, what keeps a number as text, a mail domain, or a spreadsheet's zeros. */
function plainId(text?: string): string {
  return plain(text)
    .replace(/^[#'="]+|"$|@.*/g, '')
    .replace(/(?<=^\d+)[.,]0{1,2}$/, '')
    .replace(/^0+(?=\d+$)/, '');
}

/** "Lee, Ann" is "Ann Lee". */
function plainName(text: string): string {
  return (plain(text).match(/[\p{L}\p{M}\d]+/gu) ?? []).sort().join(' ');
}
