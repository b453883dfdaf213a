import { PLACES, streakMessage } from '../rules/turkey.ts';
import { keepBestStreak } from './best-streak.ts';
import { byId } from '../shared/dom.ts';

export { showMessage } from '../shared/dom.ts';

export function showDay(day: number): void {
  byId('day').textContent = `Day ${day}`;
}

export function showBestStreak(daysSurvived: number): void {
  byId('best').textContent = streakMessage(keepBestStreak(daysSurvived));
}

/** The keys 1 to 4 hide. Enter and Space click the button round a picture, which passes it on. */
export function supportKeyboard(hide: (place: number) => void): void {
  document.addEventListener('keydown', ({ key, altKey, ctrlKey, metaKey }) => {
    if (!altKey && !ctrlKey && !metaKey && PLACES.includes(Number(key))) hide(Number(key));
  });
  byId('pumpkins').addEventListener('click', ({ target }) => {
    if (target instanceof HTMLButtonElement) target.querySelector('img')?.click();
  });
}
