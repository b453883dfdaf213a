// The first script in each page that the command opens. It ties the watcher to tab.ts.

import { ROOT } from '../address.ts';
import { Watcher, type Input, type Progress, type Setup } from '../probe/watcher.ts';
import type { Outcome } from '../sandbox.ts';

export type PageMessage =
  | { outcome: Outcome; isFinal: boolean }
  /** The page may have stored something, so its origin is of no use to another visit. */
  | { usesStorage: true }
  /** A page that leaves before it is ready only redirects, and has made no progress. */
  | { leaves: true; goesOn?: Progress; load: Outcome['load'] }
  | { ready: true }
  | { fault: string }
  | { input: Input };

export interface PageSetup extends Setup {
  /** Where the hand-in lies in this visit. */
  root: string;
}

// A student's script may have a `focus` or a `history` of its own.
const focusWindow = window.focus.bind(window);
const { history, visualViewport } = window;

/** A whole page gets the focus as it loads, and a frame does not. */
function takeFocus(): void {
  focusWindow();
  document.querySelector<HTMLElement>('[autofocus]')?.focus();
}

/** The next page at the same address would inherit this one's scroll position and `history.state`. */
function leaveNoHistory(root: string): void {
  const isScrolled = visualViewport!.pageLeft !== 0 || visualViewport!.pageTop !== 0;
  // A change of address is slow, so it is made only when it is needed.
  if (isScrolled || history.state !== null) history.replaceState(null, '', `${root}?over`);
}

const STORES: [owner: object, names: string[]][] = [
  [window, ['localStorage', 'sessionStorage', 'indexedDB', 'caches', 'cookieStore', 'Worker']],
  [Document.prototype, ['cookie']],
  [Navigator.prototype, ['storage']],
];

/** Calls `onUse` when a script first reaches for any of them. */
function watchStores(onUse: () => void): void {
  for (const [owner, names] of STORES) {
    for (const name of names) {
      const real = Object.getOwnPropertyDescriptor(owner, name)!;
      const restored = (): object => {
        onUse();
        return Object.defineProperty(owner, name, real);
      };
      Object.defineProperty(owner, name, {
        get() {
          return Reflect.get(restored(), name, this);
        },
        set(value) {
          Reflect.set(restored(), name, value, this);
        },
      });
    }
  }
}

/** `send` reaches the tab. Returns the function by which the tab answers. */
export function start(setup: PageSetup, send: (json: string) => void): (answer: unknown) => void {
  const { stringify } = JSON;
  const isInFrame = window !== window.top;
  const { setTimeout, clearTimeout, requestAnimationFrame, cancelAnimationFrame } = window;
  let [isReady, isLeaving, isOver, usesStorage] = [false, false, false, false];
  // The next visit may have the same origin, so a page whose visit is over must keep quiet.
  const tell = (message: PageMessage): void => void (isOver || send(stringify(message)));
  const waiting: ((answer: never) => void)[] = [];
  const ask = <Answer>(message: PageMessage): Promise<Answer> =>
    new Promise((resolve) => {
      waiting.push(resolve);
      tell(message);
    });

  watchStores(() => {
    if (isOver) throw new Error('The visit is over.');
    usesStorage = true;
    tell({ usesStorage });
  });

  const watcher = new Watcher(
    {
      meantUrl: (address) => address.replace(setup.root, ROOT),
      async ready() {
        if (isInFrame && document.activeElement === document.body) takeFocus();
        const progress = await ask<Progress | undefined>({ ready: true });
        isReady = true;
        return isLeaving ? new Promise(() => {}) : progress;
      },
      importModule: (url) => import(/* @vite-ignore */ url.replace(ROOT, setup.root)),
      usesStorage: () => usesStorage,
      input: (input) => ask({ input }),
      tell(outcome, isFinal) {
        if (isLeaving || isOver) return;
        if (isFinal && isInFrame) leaveNoHistory(setup.root);
        tell({ outcome, isFinal });
        if (!isFinal) return;
        isOver = true;
        // The page stays in the tab until the next visit, and must take no time from anyone.
        for (let id = Number(setTimeout('')); id > 0; id--) clearTimeout(id);
        for (let id = requestAnimationFrame(() => {}); id > 0; id--) cancelAnimationFrame(id);
      },
    },
    setup,
  );

  for (const type of ['beforeunload', 'pagehide', 'unload', 'visibilitychange']) {
    addEventListener(type, (event) => isOver && event.stopImmediatePropagation(), true);
  }
  // A name outlives its page.
  if (
    !document.referrer.startsWith(setup.root) &&
    navigation.activation?.navigationType !== 'reload'
  ) {
    window.name = '';
  }
  navigation.addEventListener('navigate', (event) => {
    if (event.destination.sameDocument || isOver) return;
    const isPage = event.destination.url.startsWith('http') && event.downloadRequest === null;
    if (!isPage) return event.preventDefault();
    const isOwn = event.destination.url.startsWith(setup.root);
    const goesOn = isOwn ? watcher.onLeave?.() : undefined;
    if (goesOn || (isOwn && setup.probe?.test && !isReady)) {
      isLeaving = true;
      return tell({ leaves: true, goesOn, load: watcher.load });
    }
    event.preventDefault();
    const source = event.sourceElement;
    const by = !source ? 'script' : source.matches('a, area') ? 'link' : 'form';
    watcher.end({ ending: 'left', by, at: watcher.locate(new Error()) });
  });

  watcher.run(setup).catch((error) => tell({ fault: String(error) }));
  return (answer) => waiting.shift()?.(answer as never);
}
