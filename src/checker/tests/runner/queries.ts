// Puts a failed query of Testing Library into words for a beginner.

import { queryAllByRole } from '@testing-library/dom';
import { labelOf, nounForRole, textOf } from './names.ts';

const BY_ROLE = /role[ =]"(.+?)"(?: and name (.*))?/;
const BY_TEXT =
  /(label|placeholder|alt|display|title|text|by)\b[^:]*: (.+?)(?:\. This could be.*|, however.*| \(normalized.*|\.)?$/;
const THINGS: Record<string, string> = {
  label: 'field with the label',
  alt: 'picture with the alt text',
  display: 'field with the value',
  by: 'element like',
};

/** Any message that is not a query's is left as it is. */
export function wordsForQuery(message: string, container: Element): string {
  const [first] = message.split('\n');
  const [, role, name] = BY_ROLE.exec(first) ?? [];
  const [, kind, text] = BY_TEXT.exec(first) ?? [];
  if (!/^(Unable to find|Found (multiple|a label))/.test(first) || !(role || kind)) return message;
  if (first.startsWith('Found a label')) {
    return `The label ${wanted(text)} belongs to no field. Its "for" should be the field's id.`;
  }
  const thing = role
    ? nounForRole(role) + (name ? ` named ${wanted(name)}` : '')
    : `${THINGS[kind] ?? `element with the ${kind}`} ${wanted(text)}`;
  if (first.startsWith('Found')) return `The page should have one ${thing}, but it has several.`;
  return `The page has no ${thing}.${whatIsThere(container as HTMLElement, role, kind)}`;
}

/** A text or a regular expression from a test, as a student should read it. */
export function patternWords(pattern: unknown): string {
  if (!(pattern instanceof RegExp)) return String(pattern);
  // What may or may not come beside the text is left out.
  const text = pattern.source.replace(/\(\?<?!.*?\)|\\b|^\^|(?<!\\)\$$/g, '');
  return /(?<!\\)[[(|*+?{]|\\\w/.test(text) ? `text like ${pattern}` : text.replace(/\\(.)/g, '$1');
}

/** The library shows what was looked for in quotes, or as a regular expression. */
function wanted(shown: string): string {
  const [, source, flags] = /^`?\/(.*)\/(\w*)`?$/.exec(shown) ?? [];
  return `"${source ? patternWords(new RegExp(source, flags)) : shown.replace(/^"(.*)"$/, '$1')}"`;
}

function whatIsThere(container: HTMLElement, role?: string, kind?: string): string {
  const listed = (lead: string, names: string[]): string => {
    const some = names.filter(Boolean).slice(0, 5);
    return some.length > 0 ? ` ${lead} "${some.join('", "')}".` : '';
  };
  const text = listed('It reads', [textOf(container)]);
  if (kind === 'label') {
    return listed('Its labels are', Array.from(container.querySelectorAll('label'), textOf));
  }
  if (!role) return text;
  const shown = queryAllByRole(container, role);
  if (shown.length > 0) return listed('It has', shown.map(labelOf));
  if (queryAllByRole(container, role, { hidden: true }).length > 0) {
    return ' One is there, but hidden.';
  }
  return role === 'listitem' ? text : '';
}
