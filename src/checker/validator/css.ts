// Holds CSS to its standards. PostCSS finds the rules and declarations, and css-tree knows the
// grammar of each part.

import { find, findAll, lexer, parse, type CssNode, type ParseOptions } from 'css-tree';
import selectors from 'mdn-data/css/selectors.json' with { type: 'json' };
import postcss, { type AtRule, type ChildNode, type Declaration, type Rule } from 'postcss';
import parseLeniently from 'postcss-safe-parser';
import { quoted, shortened } from '../../rules/words.ts';
import { error, firstOnEachLine, notice, type Message } from './message.ts';

/** What to say about PostCSS's reasons. */
const ADVICE = new Map([
  ['Missed semicolon', 'A semicolon is missing at the end of this declaration.'],
  ['Unexpected }', 'This } closes nothing. Remove it, or add the { that is missing above.'],
  ['Unclosed bracket', 'This ( is never closed. Add a ).'],
  ['Unclosed string', 'A quotation mark has no partner, on this line or above.'],
  ['Double colon', 'A declaration has only one colon.'],
]);
/** The standard closes these at the end of the file, so the Nu checker lets them pass. */
const CLOSED_BY_THE_END = new Map([
  ['Unclosed block', 'This { is never closed. Add a }.'],
  ['Unclosed comment', 'This comment is never closed, so it hides the rest of the file. Add */.'],
]);
// Without this, PostCSS would look for the source map that a comment names.
const OPTIONS = { map: false };

