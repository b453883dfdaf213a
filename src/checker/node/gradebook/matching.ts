// Finds the rows of a grade book that stand for a student, or says why that is in doubt.

import { doubtAboutStudent, type Hold } from '../../class/hold.ts';
import type { Student } from '../../class/layouts.ts';
import { valueIn, type Row } from './sheet.ts';

type RowFinder = (student: Student) => Row[];

/** Who a row stands for, in each way that it says so. */
export interface Identity {
  ids: string[];
  name: string;
}

/** The rows that a hand-in's mark goes to. There are none if it is held. */
export interface Match {
  rows: Row[];
  isGroup?: boolean;
  hold?: Hold;
}

const ID_HEADING =
  /\bid\b|(user|student|defined)id|identif|user ?name|login|student (number|no)|e-?mail|kennung|matrikel|benutzer/;
const NAME_HEADING = /name|^student$|^(pré)?nom\b|nombre|apellido|nome|naam/;
export const STATUS_HEADING = /^(stat|estado|estat|stav|tila|стат)/;
const GROUP_HEADING = /^(gro?u+p+[aeo]?|groep|team|ryhmä|skupina|груп+а|グループ)( name)?$/;
/** Moodle's "Participant 201", in any language. */
const LABELLED_NUMBER = /^\D{4,}(\d+)$/;

/** If ids find fewer students than this share of those that names find, they match by chance. */
const CHANCE_SHARE = 0.25;

/** Text as it is compared: whatever its case, its spacing and the way its accents are stored. */
export function plain(text = ''): string {
  return text
    .normalize('NFKC')
    .replace(/[\s\u200b\ufeff]+/g, ' ')
    .trim()
    .toLowerCase();
}

export function headingsOf({ cells }: Row): string[] {
  return cells.map(({ value }) => plain(value).replaceAll('_', ' '));
}

/** Whether a row could be the headings over a list of students. */
export function namesStudents(row: Row): boolean {
  return headingsOf(row).some((heading) => ID_HEADING.test(heading) || NAME_HEADING.test(heading));
}

export function participantIn(row: Row): string {
  return plainId(LABELLED_NUMBER.exec(plain(valueIn(row, 0)))?.[1]);
}

/** The students of a grade book. */
export class ClassList {
  readonly #rows: Row[];
  readonly #idColumns: number[];
  readonly #nameColumns: number[];
  readonly #groupColumn: number;

  /** `marks` is the column of the marks. */
  constructor(header: Row, rows: Row[], marks: number) {
    const headings = headingsOf(header);
    const headed = (kind: RegExp): number[] =>
      headings.flatMap((heading, column) => (column !== marks && kind.test(heading) ? column : []));
    const hasWords = (column: number): boolean =>
      rows.some((row) => /\p{L}{2}/u.test(valueIn(row, column)));
    const ids = headed(ID_HEADING);
    const [group = -1] = headed(GROUP_HEADING);
    // An assignment called "Name game" is no column of names.
    const names = headed(NAME_HEADING).filter(
      (column) => !ids.includes(column) && column !== group && (column < 2 || hasWords(column)),
    );
    // In any language, Moodle's worksheet has the name in its second column, unless it hides names.
    const isWorksheet = marks > 2 && rows.some(participantIn);
    if (names.length === 0 && isWorksheet && !STATUS_HEADING.test(headings[1])) names.push(1);
    this.#rows = rows;
    this.#idColumns = ids.length + names.length > 0 ? ids : [0];
    this.#nameColumns = names;
    this.#groupColumn = group;
  }

