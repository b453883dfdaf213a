// The build adds this script to each page of dist/. On a secure host it makes the site work with no
// network, and installable. From a file it does nothing.

import { make } from '../dom.ts';

const SITE = new URL('..', (document.currentScript as HTMLScriptElement).src).href;
/** Other browsers name Safari too, but add a name of their own. */
const IS_SAFARI = /^(?!.*(Chrom|CriOS|FxiOS|EdgiOS|Android)).*Safari/.test(navigator.userAgent);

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
  if (IS_SAFARI && document.getElementById('back-up')) {
    document.head.append(make('script', { src: `${SITE}build/install.js` }));
  }
}
