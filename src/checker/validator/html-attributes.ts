// What the Nu checker asks of attributes, and html-validate does not.

import { htmlElementAttributes } from 'html-element-attributes';
import { find, html } from 'property-information';
import { quoted } from '../../rules/words.ts';
import { attribute, type Element } from '../documents/page.ts';
import { error, warning, type Message } from './message.ts';
import { ancestorsOf, lineOf, names, textOf } from './tree.ts';

/** Allowed anywhere, by other standards than HTML: ARIA, RDFa and XML. */
const FROM_ELSEWHERE = names(`about content datatype inlist prefix property rel resource rev role
  typeof vocab xml:lang xmlns`);

const ROLES = names(`alert alertdialog application article banner blockquote button caption cell
  checkbox code columnheader combobox comment complementary contentinfo definition deletion dialog
  directory document emphasis feed figure form generic grid gridcell group heading image img insertion
  link list listbox listitem log main mark marquee math menu menubar menuitem menuitemcheckbox
  menuitemradio meter navigation none note option paragraph presentation progressbar radio radiogroup
  region row rowgroup rowheader scrollbar search searchbox separator slider spinbutton status strong
  subscript suggestion superscript switch tab table tablist tabpanel term textbox time timer toolbar
  tooltip tree treegrid treeitem`);

/** An element with the role that it has anyway. */
const NEEDLESS_ROLES = names(`article:article aside:complementary button:button dialog:dialog
  footer:contentinfo form:form header:banner hr:separator li:listitem main:main nav:navigation ol:list
  section:region ul:list`);

const NAMES_AN_ID = /^(label for|input list|\w+ form)$/;

interface Kind {
  /** Matches the element and the attribute, as in `img width`. */
  of: RegExp;
  isSound(value: string): boolean;
  advice: string;
}

const KINDS: Kind[] = [
  {
    of: /^(img|canvas|iframe|video|embed|object|input) (width|height)$| (size|m..length)$/,
    isSound: (value) => /^\d+$/.test(value),
    advice: 'Write a whole number, with no unit. Other sizes belong in the CSS.',
  },
  {
    of: / (colspan|span|rows|cols)$/,
    isSound: (value) => /^0*[1-9]\d*$/.test(value),
    advice: 'Write a whole number, 1 or more.',
  },
  {
    of: /^(ol start|li value)$/,
    isSound: (value) => /^-?\d+$/.test(value),
    advice: 'Write a whole number.',
  },
  {
    of: /^(progress|meter) (value|min|max|low|high|optimum)$/,
    isSound: (value) => /^-?(\d+|\d*\.\d+)(e[+-]?\d+)?$/i.test(value),
    advice: 'Write a number, with no unit.',
  },
  {
    of: / (href|src|action|poster|cite)$/,
    isSound: (value) => !value.includes('\\') || /^(javascript|data):/i.test(value),
    advice: 'An address parts its folders with /, not \\.',
  },
  {
    of: / (href|src|action|poster|cite)$/,
    isSound: (value) => !/[\s"<>]/.test(value.trim()) || /^(javascript|data):/i.test(value),
    advice: 'An address cannot hold a space, ", < or >. Write a space as %20, or rename the file.',
  },
  {
    of: / (src|poster)$|^(input|select|textarea|button|form) name$/,
    isSound: (value) => value.trim() !== '',
    advice: 'Fill it in, or leave the attribute out.',
  },
  {
    of: / (autoplay|controls|loop|muted|playsinline|allowfullscreen)$/,
    isSound: (value) =>
      /^(|autoplay|controls|loop|muted|playsinline|allowfullscreen)$/i.test(value),
    advice: 'Write its name alone to switch it on, and leave it out to switch it off.',
  },
  {
    of: / lang$/,
    isSound: (value) => /^(([a-z]{2,3}|x|i)(-[a-z\d]{1,8})*)?$/i.test(value),
    advice: 'Write a language code, such as "en" or "en-GB".',
  },
  {
    of: /^(time|ins|del) datetime$/,
    isSound: (value) =>
      /^\s*(\d{4,}(-W?\d\d.*)?|(--)?\d\d-\d\d|[+-]?\d\d:?\d\d[:.\d]*|Z|P.+|\d[\d.\s]*[wdhms][\d.\swdhms]*)\s*$/i.test(
        value,
      ),
    advice: 'Write a date as 2026-11-26, and a time as 14:30.',
  },
  {
    of: / role$/,
    isSound: (value) => value.split(' ').some((role) => ROLES.has(role) || role.includes('-')),
    advice: 'There is no such role.',
  },
];

/** `ids` are those of the whole page. */
export function* checkAttributes(element: Element, ids: Set<string>): Generator<Message> {
  const { tagName, attrs, sourceCodeLocation: at } = element;
  for (const { name, value } of attrs) {
    const line = at?.attrs?.[name]?.startLine ?? lineOf(element);
    const kind = KINDS.find((one) => one.of.test(`${tagName} ${name}`) && !one.isSound(value));
    if (!isKnown(tagName, name)) {
      const advice = 'Check its spelling, and the quotes before it.';
      yield error(line, `<${tagName}> has no attribute called ${quoted(name)}. ${advice}`);
    } else if (kind) {
      yield error(line, `${name}=${quoted(value)} is not allowed. ${kind.advice}`);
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

  if (tagName === 'img' && !has('src', 'srcset')) yield error(line, '<img> needs a src attribute.');
  if (tagName === 'img' && !has('alt', 'title', 'aria-label', 'aria-labelledby')) {
    if (![...ancestorsOf(element)].some((ancestor) => ancestor.tagName === 'figure')) {
      yield error(line, '<img> needs an alt attribute that says what the picture shows.');
    }
  }
  if (tagName === 'input' && attribute(element, 'type') === 'image' && !has('alt')) {
    yield error(line, '<input type="image"> needs an alt attribute that says what it does.');
  }
  if (tagName === 'link' && !has('rel', 'itemprop', 'property')) {
    yield error(line, '<link> needs a rel attribute, such as rel="stylesheet".');
  }
  if (tagName === 'meta' && !has('charset', 'content')) {
    yield error(line, '<meta> needs a charset or a content attribute.');
  }
  if (tagName === 'meta' && attribute(element, 'name') === 'viewport') {
    if (
      /user-scalable\s*=\s*no|maximum-scale\s*=\s*[01]\b/.test(attribute(element, 'content') ?? '')
    ) {
      yield warning(line, 'This stops people from zooming. Leave out the limit on the scale.');
    }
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
