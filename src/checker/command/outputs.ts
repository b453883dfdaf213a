// The files that `parlour check` writes: reports, feedback pages and the filled grade book. None of
// them may destroy anything.

import { existsSync, mkdirSync, readFileSync, realpathSync, rmSync, statSync } from 'node:fs';
import { dirname, extname, join, resolve } from 'node:path';
import { messageOf, plural, quoted } from '../../rules/words.ts';
import { isCode } from '../../shared/media-type.ts';
import {
  causeOf,
  checkWritable,
  foldersAbove,
  identityOf,
  prefixErrors,
  writeAtomically,
} from '../../shared/node/files.ts';
import type { System } from '../class/layouts.ts';
import type { Candidate } from '../class/mark.ts';
import { MEGABYTE } from '../intake/limits.ts';
import { isArchiveName } from '../intake/names.ts';
import { zip } from '../intake/zip.ts';
import type { Change, Grade } from '../node/gradebook/gradebook.ts';
import { isOwnCsv, nameOfCandidate, nameOfStudent, toCsv } from '../reports/text.ts';
import type { Request } from './arguments.ts';
import { classPage, type Marked } from './class-page.ts';
import { isOwnPage, toFeedback, toGroupFeedback } from './feedback-page.ts';

interface Output {
  path: string;
  /** Its folder is made if need be. */
  makesFolder?: boolean;
  /** Whether a file is an earlier one of this kind, for a kind that is not a report's CSV or page. */
  isEarlier?(bytes: Buffer): boolean;
  make(marked: Marked): Made | Promise<Made>;
}

interface Made {
  content: string | Uint8Array;
  /** What the teacher is told once it has been written. */
  messages?: string[];
}

/** Where each system takes a zip of feedback. */
const UPLOADS: Partial<Record<System, string>> = {
  Moodle: 'Upload multiple feedback files in a zip',
  Canvas: 'Re-Upload Submissions',
  Brightspace: 'Add Feedback Files',
  Sakai: 'Upload All, with only Feedback Attachment(s) ticked',
};
const LARGEST_REPORT = 256 * MEGABYTE;
/** A zip ends in its comment. */
const ZIP_COMMENT = 'Hand-in feedback from Parlour Games';

/** `candidates` are those who have a hand-in, in the order that their marks will have. */
export function planOutputs(request: Request, candidates: Candidate[]): Output[] {
  const { csv, html, marks: book, feedback, feedbackZip, assignment } = request;
  const outputs: Output[] = [];
  if (book) outputs.push(gradebookOutput(book, request.force));
  if (csv) {
    outputs.push({ path: csv, make: ({ marks }) => ({ content: toCsv(marks, assignment) }) });
  }
  if (html) outputs.push({ path: html, make: (all) => ({ content: classPage(all, assignment) }) });
  if (feedbackZip) outputs.push(feedbackZipOutput(feedbackZip, candidates));
  if (feedback) outputs.push(...feedbackOutputs(feedback, candidates));
  checkDestinations(outputs, request);
  return outputs;
}

/** Throws at the first destination that may not, or cannot, be written. */
function checkDestinations(all: Output[], request: Request): void {
  const read = new Set(request.inputs.filter((path) => existsSync(path)).map(identityOf));
  const taken = new Set<string>();
  for (const destination of all) {
    prefixErrors(`Cannot write ${destination.path}`, () => {
      const identity = identityOf(destination.path);
      if (read.has(identity)) throw new Error('it is one of the inputs. Choose another name.');
      if (taken.has(identity)) throw new Error('two reports would go there. Give each its own.');
      taken.add(identity);
      checkWritable(destination.path, destination.makesFolder);
      checkReplaceable(destination, read, request);
    });
  }
}

