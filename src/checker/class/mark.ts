// One student's mark: the result of the checks, the teacher's lines and exceptions, and lateness.

import { plural, quoted, shortened } from '../../rules/words.ts';
import { teachersLine, type LateStep } from '../assignment.ts';
import { isArchiveName } from '../intake/names.ts';
import { inWords, type Message } from '../reports/words.ts';
import type { Result } from '../result.ts';
import { linesOf, maximumOf, scoreOf, total, type ScoreLine } from '../score.ts';
import { MINUTE, timeText, type StatedTime } from './dates.ts';
import { doubtAboutWork, type Hold } from './hold.ts';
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

interface Timing {
  /** With no deadline, nothing is late. */
  due?: number;
  /** A later deadline that the course system has granted. */
  extension?: StatedTime;
  handedIn?: StatedTime;
  /** Canvas gives no time of handing in, only this. */
  isLate?: boolean;
  hasEarlierAttempts?: boolean;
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

export interface Mark extends Candidate {
  submission: Submission;
  result: Result;
  verdict: Result['verdict'];
  findings: Message[];
  notes: Message[];
  lines: ScoreLine[];
  penalty: number;
  /** It came too late, so no line counts. */
  isRefused: boolean;
  /** The points from the checks alone, less the penalty. Null if they are in doubt. */
  earned: number | null;
  /** Null if the assignment has no points, or while the score is in doubt. */
  score: number | null;
  outOf: number;
}

const TYPED_LENGTH = 2000;

export function noteOf(code: string, message: string): Message {
  return { rule: 'archive', code, message };
}

export function markOf(candidate: Candidate, result: Result, notes: Message[] = []): Mark {
  const { adjustment } = candidate;
  const submission = candidate.submission!;
  const { assignment } = result;
  // A score that the teacher has set is final, so no late policy applies to it.
  const given = adjustment?.score;
  const lateness = latenessOf(candidate.timing, given === undefined ? assignment.late : undefined);
  const told = lateness.told ? [lateness.told] : [];
  const isRefused = lateness.told?.code === 'too-late' && !lateness.hold;

  const lines = linesOf(result).map((line): ScoreLine => {
    const name = teachersLine(line.requirement);
    const points = name ? (adjustment?.lines?.[name] ?? null) : line.points;
    return { ...line, points: isRefused ? 0 : points };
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
  const isInDoubt = holds.some(({ about }) => about === 'work' || about === 'time');
  const checked = isInDoubt ? null : scoreOf(result);
  const sum = total([...lines.map(({ points }) => points ?? 0), -lateness.penalty]);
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
    isRefused,
    earned: checked && total([checked.points, -lateness.penalty]),
    score: isSure ? (given ?? Math.max(0, sum)) : null,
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

function doubtAboutLines(lines: ScoreLine[]): Hold | undefined {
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
  if (typeof extension === 'number') {
    add('extension', `There is an extension until ${timeText(extension)}.`);
  }
  if (earlierAttempts) {
    const earlier = plural(earlierAttempts, 'earlier one');
    add('earlier-attempts', `This is the last attempt with files. ${earlier} did not count.`);
  }
  if (typed) add('typed', `The student typed: ${shortened(typed, TYPED_LENGTH)}`);
  return notes;
}

interface Lateness {
  penalty: number;
  /** What the student is told. Work that is "too-late" is not accepted, and scores 0. */
  told?: Message;
  hold?: Hold;
}

/** Without a policy, lateness costs nothing. So it is only noted, and it holds no mark. */
function latenessOf(timing: Timing, policy?: LateStep[]): Lateness {
  const { due, extension, handedIn, isLate, hasEarlierAttempts } = timing;
  const hold = (reason: string, column: string): Hold | undefined =>
    policy && { about: 'time', reason, settle: [column] };

  if (due === undefined) return { penalty: 0 };
  if (typeof handedIn !== 'number') {
    if (isLate === false) return { penalty: 0 };
    let message = 'There is no time of handing in.';
    if (isLate) message = 'Canvas marks it as late, but gives no time.';
    else if (handedIn) message = `The time of handing in, ${quoted(handedIn)}, cannot be read.`;
    const code = isLate ? 'late-flag-only' : 'no-time';
    return { penalty: 0, told: noteOf(code, message), hold: hold(message, 'handed in') };
  }

  const deadline = typeof extension === 'number' ? Math.max(due, extension) : due;
  const minutes = Math.ceil((handedIn - deadline) / MINUTE);
  if (minutes <= 0) return { penalty: 0 };
  if (typeof extension === 'string') {
    const reason = 'It came after the deadline, and the date of its extension cannot be read.';
    return { penalty: 0, hold: hold(reason, 'due') };
  }
  const step = policy ? policy.find(({ hours }) => minutes <= hours * 60) : { penalty: 0 };
  const late = `It is ${duration(minutes)} late`;
  if (step) {
    const message = step.penalty
      ? `${late}, and loses ${plural(step.penalty, 'point')}.`
      : `${late}.`;
    return { penalty: step.penalty, told: noteOf('late', message) };
  }
  const reason = 'The last attempt came too late, but there is an earlier one.';
  return {
    penalty: 0,
    told: noteOf('too-late', `${late}, and is not accepted.`),
    hold: hasEarlierAttempts ? hold(reason, 'score') : undefined,
  };
}

function duration(minutes: number): string {
  if (minutes < 60) return plural(minutes, 'minute');
  return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
