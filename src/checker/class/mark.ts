// One student's mark: the result of the checks, the teacher's lines and exceptions, and lateness.

import { plural, shortened } from '../../rules/words.ts';
import { teachersLine } from '../assignment.ts';
import { isArchiveName } from '../intake/names.ts';
import type { Remark, Rule } from '../remarks.ts';
import { messageFor } from '../reports/words.ts';
import type { Result } from '../result.ts';
import { maximumOf, scoreOf, total } from '../score.ts';
import { timeText } from './dates.ts';
import { doubtAboutWork, type Hold } from './hold.ts';
import { latenessOf, type Timing } from './lateness.ts';
import type { Student } from './layouts.ts';
import type { Submission } from './submissions.ts';

/** One student's row of the --adjust sheet. */
export interface Adjustment {
  /** Every cell that is not blank, as it was written, by its heading. */
  cells: Record<string, string>;
  due?: number;
  handedIn?: number;
  score?: number;
  comment?: string;
  /** The points of the teacher's lines, by name. */
  lines?: Record<string, number>;
}

/** Someone who is to get a mark. Each member of a group is one, and so is a student with no hand-in. */
export interface Candidate {
  student: Student;
  /** The fullest name that the download or the grade book has. */
  name: string;
  /** What the --adjust sheet calls them: their id, or their hand-in's path if the id is not theirs alone. */
  key: string;
  submission?: Submission;
  group?: string;
  /** The number of their row in the grade book. */
  row?: number;
  timing: Timing;
  adjustment?: Adjustment;
  holds: Hold[];
}

/** A finding or a note, in words. */
export interface Message {
  rule: Rule;
  code: string;
  message: string;
  file?: string;
  line?: number;
  /** The student's own line. */
  source?: string;
}

export interface MarkLine {
  requirement: string;
  /** Null until the teacher has scored the line, or if the checks could not score it. */
  points: number | null;
  outOf: number;
}

export interface Mark extends Candidate {
  submission: Submission;
  result: Result;
  verdict: Result['verdict'];
  findings: Message[];
  notes: Message[];
  lines: MarkLine[];
  penalty: number;
  /** Null if the assignment has no points, or while the score is in doubt. */
  score: number | null;
  outOf: number;
}

const TYPED_LENGTH = 2000;

export function noteOf(code: string, message: string): Message {
  return { rule: 'archive', code, message };
}

export function markOf(candidate: Candidate, result: Result, notes: Message[] = []): Mark {
  const { adjustment, submission = { path: result.path, source: [] } } = candidate;
  const { assignment } = result;
  // A score that the teacher has set is final, so no late policy applies to it.
  const given = adjustment?.score;
  const lateness = latenessOf(candidate.timing, given === undefined ? assignment.late : undefined);
  const told = lateness.told ? [noteOf(lateness.told.code, lateness.told.message)] : [];
  const isRefused = lateness.told?.code === 'too-late' && !lateness.hold;

  const checked = scoreOf(result)?.lines;
  const lines = Object.entries(assignment.points).map(([requirement, outOf]): MarkLine => {
    const name = teachersLine(requirement);
    const points = name
      ? adjustment?.lines?.[name]
      : checked?.find((line) => line.requirement === requirement)?.points;
    return { requirement, points: isRefused ? 0 : (points ?? null), outOf };
  });
  const holds = [
    ...candidate.holds,
    submission.hold ?? doubtAboutResult(submission, result),
    lateness.hold,
    doubtAboutLines(lines),
  ]
    .filter((hold) => hold !== undefined)
    .filter(({ about }) => lines.length > 0 && (given === undefined || about === 'student'));
  const isSure = lines.length > 0 && holds.every(({ about }) => about === 'student');
  const earned = total([...lines.map(({ points }) => points ?? 0), -lateness.penalty]);
  return {
    ...candidate,
    submission,
    result,
    verdict: isRefused ? 'failed' : result.verdict,
    findings: [...(isRefused ? told : []), ...result.findings.map(inWords)],
    notes: [
      ...notesOn(candidate),
      ...(isRefused ? [] : told),
      ...notes,
      ...result.notes.map(inWords),
    ],
    lines,
    penalty: lateness.penalty,
    score: isSure ? (given ?? Math.max(0, earned)) : null,
    outOf: maximumOf(assignment),
    holds,
  };
}

function doubtAboutResult(
  { earlierAttempts, typed, answered }: Submission,
  result: Result,
): Hold | undefined {
  if (result.findings.some(({ problem }) => problem.code === 'several-hand-ins')) {
    return doubtAboutWork('It holds several works. If they are a whole class, use --each.');
  }
  if (result.undecided) {
    return doubtAboutWork('The checks could not give a score. The report says why.');
  }
  const hasNoWork = !result.page && !result.scripts;
  const lacksFiles =
    result.verdictOf('files') === 'failed' && !isArchiveName(answered?.original ?? '');
  if (earlierAttempts && (hasNoWork || lacksFiles)) {
    return doubtAboutWork('The last attempt lacks files, which may be in an earlier one.');
  }
  if (!typed || !hasNoWork) return undefined;
  return doubtAboutWork('The files hold no work, but the student also typed a text or a link.');
}

function doubtAboutLines(lines: MarkLine[]): Hold | undefined {
  const settle = lines.flatMap(({ requirement, points }) =>
    points === null ? (teachersLine(requirement) ?? []) : [],
  );
  if (settle.length === 0) return undefined;
  return { about: 'lines', reason: `You have yet to score: ${settle.join(', ')}.`, settle };
}

function notesOn({ submission, adjustment, timing: { extension } }: Candidate): Message[] {
  const { earlierAttempts, typed } = submission ?? {};
  const { comment, score, due, handedIn } = adjustment ?? {};
  const notes: Message[] = [];
  const add = (code: string, message: string): void => void notes.push(noteOf(code, message));
  const adjusted = 'The teacher has adjusted the';
  if (comment) add('comment', `The teacher's comment: ${comment}`);
  if (score !== undefined) add('own-score', `${adjusted} score to ${score}.`);
  if (due) add('own-deadline', `${adjusted} deadline to ${timeText(due)}.`);
  if (handedIn) add('own-time', `${adjusted} time of handing in to ${timeText(handedIn)}.`);
  if (extension?.time) add('extension', `There is an extension until ${timeText(extension.time)}.`);
  if (earlierAttempts) {
    const earlier = plural(earlierAttempts, 'earlier one');
    add('earlier-attempts', `This is the last attempt with files. ${earlier} did not count.`);
  }
  if (typed) add('typed', `The student typed: ${shortened(typed, TYPED_LENGTH)}`);
  return notes;
}

function inWords(remark: Remark): Message {
  const { rule, problem, file, line, source } = remark;
  const code = problem.code === 'judged' ? problem.kind : problem.code;
  return { rule, code, message: messageFor(remark), file, line, source };
}
