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
import { showBestStreak, showPicture, showText } from './view.ts';

let dayCounter = 1;
/** 0 until the turkey has hidden. */
let hidingPlace = 0;
let died = false;

/** A click during a round does nothing. */
function hideMe(location: number): void {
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

/** After a death, reset comes first: otherwise the explosion would stay on behind the alert. */
function conclusion(): void {
  if (died) {
    reset();
    alert(survivalMessage(dayCounter));
    dayCounter = 1;
  } else {
    showBestStreak(dayCounter);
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

// An onclick attribute looks for its function on the window.
Object.assign(window, { hideMe });
