// What a message calls an element of the student's page.

import { computeAccessibleName } from 'dom-accessibility-api';
import { shortened } from '../../../rules/words.ts';

const NOUNS: [selector: string, noun: string][] = [
  ['output', 'status'],
  ['button, [type=button], [type=submit]', 'button'],
  ['[type=checkbox]', 'checkbox'],
  ['input, select, textarea', 'field'],
  ['h1, h2, h3, h4, h5, h6', 'heading'],
  ['a', 'link'],
  ['img', 'picture'],
  ['ul, ol', 'list'],
  ['li', 'list item'],
  ['p', 'paragraph'],
  ['body', 'page'],
];
const ROLE_NOUNS: Record<string, string> = {
  listitem: 'list item',
  textbox: 'text field',
  spinbutton: 'number field',
  combobox: 'drop-down list',
  img: 'picture',
  radio: 'radio button',
  navigation: '<nav>',
  status: 'status (an <output>, or an element with role="status")',
  alert: 'element with role="alert"',
};

export const nounForRole = (role: string): string => ROLE_NOUNS[role] ?? role;

export function textOf(element: Element): string {
  const text = (element as HTMLElement).innerText || element.textContent;
  return shortened(text.replace(/\s+/g, ' ').trim(), 120);
}

export const labelOf = (element: Element): string =>
  shortened(computeAccessibleName(element).replace(/\s*:$/, ''), 40);

/** As a person would point at it: "Calculate", or "the list". */
export function nameOf(element: Element): string {
  return (
    labelOf(element) ||
    (element.matches('li, td, p, span') && textOf(element)) ||
    subjectOf(element)
  );
}

/** As the subject of a sentence: 'the button "Calculate"', or "the status". */
export function subjectOf(element: Element): string {
  const role = element.getAttribute('role');
  const noun = role ?? NOUNS.find(([selector]) => element.matches(selector))?.[1];
  const label = element.matches('h1, h2, h3, h4, h5, h6') ? '' : labelOf(element);
  const mark = label ? ` "${label}"` : element.id && noun !== 'status' ? ` #${element.id}` : '';
  return `the ${noun ?? `<${element.localName}>`}${mark}`;
}
