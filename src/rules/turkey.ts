import { plural } from './words.ts';

export const PLACES = [1, 2, 3, 4];
export const HIDING_TIME = 1800;
export const EXPLOSION_TIME = 1700;

export const ASK = 'Where will you hide?';
export const GOOD_LUCK = 'GOOD LUCK!';
export const DIED = 'You have died';
export const LIVED = 'You live to see another day';

/** Counts the days completed. To count the day of death too, drop the "- 1". */
export function survivalMessage(dayOfDeath: number): string {
  return `You survived ${plural(dayOfDeath - 1, 'day')}`;
}

export function streakMessage(days: number): string {
  return `Best streak: ${plural(days, 'day')}`;
}
