// The report for the terminal, and the phrases that the other reports share with it.

import { plural } from '../../rules/words.ts';
import type { Hold } from '../class/hold.ts';
import type { Student } from '../class/layouts.ts';
import type { Candidate, Mark, Message } from '../class/mark.ts';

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
  const cell = (text: string): string =>
    /[",]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  return settle.length > 0 ? rows.map((row) => row.map(cell).join(',')) : [];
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
export function factsOf({
  submission,
  student,
  group,
  result,
  lines,
  score,
  outOf,
}: Mark): string[] {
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
