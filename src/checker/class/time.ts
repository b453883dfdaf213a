// Times as downloads and teachers write them, and lateness. A time without a zone is in this computer's.

import { quoted } from '../../rules/words.ts';
import type { Result } from '../result.ts';
import type { Submission } from './submissions.ts';

const MINUTE = 60_000;
const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const DUE =
  /^(\d{4})-(\d\d?)-(\d\d?)(?:[T ]+(\d\d?):(\d\d)(?::(\d\d)(?:\.\d+)?)?\s*(Z|[+-]\d\d:?\d\d)?)?$/i;

/** From year, month, day, hour, minute and second. Undefined if there is no such time. */
function timeOf(parts: number[], zone = ''): number | undefined {
  const [year, month, day, hour, minute, second = 0] = parts;
  const utc = new Date(Date.UTC(year, month - 1, day, hour, minute, second));
  const exists = utc.getUTCMonth() === month - 1 && hour < 24 && minute < 60 && second < 60;
  const time = exists ? Date.parse(utc.toISOString().replace('Z', zone)) : NaN;
  return Number.isNaN(time) ? undefined : time;
}

/** A day alone means its last second. */
export function parseDue(text: string): number {
  const [, year, month, day, hour, minute, second = '0', zone = ''] = DUE.exec(text.trim()) ?? [];
  const clock = hour ? [hour, minute, second] : [23, 59, 59];
  const offset = zone.toUpperCase().replace(/(\d\d):?(\d\d)/, '$1:$2');
  const time = timeOf([year, month, day, ...clock].map(Number), offset);
  if (time !== undefined) return time;
  throw new Error(`The due time must be like "2026-11-20 23:59", not ${quoted(text)}.`);
}

/** Blackboard's "2026-11-20-10-00-00", or Brightspace's "Nov 9, 2026 900 PM" and its like. */
export function timeInName(text: string): number | undefined {
  if (/^[\d-]+$/.test(text)) return timeOf(text.split('-').map(Number));
  const match = /^(.*?)(\d{4}),?\s+(\d\d?)[:_]?(\d\d)\s*(?:([ap])\.?m\.?)?$/i.exec(text.trim());
  if (!match) return undefined;
  const [, date, year, hour, minute, half] = match;
  const month = 1 + MONTHS.findIndex((name) => date.toLowerCase().includes(name));
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : hour;
  return timeOf([year, month, /\d+/.exec(date)?.[0], hours, minute].map(Number));
}

/** Sakai's "20261120100000000", which is in UTC. */
export function timeInStamp(text: string): number | undefined {
  const match = /^(\d{4})(\d\d)(\d\d)(\d\d)(\d\d)(\d\d)\d*$/.exec(text.trim());
  return match ? timeOf(match.slice(1).map(Number), 'Z') : undefined;
}

/** Applies the assignment's late policy. Where the time is not known, it says so and takes nothing. */
export function checkLateness({ time, isLate }: Submission, due: number, result: Result): void {
  if (time === undefined) {
    return result.note('archive', { code: isLate ? 'late-flag-only' : 'no-time' });
  }
  if (time <= due) return;
  const minutes = Math.ceil((time - due) / MINUTE);
  const policy = result.assignment.late ?? [{ hours: Infinity, penalty: 0 }];
  const step = policy.find(({ hours }) => time - due <= hours * 60 * MINUTE);
  if (!step) return result.fail('archive', { code: 'too-late', minutes });
  result.penalty = step.penalty;
  result.note('archive', { code: 'late', minutes, penalty: step.penalty });
}
