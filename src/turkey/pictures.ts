import { byId } from '../shared/dom.ts';

const CAPTIONS = { pumpkin: '', hide: ', with you inside', explode: ', exploding' };
type Name = keyof typeof CAPTIONS;

/** While these are held, the browser shows their pictures without asking the network. */
const preloaded: HTMLImageElement[] = [];
/** Firefox alone restarts an animation only for an address that it has not shown before. */
const needsNewAddress = navigator.userAgent.includes('Firefox');
const copies = new Map<Name, Blob>();
let showings = 0;

/** The pictures lie beside the one that the page opens with. */
function addressOf(name: Name): string {
  return new URL(`${name}.gif`, byId<HTMLImageElement>('spot1').src).href;
}

export function preloadPictures(): void {
  for (const name of ['pumpkin', 'hide', 'explode'] as const) {
    const picture = Object.assign(new Image(), { src: addressOf(name) });
    preloaded.push(picture);
    if (name !== 'pumpkin' && needsNewAddress) picture.onload = () => keepCopy(name);
  }
}

/** It comes from the browser's cache. Without it, the picture still shows. */
async function keepCopy(name: Name): Promise<void> {
  if (location.protocol === 'file:') return;
  const response = await fetch(addressOf(name), { cache: 'force-cache' }).catch(() => null);
  if (response?.ok) copies.set(name, await response.blob());
}

export function showPicture(place: number, name: Name): void {
  const picture = byId<HTMLImageElement>(`spot${place}`);
  picture.src = addressOf(name);
  picture.alt = `Pumpkin ${place}${CAPTIONS[name]}`;
  if (needsNewAddress) restart(picture, name);
}

/** Gives an animation a new address that costs no download: a copy's, or a local file's. */
function restart(picture: HTMLImageElement, name: Name): void {
  const copy = copies.get(name);
  URL.revokeObjectURL(picture.srcset);
  picture.srcset = copy ? URL.createObjectURL(copy) : '';
  if (name !== 'pumpkin' && location.protocol === 'file:') picture.src += `?${++showings}`;
}
