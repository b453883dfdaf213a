// The first script in the frame. It sets up the watcher, and tells our page how the visit ended.

import { urlOf } from '../../address.ts';
import { Watcher } from '../../probe/watcher.ts';
import type { Outcome } from '../../sandbox.ts';
import { NONCE, resourceFor } from './adapt.ts';
import type { FrameSetup } from './frame-page.ts';
import { guardNewCode, watchElements } from './live-elements.ts';
import { imitateFocus, imitateServer, imitateStorage, watchForLacks } from './stand-ins.ts';

/** `refused` means that the policy of the site's host keeps the frame from working. */
export type FrameMessage =
  | { outcome: Outcome; isFinal: boolean }
  | { fault: string }
  | 'started'
  | 'refused';

/** frame.ts declares this around the runtime. */
declare const setup: FrameSetup;

const { url, base, resources } = setup;
// A script of the hand-in may well have a variable called `parent`.
const ourPage = parent;
const tell = (message: FrameMessage): void => ourPage.postMessage({ parlourMessage: message }, '*');
const doubtOver = (what: string): string =>
  `it uses ${what}, which this page cannot give it. Only the marker's command can run it.`;

function meantUrl(address: string): string {
  const name = /^data:[^,]*;name=([^;]*)/.exec(address)?.[1];
  if (name) return urlOf(decodeURIComponent(name));
  return address.startsWith('about:srcdoc') ? url : address;
}

/** The frame's own address is not the page's, so even a link to "#" would lead away from it. */
function watchLeaving(watcher: Watcher, lack: (what: string) => void): void {
  const leave = (by: 'form' | 'link' | 'script'): void => {
    if (!watcher.load && setup.probe?.test) lack('a second page');
    watcher.end({ ending: 'left', by, at: watcher.locate(new Error()) });
  };
  const follow = (event: Event, address: string, by: 'form' | 'link'): void => {
    if (event.defaultPrevented) return;
    event.preventDefault();
    if (/^javascript:/i.test(address)) Function(address.slice('javascript:'.length))();
    else if (!(by === 'link' && /^(#|mailto:|tel:|blob:|data:)/.test(address))) leave(by);
    else if (/^#./.test(address)) lack("the page's own address");
  };
  // The page's own listeners have their turn first, since these are added as the event sets out.
  const last = (type: string, listener: (event: Event) => void): void =>
    addEventListener(
      type,
      () => (removeEventListener(type, listener), addEventListener(type, listener)),
      true,
    );
  last('click', (event) => {
    const link = (event.target as Element).closest?.('a[href]:not([target="_blank"], [download])');
    if (link) follow(event, link.getAttribute('href')!.trim(), 'link');
  });
  last('submit', (event) => {
    const form = event.target as Element;
    const isSent = event.isTrusted && form.getAttribute('method') !== 'dialog';
    if (isSent) follow(event, form.getAttribute('action')?.trim() ?? '', 'form');
  });
  addEventListener('beforeunload', () => leave('script'));
  addEventListener(
    'securitypolicyviolation',
    ({ blockedURI, effectiveDirective, originalPolicy }) => {
      const isNeeded = blockedURI === 'data' && /^(script|style|img)-/.test(effectiveDirective);
      if (isNeeded && !originalPolicy.includes(NONCE)) tell('refused');
      else if (effectiveDirective === 'form-action') leave('form');
      else if (
        /^(script|style|worker|media|connect)-/.test(effectiveDirective) &&
        blockedURI !== 'inline'
      ) {
        lack('a file');
      }
    },
  );
}

function start(): void {
  // What frame.ts has put before the page has done its work, and a test is not to find it.
  document.head.replaceChildren(Object.assign(document.createElement('base'), { href: base }));
  if (document.baseURI !== base) throw new Error('The policy forbids a base address.');
  const lack = (what: string): void => void (watcher.doubt ??= doubtOver(what));
  imitateServer(setup, lack);
  imitateStorage();
  const hasFocusMoved = imitateFocus();
  const watcher: Watcher = new Watcher(
    {
      meantUrl,
      ready: async () => undefined,
      tell: (outcome, isFinal) => tell({ outcome, isFinal }),
      importModule: (address) => import(/* @vite-ignore */ resourceFor(address, base, resources)),
      doubtAbout(failure) {
        const isOfFocus = /focus/.test(failure) || (/style/.test(failure) && hasFocusMoved());
        if (isOfFocus) return doubtOver('the real focus');
        return /data:|data-written|parlour/.test(failure)
          ? doubtOver("a file's address")
          : undefined;
      },
    },
    setup,
  );
  if (setup.lacked) lack(setup.lacked);
  watchForLacks(setup, lack);
  watchLeaving(watcher, lack);
  watchElements((address) => resourceFor(address, base, resources));
  // The watcher records errors. The console is our page's, and they are not its errors.
  addEventListener('error', (event) => event.preventDefault());
  addEventListener('unhandledrejection', (event) => event.preventDefault());
  guardNewCode();
  watcher.run(setup).catch((error) => tell({ fault: String(error) }));
}

try {
  start();
  tell('started');
} catch {
  tell('refused');
}
