// Prepares a page for the frame. Changes are spliced into its text, so every line stays where it was
// and the browser's errors name the student's own lines.

import { decodeText } from '../../../rules/decode.ts';
import { isCode } from '../../../shared/media-type.ts';
import { isOnHosts, isOnTheWeb, resolve, urlOf } from '../../address.ts';
import { allReferences, parseDocuments } from '../../documents/documents.ts';
import { attribute, parsePage, type Element } from '../../documents/page.ts';
import { LIMITS } from '../../intake/limits.ts';
import type { Splice } from '../../probe/guard.ts';
import { changedPage, guardedVisit } from '../../probe/guarded-visit.ts';
import type { Setup } from '../../probe/watcher.ts';
import type { Visit } from '../../sandbox.ts';
import { changesFor, resourceFor, type Resources } from './adapt.ts';
import { resourcesOf } from './resources.ts';

/** What the frame's runtime is told. */
export interface FrameSetup extends Setup {
  url: string;
  /** What relative addresses start from. */
  base: string;
  resources: Resources;
  /** The text of each script and style sheet as it was written, for `fetch`. */
  texts: Record<string, string>;
  /** What the page's code uses that the frame lacks. */
  lacked?: string;
}

export interface FramePage {
  markup: string;
  setup: FrameSetup;
}

/** Nothing can stand in for these, or even see them being used. */
const OWN_ADDRESS =
  /\blocation\.(hash|search|pathname|origin|host|href(?!\s*=[^=]))|document\.(URL|location)\b|history\.\w+State|:target\b/;

/** Throws if the page needs what the frame cannot give it. */
export function framePageFor(visit: Visit): FramePage {
  const { page, names, isFromDisk, hosts = [] } = visit;
  const references = hosts.length > 0 ? allReferences(parseDocuments(visit.files)) : [];
  const library = references.find(
    ({ url, use }) =>
      /script|module|stylesheet/.test(use) && isOnTheWeb(url) && isOnHosts(url, hosts),
  );
  if (library) {
    throw new Error(`the page needs ${library.address}. Only the marker's command can load that.`);
  }

  const { files, probe } = guardedVisit(visit);
  const url = urlOf(page);
  const baseElement = parsePage(page, files.get(page)!).elements.find(
    ({ tagName }) => tagName === 'base',
  );
  const base = resolve((baseElement && attribute(baseElement, 'href')) ?? '', url) || url;
  const resources = resourcesOf(files, probe?.test !== undefined);
  const load = (address: string): string => resourceFor(address, base, resources);
  const code = [...visit.files].filter(([path]) => isCode(path));
  const texts = Object.fromEntries(code.map(([path, bytes]) => [path, decodeText(bytes)]));
  const usesAddress = [...Object.values(texts), probe?.request?.scripts[''] ?? ''].some((text) =>
    OWN_ADDRESS.test(text),
  );
  const lacked = usesAddress ? "the page's own address" : undefined;
  const { secondsWithoutBreak } = LIMITS;
  return {
    markup: changedPage(page, files.get(page)!, (element, text) => splicesFor(element, text, load)),
    setup: { url, base, resources, texts, lacked, probe, names, isFromDisk, secondsWithoutBreak },
  };
}

function splicesFor(element: Element, text: string, load: (address: string) => string): Splice[] {
  const { tagName, attrs, sourceCodeLocation: at } = element;
  if (!at?.startTag) return [];
  const attributes = Object.fromEntries(attrs.map(({ name, value }) => [name, value]));
  const nameEnd =
    at.startOffset + text.slice(at.startOffset, at.startTag.endOffset).search(/[\s/>]/);
  return Object.entries(changesFor(tagName, attributes, load)).map(([name, value = '']): Splice => {
    const { startOffset = nameEnd, endOffset = nameEnd } = at.attrs?.[name] ?? {};
    // The copy of a value must not add its line breaks a second time.
    const escaped = value.replace(
      name in attributes ? /["&]/g : /["&\r\n]/g,
      (mark) => `&#${mark.charCodeAt(0)};`,
    );
    return [startOffset, endOffset, ` ${name}="${escaped}"`];
  });
}
