// The first script in the frame. It makes the frame behave as the hand-in's own page would, has the
// probe play it, and tells our page how that ended.

import { urlOf } from '../../address.ts';
import type { Outcome, Recording } from '../../sandbox.ts';
import { resourceFor } from './adapt.ts';
import { watchElements } from './live-elements.ts';
import { NONCE } from './nonce.ts';
import type { Setup } from './stage.ts';
import { installWatchdog } from './watchdog.ts';

/** `refused` means that the policy of the site's host keeps the frame from working. */
export type News = Outcome | { ending: 'refused' } | 'started';

/** frame.ts declares this around the runtime. */
declare const setup: Setup;

const { url, base, resources, probe } = setup;
// A script of the hand-in may well have a variable called `parent`.
const ourPage = parent;
const tell = (news: News): void => ourPage.postMessage({ parlourNews: news }, '*');

function nameOf(address: string): string {
  const name = /^data:[^,]*;name=([^;]*)/.exec(address)?.[1];
  if (name) return urlOf(decodeURIComponent(name));
  return address.startsWith('about:srcdoc') ? url : address;
}

/** The frame's own address is not the page's, so even a link to "#" would lead away from it. */
function followLink(event: MouseEvent): void {
  const link = (event.target as Element).closest?.('a[href]:not([target="_blank"])');
  if (!link || event.defaultPrevented) return;
  event.preventDefault();
  const href = link.getAttribute('href')!.trim();
  if (/^javascript:/i.test(href)) Function(href.slice('javascript:'.length))();
  else if (!href.startsWith('#')) tell({ ending: 'left' });
}

function start(): void {
  document.currentScript!.replaceWith(
    Object.assign(document.createElement('base'), { href: base }),
  );
  if (document.baseURI !== base) throw new Error('The policy forbids a base address.');
  const installProbe = Function('nameOf', `return ${probe}`);

  // No content security policy covers WebRTC.
  for (const name of ['RTCPeerConnection', 'webkitRTCPeerConnection']) {
    Reflect.deleteProperty(window, name);
  }
  installWatchdog(() => tell({ ending: 'timed-out' }));
  watchElements((address) => resourceFor(address, base, resources));
  addEventListener('click', followLink);
  addEventListener('beforeunload', () => tell({ ending: 'left' }));
  addEventListener(
    'securitypolicyviolation',
    ({ blockedURI, effectiveDirective, originalPolicy }) => {
      const isNeeded = blockedURI === 'data' && /^(script|style|img)-/.test(effectiveDirective);
      if (isNeeded && !originalPolicy.includes(NONCE)) tell({ ending: 'refused' });
    },
  );
  // The probe records errors. The console is our page's, and they are not its errors.
  addEventListener('error', (event) => event.preventDefault());
  addEventListener('unhandledrejection', (event) => event.preventDefault());

  const record: () => Promise<Recording> = installProbe(nameOf);
  void record().then((recording) => tell({ ending: 'recorded', recording }));
}

try {
  start();
  tell('started');
} catch {
  tell({ ending: 'refused' });
}
