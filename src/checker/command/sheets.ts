// Brings the grade book and the sheet of exceptions to bear on the class, before the work starts.

import { quoted } from '../../rules/words.ts';
import { attempt } from '../../shared/node/files.ts';
import { studentNamedBy, type Submission } from '../class/submissions.ts';
import { assignAdjustments } from '../node/gradebook/adjustments.ts';
import type { Enrolled } from '../node/gradebook/gradebook.ts';
import type { Identity } from '../node/gradebook/matching.ts';
import type { Adjustment } from '../result.ts';
import type { Request } from './arguments.ts';

/** A student of the grade book who handed nothing in. */
export type Absentee = Enrolled & { adjustment?: Adjustment };

/** Gives the submissions their times and their adjustments. */
export function applySheets(
  { marks, adjust, due }: Request,
  submissions: Submission[],
): { absentees: Absentee[]; warnings: string[] } {
  const warnings = (adjust?.unread ?? []).map(
    (heading) => `Not read: the column ${quoted(heading)} of ${adjust!.file}.`,
  );
  const students = submissions.map(({ path, student }) => student ?? studentNamedBy(path));
  const enrolled = marks?.gradebook.enrolled(students) ?? [];
  const absentees: Absentee[] = enrolled.filter(({ student }) => !student);
  const people = new Map<Submission | Absentee, Identity[]>(absentees.map((one) => [one, [one]]));

  for (const [index, submission] of submissions.entries()) {
    const { id, name = id } = students[index];
    const rows = enrolled.filter(({ student }) => student === students[index]);
    people.set(submission, [{ ids: [id], name }, ...rows]);
    if (rows.length !== 1 || submission.time !== undefined) continue;
    const [{ handedIn, row }] = rows;
    submission.time = handedIn?.time;
    if (due !== undefined && handedIn && handedIn.time === undefined) {
      warnings.push(
        `Not read: the time ${quoted(handedIn.text)} in row ${row.number} of the grade book.`,
      );
    }
  }
  if (adjust) {
    const assign = (): Map<Submission | Absentee, Adjustment> =>
      assignAdjustments(adjust.rows, people);
    for (const [person, adjustment] of attempt(
      `Cannot use the exceptions ${adjust.file}`,
      assign,
    )) {
      person.adjustment = adjustment;
    }
  }
  return { absentees, warnings };
}
