// The texts and the pictures, and then what the assignment does not ask for.

import { streakMessage } from '../rules/turkey.ts';

const CAPTIONS = { pumpkin: '', hide: ', with you inside', explode: ', exploding' };

/** Leaves an unchanged text alone, so that a screen reader does not say it again. */
export function showText(id: string, text: string): void {
  const element = document.getElementById(id)!;
  if (element.textContent !== text) element.textContent = text;
}

export function showPicture(place: number, name: keyof typeof CAPTIONS): void {
  const picture = document.getElementById(`spot${place}`) as HTMLImageElement;
  picture.src = new URL(`${name}.gif`, picture.src).href;
  picture.alt = `Pumpkin ${place}${CAPTIONS[name]}`;
  // Firefox restarts an animation only at an address that it has not shown before.
  if (copies.size > 0) picture.srcset = copies.has(name) ? `${copies.get(name)}#${++showings}` : '';
}

// No round needs the network. The pictures are loaded now and held, and Firefox gets local copies.
const held: HTMLImageElement[] = [];
const copies = new Map<string, string>();
let showings = 0;

for (const name of Object.keys(CAPTIONS)) {
  const picture = new Image();
  picture.src = new URL(`${name}.gif`, document.images[0].src).href;
  held.push(picture);
  if (name === 'pumpkin' || !navigator.userAgent.includes('Firefox')) continue;
  if (location.protocol === 'file:') copies.set(name, picture.src);
  else picture.onload = () => keepCopy(name, picture.src);
}

async function keepCopy(name: string, address: string): Promise<void> {
  const response = await fetch(address, { cache: 'force-cache' }).catch(() => null);
  if (response?.ok) copies.set(name, URL.createObjectURL(await response.blob()));
}

// The keys 1 to 4 hide. Enter and Space click the button round a picture, which passes it on.
document.addEventListener('keydown', ({ key, altKey, ctrlKey, metaKey }) => {
  if (!altKey && !ctrlKey && !metaKey) document.getElementById(`spot${key}`)?.click();
});
document.addEventListener('click', ({ target }) => {
  if (target instanceof HTMLButtonElement) target.querySelector('img')?.click();
});

// The best streak is stored like the other games' progress, so that their backup carries it.
const STREAK_KEY = 'parlour-games:progress:turkey';
let bestStreak = 0;

export function showBestStreak(days: number): void {
  try {
    const { version = 1, reached = [] } = JSON.parse(localStorage.getItem(STREAK_KEY) ?? '{}');
    const stored = Math.max(0, ...reached.filter(Number.isInteger));
    bestStreak = Math.max(bestStreak, stored);
    if (version === 1 && days > stored) {
      localStorage.setItem(STREAK_KEY, JSON.stringify({ version, reached: [days] }));
    }
  } catch {
    // Without storage, the streak lasts for this visit.
  }
  bestStreak = Math.max(bestStreak, days);
  showText('best', streakMessage(bestStreak));
}

showBestStreak(0);
