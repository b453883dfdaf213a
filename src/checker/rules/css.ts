// The part of the rule `css` that the Nu checker leaves out: mostly what the W3C CSS Validator warns
// about in its normal report.

import type { ChildNode, Declaration } from 'postcss';
import valueParser, { type Node } from 'postcss-value-parser';
import type { Assignment } from '../assignment.ts';
import { isImport, type Sheet } from '../documents/sheet.ts';
import type { CssWarning } from '../problem.ts';
import { finding, note, type Remark } from '../remarks.ts';

const anyOf = (list: string): RegExp =>
  new RegExp(`^(${list.trim().split(/\s+/).join('|')})$`, 'i');

const VENDOR = /^(-[a-z]+-|progid$)/i;
const DEPRECATED_PROPERTIES = anyOf('clip ime-mode');
const DEPRECATED_VALUES = anyOf(
  'word-break:break-word text-justify:distribute speak:(none|normal)',
);
const UNOFFICIAL_VALUES = anyOf('pointer-events:auto appearance:button');
const DEPRECATED_COLOURS = anyOf(`(in)?active(border|caption) appworkspace background
  button(highlight|shadow) (inactive)?captiontext info(background|text) menu(text)? scrollbar
  threed(darkshadow|face|highlight|lightshadow|shadow) window(frame|text)?`);
