// The build adds this script to each page of dist/. On a secure host it makes the site work with no
// network, and installable. From a file it does nothing.

import { make } from '../dom.ts';

const SITE = new URL('..', (document.currentScript as HTMLScriptElement).src).href;
const SAVED_GAME = /^parlour-games:(chess|dots):/;
/** Other browsers name Safari too, but add a name of their own. */
const IS_SAFARI = /^(?!.*(Chrom|CriOS|FxiOS|EdgiOS|Android)).*Safari/.test(navigator.userAgent);
const TOLD = 'parlour-games:told-to-install';

async function register(script: string, scope: string): Promise<void> {
  const registration = await navigator.serviceWorker.register(SITE + script, { scope });
  // A new release waits. When it is asked, it takes over if no game is open.
  const ask = (): void => {
    registration.waiting?.postMessage('');
    registration.installing?.addEventListener('statechange', ask);
  };
  registration.onupdatefound = ask;
  ask();
  await registration.update();
}

/** Below the game, so that nothing moves. It counts as told once it has been in view. */
function suggestInstalling(): void {
  const backUp = document.getElementById('back-up');
  if (!backUp || document.getElementById('install') || localStorage.getItem(TOLD)) return;
  if (!Object.keys(localStorage).some((key) => SAVED_GAME.test(key))) return;
  const note = make(
    'aside',
    { id: 'install' },
    'Safari clears your saved games if you stay away for a week. To keep them, save a backup, add this site to your home screen, and restore the backup there.',
    make('button', { onclick: () => backUp.click() }, 'Save a backup'),
  );
  document.body.append(note);
  new IntersectionObserver(
    ([{ isIntersecting }]) => isIntersecting && localStorage.setItem(TOLD, '1'),
    { threshold: 0.9 },
  ).observe(note);
}

if (location.protocol !== 'file:' && 'serviceWorker' in navigator) {
  document.head.append(
    make('link', { rel: 'manifest', href: `${SITE}assets/manifest.json` }),
    make('link', { rel: 'apple-touch-icon', href: `${SITE}assets/icon-192.png` }),
  );
  // With no network, or under a strict policy, the page simply goes on as it is.
  addEventListener('load', () =>
    Promise.allSettled([
      register('service-worker.js', SITE),
      location.href.startsWith(`${SITE}check`) &&
        register('check-service-worker.js', `${SITE}check`),
    ]),
  );
  if (IS_SAFARI && !matchMedia('(display-mode: standalone)').matches && navigator.cookieEnabled) {
    for (const type of ['load', 'click', 'keyup']) addEventListener(type, suggestInstalling);
  }
}
