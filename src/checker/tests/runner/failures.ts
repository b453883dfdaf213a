// Puts the libraries' messages into words for a beginner: what was expected, and what was seen.

import { queryAllByRole } from '@testing-library/dom';
import { sentence, shortened } from '../../../rules/words.ts';
import { labelOf, nounForRole, textOf } from './names.ts';

export interface Failure {
  name?: string;
  message: string;
  stack?: string;
}

const VERBS: Record<string, string> = {
  be: '',
  equal: '',
  'deeply equal': '',
  'strictly equal': '',
  'be close to': 'about ',
  'be greater than': 'more than ',
  'be less than': 'less than ',
  'be greater than or equal to': 'at least ',
  'be less than or equal to': 'at most ',
  include: 'something that holds ',
  contain: 'something that holds ',
  match: 'text like ',
};
const VERB = Object.keys(VERBS)
  .sort((a, b) => b.length - a.length)
  .join('|');
const COMPARISON = new RegExp(
  `^expected ('.*?'|.*?) (not to|to not|to) (${VERB}) (.*?)(, received difference.*)?$`,
  's',
);

/** A library says these when it is called in a way that could work for no student. */
const MISUSE =
  /is not a valid selector|is not a spy|timers are real|Invalid Chai property|must provide a Promise|Expected key descriptor|Expected repeat modifier|is no CSS|before initialization|Assignment to constant|Unknown key/;

/** `ownNames` are the test file's functions and imports, which the teacher may have misspelt. */
export function isTeachersFault({ message }: Failure, ownNames: string[]): boolean {
  const [, name = ''] = /^(\w+) is not defined/.exec(message) ?? [];
  const shorter = (word: string): string[] => [
    word,
    ...Array.from(word, (_, i) => word.slice(0, i) + word.slice(i + 1)),
  ];
  const isNear = (own: string): boolean =>
    own.length > 4 && own[0] === name[0] && shorter(own).some((one) => shorter(name).includes(one));
  return MISUSE.test(message) || ownNames.some(isNear);
}

