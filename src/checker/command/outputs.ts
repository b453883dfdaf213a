// The files that `parlour check` writes: reports, feedback pages and the filled grade book.

import { mkdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { studentNamedBy, type Submission } from '../class/submissions.ts';
import type { Filled, Omission } from '../node/gradebook/gradebook.ts';
import { toCsv } from '../reports/csv.ts';
import { toFeedback, toHtml } from '../reports/html.ts';
import { nameOfStudent } from '../reports/text.ts';
import type { Result } from '../result.ts';
import { scoreOf } from '../score.ts';
import { messageOf, plural } from '../../rules/words.ts';
import type { Request } from './arguments.ts';
import type { Destination } from './guard.ts';
import { attempt, writeAtomically } from '../../shared/node/files.ts';

export interface Output extends Destination {
  /** `news` is what the teacher is told once it has been written. */
  make(results: Result[]): { content: string | Uint8Array; news?: string[] };
}

const OMISSIONS: Record<Omission['reason'], (rows: string) => string> = {
  'no-row': () => 'matches no row',
  'several-rows': (rows) => `matches more than one row: ${rows}`,
  'shared-row': (rows) => `matches row ${rows}, and so does another hand-in`,
  'uneven-row': (rows) => `matches row ${rows}, which has more cells than the headings`,
  'no-score': () => 'has no score. The report says why',
};

export function planOutputs(request: Request, submissions: Submission[]): Output[] {
  const { csv, html, marks, feedback, assignment } = request;
  const outputs: Output[] = [];
  if (csv) outputs.push({ path: csv, make: (all) => ({ content: toCsv(all, assignment) }) });
  if (html) outputs.push({ path: html, make: (all) => ({ content: toHtml(all) }) });
  if (marks) outputs.push(gradebookOutput(marks, request.force));
  return feedback ? [...outputs, ...feedbackOutputs(feedback, submissions)] : outputs;
}

/** One that cannot be written does not cost the others. */
export function writeOutputs(
  outputs: Output[],
  results: Result[],
): { news: string[]; errors: string[] } {
  const [news, errors]: string[][] = [[], []];
  for (const { path, makesFolder, make } of outputs) {
    try {
      attempt(`Cannot write ${path}`, () => {
        const made = make(results);
        if (makesFolder) mkdirSync(dirname(path), { recursive: true });
        writeAtomically(path, made.content);
        news.push(...(made.news ?? []));
      });
    } catch (error) {
      errors.push(messageOf(error));
    }
  }
  return { news, errors };
}

function gradebookOutput(
  { gradebook, out }: NonNullable<Request['marks']>,
  force: boolean,
): Output {
  return {
    path: out,
    isEarlier: (bytes) => gradebook.isFilledCopy(bytes),
    make(results) {
      const filled = gradebook.fill(
        results.map((result) => ({
          student: result.student ?? studentNamedBy(result.path),
          score: scoreOf(result)?.points ?? null,
        })),
      );
      // A copy cannot carry a sign that it is ours, and the teacher may have gone on in it by hand.
      const isThere = !force && statSync(out, { throwIfNoEntry: false })?.isFile();
      const lost = isThere ? gradebook.marksLost(readFileSync(out), filled) : [];
      if (lost.length > 0) {
        throw new Error(
          `it has another mark in row ${lost.join(', ')}. Add --force to replace it.`,
        );
      }
      return { content: filled.bytes, news: newsOf(filled, out) };
    },
  };
}

function newsOf({ entered, replaced, omissions }: Filled, out: string): string[] {
  return [
    `Entered ${plural(entered, 'mark')} in ${out}.`,
    ...replaced.map((row) => `Row ${row} had another mark, which the copy replaces.`),
    ...omissions.map(
      ({ student, reason, rows }) =>
        `Not entered: ${nameOfStudent(student)} ${OMISSIONS[reason](rows.join(', '))}.`,
    ),
  ];
}

function feedbackOutputs(folder: string, submissions: Submission[]): Output[] {
  const taken = new Set<string>();
  const news = [`Wrote the feedback pages to ${folder}.`];
  return submissions.map(({ path, student = studentNamedBy(path) }, index) => {
    const stem = fileNameFor(`${student.name ?? ''} ${student.id}`);
    let name = stem;
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${stem}-${copy}`;
    taken.add(name.toLowerCase());
    return {
      path: join(folder, `${name}.html`),
      makesFolder: true,
      make: (results) => ({ content: toFeedback(results[index]), news: index === 0 ? news : [] }),
    };
  });
}

/** One that every system takes, and that cannot lead out of the folder. */
function fileNameFor(text: string): string {
  const letters = (text.match(/[\p{L}\p{M}\d]+/gu) ?? ['hand-in']).join('-');
  const name = [...letters].slice(-60).join('');
  return /^(con|prn|aux|nul|com\d|lpt\d)$/i.test(name) ? `${name}-feedback` : name;
}
