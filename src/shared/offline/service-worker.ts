// Workbox keeps one whole release. It fetches the next beside it, which then waits until no page of
// the old one is open, so a game is never reloaded and never meets a newer engine.
//
// Do not add cleanupOutdatedCaches(). It would delete the caches of other sites below this folder.

import { clientsClaim } from 'workbox-core';
import { precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';

// The build writes this list above the script.
declare const FILES: PrecacheEntry[];
// The DOM's types have none of a service worker's globals.
declare const registration: { scope: string };
declare const clients: { matchAll(options: object): Promise<{ url: string }[]> };
declare function skipWaiting(): Promise<void>;

precacheAndRoute(FILES, { ignoreURLParametersMatching: [/^/] });
// So the page of a first visit can load its engine with no network, too.
clientsClaim();

// The menu holds no game and loads nothing later, so a release need not wait for it to close.
addEventListener('message', async () => {
  const pages = await clients.matchAll({ includeUncontrolled: true });
  const ours = pages
    .map(({ url }) => url.split(/[?#]/)[0])
    .filter((url) => url.startsWith(registration.scope));
  if (ours.every((url) => /\/(index(\.html)?)?$/.test(url))) await skipWaiting();
});
