// jest-dom's matchers, with messages for a beginner and a `toHaveStyle` that suits a real browser.

import * as jestDom from '@testing-library/jest-dom/matchers';
import { capitalised, shortened } from '../../../rules/words.ts';
import { subjectOf, textOf } from './names.ts';
import { patternWords } from './queries.ts';

interface Verdict {
  pass: boolean;
  message(): string;
}
type Matcher = (this: { isNot: boolean }, element: HTMLElement, ...args: never[]) => Verdict;
/** What the element should do, and what was seen. */
type Wording = (element: HTMLInputElement, ...args: never[]) => [due: string, seen?: string];

const said = (text: unknown): string =>
  text ? `it was ${shortened(String(text), 120)}` : 'it was empty';

const WORDINGS: Record<string, Wording> = {
  toHaveTextContent: (element, text: unknown) => [
    `contain ${patternWords(text)}`,
    said(textOf(element) && `"${textOf(element)}"`),
  ],
  toHaveValue: (element, value: unknown) => [
    value ? `hold ${value}` : 'be empty',
    said(element.value),
  ],
  toHaveClass: (element, ...names: string[]) => [
    `have the class ${names.join(' ')}`,
    element.className ? `it had class="${element.className}"` : 'it had none',
  ],
  toHaveAttribute: (element, name: string, value?: unknown) => [
    typeof value === 'string'
      ? `have ${name}="${value}"`
      : `have ${value ? 'the right' : 'the attribute'} ${name}`,
    element.hasAttribute(name) ? `it had ${name}="${element.getAttribute(name)}"` : 'it had none',
  ],
  toHaveFocus: () => ['have the focus', `the focus was on ${subjectOf(document.activeElement!)}`],
  toBeEmptyDOMElement: (element) => ['be empty', said(textOf(element) || 'not')],
  toBeInTheDocument: () => ['be on the page'],
  toBeVisible: () => ['be visible'],
  toBeChecked: () => ['be ticked'],
  toBeDisabled: () => ['be disabled'],
  toBeEnabled: () => ['be enabled'],
};

function reworded(name: string, matcher: Matcher): Matcher {
  return function (element, ...args) {
    if (element === null || element === undefined) {
      if (name === 'toBeInTheDocument' && this.isNot) return { pass: false, message: () => '' };
      throw new Error('The element that the test looked for is not on the page: it got null.');
    }
    const verdict = matcher.call(this, element, ...args);
    const message = (): string => {
      const [due, seen] = WORDINGS[name](element as HTMLInputElement, ...args);
      const but = seen && !this.isNot ? `, but ${seen}` : '';
      return `${capitalised(subjectOf(element))} should ${this.isNot ? 'not ' : ''}${due}${but}.`;
    };
    return name in WORDINGS ? { ...verdict, message } : verdict;
  };
}

/** A test is about the style that an element ends up with. */
export function finishTransitions(): void {
  for (const animation of document.getAnimations()) {
    if (animation instanceof CSSTransition) animation.finish();
  }
}

/** A browser says rgb(0, 0, 128) for navy, so the expected style is computed too, on a hidden twin. */
function toHaveStyle(
  this: { isNot: boolean },
  element: HTMLElement,
  expected: string | object,
): Verdict {
  const declarations =
    typeof expected === 'string'
      ? Array.from(expected.matchAll(/([\w-]+)\s*:\s*([^;]+)/g), ([, name, value]) => [
          name,
          value.trim(),
        ])
      : Object.entries(expected).map(([name, value]) => [
          name.startsWith('--') ? name : name.replace(/[A-Z]/g, '-$&').toLowerCase(),
          value,
        ]);
  finishTransitions();
  const wrong = declarations.find(([name, value]) => !hasStyle(element, name, value));
  const [name, value] = wrong ?? declarations[0];
  const message = (): string => {
    const but = this.isNot
      ? ''
      : `, but it had ${getComputedStyle(element).getPropertyValue(name)}`;
    return `${capitalised(subjectOf(element))} should ${this.isNot ? 'not ' : ''}have the style ${name}: ${value}${but}.`;
  };
  return { pass: !wrong, message };
}

function hasStyle(element: HTMLElement, name: string, given: string | number): boolean {
  const value = [String(given), `${given}px`].find((one) => CSS.supports(name, one));
  if (value === undefined) throw new Error(`"${name}: ${given}" is no CSS.`);
  const [holder, twin] = [
    document.createElement('parlour-holder'),
    document.createElement('parlour-twin'),
  ];
  twin.style.setProperty(name, value);
  // A shorthand such as `margin` stands for several properties.
  const parts = [...twin.style];
  const actual = getComputedStyle(element);
  // Only the second of these keeps a value such as 50%, and not every browser has it.
  const seen = parts.map((part) => [
    actual.getPropertyValue(part),
    String(element.computedStyleMap?.().get(part)),
  ]);
  const surroundings = `color: ${actual.color}; font-size: ${actual.fontSize}; border-style: solid; outline-style: solid`;
  twin.style.cssText = `${surroundings}; ${name}: ${value}`;
  holder.style.display = 'none';
  holder.append(twin);
  (element.parentElement ?? element).append(holder);
  const due = parts.map((part) => getComputedStyle(twin).getPropertyValue(part));
  holder.remove();
  return due.every((one, i) => seen[i].includes(one));
}

export const domMatchers = Object.fromEntries(
  Object.entries({
    ...(jestDom as unknown as Record<string, Matcher>),
    toHaveStyle: toHaveStyle as Matcher,
  }).map(([name, matcher]) => [name, reworded(name, matcher)]),
);
