// The tags of a game, and the form that PGN's export format gives them.

import { quoted } from '../../words.ts';
import { START_FEN } from '../fen.ts';

export type Tags = Record<string, string>;

export const MAX_TAG_LENGTH = 100_000;

/** The Seven Tag Roster, with the values that stand for "unknown". */
const ROSTER: Tags = {
  Event: '?',
  Site: '?',
  Date: '????.??.??',
  Round: '?',
  White: '?',
  Black: '?',
  Result: '*',
};
const SPELLINGS = new Map(
  [...Object.keys(ROSTER), 'FEN', 'SetUp', 'Variant'].map((name) => [name.toLowerCase(), name]),
);
const DATE_TAGS = ['Date', 'EventDate', 'UTCDate'];
const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');

/** The standard's spelling of a tag that we act on, in whatever case it was typed. */
export const standardName = (name: string): string => SPELLINGS.get(name.toLowerCase()) ?? name;

export function checkTags(tags: Tags): void {
  if (typeof tags === 'object' && tags !== null) return;
  throw new Error(`A game's tags are an object, not ${quoted(tags)}.`);
}

export function tagTooLong(name: string): string {
  return `The tag ${quoted(name)} is longer than the limit of ${MAX_TAG_LENGTH} characters.`;
}

/** The day of a date, where this computer is. */
export function pgnDate(date: Date): string {
  return dateOf(date.getFullYear(), date.getMonth() + 1, date.getDate());
}

/** The names and values to export: the roster first, and then the other tags in ASCII order. */
export function exportedTags(tags: Tags, startFen: string): [string, string][] {
  const all = new Map(Object.entries(ROSTER));
  // A program in plain JavaScript may have put anything here.
  for (const [name, value] of Object.entries<unknown>(tags)) {
    if (value === undefined || value === null) continue;
    const text =
      value instanceof Date ? pgnDate(value) : String(value).replace(/[\p{Cc}\u2028\u2029]/gu, ' ');
    if (text.length > MAX_TAG_LENGTH) throw new Error(tagTooLong(name));
    all.set(standardName(name.replace(/\W|^$/g, '_')), text);
  }
  all.set('Result', tags.Result);
  if (startFen !== START_FEN || all.has('FEN')) all.set('FEN', startFen).set('SetUp', '1');
  else all.delete('SetUp');
  for (const name of DATE_TAGS.filter((one) => all.has(one))) {
    const written = all.get(name)!;
    const { date, whole } = standardDate(written);
    all.set(name, date);
    if (!whole) all.set(`${name}AsWritten`, written);
  }
  const entries = [...all];
  const others = entries.splice(Object.keys(ROSTER).length);
  return [...entries, ...others.toSorted(([a], [b]) => (a < b ? -1 : 1))];
}

/** A date as YYYY.MM.DD, with ? for what is unknown, and whether that says all that the text did. */
export function standardDate(text: string): { date: string; whole: boolean } {
  if (/^([\d?]{4}\.(0[1-9]|1[0-2]|\?\?)\.(0[1-9]|[12]\d|3[01]|\?\?))$/.test(text)) {
    return { date: text, whole: true };
  }
  const parts: string[] = text.toLowerCase().match(/\d+|\?+|\p{L}+/gu) ?? [];
  const yearAt = parts.findIndex((part) => /^\d{4}$/.test(part));
  if (yearAt < 0) return { date: ROSTER.Date, whole: !/[\p{L}\d]/u.test(text) };

  const [year] = parts.splice(yearAt, 1);
  const monthOf = (part: string): number => MONTHS.indexOf(part.slice(0, 3)) + 1;
  const named = parts.findIndex(monthOf);
  // With the year last, the day comes first in Europe, which writes dots, and second in America.
  const dayFirst = yearAt === 2 && (text.includes('.') || Number(parts[0]) > 12);
  const eitherWay =
    yearAt === 2 && !dayFirst && Number(parts[1]) <= 12 && Number(parts[0]) !== Number(parts[1]);
  if (named >= 0) parts.unshift(String(monthOf(parts.splice(named, 1)[0])));
  else if (dayFirst) parts.unshift(...parts.splice(1, 1));

  const [month, day] = parts.map((part) => (part.startsWith('?') ? 0 : Number(part)));
  const sound = (month ?? 0) <= 12 && (day ?? 0) <= 31 && (named >= 0 || !eitherWay);
  if (!sound) return { date: dateOf(Number(year)), whole: false };
  return { date: dateOf(Number(year), month, day), whole: parts.length <= 2 };
}

function dateOf(year: number, month = 0, day = 0): string {
  const digits = (value: number, width: number): string =>
    value ? String(value).padStart(width, '0') : '?'.repeat(width);
  return `${digits(year, 4)}.${digits(month, 2)}.${digits(day, 2)}`;
}
