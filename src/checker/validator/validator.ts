// Stands in for the Nu checker, which needs Java. docs/check-page.md says how near it comes.

import { attribute, elementsUnder, type Element } from '../documents/page.ts';
import { remarksOn, type Validator } from '../validator.ts';
import { validateCss } from './css.ts';
import { checkAttributes } from './html-attributes.ts';
import { checkStandard } from './html-standard.ts';
import { checkContent, checkHeadings, isKnownElement } from './html-structure.ts';
import { checkSyntax, Markup } from './html-syntax.ts';
import { error, firstOnEachLine, type Message } from './message.ts';
import { isHtml, lineOf, textOf } from './tree.ts';

export const validate: Validator = async (texts, htmlWarnings) =>
  texts.flatMap((source) => {
    const messages = (source.language === 'html' ? validateHtml : validateCss)(source.text);
    return remarksOn(source, messages, htmlWarnings);
  });

export function validateHtml(text: string): Message[] {
  const page = new Markup(text);
  const elements = elementsUnder(page.document);
  const ofHtml = elements.filter(isHtml);
  const ids = new Set(elements.flatMap((element) => attribute(element, 'id') ?? []));
  return firstOnEachLine([
    ...checkSyntax(page, elements),
    ...ofHtml.flatMap((element) => [...checkElement(element, ids)]),
    ...checkStandard(page.document),
    ...checkHeadings(ofHtml),
  ]);
}

function* checkElement(element: Element, ids: Set<string>): Generator<Message> {
  const { tagName } = element;
  const line = lineOf(element);
  if (!isKnownElement(element)) {
    yield error(line, `There is no <${tagName}> element. Check its spelling.`);
    return;
  }
  yield* checkAttributes(element, ids);
  yield* checkContent(element);
  if (tagName === 'style') yield* checkStyle(textOf(element), line);
  const style = attribute(element, 'style');
  if (style) yield* checkStyle(`* { ${style} }`, line);
}

function checkStyle(css: string, firstLine: number): Message[] {
  return validateCss(css).map((found) => ({ ...found, line: firstLine + found.line - 1 }));
}
