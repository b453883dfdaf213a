// Prepares a page for the frame. Changes are spliced into its text, so every line stays where it was
// and the browser's errors name the student's own lines.

import { resolve, urlOf } from '../../address.ts';
import { attribute, parsePage, type Element } from '../../documents/page.ts';
import { probeSource } from '../../probe/source.ts';
import type { Visit } from '../../sandbox.ts';
import { changesFor, resourceFor, type Resources } from './adapt.ts';
import { guarded, spliced, type Splice } from './guard.ts';
import { resourcesOf } from './resources.ts';

/** What the frame's runtime is told. */
export interface Setup {
  url: string;
  /** What relative addresses start from. */
  base: string;
  resources: Resources;
  /** An expression that may use a function `meantUrl`. */
  probe: string;
}

export interface FramePage {
  markup: string;
  needsTestRunner: boolean;
  setup: Setup;
}

export function framePageFor({ files, page, probe, isTest = false }: Visit): FramePage {
  const { text, elements } = parsePage(page, files.get(page)!);
  const url = urlOf(page);
  const baseElement = elements.find(({ tagName }) => tagName === 'base');
  const base = resolve((baseElement && attribute(baseElement, 'href')) ?? '', url) || url;
  const resources = resourcesOf(files);
  const load = (address: string): string => resourceFor(address, base, resources);

  // The parser copies some elements, so one tag may come up twice.
  const tags = new Map(elements.map((one) => [one.sourceCodeLocation?.startOffset, one]));
  const splices = [...tags.values()].flatMap((element) => splicesFor(element, text, load));
  // A teacher's test may loop too.
  const source = probeSource('meantUrl', isTest ? guarded(probe!) : probe);
  return {
    markup: spliced(text, splices),
    needsTestRunner: isTest,
    setup: { url, base, resources, probe: source },
  };
}

function splicesFor(element: Element, text: string, load: (address: string) => string): Splice[] {
  const { tagName, attrs, childNodes, sourceCodeLocation: at } = element;
  if (!at?.startTag) return [];
  const attributes = Object.fromEntries(attrs.map(({ name, value }) => [name, value]));
  const nameEnd =
    at.startOffset + text.slice(at.startOffset, at.startTag.endOffset).search(/[\s/>]/);
  const splices = Object.entries(changesFor(tagName, attributes, load))
    .filter(([name, value]) => value !== attributes[name])
    .map(([name, value = '']): Splice => {
      const { startOffset = nameEnd, endOffset = nameEnd } = at.attrs?.[name] ?? {};
      return [startOffset, endOffset, ` ${name}="${escaped(value)}"`];
    });
  const code = tagName === 'script' && childNodes[0]?.sourceCodeLocation;
  if (code) {
    const { startOffset, endOffset } = code;
    splices.push([startOffset, endOffset, guarded(text.slice(startOffset, endOffset))]);
  }
  return splices;
}

function escaped(value: string): string {
  return value.replace(/["&]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}
