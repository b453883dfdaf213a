// Applies adapt.ts to the elements that a page's scripts make or change.

import { changesFor } from './adapt.ts';
import { guarded } from './guard.ts';
import { NONCE } from './nonce.ts';

/** After these, a picture would start to load, or a handler could run, before any observer is told. */
const SETTERS: [prototype: object, names: string[]][] = [
  [HTMLImageElement.prototype, ['src']],
  [HTMLScriptElement.prototype, ['src']],
  [HTMLIFrameElement.prototype, ['src']],
  [HTMLLinkElement.prototype, ['href']],
  [Element.prototype, ['innerHTML', 'outerHTML', 'insertAdjacentHTML', 'setAttribute']],
];

export function watchElements(load: (address: string) => string): void {
  const { setAttribute } = Element.prototype;

  const adapt = (element: Element): void => {
    const { localName } = element;
    const attributes = Object.fromEntries([...element.attributes].map((a) => [a.name, a.value]));
    // A nonce without a src would let code through that is put in later.
    if (localName === 'script' && !attributes.src) return;
    for (const [name, value = ''] of Object.entries(changesFor(localName, attributes, load))) {
      if (value !== attributes[name]) setAttribute.call(element, name, value);
    }
  };

  const addedBy = (records: MutationRecord[]): Element[] =>
    records
      .flatMap(({ addedNodes }) => [...addedNodes].filter((node) => node instanceof Element))
      .flatMap((root) => [root, ...root.querySelectorAll('*')]);

  const observer = new MutationObserver((records) => {
    for (const element of addedBy(records)) {
      adapt(element);
      if (element instanceof HTMLScriptElement) runGuarded(element);
    }
  });
  observer.observe(document, { childList: true, subtree: true });

  for (const [prototype, names] of SETTERS) {
    for (const name of names) {
      after(prototype, name, (element) =>
        [element, ...addedBy(observer.takeRecords())].forEach(adapt),
      );
    }
  }
}

/** The frame's policy has refused a script that the page wrote, so a guarded copy takes its place. */
function runGuarded(script: HTMLScriptElement): void {
  if (script.nonce === NONCE || script.src || !script.isConnected) return;
  const { type, text } = script;
  const copy = document.createElement('script');
  script.replaceWith(Object.assign(copy, { type, nonce: NONCE, text: guarded(text) }));
}

/** Makes a method or a setter do something more. */
function after(prototype: object, name: string, action: (element: Element) => void): void {
  const descriptor = Object.getOwnPropertyDescriptor(prototype, name)!;
  const part = descriptor.set ? 'set' : 'value';
  Object.defineProperty(prototype, name, {
    ...descriptor,
    [part](this: Element, ...args: unknown[]) {
      Reflect.apply(descriptor[part], this, args);
      action(this);
    },
  });
}
