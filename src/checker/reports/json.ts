import type { Mark } from '../class/mark.ts';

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
