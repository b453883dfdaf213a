// Hidden Turkey. A click calls hideMe, and then timers call explode and conclusion in turn.

import {
  ASK,
  DIED,
  EXPLOSION_TIME,
  GOOD_LUCK,
  HIDING_TIME,
  LIVED,
  PLACES,
  survivalMessage,
} from '../rules/turkey.ts';

let dayCounter = 1;
/** 0 until the turkey has hidden. */
let hidingPlace = 0;
let died = false;

/** To add to the game, say a best streak, replace these functions. */
export const hooks = {
  afterDay(_daysSurvived: number): void {},
  afterPicture(_picture: HTMLImageElement, _name: string): void {},
};

function hideMe(location: number): void {
  // A click during a round does nothing.
  if (hidingPlace !== 0 || !PLACES.includes(location)) return;
  hidingPlace = location;
  showPicture(location, 'hide');
  showText('message', GOOD_LUCK);
  setTimeout(explode, HIDING_TIME);
}

function explode(): void {
  const explosionLocation = Math.floor(Math.random() * 4) + 1;
  for (const place of PLACES) {
    showPicture(place, place === explosionLocation ? 'explode' : 'pumpkin');
  }
  died = explosionLocation === hidingPlace;
  showText('message', died ? DIED : LIVED);
  setTimeout(conclusion, EXPLOSION_TIME);
}

function conclusion(): void {
  if (died) {
    // Reset first: otherwise the explosion would stay on behind the alert.
    reset();
    alert(survivalMessage(dayCounter));
    dayCounter = 1;
  } else {
    hooks.afterDay(dayCounter);
    dayCounter += 1;
  }
  reset();
}

function reset(): void {
  hidingPlace = 0;
  for (const place of PLACES) showPicture(place, 'pumpkin');
  showText('day', `Day ${dayCounter}`);
  showText('message', ASK);
}

/** Leaves an unchanged text alone, so that a screen reader does not say it again. */
export function showText(id: string, text: string): void {
  const element = document.getElementById(id)!;
  if (element.textContent !== text) element.textContent = text;
}

/** The name is pumpkin, hide or explode. */
function showPicture(place: number, name: string): void {
  const picture = document.getElementById(`spot${place}`) as HTMLImageElement;
  // The new picture is in the same folder as the old one.
  picture.src = new URL(`${name}.gif`, picture.src).href;
  picture.alt = `Pumpkin ${place}`;
  if (name === 'hide') picture.alt += ', with you inside';
  if (name === 'explode') picture.alt += ', exploding';
  hooks.afterPicture(picture, name);
}

// The keys 1 to 4 hide too.
document.addEventListener('keydown', (event) => {
  if (!event.altKey && !event.ctrlKey && !event.metaKey) hideMe(Number(event.key));
});

// Enter and Space click the button round a picture, so the button passes the click on.
document.addEventListener('click', (event) => {
  if (event.target instanceof HTMLButtonElement) event.target.querySelector('img')?.click();
});

// An onclick attribute, or a marker in the browser's console, looks for a function on the window.
Object.assign(window, { hideMe, explode, conclusion, reset });
