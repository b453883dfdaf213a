// The reports that are plain text: for the terminal, as CSV and as JSON. The pages share their phrases.

import { plural } from '../../rules/words.ts';
import type { Assignment } from '../assignment.ts';
import type { Hold } from '../class/hold.ts';
import type { Student } from '../class/layouts.ts';
import type { Candidate, Mark } from '../class/mark.ts';
import { csvLine, toCsvText } from './csv-text.ts';
import type { Message } from './words.ts';

const MESSAGES_SHOWN = 30;
/** What stands for the value that the teacher has to fill in. */
const BLANKS: Record<string, string> = {
  due: 'YYYY-MM-DD HH:MM',
  'handed in': 'YYYY-MM-DD HH:MM',
  'belongs to': 'ID OR NAME IN THE GRADE BOOK',
};

export function toLines(marks: Mark[]): string[] {
  const lines = marks.flatMap((mark) => {
    const { result, verdict, findings, notes } = mark;
    const facts = factsOf(mark);
    return [
      `${verdict.toUpperCase()}  ${result.path}`,
      ...(facts.length > 0 ? [`  ${facts.join('; ')}`] : []),
      ...listed('  ', findings),
      ...(result.notRun.length > 0 ? [`  not run: ${result.notRun.join(', ')}`] : []),
      ...listed('  note, ', notes),
    ];
  });
  return [...lines, '', summary(marks)];
}

/** Each reason once, and under it the students, each with the line of --adjust that settles it. */
export function heldLines(marks: Candidate[]): string[] {
  const byReason = new Map<string, string[]>();
  for (const mark of marks) {
    for (const hold of mark.holds) {
      const [headings, row] = settlementOf(mark, hold);
      const advice = row
        ? ` Settle it in the sheet for --adjust, under the headings ${headings}`
        : '';
      const reason = `Held: ${hold.reason}${advice}`;
      const line = `  ${nameOfCandidate(mark)}${row ? `:  ${row}` : ''}`;
      byReason.set(reason, [...(byReason.get(reason) ?? []), line]);
    }
  }
  return [...byReason].flat(2);
}

/** The headings and the row of an --adjust sheet that settles a hold. Empty if none can. */
export function settlementOf({ key }: Candidate, { settle }: Hold): string[] {
  const rows = [
    ['student', ...settle],
    [key, ...settle.map((column) => BLANKS[column] ?? 'POINTS')],
  ];
  return settle.length > 0 ? rows.map(csvLine) : [];
}

/** A group's hand-in counts once. */
export function summary(marks: Mark[]): string {
  const count = (some: Mark[]): number => new Set(some.map(({ result }) => result)).size;
  const passed = marks.filter(({ verdict }) => verdict === 'passed');
  return `${count(passed)} of ${plural(count(marks), 'hand-in')} passed.`;
}

export function nameOfStudent({ id, name }: Student): string {
  return name && name !== id ? `${name} (${id})` : id;
}

export function nameOfCandidate({ student, name }: Candidate): string {
  return nameOfStudent({ id: student.id, name });
}

/** Who it was, what was played and what it earned, as far as these apply. */
export function factsOf(mark: Mark): string[] {
  const { submission, student, group, result, lines, score, outOf } = mark;
  const wasPlayed = result.page && result.verdictOf('behaviour') !== 'not-run';
  return [
    submission.student && nameOfStudent(student),
    group && `in the group ${group}`,
    lines.length > 0 && (score === null ? 'no score yet' : `${score} of ${outOf} points`),
    wasPlayed && `played ${result.page}`,
  ].filter((fact) => typeof fact === 'string');
}

export function textOf({ rule, file, line, message }: Message): string {
  const where = file ? `${file}${line ? `:${line}` : ''}: ` : '';
  return `${rule}: ${where}${message}`;
}

function listed(lead: string, messages: Message[]): string[] {
  const lines = messages
    .slice(0, MESSAGES_SHOWN)
    .flatMap((one) => [lead + textOf(one), ...(one.source ? [`    > ${one.source}`] : [])]);
  const more = messages.length - MESSAGES_SHOWN;
  return more > 0 ? [...lines, `${lead}and ${more} more, which --json lists`] : lines;
}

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

export function toJson(marks: Mark[]): string {
  const json = JSON.stringify(marks.map(entryFor), null, 2);
  // JSON leaves some control characters as they are, and a terminal would obey them.
  const escape = (mark: string): string => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${json.replace(/[\u007f-\u009f\p{Bidi_Control}]/gu, escape)}\n`;
}

function entryFor(mark: Mark): object {
  const { result, adjustment, findings, notes, lines, holds } = mark;
  const { due, handedIn, score, comment } = adjustment ?? {};
  const isScored = mark.score !== null || lines.some(({ points }) => points !== null);
  return {
    path: result.path,
    student: mark.submission.student && mark.student,
    group: mark.group,
    passed: mark.verdict === 'passed',
    score: mark.score,
    outOf: isScored ? mark.outOf : undefined,
    penalty: mark.penalty || undefined,
    held: holds.length > 0 ? holds : undefined,
    adjusted: adjustment && {
      due: due && new Date(due),
      handedIn: handedIn && new Date(handedIn),
      score,
      comment,
    },
    page: result.page,
    findings,
    notes,
    notRun: result.notRun,
    requirements: isScored ? lines : undefined,
  };
}
