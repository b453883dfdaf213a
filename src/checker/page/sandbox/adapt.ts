// The frame can load nothing from any address, so each file is there as a data: URL, and elements are
// pointed at these. The same changes serve the page's markup and what its scripts make later.

import { pathOf, resolve } from '../../address.ts';
import { GUARD, guarded } from './guard.ts';
import { NONCE } from './nonce.ts';

/** Each picture, style sheet and script as a data: URL, by its path. */
export type Resources = Record<string, string>;
export type Attributes = Record<string, string | undefined>;

/** Stands for a missing file, without a request: it is no picture, and as CSS or script does nothing. */
const MISSING = 'data:text/css,;';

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
  const { src, href } = attributes;
  const handlers = Object.entries(attributes).filter(
    ([name, code]) => name.startsWith('on') && !code?.includes(GUARD),
  );
  const changes = Object.fromEntries(handlers.map(([name, code = '']) => [name, guarded(code)]));
  switch (tagName) {
    case 'img':
      // A srcset decides what is shown, and leaves src as the page's scripts expect to find it.
      return src ? { ...changes, srcset: load(src).replaceAll(' ', '%20') } : changes;
    case 'script':
      return { ...changes, nonce: NONCE, src: src && load(src) };
    case 'link':
      // Whatever its kind: no policy stops a browser from connecting ahead to a link's host.
      return { ...changes, href: href && load(href) };
    case 'iframe':
      return { ...changes, sandbox: '', srcdoc: '' };
    case 'meta':
      // The page still leaves, but for no other host.
      return /refresh/i.test(attributes['http-equiv'] ?? '')
        ? { content: attributes.content?.replace(/[;,].*/s, '') }
        : changes;
    default:
      return changes;
  }
}
