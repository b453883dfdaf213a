// What the Nu checker asks of attributes, and html-validate does not.

import { htmlElementAttributes } from 'html-element-attributes';
import { find, html } from 'property-information';
import { quoted } from '../../rules/words.ts';
import { attribute, type Element } from '../documents/page.ts';
import { adviceOnValue } from './html-values.ts';
import { error, warning, type Message } from './message.ts';
import { ancestorsOf, childrenOf, lineOf, names, textOf } from './tree.ts';

/** Allowed anywhere, by other standards than HTML: ARIA, RDFa and XML. */
const FROM_ELSEWHERE = names(`about content datatype inlist prefix property rel resource rev role
  typeof vocab xml:lang xmlns`);

/** An element with the role that it has anyway. */
const NEEDLESS_ROLES = names(`article:article aside:complementary button:button dialog:dialog
  footer:contentinfo form:form header:banner hr:separator img:img li:listitem main:main nav:navigation ol:list
  section:region ul:list`);

/** Elements that need one of these attributes. */
const REQUIRED = new Map([
  ['img', ['src', 'srcset']],
  ['source', ['src', 'srcset']],
  ['meta', ['content', 'charset']],
  ['meter', ['value']],
  ['optgroup', ['label']],
  ['bdo', ['dir']],
]);

const NAMES_AN_ID = /^(label for|input list|\w+ form)$/;

/** `ids` are those of the whole page. */
export function* checkAttributes(element: Element, ids: Set<string>): Generator<Message> {
  const { tagName, attrs, sourceCodeLocation: at } = element;
  const type = tagName === 'input' ? `:${attribute(element, 'type')?.toLowerCase()}` : '';
  for (const { name, value } of attrs) {
    const line = at?.attrs?.[name]?.startLine ?? lineOf(element);
    const cure = adviceOnValue(`${tagName}${type} ${name}`, value);
    if (!isKnown(tagName, name)) {
      const advice = 'Check its spelling, and the quotes before it.';
      yield error(line, `<${tagName}> has no attribute called ${quoted(name)}. ${advice}`);
    } else if (cure) {
      yield error(line, `${name}=${quoted(value)} is not allowed. ${cure}`);
    } else if (NAMES_AN_ID.test(`${tagName} ${name}`) && !ids.has(value)) {
      yield error(line, `${name}=${quoted(value)} must be the id of an element, and none has it.`);
    } else if (isNeedless(tagName, name, value)) {
      yield warning(line, `<${tagName}> does not need ${name}=${quoted(value)}. Remove it.`);
    }
  }
  yield* checkCombination(element);
}

function isKnown(tagName: string, name: string): boolean {
  if (/^on(pointer|touch|animation|transition|focus)/.test(name)) return true;
  if (/^(on|aria-)/.test(name)) return find(html, name).defined;
  // Custom elements and plug-ins choose their own.
  if (tagName.includes('-') || tagName === 'embed') return true;
  if (/^data-./.test(name) || FROM_ELSEWHERE.has(name)) return true;
  return ['*', tagName].some((owner) => htmlElementAttributes[owner]?.includes(name));
}

function isNeedless(tagName: string, name: string, value: string): boolean {
  if (name === 'role') return NEEDLESS_ROLES.has(`${tagName}:${value}`);
  const usual = /^(script (text|application)\/javascript|style text\/css)$/i;
  return name === 'type' && usual.test(`${tagName} ${value}`);
}

/** Attributes that need, or rule out, something else. */
function* checkCombination(element: Element): Generator<Message> {
  const { tagName } = element;
  const line = lineOf(element);
  const has = (...some: string[]): boolean =>
    some.some((name) => attribute(element, name) !== undefined);
  const is = (name: string, form: RegExp): boolean =>
    has(name) && form.test(attribute(element, name)!);

  const required = REQUIRED.get(tagName);
  if (required && !has(...required)) {
    yield error(line, `<${tagName}> needs a ${required[0]} attribute.`);
  }
  if (tagName === 'time' && !has('datetime') && adviceOnValue('time datetime', textOf(element))) {
    yield error(line, 'Give this <time> an attribute such as datetime="2026-11-26".');
  }
  if (tagName === 'img' && !has('alt', 'title', 'aria-label', 'aria-labelledby')) {
    if (![...ancestorsOf(element)].some((outer) => childrenOf(outer, 'figcaption').length > 0)) {
      yield error(line, '<img> needs an alt attribute that says what the picture shows.');
    }
  }
  if (tagName === 'input' && attribute(element, 'type') === 'image' && !has('alt')) {
    yield error(line, '<input type="image"> needs an alt attribute that says what it does.');
  }
  if (tagName === 'input' && is('type', /^button$/i) && !attribute(element, 'value')) {
    yield error(line, '<input type="button"> needs a value, which is its text.');
  }
  if (tagName === 'img' && has('role') && is('alt', /^$/)) {
    yield error(line, 'An <img> with an empty alt takes no role. Remove the role.');
  }
  if (tagName === 'img' && has('sizes') !== is('srcset', /\dw\s*(,|$)/)) {
    yield error(line, 'sizes goes together with a srcset of widths, such as "a.png 400w".');
  }
  if (/^(progress|meter)$/.test(tagName)) {
    if (Number(attribute(element, 'value')) > Number(attribute(element, 'max') ?? 1)) {
      yield error(line, 'The value is above max, which is 1 unless it is given.');
    }
  }
  if (is('http-equiv', /^x-ua-compatible$/i) && !is('content', /^ie=edge$/i)) {
    yield error(line, 'The content of this <meta> must be "IE=edge". Or remove it.');
  }
  if (tagName === 'script' && has('defer') && is('type', /^module$/)) {
    yield error(line, 'A module is always deferred. Remove defer.');
  }
  if (has('required') && has('aria-required')) {
    yield warning(line, 'Beside required, aria-required is not needed. Remove it.');
  }
  if (tagName === 'link' && !has('rel', 'itemprop', 'property')) {
    yield error(line, '<link> needs a rel attribute, such as rel="stylesheet".');
  }
  const isViewport = tagName === 'meta' && is('name', /^viewport$/);
  if (isViewport && is('content', /user-scalable\s*=\s*no|maximum-scale\s*=\s*[01]\b/)) {
    yield warning(line, 'This stops people from zooming. Leave out the limit on the scale.');
  }
  if (tagName === 'script' && !has('src')) {
    if (has('defer') || (has('async') && attribute(element, 'type') !== 'module')) {
      yield error(line, 'Only a <script> with a src attribute can have defer or async.');
    }
  }
  if (tagName === 'script' && has('src') && /\S/.test(withoutComments(textOf(element)))) {
    yield error(line, 'A <script> with a src must be empty. Give this code a <script> of its own.');
  }
}

const withoutComments = (code: string): string => code.replace(/\/\*.*?\*\/|\/\/[^\n]*/gs, '');
