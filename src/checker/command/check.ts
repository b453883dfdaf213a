import { constants } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { quoted } from '../../rules/words.ts';
import { prefixErrors } from '../../shared/node/files.ts';
import { printable } from '../../shared/printable.ts';
import { markOf, type Candidate } from '../class/mark.ts';
import type { Submission } from '../class/submissions.ts';
import { checkAll } from '../node/batch.ts';
import { readRoster } from '../node/roster.ts';
import { heldLines, toCsv, toJson, toLines } from '../reports/text.ts';
import { readRequest, type Request } from './arguments.ts';
import { candidatesOf } from './candidates.ts';
import { classPage, sourcesOf, type Marked } from './class-page.ts';
import { findCopies, fingerprintsOf, type Fingerprints } from './copies.ts';
import { planOutputs, writeOutputs } from './outputs.ts';

export const HELP = `Usage: parlour check PATH… [--game turkey|chip | --assignment FILE] [OPTIONS]

Checks hand-ins offline. A path is one hand-in (a zip, a folder, a page or a script), or a class's
download from Canvas, Moodle, Blackboard, Brightspace or Sakai, zipped or unpacked.

  --game turkey        mark by the turkey assignment: play the page, and score it out of 100
  --game chip          mark by the Chip assignment: test the class, and score it out of 100
  --assignment FILE    mark by an assignment of your own, and its tests
  --each               take every entry of a folder or zip as one hand-in
  --due TIME           apply the late policy, as in --due "2026-11-20 23:59"
  --json               print the report as JSON
  --csv [FILE.csv]     one row for each hand-in
  --html [FILE.html]   one page on which you see and mark the whole class
  --feedback DIR       one page for each student
  --feedback-zip FILE  those pages, as the zip that the download's system takes back
  --adjust FILE        a CSV of your own marks and exceptions, with the column student and any of:
                       your own lines, comment, due, handed in, score, belongs to
  --gradebook FILE --column NAME --out FILE
                       write a copy of a grade book, with that column filled in
  --force              change marks in an earlier copy of the grade book, or replace a file
                       that is not an earlier report (never an input)

A mark is held, and not entered, if the student, the work or the time is in doubt.
Without a file, --csv and --html write to standard output.
The exit status is 0 if all passed, and 1 if not.`;

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
type Signal = (typeof SIGNALS)[number];

// Progress that nobody reads any more must not cost the marks.
process.stderr.on('error', () => {});

export async function run(args: string[]): Promise<number> {
  const request = readRequest(args);
  const stopper = new AbortController();
  const stop = (signal: Signal): void => stopper.abort(signal);
  for (const signal of SIGNALS) process.on(signal, stop);

  try {
    return await mark(request, stopper.signal);
  } catch (error) {
    if (!stopper.signal.aborted) throw error;
    console.error('\nStopped. Nothing was written.');
    return 128 + constants.signals[stopper.signal.reason as Signal];
  } finally {
    for (const signal of SIGNALS) process.off(signal, stop);
  }
}

async function mark(request: Request, signal: AbortSignal): Promise<number> {
  const { paths, each, assignment, marks: book, adjust, due } = request;
  const required = [assignment.page ?? '', ...assignment.files];
  const { submissions, unplaced } = await readRoster(paths, each, required);
  const candidates = prefixErrors(`Cannot use the sheet ${adjust?.file}`, () =>
    candidatesOf(submissions, { gradebook: book?.gradebook, adjustments: adjust?.rows, due }),
  );
  const present = candidates.filter(({ submission }) => submission);
  const absentees = candidates.filter(({ submission }) => !submission);
  const outputs = planOutputs(request, present);
  const marked = { ...(await check(request, submissions, present, signal)), absentees };
  // A signal that came during the last synchronous step is delivered only now.
  await setImmediate();
  signal.throwIfAborted();

  // The files come first, because a closed pipe ends the command.
  const { messages, errors } = await writeOutputs(outputs, marked);
  process.stdout.write(report(request, marked));
  const lastLines = [
    ...unplaced.map((path) => `Not checked: ${path} belongs to no student.`),
    ...(adjust?.unread ?? []).map(
      (name) => `Not read: the column ${quoted(name)} of ${adjust!.file}.`,
    ),
    ...messages,
    ...heldLines(marked.marks),
  ];
  const tell = request.printed === 'text' ? console.log : console.error;
  for (const line of lastLines) tell(printable(line));
  for (const error of errors) console.error(printable(error));
  if (errors.length > 0) return 2;
  return marked.marks.every(({ verdict }) => verdict === 'passed') ? 0 : 1;
}

async function check(
  { assignment, html, feedback, feedbackZip, printed }: Request,
  submissions: Submission[],
  candidates: Candidate[],
  signal: AbortSignal,
): Promise<Pick<Marked, 'marks' | 'sources'>> {
  const hasClassPage = Boolean(html) || printed === 'html';
  const fingerprints = new Map<Submission, Fingerprints>();
  const sources: Marked['sources'] = new Map();
  const results = await checkAll(submissions, {
    assignment,
    signal,
    takesScreenshots: hasClassPage || Boolean(feedback || feedbackZip),
    onChecked(index, files) {
      fingerprints.set(submissions[index], fingerprintsOf(files));
      sources.set(submissions[index], hasClassPage ? sourcesOf(files) : []);
      showProgress(sources.size, submissions.length);
    },
  });
  const notesOn = await findCopies(fingerprints);
  const marks = candidates.map((one) =>
    markOf(one, results[submissions.indexOf(one.submission!)], notesOn(one.submission!)),
  );
  return { marks, sources };
}

function report({ printed, assignment }: Request, marked: Marked): string {
  switch (printed) {
    case 'json':
      return toJson(marked.marks);
    case 'csv':
      return toCsv(marked.marks, assignment);
    case 'html':
      return classPage(marked, assignment);
    case 'text':
      return `${toLines(marked.marks).map(printable).join('\n')}\n`;
  }
}

function showProgress(done: number, total: number): void {
  if (total === 1) return;
  const text = done < total ? `Checked ${done} of ${total}…` : `Validating all ${total}…\n`;
  if (process.stderr.isTTY) process.stderr.write(`\r\u001b[K${text}`);
  else if (done % 10 === 0 || done === total) console.error(text.trim());
}
