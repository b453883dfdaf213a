// What the Nu checker asks of elements and their content, and html-validate does not.

import standardElements from 'html-validate/elements/html5';
import { plural } from '../../rules/words.ts';
import { attribute, type Element } from '../documents/page.ts';
import { charsetOf } from '../rules/html.ts';
import { error, warning, type Message } from './message.ts';
import {
  ancestorsOf,
  childrenOf,
  hasWords,
  isElement,
  lineOf,
  lineOfWords,
  textOf,
} from './tree.ts';

const HEADINGS = ['h1', 'h2', 'h3', 'h4', 'h5', 'h6'];
/** Elements that hold no text of their own, with where it goes. */
const TEXT_GOES_IN = new Map([
  ['ul', 'li'],
  ['ol', 'li'],
  ['menu', 'li'],
  ['dl', 'dd'],
  ['select', 'option'],
]);

export function isKnownElement({ tagName }: Element): boolean {
  return Object.hasOwn(standardElements, tagName) || /^[a-z][^<]*-/.test(tagName);
}

export function* checkContent(element: Element): Generator<Message> {
  const { tagName, childNodes } = element;
  const line = lineOf(element);
  const isEmpty = (): boolean => !textOf(element).trim() && !childNodes.some(isElement);
  const lacks = (tag: string): boolean => childrenOf(element, tag).length === 0;

  const words = TEXT_GOES_IN.has(tagName) && childNodes.find(hasWords);
  if (words) {
    const advice = `Put it in <${TEXT_GOES_IN.get(tagName)}>, or outside.`;
    yield error(lineOfWords(words), `Text cannot stand directly in <${tagName}>. ${advice}`);
  }
  if (tagName === 'details' && lacks('summary')) {
    yield error(line, '<details> must begin with a <summary>.');
  }
  if (tagName === 'dl') {
    const parts = childrenOf(element, 'dt', 'dd');
    if (parts[0]?.tagName === 'dd' || parts.at(-1)?.tagName === 'dt') {
      yield error(line, 'In a <dl>, each <dt> is followed by a <dd>, and a <dt> comes first.');
    }
  }
  if (tagName === 'option' && isEmpty() && !attribute(element, 'label')) {
    if (![...ancestorsOf(element)].some((ancestor) => ancestor.tagName === 'datalist')) {
      yield error(line, 'An <option> needs some text, or a label attribute.');
    }
  }
  if (tagName === 'main') {
    const outer = [...ancestorsOf(element)].find(
      (one) => !/^(html|body|div|form)$|-/.test(one.tagName),
    );
    if (outer) yield error(line, `<main> cannot be inside <${outer.tagName}>.`);
  }
  if (tagName === 'head') {
    const metas = childrenOf(element, 'meta');
    const [, charset] = metas.filter(charsetOf);
    if (charset) yield error(lineOf(charset), 'A page declares its charset only once.');
    const [, description] = metas.filter((meta) => attribute(meta, 'name') === 'description');
    if (description) yield error(lineOf(description), 'A page has only one description.');
  }
  if (tagName === 'iframe' && childNodes.some(hasWords)) {
    yield error(line, 'An <iframe> holds no text. Remove it.');
  }
  if (tagName === 'select' && attribute(element, 'multiple') === undefined) {
    yield* checkChoice(element);
  }
  if (HEADINGS.includes(tagName) && !hasText(element)) {
    yield warning(line, `This <${tagName}> has no text.`);
  }
  if (tagName === 'table') yield* checkTable(element);
}

function* checkChoice(select: Element): Generator<Message> {
  const options = childrenOf(select, 'option');
  const [, second] = options.filter((option) => attribute(option, 'selected') !== undefined);
  if (second) yield error(lineOf(second), 'Only one option of a <select> can be selected.');
  const needsPrompt = attribute(select, 'required') !== undefined && !attribute(select, 'size');
  if (needsPrompt && options[0] && attribute(options[0], 'value') !== '' && hasText(options[0])) {
    yield error(lineOf(options[0]), 'The first option of a required <select> needs value="".');
  }
}

/** A picture's alt counts. */
function hasText(element: Element): boolean {
  const isText = (node: Element['childNodes'][0]): boolean =>
    isElement(node) ? hasText(node) : hasWords(node);
  return Boolean(attribute(element, 'alt')) || element.childNodes.some(isText);
}

