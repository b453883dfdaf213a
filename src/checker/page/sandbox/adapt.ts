// The frame can load nothing from any address, so each file is there as a data: URL, and elements are
// pointed at these. The same changes serve the page's markup and what its scripts make later.

import { pathOf, resolve } from '../../address.ts';
import { guarded } from '../../probe/guard.ts';
import { GUARD } from '../../probe/watchdog.ts';

/** The frame's policy runs only the scripts that carry this, so none runs unguarded by accident. */
export const NONCE = 'guarded';
/** An attribute that is changed keeps its own value under this prefix, for tests and scripts to read. */
export const WRITTEN = 'data-written-';

/** Each file as a data: URL, by its path. */
export type Resources = Record<string, string>;
export type Attributes = Record<string, string | undefined>;

/** Stands for a missing file, without a request: it is no picture, and as CSS or script does nothing. */
export const MISSING = 'data:text/css,;';

export function resourceFor(address: string, base: string, resources: Resources): string {
  if (address.startsWith('data:')) return address;
  const path = pathOf(resolve(address, base)) ?? '';
  return Object.hasOwn(resources, path) ? resources[path] : MISSING;
}

/** The attributes that an element must be given. */
export function changesFor(
  tagName: string,
  attributes: Attributes,
  load: (address: string) => string,
): Attributes {
  const changes: Attributes = {};
  const change = (name: string, to: (value: string) => string): void => {
    const value = attributes[name];
    if (!value) return;
    const changed = to(value);
    if (changed !== value) Object.assign(changes, { [name]: changed, [WRITTEN + name]: value });
  };
  for (const name of Object.keys(attributes).filter((one) => one.startsWith('on'))) {
    change(name, (code) => (code.includes(GUARD) ? code : guarded(code)));
  }
  switch (tagName) {
    case 'img':
      // A srcset decides what is shown, and leaves src as the page's scripts expect to find it.
      if (attributes.src) changes.srcset = load(attributes.src).replaceAll(' ', '%20');
      return changes;
    case 'script':
      change('src', load);
      return { ...changes, nonce: NONCE };
    case 'link':
      // Whatever its kind: no policy stops a browser from connecting ahead to a link's host.
      change('href', load);
      return changes;
    case 'iframe':
      return { ...changes, sandbox: '', srcdoc: '' };
    case 'meta':
      // The page still leaves, but for no other host.
      if (/refresh/i.test(attributes['http-equiv'] ?? '')) {
        change('content', (text) => text.replace(/[;,].*/s, ''));
      }
      return changes;
    default:
      return changes;
  }
}