function checkReplaceable({ path, isEarlier }: Output, read: Set<string>, request: Request): void {
  const { inputs, force } = request;
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) return;
  const bytes = stats.size <= LARGEST_REPORT ? readFileSync(path) : Buffer.alloc(0);
  const start = bytes.toString('utf8', 0, 1000);
  if (isOwnCsv(start) || isOwnPage(start) || isEarlier?.(bytes)) return;
  if (foldersAbove(realpathSync(path)).some((folder) => read.has(identityOf(folder)))) {
    throw new Error('it is a file of a hand-in that is being checked. Choose another name.');
  }
  // In `--html class/*.html`, the shell makes the first student's page the name of the report.
  const kindOf = (file: string): string => dirname(resolve(file)) + extname(file).toLowerCase();
  const isAmongHandIns = inputs.some((input) => kindOf(input) === kindOf(path));
  if ((isCode(path) || isArchiveName(path)) && (isAmongHandIns || (stats.size > 0 && !force))) {
    throw new Error(
      'it is not an earlier report, and could be a hand-in. Give the report a name of its own, straight after its flag.',
    );
  }
  if (stats.size > 0 && !force) {
    throw new Error('it exists and is not an earlier report. Add --force to replace it.');
  }
}

/** Writes all of them or none, so that the feedback never disagrees with the grade book. */
export async function writeOutputs(
  outputs: Output[],
  marked: Marked,
): Promise<{ messages: string[]; errors: string[] }> {
  const made: Made[] = [];
  const undoes: (() => void)[] = [];
  let path = '';
  try {
    for (const output of outputs) {
      path = output.path;
      made.push(await output.make(marked));
    }
    for (const [index, output] of outputs.entries()) {
      path = output.path;
      undoes.push(write(output, made[index].content));
    }
    return { messages: made.flatMap(({ messages = [] }) => messages), errors: [] };
  } catch (error) {
    const errors = `parlour: Cannot write ${path}: ${causeOf(error)}`.split('\n');
    try {
      for (const undo of undoes.toReversed()) undo();
      return { messages: [], errors: [...errors, 'No file was changed.'] };
    } catch (cause) {
      const warning = `Some files are new and some are old (${messageOf(cause)}). Run the command again.`;
      return { messages: [], errors: [...errors, warning] };
    }
  }
}

/** Returns a function that puts back what was there. */
function write({ path, makesFolder }: Output, content: Made['content']): () => void {
  const [stats, earlier] = [statSync(path, { throwIfNoEntry: false }), contentOf(path)];
  if (makesFolder) mkdirSync(dirname(path), { recursive: true });
  writeAtomically(path, content);
  return () => {
    if (earlier) writeAtomically(path, earlier);
    else if (!stats) rmSync(path);
  };
}

function contentOf(path: string): Buffer | undefined {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path) : undefined;
}

function gradebookOutput(
  { gradebook, out }: NonNullable<Request['marks']>,
  force: boolean,
): Output {
  return {
    path: out,
    isEarlier: (bytes) => gradebook.isFilledCopy(bytes),
    make({ marks, absentees }) {
      const given = absentees.map((one) => ({ ...one, score: one.adjustment?.score ?? null }));
      const grades = [...marks, ...given].flatMap(({ row, score, holds, adjustment }): Grade[] =>
        row && score !== null && holds.length === 0
          ? [{ row, score, comment: adjustment?.comment }]
          : [],
      );
      const content = gradebook.fill(grades);
      const earlier = contentOf(out);
      const changes = gradebook.changes(
        content,
        earlier && gradebook.isFilledCopy(earlier) ? earlier : undefined,
      );
      // A copy cannot show that it is ours, and the teacher may have gone on in it by hand.
      if (!force && changes.some(({ isLost }) => isLost)) {
        const lines = changes.map((change) => `  ${wordsFor(change)}`);
        throw new Error(
          ['it has other marks. Add --force to make these changes:', ...lines].join('\n'),
        );
      }
      const hasStrays = marks.some(({ row }) => !row);
      const messages = [
        `Entered ${plural(grades.length, 'mark')} in ${out}.`,
        ...changes.map((change) => `Changed: ${wordsFor(change)}`),
        ...absentees.map((absentee) => absenceOf(absentee, hasStrays)),
      ];
      return { content, messages };
    },
  };
}

