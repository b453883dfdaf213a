// The first script in the frame. It makes the frame behave as the hand-in's own page would, has the
// probe play it, and tells our page how that ended.

import { urlOf } from '../../address.ts';
import { LIMITS } from '../../intake/limits.ts';
import { locateIn } from '../../probe/watcher.ts';
import type { Outcome } from '../../sandbox.ts';
import { resourceFor } from './adapt.ts';
import type { Setup } from './frame-page.ts';
import { GUARD, guarded, type Guard } from './guard.ts';
import { watchElements } from './live-elements.ts';
import { NONCE } from './nonce.ts';

/** `refused` means that the policy of the site's host keeps the frame from working. */
export type FrameMessage = Outcome | { ending: 'refused' } | 'started';

/** frame.ts declares this around the runtime. */
declare const setup: Setup;

const { url, base, resources, probe } = setup;
// A script of the hand-in may well have a variable called `parent`.
const ourPage = parent;
const tell = (message: FrameMessage): void => ourPage.postMessage({ parlourMessage: message }, '*');

function meantUrl(address: string): string {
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

/** The frame's side of guard.ts. It must come before the probe, which replaces the clock. */
function installWatchdog(onTimeUp: () => void): void {
  const now = performance.now.bind(performance);
  let busySince: number | null = null;
  let isTimeUp = false;
  // A message arrives only once the thread is free: an endless chain of promises keeps it waiting.
  const { port1, port2 } = new MessageChannel();
  port1.addEventListener('message', () => (busySince = null));
  port1.start();

  const guard: Guard = {
    tick() {
      if (busySince === null) {
        busySince = now();
        port2.postMessage(null);
      } else if (!isTimeUp && now() - busySince > 1000 * LIMITS.secondsWithoutBreak) {
        isTimeUp = true;
        onTimeUp();
      }
      // From then on every call throws, so that a loop cannot catch the error and go on.
      if (isTimeUp) throw new Error('The script has run for too long.');
    },
    code: (value) => (typeof value === 'string' ? guarded(value) : value),
  };
  Object.defineProperty(window, GUARD, { value: guard });

  // The probe's timers run their strings through this too.
  const withGuardedBody = (args: unknown[]): unknown[] =>
    args.map((arg, i) => (i === args.length - 1 ? guarded(String(arg)) : arg));
  window.Function = Function.prototype.constructor = new Proxy(Function, {
    apply: (real, _, args) => Reflect.construct(real, withGuardedBody(args)),
    construct: (real, args) => Reflect.construct(real, withGuardedBody(args)),
  });
}

function start(): void {
  document.currentScript!.replaceWith(
    Object.assign(document.createElement('base'), { href: base }),
  );
  if (document.baseURI !== base) throw new Error('The policy forbids a base address.');
  const installProbe = Function('meantUrl', `return ${probe}`);

  // No content security policy covers WebRTC.
  for (const name of ['RTCPeerConnection', 'webkitRTCPeerConnection']) {
    Reflect.deleteProperty(window, name);
  }
  installWatchdog(() => tell({ ending: 'timed-out', at: locateIn(new Error(), meantUrl) }));
  watchElements((address) => resourceFor(address, base, resources));
  addEventListener('click', followLink);
  addEventListener('beforeunload', () => tell({ ending: 'left' }));
  addEventListener(
    'securitypolicyviolation',
    ({ blockedURI, effectiveDirective, originalPolicy }) => {
      if (effectiveDirective === 'form-action') tell({ ending: 'left' });
      const isNeeded = blockedURI === 'data' && /^(script|style|img)-/.test(effectiveDirective);
      if (isNeeded && !originalPolicy.includes(NONCE)) tell({ ending: 'refused' });
    },
  );
  // The probe records errors. The console is our page's, and they are not its errors.
  addEventListener('error', (event) => event.preventDefault());
  addEventListener('unhandledrejection', (event) => event.preventDefault());

  const record: () => Promise<unknown> = installProbe(meantUrl);
  void record().then((recording) => tell({ ending: 'recorded', recording }));
}

try {
  start();
  tell('started');
} catch {
  tell({ ending: 'refused' });
}
