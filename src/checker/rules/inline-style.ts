// The rule `inline-style`: all style is in CSS files.

import type { AnyNode } from 'acorn';
import { html } from 'parse5';
import { ownScripts, type Documents } from '../documents/documents.ts';
import { whereIs, type Element, type Page } from '../documents/page.ts';
import { nameIn, type Script } from '../documents/script.ts';
import type { StyleProblem } from '../problem.ts';
import { finding, note, type Remark } from '../remarks.ts';
import { nodesOf } from './handlers.ts';

const words = (list: string): Set<string> => new Set(list.split(/\s+/));

const ELEMENTS = words('basefont big blink center font marquee nobr spacer strike tt');
const ATTRIBUTES = words(`align alink background bgcolor border bordercolor bottommargin cellpadding
  cellspacing clear compact frame frameborder hspace leftmargin link marginheight marginwidth
  noshade nowrap rightmargin rules scrolling text topmargin valign vlink vspace`);
/** Elements whose width and height describe their content. */
const SIZED = words('canvas embed iframe img input object source video');
/** Style in a string of markup, which a script would write into the page. */
const STYLED_MARKUP = /<(style|font|center)[\s>]|<[a-z][^<>]{0,200}\sstyle\s*=|(^|\s)style=["']/i;

export function checkInlineStyle(work: Documents): Remark[] {
  return [
    ...work.pages.flatMap((page) => page.elements.flatMap((one) => [...checkElement(page, one)])),
    ...ownScripts(work).flatMap(checkScript),
  ];
}

function checkScript(script: Script): Remark[] {
  const { strings, whereIs: placeOf } = script;
  const remarks = strings
    .filter(({ text }) => STYLED_MARKUP.test(text))
    .map((where) => finding('inline-style', { code: 'style-in-script' }, where));
  for (const node of nodesOf(script)) {
    const how = styleWrittenBy(node);
    if (how) remarks.push(finding('inline-style', { code: 'style-by-script', how }, placeOf(node)));
    // A position or a size that is worked out while the page runs cannot stand in a CSS file.
    if (node.type === 'MemberExpression' && nameIn(node) === 'style') {
      remarks.push(note('inline-style', { code: 'style-property' }, placeOf(node)));
    }
  }
  return remarks;
}

/** How this code writes what the HTML may not hold: a whole style attribute, a sheet or old markup. */
function styleWrittenBy(node: AnyNode): string | false {
  if (node.type === 'AssignmentExpression') {
    const property = nameIn(node.left);
    // An object of the student's own may have a `style` too, but not one that reads as CSS.
    const isCss = property === 'style' && /^\s*[a-z-]+\s*:/i.test(startOf(node.right));
    return (isCss || property === 'cssText') && `.${property}`;
  }
  if (node.type !== 'CallExpression') return false;
  const method = nameIn(node.callee);
  const [first, second] = node.arguments;
  const name = nameIn(first).toLowerCase();
  const isStyle =
    method === 'createElement'
      ? name === 'style' || ELEMENTS.has(name)
      : /^(setAttribute|attr)$/.test(method) &&
        second &&
        (name === 'style' || ATTRIBUTES.has(name));
  return isStyle ? `${method}("${name}")` : method === 'insertRule' && 'insertRule()';
}

/** The fixed text with which a string begins. */
function startOf(node: AnyNode): string {
  if (node.type === 'BinaryExpression') return startOf(node.left);
  return node.type === 'TemplateLiteral' ? node.quasis[0].value.raw : nameIn(node);
}

function* checkElement(page: Page, node: Element): Generator<Remark> {
  const element = node.tagName;
  const isHtml = node.namespaceURI === html.NS.HTML;
  const fail = (problem: StyleProblem, attribute?: string): Remark =>
    finding('inline-style', problem, whereIs(page, node, attribute));

  if (element === 'style') yield fail({ code: 'style-element' });
  if (isHtml && ELEMENTS.has(element)) yield fail({ code: 'presentational-element', element });
  for (const { name: attribute } of node.attrs) {
    if (attribute === 'style' || (isHtml && isPresentational(element, attribute))) {
      yield fail({ code: 'presentational-attribute', element, attribute }, attribute);
    }
  }
}

function isPresentational(tagName: string, name: string): boolean {
  if (name === 'width' || name === 'height') return !SIZED.has(tagName);
  if (name === 'color' || name === 'size') return tagName === 'hr';
  return ATTRIBUTES.has(name) || (name === 'type' && (tagName === 'ul' || tagName === 'li'));
}
