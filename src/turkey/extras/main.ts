// What the site adds to the assignment: a best streak, and animations that never wait for the network.

import { plural } from '../../rules/words.ts';
import { Progress } from '../../shared/storage/progress.ts';
import { hooks, showText } from '../main.ts';

const streaks = new Progress('turkey');
let bestStreak = 0;

function showBestStreak(days: number): void {
  const stored = Math.max(0, ...streaks.load());
  if (days > stored) streaks.add(days);
  bestStreak = Math.max(bestStreak, stored, days);
  showText('best', `Best streak: ${plural(bestStreak, 'day')}`);
}

/** The browser keeps a picture in memory for as long as the script holds on to it. */
const preloaded: HTMLImageElement[] = [];
/** For Firefox: an address for each animation that needs no network. */
const localAddresses = new Map<string, string>();
let showings = 0;

function preload(name: string): void {
  const picture = new Image();
  picture.src = new URL(`${name}.gif`, document.images[0].src).href;
  preloaded.push(picture);
  if (name === 'pumpkin' || !navigator.userAgent.includes('Firefox')) return;
  if (location.protocol === 'file:') localAddresses.set(name, picture.src);
  else picture.onload = () => keepLocalCopy(name, picture.src);
}

async function keepLocalCopy(name: string, address: string): Promise<void> {
  const response = await fetch(address, { cache: 'force-cache' }).catch(() => null);
  if (response?.ok) localAddresses.set(name, URL.createObjectURL(await response.blob()));
}

/** Firefox restarts an animation only at an address that it has not shown before. */
function restartAnimation(picture: HTMLImageElement, name: string): void {
  if (localAddresses.size === 0) return;
  showings += 1;
  picture.srcset = localAddresses.has(name) ? `${localAddresses.get(name)}#${showings}` : '';
}

hooks.afterDay = showBestStreak;
hooks.afterPicture = restartAnimation;
for (const name of ['pumpkin', 'hide', 'explode']) preload(name);
showBestStreak(0);
