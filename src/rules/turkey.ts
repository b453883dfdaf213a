export const PLACES = [1, 2, 3, 4];

// In milliseconds.
export const HIDING_TIME = 1800;
export const EXPLOSION_TIME = 1700;

export const ASK = 'Where will you hide?';
export const GOOD_LUCK = 'GOOD LUCK!';
export const DIED = 'You have died';
export const LIVED = 'You live to see another day';

/** Counts the days completed. To count the day of death too, drop the "- 1". */
export function survivalMessage(dayOfDeath: number): string {
  const days = dayOfDeath - 1;
  return `You survived ${days} ${days === 1 ? 'day' : 'days'}`;
}