/** `isStudents` says whether the student's code threw it. */
export function wordsFor({ name, message }: Failure, isStudents: boolean): string {
  const plain = message.replace(/\p{Cc}\[\d+m| \/\/ Object\.is equality/gu, '');
  if (isStudents) return sentence(`The script stopped with an error: ${shortened(plain, 300)}`);
  const [, label = '', rest = plain] =
    (name === 'AssertionError' && /^(.*?): (expected .*)/s.exec(plain)) || [];
  const words = sentence(shortened(reworded(rest), 500));
  return label
    ? `${label}: ${words.replace(/^The /, 'the ')}`
    : words.replace(/^expected/, 'Expected');
}

function reworded(message: string): string {
  const forms: [RegExp, (...parts: string[]) => string][] = [
    [
      /^(?:Test|Hook) timed out in (\d+)ms/,
      (time) => `It waited ${time} ms for something that never came`,
    ],
    [
      /^(\S+) is not defined/,
      (name) => `The test uses ${name}, and no script declares that name at its top level`,
    ],
    [
      /^(?:\(?\d, )?(?:_\w+\.|\(intermediate value\)\.)?(\S+?)\)? is not a (function|constructor)/,
      (name, kind) =>
        `The test calls ${name}, but the script has no such ${kind === 'function' ? kind : 'class'}. Check its name`,
    ],
    [
      /^Cannot (?:read|set) properties of null/,
      () => 'The test looked for something, and got null',
    ],
    [
      /^Cannot read properties of undefined \(reading '(.*)'\)/,
      (name) => `The test needed something with .${name}, and got undefined`,
    ],
    [
      /^expected (.*) to have a length of (\d+) but got (\d+)/s,
      (_, due, seen) =>
        `There should be ${due}, but there ${seen === '1' ? 'was' : 'were'} ${seen}`,
    ],
    [/^expected .* to throw (?:an )?error$/s, () => 'It should throw an error, but it did not'],
    [
      /^expected .* to throw error (?:including|matching) (.*) but got (.*)/s,
      (due, seen) => `Its error should mention ${due}, but said ${seen}`,
    ],
    [
      /^expected "(.*)" to be called with arguments: \[ ?(.*?) ?\]\s*(?:Received:|Number of calls)(.*)/s,
      (name, due, calls) => `${name} should be called with ${due}, but ${callsIn(calls)}`,
    ],
    [
      /^expected "(.*)" to be called (at least once|once|\d+ times)(?:, but got (\d+))?/,
      (name, due, seen = '0') => `${name} should be called ${due}, but was called ${seen} times`,
    ],
    [
      /^expected "(.*)" to not be called at all, but actually been called (\d+)/,
      (name, seen) => `${name} should not be called, but was called ${seen} times`,
    ],
    [
      /^expected (.*) to be (truthy|falsy)$/s,
      (seen, due) => `The result should be ${due === 'truthy'}, but it was ${seen}`,
    ],
    [
      COMPARISON,
      (seen, to, verb, due) =>
        `The result should ${to === 'to' ? '' : 'not '}be ${VERBS[verb]}${due}, but it was ${seen}`,
    ],
  ];
  for (const [form, reword] of forms) {
    const parts = form.exec(message);
    if (parts) return reword(...parts.slice(1)).replace(/\+0\b/g, '0');
  }
  return message.replace(/^expect\(.*\)\n\n/, '').replace(/([^\s.:,])\s*\n\s*(?=[A-Z])/g, '$1. ');
}

/** Vitest lists each call as a difference from the expected one. This keeps what was received. */
function callsIn(listing: string): string {
  const calls = listing
    .split(/^ +\d+\w\w \S+ call:$/m)
    .slice(1)
    .map((call) =>
      call
        .replace(/^-.*|^\+|Number of calls.*/gm, '')
        .replace(/\s+/g, ' ')
        .replace(/^ ?\[ ?|,? ?\] ?$/g, ''),
    );
  return calls.length > 0
    ? `was called with ${calls.slice(0, 3).join(', then with ')}`
    : 'was never called';
}

/** A text or a regular expression from a test, as a student should read it. */
export function patternWords(pattern: unknown): string {
  if (!(pattern instanceof RegExp)) return String(pattern);
  // What may or may not come beside the text is left out.
  const text = pattern.source.replace(/\(\?<?!.*?\)|\\b|^\^|(?<!\\)\$$/g, '');
  return /(?<!\\)[[(|*+?{]|\\\w/.test(text) ? `text like ${pattern}` : text.replace(/\\(.)/g, '$1');
}

/** For a query of Testing Library that failed. Any other message is left as it is. */
export function wordsForQuery(message: string, container: Element): string {
  const [first] = message.split('\n');
  const wanted = (text: string): string => {
    const [, source, flags] = /^`?\/(.*)\/(\w*)`?$/.exec(text) ?? [];
    return `"${source ? patternWords(new RegExp(source, flags)) : text.replace(/^"(.*)"$/, '$1')}"`;
  };
  const found = (what: string, elements: Iterable<Element>, nameOf = labelOf): string => {
    const names = Array.from(elements, nameOf)
      .filter(Boolean)
      .slice(0, 5)
      .map((name) => `"${name}"`);
    return names.length > 0 ? ` ${what} ${names.join(', ')}.` : '';
  };
  const isMany = first.startsWith('Found multiple');
  const [, role, name] = /role[ =]"(.+?)"(?: and name (.*))?/.exec(first) ?? [];
  const [, kind, text] =
    /(label|placeholder|alt|display|title|text|by)\b[^:]*: (.+?)(?:\. This could be.*|, however.*| \(normalized.*|\.)?$/.exec(
      first,
    ) ?? [];
  if (!/^(Unable to find|Found (multiple|a label))/.test(first) || !(role || kind)) return message;

  if (first.startsWith('Found a label')) {
    return `The label ${wanted(text)} belongs to no field. Its "for" should be the field's id.`;
  }
  const phrase =
    {
      label: 'field with the label',
      by: 'element with',
      alt: 'picture with the alt text',
      display: 'field with the value',
    }[kind] ?? `element with the ${kind}`;
  const thing = role
    ? nounForRole(role) + (name ? ` named ${wanted(name)}` : '')
    : `${phrase} ${kind === 'by' ? text : wanted(text)}`;
  if (isMany) return `The page should have one ${thing}, but it has several.`;
  const within = container as HTMLElement;
  const isHidden = role && !name && queryAllByRole(within, role, { hidden: true }).length > 0;
  const seen = isHidden
    ? ' One is there, but hidden.'
    : (role && found('It has', queryAllByRole(within, role))) ||
      (kind === 'label' && found('Its labels are', within.querySelectorAll('label'), textOf)) ||
      (!role || role === 'listitem' ? found('It reads', [within], textOf) : '');
  return `The page has no ${thing}.${seen}`;
}
