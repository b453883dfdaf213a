import { constants } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { siteFiles } from '../../shared/node/site.ts';
import { printable } from '../../shared/printable.ts';
import type { Submission } from '../class/submissions.ts';
import { checkAll } from '../node/batch.ts';
import { Roster } from '../node/roster.ts';
import { toCsv } from '../reports/csv.ts';
import { toHtml } from '../reports/html.ts';
import { toJson } from '../reports/json.ts';
import { toLines } from '../reports/text.ts';
import type { Result } from '../result.ts';
import { readRequest, type Request } from './arguments.ts';
import { checkDestinations } from './guard.ts';
import { planOutputs, writeOutputs } from './outputs.ts';
import { applySheets } from './sheets.ts';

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
  --html [FILE.html]   one page for the class, with screenshots
  --feedback DIR       one page for each student
  --feedback-zip FILE  those pages, as the zip that the download's system takes back
  --adjust FILE        a CSV of exceptions, with the columns student and any of due, score, comment
  --gradebook FILE --column NAME --out FILE
                       write a copy of a grade book, with that column filled in
  --force              replace a file that is not an earlier report (never an input)

Without a file, --csv and --html write to standard output.
The exit status is 0 if all passed, and 1 if not.`;

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
type Signal = (typeof SIGNALS)[number];

// Progress that nobody reads any more must not cost the marks.
process.stderr.on('error', () => {});

export async function run(args: string[]): Promise<number> {
  const request = readRequest(args);
  const roster = new Roster([request.assignment.page ?? '', ...request.assignment.files]);
  const stopper = new AbortController();
  const stop = (signal: Signal): void => stopper.abort(signal);
  for (const signal of SIGNALS) process.on(signal, stop);

  try {
    await roster.add(request.paths, request.each);
    return await mark(request, roster, stopper.signal);
  } catch (error) {
    if (!stopper.signal.aborted) throw error;
    console.error('\nStopped. Nothing was written.');
    return 128 + constants.signals[stopper.signal.reason as Signal];
  } finally {
    for (const signal of SIGNALS) process.off(signal, stop);
  }
}

async function mark(request: Request, roster: Roster, signal: AbortSignal): Promise<number> {
  const { absentees, warnings } = applySheets(request, roster.submissions);
  const outputs = planOutputs(request, roster.submissions, absentees);
  checkDestinations(outputs, request.inputs, request.force);
  const results = await check(request, roster.submissions, signal);
  // A signal that came during the last synchronous step is delivered only now.
  await setImmediate();
  signal.throwIfAborted();

  // The files come first, because a closed pipe ends the command.
  const { messages, errors } = await writeOutputs(outputs, results);
  process.stdout.write(report(request, results));
  const unplaced = roster.unplaced.map((path) => `Not checked: ${path} belongs to no student.`);
  const tell = request.printed === 'text' ? console.log : console.error;
  for (const line of [...unplaced, ...warnings, ...messages]) tell(printable(line));
  for (const error of errors) console.error(`parlour: ${printable(error)}`);
  if (errors.length > 0) return 2;
  return results.every(({ passed }) => passed) ? 0 : 1;
}

function check(
  request: Request,
  submissions: Submission[],
  signal: AbortSignal,
): Promise<Result[]> {
  const { assignment, due, html, feedback, feedbackZip, printed } = request;
  return checkAll(submissions, {
    assignment,
    due,
    signal,
    takesScreenshots: Boolean(html || feedback || feedbackZip) || printed === 'html',
    modelAnswers: [...siteFiles()].filter(([name]) => name.endsWith('.zip')).map(([, zip]) => zip),
    onProgress: (done) => showProgress(done, submissions.length),
  });
}

function report({ printed, assignment }: Request, results: Result[]): string {
  switch (printed) {
    case 'json':
      return toJson(results);
    case 'csv':
      return toCsv(results, assignment);
    case 'html':
      return toHtml(results);
    case 'text':
      return `${toLines(results).map(printable).join('\n')}\n`;
  }
}

function showProgress(done: number, total: number): void {
  if (total === 1) return;
  const text = done < total ? `Checked ${done} of ${total}…` : `Validating all ${total}…\n`;
  if (process.stderr.isTTY) process.stderr.write(`\r\u001b[K${text}`);
  else if (done % 10 === 0 || done === total) console.error(text.trim());
}
