// Ways to look at the tree that parse5 builds.

import { html, type DefaultTreeAdapterTypes as Tree } from 'parse5';
import type { Element } from '../documents/page.ts';

export const names = (list: string): Set<string> => new Set(list.split(/\s+/));

export const VOID = names('area base br col embed hr img input link meta source track wbr');

export const isElement = (node: Tree.Node | null): node is Element => !!node && 'tagName' in node;
export const isHtml = (element: Element): boolean => element.namespaceURI === html.NS.HTML;
export const childrenOf = (element: Element, ...tags: string[]): Element[] =>
  element.childNodes.filter(isElement).filter(({ tagName }) => tags.includes(tagName));

export function* ancestorsOf(element: Element): Generator<Element> {
  for (let node = element.parentNode; isElement(node); node = node.parentNode) yield node;
}

export function textOf(node: Tree.Node): string {
  if ('value' in node) return node.value;
  return 'childNodes' in node ? node.childNodes.map(textOf).join('') : '';
}

/** A text node that holds more than white space. */
export function hasWords(node: Tree.Node): node is Tree.TextNode {
  return 'value' in node && /[^ \t\n\f]/.test(node.value);
}

/** The line of a text's last word. Its start is no guide, as the parser joins texts that were apart. */
export function lineOfWords({ value, sourceCodeLocation }: Tree.TextNode): number {
  const linesAfter = value.slice(value.trimEnd().length).split('\n').length - 1;
  return sourceCodeLocation!.endLine - linesAfter;
}

/** An element whose tags were left out stands where its content does, or else its parent. */
export function lineOf(element: Element): number {
  const near = [element, ...element.childNodes, ...ancestorsOf(element)];
  return near.find((node) => node.sourceCodeLocation)?.sourceCodeLocation?.startLine ?? 1;
}
