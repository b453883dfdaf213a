// Strength is one scale of ratings, and the eight levels are even steps on it.

import { quoted } from '../../rules/words.ts';

export const TOP_LEVEL = 8;
export const MIN_RATING = 600;
const RATING_STEP = 300;
export const ratingOfLevel = (level: number): number => MIN_RATING + RATING_STEP * (level - 1);
export const MAX_RATING = ratingOfLevel(TOP_LEVEL);

/** A fraction for a rating between two levels. */
export const levelOfRating = (rating: number): number => 1 + (rating - MIN_RATING) / RATING_STEP;

export const parseLevel = (text: string): number => parseWithin('level', text, 1, TOP_LEVEL);
export const parseRating = (text: string): number =>
  parseWithin('rating', text, MIN_RATING, MAX_RATING);

function parseWithin(name: string, text: string, least: number, most: number): number {
  const value = Number(text);
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new Error(`The ${name} is a whole number from ${least} to ${most}, not ${quoted(text)}.`);
}
