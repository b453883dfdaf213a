import { PLACES } from '../rules/turkey.ts';
import { byId } from './dom.ts';

export { showMessage } from './dom.ts';

const CAPTIONS = { pumpkin: '', hide: ', with you inside', explode: ', exploding' };
let showings = 0;

export function showPicture(place: number, name: keyof typeof CAPTIONS): void {
  const picture = byId<HTMLImageElement>(`spot${place}`);
  // A browser restarts an animation only for an address that it has not shown before.
  const restart = name === 'pumpkin' ? '' : `?${++showings}`;
  picture.src = new URL(`${name}.gif${restart}`, picture.src).href;
  picture.alt = `Pumpkin ${place}${CAPTIONS[name]}`;
}

export function showDay(day: number): void {
  byId('day').textContent = `Day ${day}`;
}

export function supportKeyboard(hide: (place: number) => void): void {
  document.addEventListener('keydown', ({ key, altKey, ctrlKey, metaKey }) => {
    if (!altKey && !ctrlKey && !metaKey && PLACES.includes(Number(key))) hide(Number(key));
  });
  // Enter and Space click the button round a picture, not the picture itself.
  byId('pumpkins').addEventListener('click', ({ target }) => {
    if (target instanceof HTMLButtonElement) target.querySelector('img')?.click();
  });
}