  identityOf(row: Row): Identity {
    const valuesOf = (columns: number[]): string[] => columns.map((column) => valueIn(row, column));
    return {
      ids: [participantIn(row), ...valuesOf(this.#idColumns)].filter(Boolean),
      name: valuesOf(this.#nameColumns).join(' ').trim(),
    };
  }

  /** One match for each student. `settled` has the rows that the teacher has given to some of them. */
  match(students: Student[], settled = new Map<Student, Row>()): Match[] {
    const find = this.#finderFor(students);
    const hasOwnRows = students.some((student) => find(student).length > 0);
    // A folder called "2" is student 2, and not group 2, in a class whose folders are students.
    const membersOf = ({ id, name }: Student): Row[] =>
      name || !hasOwnRows ? this.#membersOf(name ?? id) : [];
    const hasGroups = students.some((student) => membersOf(student).length > 0);
    const matches = students.map((student): Match => {
      if (settled.has(student)) return { rows: [settled.get(student)!] };
      const members = membersOf(student);
      if (members.length === 0) return this.#matchOne(student, find(student), hasGroups);
      const groups = new Set(members.map((row) => valueIn(row, this.#groupColumn)));
      return groups.size === 1
        ? { rows: members, isGroup: true }
        : held('It matches more than one group.');
    });
    const claimed = matches.flatMap(({ rows }) => rows);
    return matches.map((match) => {
      const shared = match.rows.find((row) => claimed.indexOf(row) !== claimed.lastIndexOf(row));
      return shared ? held(`It matches row ${shared.number}, and so does another hand-in.`) : match;
    });
  }

  #membersOf(group: string): Row[] {
    const wanted = wordsOf(group).join('');
    return this.#rows.filter(
      (row) => wanted && wordsOf(valueIn(row, this.#groupColumn)).join('') === wanted,
    );
  }

  #matchOne({ name }: Student, rows: Row[], hasGroups: boolean): Match {
    if (rows.length === 0) return held('It matches no row of the grade book.');
    if (rows.length > 1) {
      return held(`It matches more than one row: ${rows.map(({ number }) => number).join(', ')}.`);
    }
    const [row] = rows;
    const own = this.identityOf(row).name;
    // Under blind marking, Moodle calls everyone "Participant".
    const isUnnamed = !name || plain(valueIn(row, 0)).replace(/ ?\d+$/, '') === plain(name);
    // A group's id can be the same number as a student's.
    if (isUnnamed || (own ? couldBeSame(name, own) : !hasGroups)) return { rows };
    return held(
      `Its id is that of ${own || 'someone'} in row ${row.number}, but it has another name, perhaps a group's.`,
    );
  }

  /**
   * One key serves the whole class: the one that finds most of it. Trying each student on every
   * column would take one system's number for another's. Names are the last resort, for a download
   * such as Brightspace's, whose ids are not in the grade book.
   */
  #finderFor(students: Student[]): RowFinder {
    const names = this.#nameColumns.length > 0 ? this.#nameColumns : [0];
    const idsIn = (column: number) => (row: Row) => plainId(valueIn(row, column));
    const namesIn = (columns: number[]) => (row: Row) =>
      plainName(columns.map((column) => valueIn(row, column)).join(' '));
    const byId = this.#bestOf(students, [...this.#idColumns.map(idsIn), participantIn], ({ id }) =>
      plainId(id),
    );
    const nameKeys = [names, ...names.map((column) => [column])].map(namesIn);
    const byName = this.#bestOf(students, nameKeys, ({ id, name }) => plainName(name ?? id));
    return (byId.found >= CHANCE_SHARE * byName.found ? byId : byName).find;
  }

  /** Of these ways to read a row, takes those under which the most students are found. */
  #bestOf(
    students: Student[],
    keys: ((row: Row) => string)[],
    keyOf: (student: Student) => string,
  ): { find: RowFinder; found: number } {
    const finders = keys.map((ofRow) => {
      const cells = this.#rows.map(ofRow);
      const rowsWith = (key: string): Row[] => this.#rows.filter((_, i) => key && cells[i] === key);
      const find: RowFinder = (student) => rowsWith(keyOf(student));
      return { find, found: students.filter((student) => find(student).length > 0).length };
    });
    const found = Math.max(...finders.map((finder) => finder.found));
    const best = finders.filter((finder) => finder.found === found);
    // Where equally good keys disagree, a student gets all their rows, and so the mark is held.
    return { found, find: (student) => [...new Set(best.flatMap(({ find }) => find(student)))] };
  }
}

function held(reason: string): Match {
  return { rows: [], hold: doubtAboutStudent(reason) };
}

/** Whether what a teacher typed is one of these ids. */
export function isIdOf(text: string, { ids }: Identity): boolean {
  return ids.some((id) => plainId(id) === plainId(text));
}

/** Whether two names have the same words. Canvas writes "Ann Lée" as "leeann" or "léeann". */
export function isSameName(one: string, other: string): boolean {
  const runsInto = (words: string[], whole: string[]): boolean =>
    words.some((_, i) => [...words.slice(i), ...words.slice(0, i)].join('') === whole.join(''));
  const [a, b] = [wordsOf(one), wordsOf(other)];
  return runsInto(a, b) || runsInto(b, a) || (a.length > 0 && plainName(one) === plainName(other));
}

/** Once the ids agree, one of the names may have a middle name or a user name that the other lacks. */
function couldBeSame(inDownload: string, inSheet: string): boolean {
  const [ours, theirs] = [wordsOf(inDownload), wordsOf(inSheet)];
  return (
    isSameName(inDownload, inSheet) ||
    theirs.every((word) => ours.includes(word)) ||
    (ours.length > 1 && ours.every((word) => theirs.includes(word)))
  );
}

/** Without accents or punctuation. */
function wordsOf(name: string): string[] {
  return (
    plain(name)
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .match(/[\p{L}\d]+/gu) ?? []
  );
}

/** Drops what gets added to an id: Brightspace's #, quotes, a mail domain, a spreadsheet's zeros. */
export function plainId(text?: string): string {
  return plain(text)
    .replace(/^[#'="]+|"$|@.*/g, '')
    .replace(/(?<=^\d+)[.,]0{1,2}$/, '')
    .replace(/^0+(?=\d+$)/, '');
}

/** "Lee, Ann" is "Ann Lee". */
function plainName(text: string): string {
  return (plain(text).match(/[\p{L}\p{M}\d]+/gu) ?? []).sort().join(' ');
}
