// The files that `parlour check` writes: reports, feedback pages and the filled grade book.

import { mkdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { plural } from '../../rules/words.ts';
import { causeOf, writeAtomically } from '../../shared/node/files.ts';
import { toUtf8 } from '../bytes.ts';
import type { System } from '../class/layouts.ts';
import { studentNamedBy, type Submission } from '../class/submissions.ts';
import { zip } from '../intake/zip.ts';
import type { Filled, Omission } from '../node/gradebook/gradebook.ts';
import { toCsv } from '../reports/csv.ts';
import { toFeedback, toHtml } from '../reports/html.ts';
import { nameOfStudent } from '../reports/text.ts';
import type { Result } from '../result.ts';
import { scoreOf } from '../score.ts';
import type { Request } from './arguments.ts';
import type { Destination } from './guard.ts';
import type { Absentee } from './sheets.ts';

export interface Output extends Destination {
  make(results: Result[]): Made | Promise<Made>;
}

interface Made {
  content: string | Uint8Array;
  /** What the teacher is told once it has been written. */
  messages?: string[];
}

const OMISSIONS: Record<Omission['reason'], (rows: string) => string> = {
  'no-row': () => 'matches no row',
  'several-rows': (rows) => `matches more than one row: ${rows}`,
  'shared-row': (rows) => `matches row ${rows}, and so does another hand-in`,
  'uneven-row': (rows) => `matches row ${rows}, which has more cells than the headings`,
  'no-score': () => 'has no score. The report says why',
};

/** Where each system takes a zip of feedback. */
const UPLOADS: Partial<Record<System, string>> = {
  Moodle: 'Upload multiple feedback files in a zip',
  Canvas: 'Re-Upload Submissions',
  Brightspace: 'Add Feedback Files',
  Sakai: 'Upload All, with only Feedback Attachment(s) ticked',
};
/** A zip ends in its comment. */
const ZIP_COMMENT = 'Hand-in feedback from Parlour Games';

export function planOutputs(
  request: Request,
  submissions: Submission[],
  absentees: Absentee[],
): Output[] {
  const { csv, html, marks, feedback, feedbackZip, assignment } = request;
  const outputs: Output[] = [];
  if (csv) outputs.push({ path: csv, make: (all) => ({ content: toCsv(all, assignment) }) });
  if (html) outputs.push({ path: html, make: (all) => ({ content: toHtml(all) }) });
  if (marks) outputs.push(gradebookOutput(marks, absentees, request.force));
  if (feedbackZip) outputs.push(feedbackZipOutput(feedbackZip, submissions));
  return feedback ? [...outputs, ...feedbackOutputs(feedback, submissions)] : outputs;
}

/** One that cannot be written does not cost the others. */
export async function writeOutputs(
  outputs: Output[],
  results: Result[],
): Promise<{ messages: string[]; errors: string[] }> {
  const [messages, errors]: string[][] = [[], []];
  for (const { path, makesFolder, make } of outputs) {
    try {
      const made = await make(results);
      if (makesFolder) mkdirSync(dirname(path), { recursive: true });
      writeAtomically(path, made.content);
      messages.push(...(made.messages ?? []));
    } catch (error) {
      errors.push(`Cannot write ${path}: ${causeOf(error)}`);
    }
  }
  return { messages, errors };
}

function gradebookOutput(
  { gradebook, out }: NonNullable<Request['marks']>,
  absentees: Absentee[],
  force: boolean,
): Output {
  const given = absentees.flatMap(({ row, adjustment }) =>
    adjustment?.score === undefined ? [] : [[row, adjustment.score] as const],
  );
  return {
    path: out,
    isEarlier: (bytes) => gradebook.isFilledCopy(bytes),
    make(results) {
      const filled = gradebook.fill(
        results.map((result) => ({
          student: result.student ?? studentNamedBy(result.path),
          score: scoreOf(result)?.points ?? null,
        })),
        new Map(given),
      );
      // A copy cannot carry a sign that it is ours, and the teacher may have gone on in it by hand.
      const isThere = !force && statSync(out, { throwIfNoEntry: false })?.isFile();
      const lost = isThere ? gradebook.marksLost(readFileSync(out), filled) : [];
      if (lost.length > 0) {
        throw new Error(
          `it has another mark in row ${lost.join(', ')}. Add --force to replace it.`,
        );
      }
      return {
        content: filled.bytes,
        messages: [...messagesOn(filled, out), ...absentees.map(absenceOf)],
      };
    },
  };
}

function messagesOn({ entered, replaced, omissions }: Filled, out: string): string[] {
  return [
    `Entered ${plural(entered, 'mark')} in ${out}.`,
    ...replaced.map((row) => `Row ${row} had another mark, which the copy replaces.`),
    ...omissions.map(
      ({ student, reason, rows }) =>
        `Not entered: ${nameOfStudent(student)} ${OMISSIONS[reason](rows.join(', '))}.`,
    ),
  ];
}

function absenceOf({ ids: [id], name, row, adjustment }: Absentee): string {
  const who = id ? nameOfStudent({ id, name }) : name;
  const given =
    adjustment?.score === undefined ? '' : ` Entered your score of ${adjustment.score}.`;
  return `No hand-in: ${who}, in row ${row.number}.${given}`;
}

function feedbackZipOutput(path: string, submissions: Submission[]): Output {
  const { system } = submissions[0];
  const starts = new Set(submissions.map(({ answered }) => answered?.returnTo));
  const refuse = (cause: string): never => {
    throw new Error(`${cause} Use --feedback DIR, and give each student their page.`);
  };
  if (system && !UPLOADS[system]) refuse(`${system} has no upload for a zip of feedback.`);
  if (
    !system ||
    submissions.some((one) => one.system !== system) ||
    starts.size < submissions.length
  ) {
    refuse('--feedback-zip needs the download of one class, and no other hand-in.');
  }
  return {
    path,
    isEarlier: (bytes) => String(bytes.subarray(-ZIP_COMMENT.length)) === ZIP_COMMENT,
    async make(results) {
      const files = new Map<string, Uint8Array>();
      for (const [index, { answered }] of submissions.entries()) {
        const { original, returnTo } = answered!;
        const page = toUtf8(toFeedback(results[index]));
        // Canvas shows feedback under the name of the student's own file, so a zip must get a zip.
        if (system === 'Canvas' && /\.zip$/i.test(original!)) {
          files.set(`${returnTo}feedback.zip`, await zip(new Map([['feedback.html', page]])));
        } else files.set(`${returnTo}feedback.html`, page);
      }
      const messages = [`Wrote ${path}. In ${system}, choose: ${UPLOADS[system!]}.`];
      return { content: await zip(files, ZIP_COMMENT), messages };
    },
  };
}

function feedbackOutputs(folder: string, submissions: Submission[]): Output[] {
  const taken = new Set<string>();
  const messages = [`Wrote the feedback pages to ${folder}.`];
  return submissions.map(({ path, student = studentNamedBy(path) }, index) => {
    const stem = fileNameFor(`${student.name ?? ''} ${student.id}`);
    let name = stem;
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${stem}-${copy}`;
    taken.add(name.toLowerCase());
    return {
      path: join(folder, `${name}.html`),
      makesFolder: true,
      make: (results) => ({
        content: toFeedback(results[index]),
        messages: index === 0 ? messages : [],
      }),
    };
  });
}

/** One that every system takes, and that cannot lead out of the folder. */
function fileNameFor(text: string): string {
  const letters = (text.match(/[\p{L}\p{M}\d]+/gu) ?? ['hand-in']).join('-');
  const name = [...letters].slice(-60).join('');
  return /^(con|prn|aux|nul|com\d|lpt\d)$/i.test(name) ? `${name}-feedback` : name;
}
