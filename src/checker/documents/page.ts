// An HTML file, with what it refers to and the scripts that stand in it.

import { defaultTreeAdapter, parse, type DefaultTreeAdapterTypes as Tree } from 'parse5';
import { decodeText } from '../../rules/decode.ts';
import { referenceTo, resolve, urlOf, type Reference, type Use } from '../address.ts';
import { LIMITS } from '../intake/limits.ts';
import type { ValidityProblem } from '../problem.ts';
import type { Where } from '../remarks.ts';
import { parseScript, type Script } from './script.ts';

export type Element = Tree.Element;

export interface Page {
  file: string;
  bytes: Uint8Array;
  text: string;
  /** Why it cannot be read as a page at all. It then has no elements. */
  unreadable?: ValidityProblem;
  elements: Element[];
  references: Reference[];
  scripts: Script[];
}

const ADDRESS_ATTRIBUTES = new Set(['href', 'src', 'poster', 'background', 'srcset', 'data']);
const LOADED_LINK = /icon|preload|manifest/i;
const CLASSIC_TYPE = /^((text|application)\/(x-)?(java|ecma)script)?$/;

class TooDeep extends Error {}

export function parsePage(file: string, bytes: Uint8Array): Page {
  const text = decodeText(bytes);
  const page: Page = { file, bytes, text, elements: [], references: [], scripts: [] };
  const content = otherContent(text);
  if (content) return { ...page, unreadable: { code: 'not-html', content } };
  try {
    page.elements = elementsUnder(parseWithinLimit(text));
  } catch (error) {
    if (error instanceof TooDeep) return { ...page, unreadable: { code: 'too-deep' } };
    throw error;
  }
  return { ...page, references: referencesOf(page), scripts: scriptsOf(page) };
}

export function attribute(element: Element, name: string): string | undefined {
  return element.attrs.find((candidate) => candidate.name === name)?.value;
}

export function whereIs({ file }: Page, element: Element, attributeName = ''): Where {
  const location = element.sourceCodeLocation;
  return { file, line: (location?.attrs?.[attributeName] ?? location)?.startLine };
}

export function countOf(tagName: string, { elements }: Page): number {
  return elements.filter((element) => element.tagName === tagName).length;
}

function otherContent(text: string): 'nothing' | 'rich-text' | 'binary' | null {
  if (text.trim() === '') return 'nothing';
  if (text.startsWith('{\\rtf')) return 'rich-text';
  return text.startsWith('%PDF') || text.slice(0, 100).includes('\0') ? 'binary' : null;
}

function parseWithinLimit(text: string): Tree.Document {
  let depth = 0;
  const treeAdapter = {
    ...defaultTreeAdapter,
    onItemPush(): void {
      if (++depth > LIMITS.nesting) throw new TooDeep();
    },
    onItemPop: (): void => void depth--,
  };
  return parse(text, { treeAdapter, sourceCodeLocationInfo: true, scriptingEnabled: false });
}

/** In document order. */
export function elementsUnder(document: Tree.Document): Element[] {
  const elements: Element[] = [];
  const pending = document.childNodes.toReversed();
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (!('tagName' in node)) continue;
    elements.push(node);
    const { childNodes } = 'content' in node ? node.content : node;
    for (const child of childNodes.toReversed()) pending.push(child);
  }
  return elements;
}

function referencesOf(page: Page): Reference[] {
  let base = urlOf(page.file);
  return page.elements.flatMap((element) =>
    element.attrs.flatMap(({ name, value }) => {
      const { tagName } = element;
      if (!ADDRESS_ATTRIBUTES.has(name) || (name === 'data' && tagName !== 'object')) return [];
      const references = (name === 'srcset' ? candidatesOf(value) : [value.trim()]).map((address) =>
        referenceTo(address, base, useOf(element), whereIs(page, element, name)),
      );
      if (tagName === 'base') base = resolve(value, base) || base;
      return references;
    }),
  );
}

/** The addresses of a srcset such as "a.gif 1x, b.gif 2x". An address may itself hold commas. */
function candidatesOf(srcset: string): string[] {
  return Array.from(srcset.matchAll(/([^\s,]\S*?)(?:,+(?=\s|$)|\s[^,]*|$)/g), (match) => match[1]);
}

function useOf(element: Element): Use {
  const rel = attribute(element, 'rel') ?? '';
  switch (element.tagName) {
    case 'a':
    case 'area':
    case 'base':
      return 'link';
    case 'link':
      if (/stylesheet/i.test(rel)) return 'stylesheet';
      return LOADED_LINK.test(rel) ? 'resource' : 'link';
    case 'img':
      return 'picture';
    case 'script':
      return ({ classic: 'script', module: 'module', data: 'resource' } as const)[typeOf(element)];
    default:
      return 'resource';
  }
}

function typeOf(script: Element): 'classic' | 'module' | 'data' {
  const type = (attribute(script, 'type') ?? '').trim().toLowerCase();
  if (type === 'module') return 'module';
  return CLASSIC_TYPE.test(type) ? 'classic' : 'data';
}

function scriptsOf(page: Page): Script[] {
  return page.elements.flatMap((element) => {
    const scripts = element.attrs
      .filter(({ name }) => /^on[a-z]{3,}$/.test(name))
      .map(({ name, value }) =>
        parseScript(value, 'handler', page.file, whereIs(page, element, name).line),
      );
    const [code] = element.childNodes;
    const isInline = element.tagName === 'script' && attribute(element, 'src') === undefined;
    const type = typeOf(element);
    if (isInline && type !== 'data' && code && 'value' in code) {
      scripts.push(parseScript(code.value, type, page.file, code.sourceCodeLocation?.startLine));
    }
    return scripts;
  });
}
