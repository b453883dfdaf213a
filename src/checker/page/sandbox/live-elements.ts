// Applies adapt.ts to the elements and the code that a page's scripts make or change, and hides
// those changes from whoever reads the page.

import { resolve } from '../../address.ts';
import { guarded } from '../../probe/guard.ts';
import { GUARD, type Guard } from '../../probe/watchdog.ts';
import { NONCE, WRITTEN, changesFor } from './adapt.ts';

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
  showAsWritten();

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

/** Code that is made while the page runs may loop too. */
export function guardNewCode(): void {
  const guard: Guard = Reflect.get(window, GUARD);
  guard.code = (value) => (typeof value === 'string' ? guarded(value) : value);
  // The fake clock runs a timer's string through this too.
  const withGuardedBody = (args: unknown[]): unknown[] =>
    args.map((arg, i) => (i === args.length - 1 ? guarded(String(arg)) : arg));
  window.Function = Function.prototype.constructor = new Proxy(Function, {
    apply: (real, _, args) => Reflect.construct(real, withGuardedBody(args)),
    construct: (real, args) => Reflect.construct(real, withGuardedBody(args)),
  });
}

/** Makes attributes, their properties and selectors go by what the student wrote. */
function showAsWritten(): void {
  const { getAttribute } = Element.prototype;
  Element.prototype.getAttribute = function (name) {
    return getAttribute.call(this, WRITTEN + name) ?? getAttribute.call(this, name);
  };
  for (const [prototype, name] of [
    [HTMLScriptElement.prototype, 'src'],
    [HTMLLinkElement.prototype, 'href'],
  ] as const) {
    Object.defineProperty(prototype, name, {
      get(this: Element) {
        return this.hasAttribute(name) ? resolve(this.getAttribute(name)!, document.baseURI) : '';
      },
    });
  }
  const either = (selector: string): string =>
    String(selector).replace(
      /\[\s*((?:src|href)\s*[~|^$*]?=[^\]]*)\]/g,
      `:is([$1], [${WRITTEN}$1])`,
    );
  for (const prototype of [Document.prototype, Element.prototype]) {
    for (const name of ['querySelector', 'querySelectorAll', 'matches', 'closest']) {
      const find = Reflect.get(prototype, name);
      if (!find) continue;
      Reflect.set(prototype, name, function (this: Element, selector: string) {
        return find.call(this, either(selector));
      });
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
