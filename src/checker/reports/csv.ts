import type { Assignment } from '../assignment.ts';
import type { Mark } from '../class/mark.ts';
import { toCsvText } from './csv-text.ts';
import { textOf } from './text.ts';

type Column = [heading: string, cellOf: (mark: Mark) => string | number | null | undefined];

/** One row for each mark, with the number of findings under each rule and the points of each line. */
export function toCsv(marks: Mark[], { rules, points }: Assignment): string {
  const counts = rules.map((rule): Column => [
    rule,
    ({ result, findings }) =>
      result.verdictOf(rule) === 'not-run'
        ? 'not run'
        : findings.filter((finding) => finding.rule === rule).length,
  ]);
  const lines = Object.keys(points).map((requirement, index): Column => [
    // A rule's own name heads its number of findings.
    requirement.includes('/') ? requirement : `${requirement} points`,
    (mark) => mark.lines[index].points,
  ]);
  // Spreadsheets refer to columns by position, so a new one goes at the end.
  const columns: Column[] = [
    ['path', ({ result }) => result.path],
    ['result', ({ verdict }) => verdict],
    ...counts.filter(([rule]) => rule !== 'script'),
    ['findings', ({ findings }) => findings.map(textOf).join(' | ')],
    ...counts.filter(([rule]) => rule === 'script'),
    ['score', ({ score }) => score],
    ['student id', ({ submission, student }) => submission.student && student.id],
    ['student name', ({ student }) => student.name],
    ['page', ({ result }) => result.page],
    ['notes', ({ notes }) => notes.map(textOf).join(' | ')],
    ...lines,
    ['late penalty', ({ penalty }) => penalty],
    ['total', ({ score }) => score],
    ['held', ({ holds }) => holds.map(({ reason }) => reason).join(' | ')],
  ];
  return toCsvText([
    columns.map(([heading]) => heading),
    ...marks.map((mark) => columns.map(([, cellOf]) => String(cellOf(mark) ?? ''))),
  ]);
}

/** Whether a file that starts with this text is such a report. */
export function isOwnCsv(text: string): boolean {
  return text.startsWith('\uFEFFpath,result,archive,');
}