const PREFIXED = /(^|[\s,(:])-[a-z]+-/i;
/** CSS 2 wrote its four pseudo-elements with one colon. */
const PSEUDO_NAMES = new Set([
  ...Object.keys(selectors).map((name) => name.replace('()', '')),
  ...':before :after :first-line :first-letter'.split(' '),
]);
/** Declarations that css-tree refuses and the Nu checker lets pass. Browsers ignore them. */
const LET_PASS =
  /^(vertical-align: center|font: ((bold|italic|normal|[\d.]+\S*) ?)+|border:( \S+px)+)$/i;
/** Amounts that cannot be negative, which css-tree's grammar does not say. */
const NEGATIVE =
  /^(border(-top|-right|-bottom|-left)?(-width|-spacing)?|gap|line-height|flex|\w+-duration): -\d|^\w+-shadow: ([\d.-]+\w* ){2}-\d/i;
/** Declarations that css-tree lets pass and the Nu checker refuses. */
const REFUSED =
  /^(cursor: hand|overflow(-[xy])?: overlay|(line-clamp|font-smooth): .*)$|blur\([\d.]*[1-9]\d*\)|gradient\([#\w]+\)/i;
const MEDIA_FEATURES =
  /^(-|(min-|max-)?(device-)?(width|height|aspect-ratio|resolution|color|monochrome)|orientation|(any-)?(hover|pointer)|prefers-|forced-colors|display-mode|scripting|update|grid|scan)/i;

export function validateCss(source: string): Message[] {
  const text = source.replace(/\r\n?/g, '\n');
  const [root, messages] = parseSheet(text);
  root.walk((node) => void messages.push(...checkNode(node)));
  return firstOnEachLine(messages);
}

/** The lenient parser is for what the strict one refuses, since it mends some faults in silence. */
function parseSheet(text: string): [postcss.Root, Message[]] {
  try {
    return [postcss.parse(text, OPTIONS), []];
  } catch (thrown) {
    if (!(thrown instanceof postcss.CssSyntaxError)) throw thrown;
    return [parseLeniently(text, OPTIONS) as postcss.Root, [messageOn(thrown, text)]];
  }
}

function messageOn({ reason, line = 1 }: postcss.CssSyntaxError, text: string): Message {
  const source = text.split('\n')[line - 1];
  const unclosed = CLOSED_BY_THE_END.get(reason);
  // The Nu checker does not let an at-rule stay open.
  if (unclosed) return (/^\s*@/.test(source) ? error : notice)(line, unclosed);
  return error(line, ADVICE.get(reason) ?? adviceOnLine(source));
}

function adviceOnLine(line: string): string {
  if (/(^|\s|;)\/\//.test(line)) return 'CSS has no // comments. Write /* comment */.';
  if (/<\/?[a-z!]/i.test(line)) return 'A CSS file holds no HTML tags. Remove this one.';
  const form = 'selector { property: value; }';
  return `${quoted(line.trim())} cannot be read. Is a : or a { missing? The form is: ${form}`;
}

function* checkNode(node: ChildNode): Generator<Message> {
  const line = node.source?.start?.line ?? 1;
  const head = node.type === 'rule' ? node.selector : node.type === 'decl' ? node.prop : '';
  if (/^(\/\/|<)/.test(head)) yield error(line, adviceOnLine(head));
  else if (node.type === 'decl') yield* checkDeclaration(node, line);
  else if (node.type === 'rule') yield* checkRule(node, line);
  else if (node.type === 'atrule') yield* checkAtRule(node, line);

  if (node.type === 'rule' && node.raws.ownSemicolon && node.parent?.type === 'root') {
    yield error(node.source?.end?.line ?? line, 'Remove the semicolon after }.');
  }
}

/** The parsed text, or null if it has a fault. */
function parsed(text: string, options: ParseOptions): CssNode | null {
  try {
    let isSound = true;
    const node = parse(text, { ...options, onParseError: () => (isSound = false) });
    return isSound ? node : null;
  } catch {
    return null;
  }
}

function* checkDeclaration(declaration: Declaration, line: number): Generator<Message> {
  const { prop, value, parent } = declaration;
  const within = parent?.type === 'atrule' ? (parent as AtRule).name.toLowerCase() : '';
  if (parent?.type === 'root' || (/^(media|keyframes)$/.test(within) && !isNested(parent!))) {
    yield error(line, `${quoted(prop)} is outside any rule. Put it inside: selector { … }`);
  } else if (hasNextDeclaration(value) && (prop.startsWith('--') || !prop.startsWith('-'))) {
    yield error(line, 'A semicolon is missing at the end of this declaration.');
  } else if (within === 'font-face' && !prop.startsWith('-')) {
    if (lexer.matchAtruleDescriptor(within, prop, value).error) {
      yield error(line, `@font-face cannot have ${quoted(`${prop}: ${value}`)}.`);
    }
  } else if (prop.startsWith('-') || /^(font-|page|counter-style|property|view-)/.test(within)) {
    // Custom and vendors' properties take any value, and these at-rules have words of their own.
  } else if (lexer.checkPropertyName(prop)) {
    yield error(line, `There is no property called ${quoted(prop)}. Check its spelling.`);
  } else if (value === '') {
    yield error(line, `${prop} has no value.`);
  } else if (!isValueOf(prop, value)) {
    const report = LET_PASS.test(`${prop}: ${value}`) ? notice : error;
    yield report(line, `${prop} cannot be ${shortened(value, 60)}. ${hintOn(prop, value)}`.trim());
  }
}

function hasNextDeclaration(value: string): boolean {
  return /\s[\w-]+\s*:/.test(value.replace(/"[^"]*"|'[^']*'|\([^)]*\)|\{[^}]*\}/g, '_'));
}

function isNested({ parent }: postcss.Container): boolean {
  return parent?.type === 'rule' || (parent?.type === 'atrule' && isNested(parent as AtRule));
}

export function isValueOf(property: string, text: string): boolean {
  const value = parsed(text, { context: 'value' });
  const isRefused = [NEGATIVE, REFUSED].some((form) => form.test(`${property}: ${text}`));
  if (!value || isRefused || /\bvar\((?!\s*--)/i.test(text) || find(value, isTightCalculation)) {
    return false;
  }
  // What these stand for is known only to a browser.
  if (/\b(var|env|attr)\(|\(\s*from\s/i.test(text) || PREFIXED.test(text)) return true;
  return !lexer.matchProperty(property, value).error;
}

/** In calc(), + and - need a space on each side. css-tree takes any calc() on trust. */
function isTightCalculation(node: CssNode): boolean {
  if (node.type !== 'Function' || node.name.toLowerCase() !== 'calc') return false;
  const parts = node.children.toArray();
  return parts.some((part, i) =>
    part.type === 'Operator'
      ? /^[+-]$/.test(part.value)
      : (i > 0 && parts[i - 1].type !== 'Operator') || ('unit' in part && part.unit.includes('-')),
  );
}

/** Tries the usual repairs, and names the first that works. */
function hintOn(property: string, value: string): string {
  const repairs = [
    `#${value}`,
    value.replace(/(?<![\w#.])([\d.]*[1-9][\d.]*)(?=\s|,|$)/g, '$1px'),
    value.replace(/(?<![\w#.])([\d.]+)(?=\s|,|$)/g, '$1s'),
    value.replaceAll(' ', ''),
    value.replaceAll(/, ?/g, ' '),
    value.replaceAll(/["']/g, ''),
    `url(${value})`,
    value.replace('centre', 'center'),
    value.replace('center', 'middle'),
  ];
  const repair = repairs.find((one) => one !== 'url()' && isValueOf(property, one));
  return repair ? `Did you mean ${repair}?` : '';
}

function* checkRule({ selector, parent }: Rule, line: number): Generator<Message> {
  if (parent?.type === 'atrule' && /keyframes$/i.test((parent as AtRule).name)) {
    if (!/^((from|to|[a-z -]*[\d.]+%)\s*(,\s*|$))+$/i.test(selector)) {
      yield error(line, `A keyframe is from, to or a percentage, not ${quoted(selector)}.`);
    }
    return;
  }
  const list = parsed(selector, { context: 'selectorList' });
  const parts = list ? findAll(list, () => true) : [];
  if (/[.#]\d/.test(selector.replace(/\[.*?\]|\\./g, ''))) {
    yield error(line, 'In a selector, the name of a class or an id cannot begin with a digit.');
  } else if (
    !list ||
    /(^|[,>+~])\s*$|>\s*>|\*\w|\(\)|:nth-[a-z-]+(?![(a-z-])/.test(
      selector.replace(/\[.*?\]/g, '[]'),
    )
  ) {
    yield error(line, `${quoted(selector)} is not a valid selector.`);
  }
  for (const part of parts) {
    if (part.type !== 'PseudoClassSelector' && part.type !== 'PseudoElementSelector') continue;
    const name = `${part.type === 'PseudoClassSelector' ? ':' : '::'}${part.name.toLowerCase()}`;
    if (part.name.startsWith('-') || PSEUDO_NAMES.has(name)) continue;
    yield error(line, `There is no ${quoted(name)} in CSS. Check its spelling and its colons.`);
  }
}

function* checkAtRule(rule: AtRule, line: number): Generator<Message> {
  const name = rule.name.toLowerCase();
  // @page and its like hold at-rules with names of their own.
  const outer = rule.parent?.type === 'atrule' ? (rule.parent as AtRule).name : 'media';
  if (name.startsWith('-') || !/^(media|supports|layer)$/i.test(outer)) return;
  if (lexer.checkAtruleName(name)) {
    yield error(line, `There is no rule called ${quoted(`@${name}`)}. Check its spelling.`);
  } else if (name === 'import' && rule.nodes) {
    yield error(line, 'A semicolon is missing at the end of this @import.');
  } else if (name === 'import' && !comesFirst(rule)) {
    yield error(line, '@import must come before all other rules.');
  } else if (name === 'charset' && rule.prev()) {
    yield error(line, '@charset must be the very first thing in the file.');
  } else if (/^(import|keyframes)$/.test(name) && !isPreludeOf(name, rule.params)) {
    yield error(line, `${quoted(`@${name} ${rule.params}`)} is not written as it should be.`);
  } else if (name === 'media') {
    yield* checkMediaQuery(rule.params, line);
  }
}

function isPreludeOf(atrule: string, text: string): boolean {
  const prelude = parsed(text, { context: 'atrulePrelude', atrule });
  return atrule === 'keyframes' ? /^\S+$/.test(text) : prelude !== null;
}

function comesFirst(rule: AtRule): boolean {
  const before = rule.parent!.nodes.slice(0, rule.parent!.index(rule));
  return before.every(
    (node) => node.type === 'comment' || (node.type === 'atrule' && node.nodes === undefined),
  );
}

function* checkMediaQuery(text: string, line: number): Generator<Message> {
  const query = parsed(text, { context: 'atrulePrelude', atrule: 'media' });
  const lacksAnd = /\band\(|(screen|print|only|\))\s*\(/i.test(text);
  const lacksUnit = /(width|height)\s*:\s*[\d.]*[1-9][\d.]*\s*\)/i.test(text);
  const outside = text.replace(/\(.*\)/s, '');
  const isUnknown =
    /\b(?!(all|screen|print|only|not|and|or)\b)[a-z]/i.test(outside) ||
    /device-(width|height)|orientation\s*:(?!\s*(portrait|landscape))/i.test(text);
  if (!query || lacksAnd || lacksUnit || isUnknown) {
    const example = 'screen and (max-width: 600px)';
    yield error(line, `${quoted(text)} is not a valid media query. Here is one: ${example}`);
    return;
  }
  for (const part of findAll(query, () => true)) {
    if (part.type === 'Feature' && !MEDIA_FEATURES.test(part.name)) {
      yield notice(line, `Check the spelling of ${quoted(part.name)}: browsers may not know it.`);
    }
  }
}
