// html-validate's rules from the HTML standard: what may be inside what, and which values attributes
// take. Its own parser stops at the first slip and refuses some valid pages, so it is given the tree
// that parse5 built, written out with one tag on each line.

import {
  HtmlValidate,
  StaticConfigLoader,
  type ConfigData,
  type ResolvedConfig,
} from 'html-validate/browser';
import type { DefaultTreeAdapterTypes as Tree } from 'parse5';
import { capitalised } from '../../rules/words.ts';
import type { Element } from '../documents/page.ts';
import { isUnclosed } from './html-syntax.ts';
import { error, notice, type Message } from './message.ts';
import { VOID, ancestorsOf, hasWords, isElement, isHtml, lineOf } from './tree.ts';

const optional = { required: false };
// html-validate counts <blockquote> and <details> as sections too.
const noSections = {
  permittedDescendants: [
    { exclude: ['header', 'footer', 'article', 'nav', 'section', '@heading'] },
  ],
};

const CONFIG: ConfigData = {
  root: true,
  extends: ['html-validate:standard'],
  rules: { 'empty-title': 'error', 'input-attributes': 'error' },
  // Where html-validate and the Nu checker differ, the Nu checker decides.
  elements: [
    'html5',
    {
      embed: { attributes: { src: optional, title: optional } },
      iframe: { attributes: { title: optional } },
      img: { attributes: { src: optional, loading: { enum: ['eager', 'lazy'] } } },
      table: { attributes: { border: { deprecated: true } } },
      address: noSections,
      dt: noSections,
      th: noSections,
    },
  ],
};

/** The usual loader resolves the configuration anew for each page, which takes most of the time. */
class OnceOnlyLoader extends StaticConfigLoader {
  #resolved?: ResolvedConfig | Promise<ResolvedConfig>;

  override getConfigFor(file: string): ResolvedConfig | Promise<ResolvedConfig> {
    return (this.#resolved ??= super.getConfigFor(file));
  }
}

const validator = new HtmlValidate(new OnceOnlyLoader(CONFIG));

export function checkStandard(document: Tree.Document): Message[] {
  const lines = document.childNodes.filter(isElement).flatMap(linesOf);
  const { results } = validator.validateStringSync(lines.map(([text]) => text).join('\n'));
  return results
    .flatMap(({ messages }) => messages)
    .flatMap(({ ruleId, line, message }) => {
      const [, element] = lines[line - 1];
      // What an unclosed element has swallowed is not misplaced.
      if (/permitted/.test(ruleId) && [...ancestorsOf(element)].some(isUnclosed)) return [];
      const report = message.startsWith('Attribute "size"') ? notice : error;
      return report(lineOf(element), capitalised(message).replace(/\.?$/, '.'));
    });
}

function linesOf(element: Element): [text: string, from: Element][] {
  const { tagName, attrs, childNodes } = element;
  if (!/^[a-z][\w-]*$/i.test(tagName)) return [];
  const attributes = attrs
    .filter(({ name }) => /^[a-z][\w-]*$/i.test(name))
    .map(({ name, value }) => ` ${name}="${value.replace(/\s/g, ' ').replace(/["&<>]/g, '_')}"`);
  const start = `<${tagName}${attributes.join('')}>`;
  if (VOID.has(tagName)) return [[start, element]];
  const children = isHtml(element) ? childNodes.filter(isElement) : [];
  return [
    [childNodes.some(hasWords) ? `${start}text` : start, element],
    ...children.flatMap(linesOf),
    [`</${tagName}>`, element],
  ];
}