const TAKES_COLOUR = /color$|^(background|border|outline|fill|stroke)|shadow$/;
const BACKGROUND = /^background(-color)?$/i;
/** All that comes before the families in the shorthand `font`. */
const UP_TO_FONT_SIZE = /^[^"',]*(\d[a-z%]*|small(er)?|medium|larger?|normal)\s+/i;
const BORDER = /^border(-(top|right|bottom|left))?(-color)?$/;
/** The words in a background or a border that are not its colour. */
const NOT_A_COLOUR = anyOf(`inherit initial unset revert none hidden auto center top right bottom
  left cover contain fixed scroll local space round solid dotted dashed double groove ridge inset
  outset thin medium thick`);

export function checkSheet({ file, tagLine, root }: Sheet, { cssWarnings }: Assignment): Remark[] {
  const warn = cssWarnings === 'fail' ? finding : note;
  const nodes: ChildNode[] = [];
  root.walk((node) => void nodes.push(node));
  const backgrounds = new Map(
    nodes
      .filter((node): node is Declaration => node.type === 'decl' && BACKGROUND.test(node.prop))
      .map((declaration) => [contextOf(declaration), colourIn(declaration.value)]),
  );
  const remarks = nodes.flatMap((node) =>
    [...warningsAbout(node), ...sameColourAs(backgrounds, node)]
      // Variables are good style. They are worth a word only where they cost points.
      .filter(({ code }) => code !== 'css-variable' || cssWarnings === 'fail')
      .map((warning) => warn('css', warning, { file, line: node.source?.start?.line })),
  );
  if (root.nodes.every(({ type }) => type === 'comment')) {
    remarks.unshift(warn('css', { code: 'empty-css' }, { file }));
  }
  if (tagLine) remarks.unshift(finding('css', { code: 'tags-in-css' }, { file, line: tagLine }));
  return remarks;
}

function warningsAbout(node: ChildNode): CssWarning[] {
  if (isImport(node)) return [{ code: 'css-import' }];
  if (node.type === 'atrule') return extensionsIn(`${node.name} ${node.params}`);
  if (node.type === 'rule') return extensionsIn((node.selector.match(/:-[\w-]+/g) ?? []).join(' '));
  if (node.type !== 'decl' || node.variable) return [];
  const extensions = extensionsIn(`${node.prop} ${node.value}`);
  return extensions.length > 0 ? extensions : [...warningsAboutDeclaration(node)];
}

/** Variables and vendors' own names, which the validator does not check. */
function extensionsIn(text: string): CssWarning[] {
  const warnings: CssWarning[] = [];
  valueParser(text).walk(({ type, value }) => {
    if (type === 'function' && /^(var|env)$/i.test(value)) {
      warnings.push({ code: 'css-variable', what: `${value.toLowerCase()}()` });
    } else if ((type === 'word' || type === 'function') && VENDOR.test(value)) {
      warnings.push({ code: 'css-vendor', what: value });
    }
    return !/^url$/i.test(value);
  });
  return warnings;
}

function* warningsAboutDeclaration(declaration: Declaration): Generator<CssWarning> {
  const property = declaration.prop.toLowerCase();
  const { value } = declaration;
  const what = `${property}: ${value}`;
  const { nodes } = valueParser(value);
  const hackMark = /[*_]$/.exec(declaration.raws.before ?? '')?.[0] ?? '';

  if (hackMark || value.endsWith('\\9')) yield { code: 'css-hack', what: hackMark + what };
  if (DEPRECATED_PROPERTIES.test(property)) yield { code: 'css-deprecated', what: property };
  if (DEPRECATED_VALUES.test(`${property}:${value}`)) yield { code: 'css-deprecated', what };
  if (UNOFFICIAL_VALUES.test(`${property}:${value}`)) yield { code: 'css-unofficial', what };
  for (const word of TAKES_COLOUR.test(property) ? wordsOf(nodes) : []) {
    if (DEPRECATED_COLOURS.test(word)) yield { code: 'css-deprecated', what: word };
  }
  if ((property === 'opacity' && exceeds(value, 1)) || nodes.some(isOutOfGamut)) {
    yield { code: 'css-out-of-range', what };
  }
  // A function such as clamp() stands for a size, and its commas part no families.
  const flat = nodes.map((node) => (node.type === 'function' ? '0' : valueParser.stringify(node)));
  const families = property === 'font' ? flat.join('').replace(UP_TO_FONT_SIZE, '') : value;
  for (const family of /^font(-family)?$/.test(property) ? families.split(',') : []) {
    if (/^[^"']+\s[^"']+$/.test(family.trim())) {
      yield { code: 'css-unquoted-font', what: family.trim() };
    }
  }
}

function wordsOf(nodes: Node[]): string[] {
  return nodes.filter(({ type }) => type === 'word').map(({ value }) => value.toLowerCase());
}

function exceeds(number: string, most: number): boolean {
  const amount = parseFloat(number);
  return amount < 0 || amount > (number.endsWith('%') ? 100 : most);
}

function isOutOfGamut(node: Node): boolean {
  if (node.type !== 'function' || !/^rgba?$/i.test(node.value)) return false;
  return wordsOf(node.nodes).some((number, i) => exceeds(number, i < 3 ? 255 : 1));
}

/** The validator compares colours as they are written, among the rules that have one selector. */
function sameColourAs(backgrounds: Map<string, string | undefined>, node: ChildNode): CssWarning[] {
  if (node.type !== 'decl') return [];
  const property = node.prop.toLowerCase();
  const colour = property === 'color' || BORDER.test(property) ? colourIn(node.value) : undefined;
  const isSame = colour && colour !== 'transparent' && colour === backgrounds.get(contextOf(node));
  return isSame ? [{ code: 'css-same-colour', property }] : [];
}

/** The selector, and the place of whatever encloses its rule. */
function contextOf({ parent }: Declaration): string {
  const selector = parent?.type === 'rule' ? parent.selector : parent?.source?.start?.offset;
  const outer = parent?.parent;
  return `${selector} in ${outer?.type} at ${outer?.source?.start?.offset}`;
}

function colourIn(value: string): string | undefined {
  const isColour = ({ type, value: name }: Node): boolean =>
    type === 'function'
      ? /^(rgb|hsl)a?$/i.test(name)
      : type === 'word' && /^(#\w+|[a-z]+)$/i.test(name) && !NOT_A_COLOUR.test(name);
  const colour = valueParser(value).nodes.findLast(isColour);
  return colour && valueParser.stringify(colour).replace(/\s/g, '').toLowerCase();
}
