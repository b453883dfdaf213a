// The script of the class page. It keeps what the teacher types, and saves it as the --adjust sheet.

import { plural } from '../../rules/words.ts';
import { byId, make, onClicks, setText } from '../../shared/dom.ts';
import { download } from '../../shared/download.ts';
import { toCsvText } from '../reports/csv-text.ts';

/** What this script is told of a student. */
export interface StudentData {
  key: string;
  name: string;
  group?: string;
  /** The same for as long as the work is the same. What is typed is kept under it. */
  fingerprint: string;
  /** The student's row of the --adjust sheet, by heading. */
  cells: Record<string, string>;
  /** The points from the checks, less any for lateness. Null if they are in doubt. */
  earned: number | null;
  /** It came too late, so the teacher's lines do not count. */
  isRefused: boolean;
}

export interface ClassData {
  /** The highest value of each column that takes points. */
  maxima: Record<string, number>;
  lines: string[];
  students: StudentData[];
}

type Field = HTMLInputElement | HTMLTextAreaElement;

interface Student extends StudentData {
  row: HTMLTableRowElement;
  details: HTMLTemplateElement;
  /** The fields for the teacher's lines. They move to the panel while the student is chosen. */
  lineFields: Field[];
  /** The student's cells of the sheet, with all that has been typed. */
  values: Record<string, string>;
  /** The values as they were last saved. A run that is under way will have these. */
  saved?: Record<string, string>;
}

/** A total cannot follow these here, because only the command applies the late policy. */
const TIMES = ['due', 'handed in'];
const SCROLL_STEP = 60;

const { maxima, lines, students: data }: ClassData = JSON.parse(byId('class').dataset.class!);
const body = document.querySelector('tbody')!;
const panel = byId('chosen');
const templates = document.querySelectorAll('template');
const students = data.map((one, index): Student => {
  const row = body.rows[index];
  const lineFields = [...row.querySelectorAll('input')];
  return { ...one, row, details: templates[index], lineFields, values: { ...one.cells } };
});
let chosen: Student | undefined;
let warning = '';

// Each cell has its own key, so two tabs never overwrite each other's work.
const prefixOf = ({ fingerprint }: Student): string => `parlour-marks:1:${fingerprint}:`;

function useStorage(action: () => void): void {
  try {
    action();
  } catch {
    warning = 'This browser will not keep what you type. Save marks before you leave. ';
  }
}

/** What was typed counts for as long as the sheet has a value that it was typed over. */
function restore(): void {
  const stored = Object.entries<string>(localStorage);
  for (const student of students) {
    for (const [key, text] of stored.filter(([one]) => one.startsWith(prefixOf(student)))) {
      const column = key.slice(prefixOf(student).length);
      const { was, value } = JSON.parse(text);
      if (was.includes(student.cells[column] ?? '')) student.values[column] = value;
    }
  }
}

function enter(student: Student, { name: column, value }: Field): void {
  student.values[column] = value;
  const was = [student.cells[column] ?? '', student.saved?.[column]];
  const text = JSON.stringify({ was, value });
  useStorage(() => localStorage.setItem(prefixOf(student) + column, text));
  render();
}

/** A teacher's line also goes to each member of the group who has no value for it yet. */
function shareWithGroup({ group }: Student, field: Field): void {
  if (!group || !lines.includes(field.name)) return;
  for (const member of students) {
    if (member.group === group && !member.values[field.name]) enter(member, field);
  }
}

function isChanged({ values, cells }: Student, columns = Object.keys(values)): boolean {
  return columns.some((column) => (values[column] ?? '') !== (cells[column] ?? ''));
}

function pointsIn({ values }: Student, column: string): number {
  return values[column] ? Number(values[column].replace(',', '.')) : NaN;
}

function totalOf(student: Student): string {
  const { values, cells, earned, isRefused } = student;
  if (values.score) return values.score;
  if (cells.score || isChanged(student, TIMES)) return 'next run';
  if (earned === null) return '';
  const sum = isRefused ? 0 : lines.reduce((so, line) => so + pointsIn(student, line), earned);
  return Number.isNaN(sum) ? '' : String(Math.max(0, Number(sum.toFixed(6))));
}

function render(): void {
  for (const student of students) {
    const { row, values, lineFields } = student;
    const isChosen = student === chosen;
    const places = isChosen ? [row, panel] : [row];
    for (const field of isChosen ? panel.querySelectorAll<Field>('[name]') : lineFields) {
      if (field !== document.activeElement) {
        field.value = fieldValue(field, values[field.name] ?? '');
      }
    }
    const isScored = Boolean(values.score) || lines.every((line) => values[line]);
    for (const place of places) place.classList.toggle('scored', isScored);
    row.classList.toggle('chosen', isChosen);
    const output = row.querySelector('output');
    if (output && output.value !== totalOf(student)) output.value = totalOf(student);
  }
  const changed = students.filter((student) => isChanged(student)).length;
  const advice = `Changed for ${plural(changed, 'student')}. Save marks, and run again with --adjust.`;
  setText('status', warning + (changed > 0 ? advice : ''));
}