function wordsFor({ student: { ids, name }, before, now }: Change): string {
  const shown = (cell: string): string => (/^[\d.,]+$/.test(cell) ? cell : quoted(cell));
  return `${nameOfStudent({ id: ids[0] ?? name, name })}, from ${shown(before)} to ${now ? shown(now) : 'nothing'}.`;
}

/** If some hand-ins have found no row, one of them may be this student's. */
function absenceOf(absentee: Candidate, hasStrays: boolean): string {
  const { row, adjustment, holds } = absentee;
  const given =
    adjustment?.score === undefined ? '' : ` Entered your score of ${adjustment.score}.`;
  const lead = hasStrays ? 'Matched to none of the hand-ins' : 'No hand-in';
  return `${lead}: ${nameOfCandidate(absentee)}, in row ${row}.${holds[0] ? ` ${holds[0].reason}` : given}`;
}

function feedbackZipOutput(path: string, candidates: Candidate[]): Output {
  const submissions = [...new Set(candidates.map(({ submission }) => submission!))];
  const { system } = submissions[0];
  const starts = submissions.flatMap(({ answered }) => answered?.returnTo ?? []);
  const refuse = (cause: string): never => {
    throw new Error(`${cause} Use --feedback DIR, and give each student their page.`);
  };
  if (system && !UPLOADS[system]) refuse(`${system} has no upload for a zip of feedback.`);
  if (
    !system ||
    submissions.some((one) => one.system !== system) ||
    new Set(starts).size < starts.length
  ) {
    refuse('--feedback-zip needs the download of one class, and no other hand-in.');
  }
  return {
    path,
    isEarlier: (bytes) => String(bytes.subarray(-ZIP_COMMENT.length)) === ZIP_COMMENT,
    async make({ marks }) {
      const files = new Map<string, Uint8Array>();
      const messages = [`Wrote ${path}. In ${system}, choose: ${UPLOADS[system!]}.`];
      for (const submission of submissions) {
        const { original, returnTo } = submission.answered!;
        const own = marks.filter((mark) => mark.submission === submission);
        const isStray = own[0].holds.some(({ settle }) => settle.includes('belongs to'));
        if (!returnTo || isStray) {
          const why = isStray
            ? 'it might reach another student'
            : 'Canvas needs a file to attach it to';
          messages.push(
            `Not in the zip: the feedback for ${nameOfCandidate(own[0])}, because ${why}.`,
          );
          continue;
        }
        // The system gives what is in a group's folder to each member.
        const page = Buffer.from(own[0].group ? toGroupFeedback(own) : toFeedback(own[0]));
        // Canvas shows feedback under the name of the student's own file, so a zip must get a zip.
        if (system === 'Canvas' && /\.zip$/i.test(original!)) {
          files.set(`${returnTo}feedback.zip`, await zip(new Map([['feedback.html', page]])));
        } else files.set(`${returnTo}feedback.html`, page);
      }
      return { content: await zip(files, ZIP_COMMENT), messages };
    },
  };
}

function feedbackOutputs(folder: string, candidates: Candidate[]): Output[] {
  const taken = new Set<string>();
  const messages = [`Wrote the feedback pages to ${folder}.`];
  return candidates.map(({ student }, index) => {
    const stem = fileNameFor(`${student.name ?? ''} ${student.id}`);
    let name = stem;
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${stem}-${copy}`;
    taken.add(name.toLowerCase());
    return {
      path: join(folder, `${name}.html`),
      makesFolder: true,
      make: ({ marks }) => ({
        content: toFeedback(marks[index]),
        messages: index === 0 ? messages : [],
      }),
    };
  });
}

/** A name that every operating system takes, and that cannot lead out of the folder. */
function fileNameFor(text: string): string {
  const letters = (text.match(/[\p{L}\p{M}\d]+/gu) ?? ['hand-in']).join('-');
  const name = [...letters].slice(-60).join('');
  return /^(con|prn|aux|nul|com\d|lpt\d)$/i.test(name) ? `${name}-feedback` : name;
}