export function* checkHeadings(elements: Element[]): Generator<Message> {
  const headings = elements.filter(({ tagName }) => HEADINGS.includes(tagName));
  const levels = headings.map(({ tagName }) => Number(tagName[1]));
  if (headings.length > 0 && !levels.includes(1)) {
    const advice = 'Make the main one <h1>.';
    yield warning(lineOf(headings[0]), `The page has headings but no <h1>. ${advice}`);
  }
  for (const [index, level] of levels.entries()) {
    const previous = levels[index - 1] ?? level;
    if (level <= previous + 1) continue;
    const advice = `Use <h${previous + 1}>, and set its size in the CSS.`;
    const line = lineOf(headings[index]);
    yield error(line, `<h${level}> skips a level after <h${previous}>. ${advice}`);
  }

  const isSection = ({ tagName }: Element): boolean => /^(section|article)$/.test(tagName);
  const sectionsRound = (heading: Element): Element[] =>
    [...ancestorsOf(heading)].filter(({ tagName }) =>
      /^(section|article|nav|aside)$/.test(tagName),
    );
  const mains = headings.filter(({ tagName }) => tagName === 'h1');
  const depths = mains.map((heading) => sectionsRound(heading).length);
  const top = Math.min(...depths);
  const inner = mains.find((_, index) => depths[index] > top);
  if (inner) yield warning(lineOf(inner), 'The page has its <h1>. Use <h2> in a section.');
  // A heading belongs only to the nearest section round it.
  const headed = new Set(headings.map((heading) => sectionsRound(heading)[0]));
  for (const section of elements.filter((one) => isSection(one) && !headed.has(one))) {
    if (section.attrs.some(({ name }) => name.startsWith('aria-label'))) continue;
    const advice = 'Give it one, or use a <div>.';
    yield warning(lineOf(section), `This <${section.tagName}> has no heading. ${advice}`);
  }
}

/** Browsers take a larger span for this one. */
const WIDEST_SPAN = 1000;

interface Cell {
  element: Element;
  column: number;
  columns: number;
}

const spanOf = (cell: Element, name: string): number =>
  Math.max(1, parseInt(attribute(cell, name) ?? '') || 1);

/** A table's cells must fill a rectangle, with a cell beginning in each row and each column. */
function* checkTable(table: Element): Generator<Message> {
  const cells: Cell[] = [];
  const widths: [row: Element, width: number][] = [];
  for (const group of childrenOf(table, 'thead', 'tbody', 'tfoot')) {
    const rows = childrenOf(group, 'tr');
    /** For each column, the first row that the cells so far leave free. */
    const freeFrom: number[] = [];
    for (const [index, row] of rows.entries()) {
      const own = childrenOf(row, 'td', 'th');
      if (own.length === 0) yield error(lineOf(row), 'This row has no cell. Remove it.');
      let column = 0;
      for (const element of own) {
        while (freeFrom[column] > index) column++;
        const columns = Math.min(spanOf(element, 'colspan'), WIDEST_SPAN);
        const toTheEnd = attribute(element, 'rowspan') === '0';
        const end = toTheEnd ? rows.length : index + spanOf(element, 'rowspan');
        if (end > rows.length) yield error(lineOf(element), 'This rowspan runs past the last row.');
        cells.push({ element, column, columns });
        for (let i = 0; i < columns; i++) freeFrom[column++] = end;
      }
      widths.push([row, freeFrom.findLastIndex((free) => free > index) + 1]);
    }
  }

  const starts = new Set(cells.map(({ column }) => column));
  const tooWide = cells.find(({ column, columns }) =>
    Array.from({ length: columns }, (_, i) => column + i).some((one) => !starts.has(one)),
  );
  const uneven = widths.find(([, width]) => width !== widths[0][1] && widths[0][1] > 0);
  if (tooWide) {
    const fault = 'This colspan covers a column in which no cell begins. Make it smaller.';
    yield error(lineOf(tooWide.element), fault);
  } else if (uneven) {
    const fault = `This row is ${plural(uneven[1], 'column')} wide, and the first is ${widths[0][1]}.`;
    yield warning(lineOf(uneven[0]), `${fault} Even them out with cells or with colspan.`);
  }
}