/** A sheet may have a decimal comma, and a space before a time, which these fields do not take. */
function fieldValue({ type: kind }: Field, text: string): string {
  if (kind === 'number') return text.replace(',', '.');
  return kind === 'datetime-local' ? text.replace(' ', 'T') : text;
}

function choose(student?: Student): void {
  // Leaving a field ends its change, which must happen while it is still this student's.
  if (panel.contains(document.activeElement)) (document.activeElement as HTMLElement).blur();
  const earlier = chosen;
  earlier?.row
    .querySelectorAll('.own')
    .forEach((cell, i) => cell.append(earlier.lineFields[i] ?? ''));
  chosen = student;
  panel.hidden = !student;
  panel.dataset.student = student?.row.dataset.student ?? '';
  panel.replaceChildren(student?.details.content.cloneNode(true) ?? '');
  student?.lineFields.forEach((field, i) => panel.querySelectorAll('label')[i].append(field));
  // The style sheet numbers these lines.
  for (const code of panel.querySelectorAll('pre')) {
    code.replaceChildren(
      ...code.textContent.split('\n').map((line) => make('span', {}, `${line}\n`)),
    );
  }
  render();
  (student ?? earlier)?.row.scrollIntoView({ block: 'nearest' });
  panel.scrollTop = 0;
  const focused = student
    ? (student.lineFields[0] ?? panel.querySelector('[value="1"]'))
    : earlier?.row.querySelector('button');
  focused?.focus({ preventScroll: true });
}

/** In the table's present order. Past its end is the whole table again. */
function step(by: number): void {
  const row = body.rows[(chosen?.row.sectionRowIndex ?? -1) + by];
  choose(by === 0 ? undefined : students.find((student) => student.row === row));
}

function sortBy(heading: HTMLTableCellElement): void {
  const sign = heading.ariaSort === 'ascending' ? -1 : 1;
  for (const other of document.querySelectorAll('thead th')) other.ariaSort = null;
  heading.ariaSort = sign > 0 ? 'ascending' : 'descending';
  const valueOf = (row: HTMLTableRowElement): string => {
    const cell = row.cells[heading.cellIndex];
    return cell.querySelector('input')?.value ?? cell.innerText;
  };
  const rows = [...body.rows].map((row) => ({ row, value: valueOf(row) }));
  const compare = (a: string, b: string): number =>
    (a && b && Number(a) - Number(b)) || a.localeCompare(b, undefined, { numeric: true });
  rows.sort((a, b) => sign * compare(a.value, b.value));
  body.append(...rows.map(({ row }) => row));
}

function save(): void {
  for (const student of students) {
    const wrong = Object.keys(maxima).find(
      (column) => pointsIn(student, column) < 0 || pointsIn(student, column) > maxima[column],
    );
    if (!wrong) continue;
    choose(student);
    return setText(
      'status',
      `Not saved: ${wrong} for ${student.name} must be from 0 to ${maxima[wrong]}.`,
    );
  }
  const columns = [
    ...new Set([...lines, 'comment', ...students.flatMap(({ values }) => Object.keys(values))]),
  ];
  const rows = students
    .filter(({ values }) => Object.values(values).some(Boolean))
    .map(({ key, name, values }) => [key, name, ...columns.map((column) => values[column] ?? '')]);
  download('marks.csv', toCsvText([['student', 'student name', ...columns], ...rows]), 'text/csv');
  for (const student of students) student.saved = { ...student.values };
  setText('status', 'Saved in your downloads. Run the command again with --adjust and that file.');
}

function studentAt(element: Element): Student | undefined {
  return panel.contains(element) ? chosen : students.find(({ row }) => row.contains(element));
}

for (const [kind, action] of Object.entries({ input: enter, change: shareWithGroup })) {
  document.addEventListener(kind, ({ target }) =>
    action(studentAt(target as Field)!, target as Field),
  );
}
document.addEventListener('click', (event) => {
  const target = event.target as HTMLElement;
  if (target.closest('thead th')) sortBy(target.closest('th')!);
  else if (target.matches('nav button')) step(Number(target.getAttribute('value')));
  else if (body.contains(target) && !target.matches('input')) choose(studentAt(target));
});
document.addEventListener('keydown', (event) => {
  const target = event.target as HTMLElement;
  const { key, ctrlKey, metaKey, altKey } = event;
  // An arrow that was meant to scroll the code must not change a mark.
  if (/^Arrow(Up|Down)/.test(key) && target.matches('[type="number"]')) {
    event.preventDefault();
    panel.scrollBy(0, key === 'ArrowUp' ? -SCROLL_STEP : SCROLL_STEP);
  }
  const isWriting = target.matches('textarea, input:not([type="number"])');
  const isPlainKey = !isWriting && !ctrlKey && !metaKey && !altKey;
  let by = isPlainKey ? { n: 1, p: -1 }[key.toLowerCase()] : undefined;
  if (key === 'Escape') by = 0;
  if (key === 'Enter' && chosen && (ctrlKey || metaKey || target.matches('input'))) by = 1;
  if (by === undefined) return;
  event.preventDefault();
  step(by);
});
onClicks({ 'save-marks': save });

function load(): void {
  useStorage(restore);
  render();
}
addEventListener('storage', load);
load();
