// What the frame has to imitate, since it has no address, no storage and no focus of its own.

import { pathOf, resolve } from '../../address.ts';
import { MISSING, resourceFor } from './adapt.ts';
import type { FrameSetup } from './frame-page.ts';

/** Says that the page has used something which the frame cannot give it. */
type Lack = (what: string) => void;

const FOCUSABLE =
  'input, button, select, textarea, a[href], summary, [tabindex], [contenteditable]';

/** Lets `fetch` and XMLHttpRequest read the hand-in's own files. */
export function imitateServer({ base, resources, texts }: FrameSetup, lack: Lack): void {
  const dataFor = (address: string): string => {
    const path = pathOf(resolve(address, base)) ?? '';
    const data = /^(blob|data):/.test(address) ? address : resourceFor(address, base, resources);
    return Object.hasOwn(texts, path)
      ? `data:text/plain;charset=utf-8,${encodeURIComponent(texts[path])}`
      : data;
  };
  const { fetch } = window;
  window.fetch = async (resource) => {
    const address = resource instanceof Request ? resource.url : String(resource);
    const missing = `${pathOf(resolve(address, base))} is missing`;
    const data = dataFor(address);
    return data === MISSING ? new Response(missing, { status: 404 }) : fetch(data);
  };
  const { open } = XMLHttpRequest.prototype;
  XMLHttpRequest.prototype.open = function (_: string, address: string | URL, isAsync = true) {
    const data = dataFor(String(address));
    if (data === MISSING) lack('a request for a missing file');
    open.call(this, 'GET', data, Boolean(isAsync));
  };
}

export function imitateStorage(): void {
  // The methods stay on the prototype, where a test may spy on them.
  const methods: object & ThisType<Record<string, string>> = {
    getItem(key: string) {
      return Object.hasOwn(this, key) ? String(this[key]) : null;
    },
    setItem(key: string, value: unknown) {
      this[key] = String(value);
    },
    removeItem(key: string) {
      delete this[key];
    },
    clear() {
      for (const key of Object.keys(this)) delete this[key];
    },
    key(index: number) {
      return Object.keys(this)[index] ?? null;
    },
    get length() {
      return Object.keys(this).length;
    },
  };
  Object.defineProperties(Storage.prototype, Object.getOwnPropertyDescriptors(methods));
  for (const name of ['localStorage', 'sessionStorage']) {
    const value = Object.create(Storage.prototype);
    Object.defineProperty(window, name, { value, configurable: true });
  }
}

/** Typing goes to the element that has the focus. Returns a function that tells if any has had it. */
export function imitateFocus(): () => boolean {
  const { FocusEvent } = window;
  let focused: Element | null | undefined;
  const moveTo = (next: Element | null): void => {
    const previous = focused ?? null;
    if (next === previous) return;
    const tell = (target: Element | null, types: string[], relatedTarget: Element | null): void =>
      types.forEach((type, i) =>
        target?.dispatchEvent(new FocusEvent(type, { bubbles: i > 0, relatedTarget })),
      );
    focused = null;
    tell(previous, ['blur', 'focusout'], next);
    focused = next;
    tell(next, ['focus', 'focusin'], previous);
  };
  Object.assign(HTMLElement.prototype, {
    focus(this: HTMLElement) {
      if (this.matches(`:is(${FOCUSABLE}):not(:disabled)`) && this.checkVisibility()) moveTo(this);
    },
    blur(this: HTMLElement) {
      if (this === focused) moveTo(null);
    },
  });
  Object.defineProperty(document, 'activeElement', {
    get: () => (focused?.isConnected ? focused : document.body),
  });
  addEventListener('load', () => {
    if (!focused) document.querySelector<HTMLElement>('[autofocus]')?.focus();
  });
  return () => focused !== undefined;
}

/** These are not imitated. A page that touches one is left to the command if it then fails. */
export function watchForLacks({ isFromDisk }: FrameSetup, lack: Lack): void {
  const watch = (
    owner: object,
    name: string,
    what: string,
    value = Reflect.get(owner, name),
  ): void => {
    const get = (): unknown => (lack(what), value);
    Object.defineProperty(owner, name, {
      get,
      set(given) {
        lack(what);
        value = given;
      },
      configurable: true,
    });
  };
  if (!isFromDisk) watch(document, 'cookie', 'cookies', '');
  for (const name of ['indexedDB', 'caches', 'cookieStore', 'Worker']) {
    watch(window, name, name, null);
  }
  for (const name of ['show', 'showModal']) {
    watch(HTMLDialogElement.prototype, name, 'the focus of a dialog');
  }
  watch(HTMLMediaElement.prototype, 'play', 'sound');
}
