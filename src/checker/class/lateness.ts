// Applies the assignment's late policy to one student.

import { plural, quoted } from '../../rules/words.ts';
import type { LateStep } from '../assignment.ts';
import { MINUTE } from './dates.ts';
import type { Hold } from './hold.ts';

/** A time as it stands in a sheet, and its value if it could be read. */
export interface StatedTime {
  text: string;
  time?: number;
}

export interface Timing {
  /** With no deadline, nothing is late. */
  due?: number;
  /** A later deadline that the course system has granted. */
  extension?: StatedTime;
  handedIn?: StatedTime;
  /** Canvas gives no time of handing in, only this. */
  isLate?: boolean;
  hasEarlierAttempts?: boolean;
}

export interface Lateness {
  penalty: number;
  /** What the student is told. Work that is "too-late" is not accepted, and scores 0. */
  told?: { code: 'late' | 'too-late' | 'late-flag-only' | 'no-time'; message: string };
  hold?: Hold;
}

/** Without a policy, lateness costs nothing. So it is only noted, and it holds no mark. */
export function latenessOf(timing: Timing, policy?: LateStep[]): Lateness {
  const { due, extension, handedIn, isLate, hasEarlierAttempts } = timing;
  const hold = (reason: string, column: string): Hold | undefined =>
    policy && { about: 'time', reason, settle: [column] };

  if (due === undefined) return { penalty: 0 };
  if (handedIn?.time === undefined) {
    if (isLate === false) return { penalty: 0 };
    let message = 'There is no time of handing in.';
    if (isLate) message = 'Canvas marks it as late, but gives no time.';
    else if (handedIn) {
      message = `The time of handing in, ${quoted(handedIn.text)}, cannot be read.`;
    }
    const code = isLate ? 'late-flag-only' : 'no-time';
    return { penalty: 0, told: { code, message }, hold: hold(message, 'handed in') };
  }

  const minutes = Math.ceil((handedIn.time - Math.max(due, extension?.time ?? due)) / MINUTE);
  if (minutes <= 0) return { penalty: 0 };
  if (extension && extension.time === undefined) {
    const reason = 'It came after the deadline, and the date of its extension cannot be read.';
    return { penalty: 0, hold: hold(reason, 'due') };
  }
  const step = policy ? policy.find(({ hours }) => minutes <= hours * 60) : { penalty: 0 };
  const late = `It is ${duration(minutes)} late`;
  if (step) {
    const message = step.penalty
      ? `${late}, and loses ${plural(step.penalty, 'point')}.`
      : `${late}.`;
    return { penalty: step.penalty, told: { code: 'late', message } };
  }
  const reason = 'The last attempt came too late, but there is an earlier one.';
  return {
    penalty: 0,
    told: { code: 'too-late', message: `${late}, and is not accepted.` },
    hold: hasEarlierAttempts ? hold(reason, 'score') : undefined,
  };
}

function duration(minutes: number): string {
  if (minutes < 60) return plural(minutes, 'minute');
  return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
