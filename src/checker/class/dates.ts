// Reads dates as downloads and teachers write them. One with no time zone is in this computer's zone.

import { quoted } from '../../rules/words.ts';

/** A time from a sheet, or the sheet's text if that cannot be read. */
export type StatedTime = number | string;

export const MINUTE = 60_000;
const CLOCK =
  /(?<![\d.:+-])(\d\d?)(?::(\d\d)(?::(\d\d)(?:[.,]\d+)?)?|(?=\s*[ap]\.?m))\s*(?:([ap])\.?\s?m\.?)?\s*(Z|UTC|[+-]\d\d:?\d\d)?$/i;
/** Moodle writes a month in the teacher's language. */
const LANGUAGES = 'en ca cs da de el es fi fr it nb nl pl pt ro ru sv tr uk'.split(' ');

/** From year, month, day, hour, minute and second. Undefined if there is no such time. */
function timeOf(parts: number[], zone = ''): number | undefined {
  const [year, month, day, hour, minute, second = 0] = parts;
  const utc = new Date(Date.UTC(year, month - 1, day, hour, minute, second));
  const exists =
    utc.getUTCMonth() === month - 1 &&
    utc.getUTCDate() === day &&
    hour < 24 &&
    minute < 60 &&
    second < 60;
  const time = exists ? Date.parse(utc.toISOString().replace('Z', zone)) : NaN;
  return Number.isNaN(time) ? undefined : time;
}

/** Like `timeIn`, but a day alone is not read: it does not say when the work came in. */
export function exactTimeIn(written: string, others?: string[]): number | undefined {
  return CLOCK.test(plainDate(written)) ? timeIn(written, others) : undefined;
}

/**
 * A time as people, spreadsheets and course systems write it. A day alone means its last second.
 * 01/02/2026 is read only if one of the `others` of its column shows which part is the day.
 */
export function timeIn(written: string, others: string[] = []): number | undefined {
  const text = plainDate(written);
  const clock = CLOCK.exec(text);
  const [, hour, minute = '0', second = '0', half, zone = ''] = clock ?? ['', '23', '59', '59'];
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : hour;
  const day = dayIn(text.slice(0, clock?.index), others);
  const offset = zone.replace(/^(z|utc)$/i, 'Z').replace(/(\d\d):?(\d\d)/, '$1:$2');
  return day && timeOf([...day, hours, minute, second].map(Number), offset);
}

/**
 * French writes 10:00 as "10 h 00". A spreadsheet's cell that has lost its format holds the days
 * since 30 December 1899, such as 46346.5.
 */
function plainDate(written: string): string {
  const text = written.trim().replace(/(\d)\s?h\s?(\d\d)$/, '$1:$2');
  if (!/^[4-6]\d{4}([.,]\d+)?$/.test(text)) return text;
  const days = Number(text.replace(',', '.'));
  const time = Date.UTC(1899, 11, 30) + Math.round(days * 24 * 60) * MINUTE;
  return new Date(time).toISOString().slice(0, Number.isInteger(days) ? 10 : 16);
}

/** Year, month and day. */
function dayIn(text: string, others: string[]): number[] | undefined {
  const parts = text.match(/\d+/g) ?? [];
  const [first, second, third] = parts.map(Number);
  const year = (number: number): number => (number < 100 ? 2000 + number : number);
  if (parts.length === 2) {
    const month = monthIn(text);
    return month ? (first > 31 ? [first, month, second] : [year(second), month, first]) : undefined;
  }
  if (parts.length !== 3) return undefined;
  if (parts[0].length === 4) return [first, second, third];
  const orders = new Set([text, ...others].flatMap(orderOf));
  if (orders.size !== 1 && first !== second) return undefined;
  return orders.has('day first') ? [year(third), second, first] : [year(third), first, second];
}

function orderOf(date: string): ('day first' | 'month first')[] {
  const [, first, mark, second] = /^\s*(\d\d?)([./-]) ?(\d\d?)\2/.exec(date) ?? [];
  if (Number(second) > 12) return ['month first'];
  return Number(first) > 12 || mark === '.' ? ['day first'] : [];
}

let months: Map<string, number> | undefined;

const wordsOf = (date: string): string[] => date.toLowerCase().match(/\p{L}{3,}/gu) ?? [];

function* monthNames(): Generator<[name: string, month: number]> {
  for (const language of LANGUAGES) {
    for (const month of ['long', 'short'] as const) {
      // With a day beside it, a month's name has the grammatical case that it has in a date.
      const { format } = new Intl.DateTimeFormat(language, { day: 'numeric', month });
      for (let i = 0; i < 12; i++) yield [wordsOf(format(new Date(2000, i, 9)))[0], i + 1];
    }
  }
}

function monthIn(text: string): number | undefined {
  months ??= new Map(monthNames()).set('sept', 9);
  // Take the last such word: the weekday comes first, and Tuesday is "mar" in some languages.
  return wordsOf(text)
    .flatMap((word) => months!.get(word) ?? [])
    .at(-1);
}

export function parseDue(text: string, others?: string[]): number {
  const time = timeIn(text, others);
  if (time !== undefined) return time;
  throw new Error(`The due time must be like "2026-11-20 23:59", not ${quoted(text)}.`);
}

/** In the form that `parseDue` asks for. */
export function timeText(time: number): string {
  const shifted = new Date(time - new Date(time).getTimezoneOffset() * MINUTE);
  return shifted.toISOString().slice(0, 16).replace('T', ' ');
}

/** Blackboard's "2026-11-20-10-00-00", or Brightspace's "Nov 9, 2026 900 PM" and its like. */
export function timeInName(text: string): number | undefined {
  if (/^[\d-]+$/.test(text)) return timeOf(text.split('-').map(Number));
  return timeIn(text.replace(/(\d{4},?\s+\d\d?)_?(\d\d)(?!\d)/, '$1:$2'));
}

/** Sakai writes "2026-11-20T10:00:00Z". Its older releases write "20261120100000000", also in UTC. */
export function timeInStamp(text: string): number | undefined {
  const match = /^(\d{4})(\d\d)(\d\d)(\d\d)(\d\d)(\d\d)\d*$/.exec(text.trim());
  return match ? timeOf(match.slice(1).map(Number), 'Z') : exactTimeIn(text);
}
