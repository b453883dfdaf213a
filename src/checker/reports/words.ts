// The words for each problem. They tell a beginner what is wrong, and what to do about it.

import { shortened } from '../../rules/words.ts';
import type { Assignment } from '../assignment.ts';
import { LIMITS } from '../intake/limits.ts';
import type { Problem, WordsFor } from '../problem.ts';
import type { Remark, Rule } from '../remarks.ts';

/** A finding or a note, in words. */
export interface Message extends Pick<Remark, 'rule' | 'file' | 'line' | 'source'> {
  code: string;
  message: string;
}

const LINES_LISTED = 8;
const OVER_LIMIT = {
  zipMegabytes: `It is larger than the limit of ${LIMITS.zipMegabytes} MB.`,
  unpackedMegabytes: `Unpacked, it is larger than the limit of ${LIMITS.unpackedMegabytes} MB.`,
  entries: `It has more than the limit of ${LIMITS.entries} entries.`,
};
const NOT_HTML = {
  nothing: 'The file is empty. Save the page, and hand it in again.',
  'rich-text': 'This is rich text, not HTML. Write the page in a plain text editor.',
  binary: 'This is another kind of file with the name of a page. Write it in a plain text editor.',
};
const ABSENT = {
  html: 'There is no page',
  css: 'No page loads a CSS file that has style in it',
  script: 'No page loads a script that has code in it',
};
const REQUIREMENTS: Record<Rule, string> = {
  archive: 'The hand-in opens',
  files: 'All the files are there',
  'inline-style': 'All style is in CSS files',
  html: 'The HTML is valid',
  css: 'The CSS is valid',
  script: 'The scripts start without an error',
  behaviour: 'It behaves as described',
};
const LEFT = {
  form: 'A form was sent, so the page loaded again. No submit handler called event.preventDefault() to stop that.',
  link: 'A link led away from the page. For an action, use a <button type="button">.',
  script: 'The script reloaded the page, or sent it to another address. Keep to the one page.',
};
const ACTIONS_TOLD = 8;
const KINDS: Record<string, string> = { '*.html': 'HTML file', '*.css': 'CSS file' };

/** For errors whose own words do not tell a beginner the cause. */
const HINTS: [RegExp, string][] = [
  [
    /\.toFixed is not a function/,
    "That value is no number. A field's value is text: use Number(…).",
  ],
  [/\.(json|text) is not a function/, 'Both fetch(…) and .json() need await in front.'],
  [/Assignment to constant/, 'Declare it with let, since it changes.'],
  [/is not valid JSON/, 'JSON.parse reads only JSON, such as JSON.stringify writes.'],
];

const hintOn = (message: string): string =>
  HINTS.flatMap(([form, hint]) => (form.test(message) ? ` ${hint}` : [])).join('');
const named = (name: string): string => `"${shortened(name, 120)}"`;
/** The first few items, and how many more there are. */
export const some = (items: (string | number)[], most = 3): string =>
  items.slice(0, most).join(', ') + (items.length > most ? ` and ${items.length - most} more` : '');
const warns = (subject: string): string => `The W3C CSS Validator warns about ${subject}`;

const WORDS: WordsFor<Problem> = {
  absent: ({ rule }) => `${ABSENT[rule]}, so this earns no points.`,
  'not-run': ({ reason }) => `Not run: ${reason}`,

  'no-such-path': 'There is no such file or folder.',
  'nothing-handed-in': 'It holds no files.',
  'class-download': 'This is the download of a whole class. Give it to "parlour check" by itself.',
  'empty-zip': 'It is an empty file, not a zip. Upload it again.',
  'truncated-zip': 'The zip is cut off (truncated): its end is missing. Upload it again.',
  'encrypted-zip': 'The zip is encrypted. Make it again without a password.',
  'not-a-zip': ({ format }) =>
    format ? `It is ${format}, not a zip. Make a zip of the files.` : 'It is not a zip.',
  'damaged-zip': ({ reason }) => `The zip is damaged: ${reason}. Make it again.`,
  unreadable: ({ reason }) => `It cannot be read: ${reason}`,
  'over-limit': ({ limit }) => `${OVER_LIMIT[limit]} Hand in only the files that the page needs.`,
  'entry-outside': ({ name }) => `The entry ${named(name)} points outside the hand-in.`,
  'symbolic-link': ({ name }) => `${named(name)} is a symbolic link. Hand in the file itself.`,
  'duplicate-entry': ({ name }) => `It holds two files named ${named(name)}. Keep one.`,
  compression: ({ name }) =>
    `${named(name)} has a compression that few tools open. Use standard Deflate.`,
  'inner-zip': ({ name }) => `The work was inside another zip, ${named(name)}.`,
  'several-hand-ins': ({ names }) =>
    `It looks like several hand-ins: ${some(names.map(named))}. Hand in only one version of the work.`,

  'own-disk': ({ address }) =>
    `${named(address)} is on the author's own disk, not in the hand-in. Put the file beside the page, and use only its name.`,
  'own-server': ({ address }) =>
    `${named(address)} is on the author's own computer, such as an editor's preview server. Give only the path from this file.`,
  'no-scheme': ({ address, scheme }) =>
    `${named(address)} is taken for the name of a file, which is missing. Put ${scheme} in front of it.`,
  'wrong-extension': ({ address, actual }) =>
    `${named(address)} is missing. The hand-in has ${named(actual)}: correct the extension.`,
  'no-picture': ({ address }) =>
    `${named(address)} is not a picture that browsers show. Export it as PNG, JPEG or GIF: a new name does not convert a file.`,
  'no-fragment': ({ address }) =>
    `${named(address)} leads to no place: no element of that page has the id after the #.`,
  'on-the-web': ({ address }) => `${named(address)} is on the web, not in the hand-in.`,
  'leads-outside': ({ address }) =>
    `${named(address)} leads outside the hand-in. Give the path from this file.`,
  'from-root': ({ address }) =>
    `${named(address)} starts with /, so it needs a web server, and fails by double-click. Give the path from this file.`,
  missing: ({ address }) => `${named(address)} is missing. Add the file, or correct the name.`,
  'is-folder': ({ address }) => `${named(address)} is a folder. Name the file inside it.`,
  'in-tool-folder': ({ address }) => `${named(address)} is in a tool's folder, which is not read.`,
  'letter-case': ({ address, actual }) =>
    `${named(address)} differs in letter case from the file ${named(actual)}. Spell them alike.`,
  misplaced: ({ address, actual }) =>
    `${named(address)} is missing. The hand-in has ${named(actual)}: correct the path.`,
  'required-file': ({ pattern, nearMiss }) => {
    const advice = nearMiss ? `Rename ${named(nearMiss)}, if that is the one.` : 'Add it.';
    return `There is no ${KINDS[pattern] ?? `file ${named(pattern)}`}. ${advice}`;
  },
  'css-not-linked': 'No page links a CSS file. Add <link rel="stylesheet" href="…"> to the head.',
  stray: 'No page of the work uses this file, so it is not marked.',

  'style-element': 'There is a <style> element. Move it to the CSS file.',
  'style-in-script':
    'The script writes markup that has style in it. Give it a class, and move the style to the CSS file.',
  'style-by-script': ({ how }) =>
    `The script writes style by ${how}. Give the element a class, and move the style to the CSS file.`,
  'style-property': 'The script uses .style. Where a class would do, use that.',
  'presentational-element': ({ element }) =>
    `<${element}> is presentational markup. Take it out, and do its work in the CSS file.`,
  'presentational-attribute': ({ element, attribute }) => {
    const what =
      attribute === 'style' ? 'a style attribute' : `the presentational attribute ${attribute}`;
    return `<${element}> has ${what}. Move it to the CSS file.`;
  },

  'not-html': ({ content }) => NOT_HTML[content],
  'too-deep': `Elements lie more than ${LIMITS.nesting} deep. Add the end tags that are missing.`,
  'not-utf-8': ({ encoding }) =>
    `The file is saved as ${encoding === 'windows-1252' ? 'ANSI (such as Windows-1252)' : 'UTF-16'}. Save it as UTF-8, with <meta charset="utf-8"> in its head.`,
  'wrong-charset': ({ encoding }) =>
    `The page declares the encoding ${named(encoding)}. It must be UTF-8: write <meta charset="utf-8">.`,
  'no-charset':
    'The character encoding is not declared. Put <meta charset="utf-8"> first in the head.',
  validator: ({ message, isWarning }) => (isWarning ? `Warning: ${message}` : message),
  fallback: ({ reason }) =>
    `Checked by the checking page's own validator, which finds less, so there is no score. ${reason}`,
  'empty-css':
    'The file has no rule, so the W3C CSS Validator finds no style sheet. Put the style in it.',
  'tags-in-css': 'A CSS file takes no <style> tags. Delete them, and keep what is between them.',
  'css-import': warns('@import. Copy those rules into this file.'),
  'css-variable': ({ what }) => warns(`${what}. Write the value itself.`),
  'css-vendor': ({ what }) => warns(`the vendor prefix in ${what}. Use the standard name.`),
  'css-hack': ({ what }) => warns(`${named(what)}, a trick for old browsers. Delete it.`),
  'css-deprecated': ({ what }) => warns(`${named(what)}, which is deprecated. Replace it.`),
  'css-unofficial': ({ what }) =>
    warns(`${named(what)}, which it takes for unofficial. Do without it.`),
  'css-out-of-range': ({ what }) => warns(`${named(what)}. Bring the number into range.`),
  'css-unquoted-font': ({ what }) =>
    warns(`a font name with spaces. Put ${named(what)} in quotes.`),
  'css-same-colour': ({ property }) =>
    warns(`the same colour for ${property} and the background. Change one.`),

  'syntax-error': ({ message }) => `The script has a syntax error, so none of it runs. ${message}`,
  'error-on-load': ({ message }) =>
    `The script stopped with an error as the page loaded: ${message}${hintOn(message)}`,
  'error-in-play': ({ message }) =>
    `The script stopped with an error: ${message}${hintOn(message)}`,
  'script-not-loaded': ({ script, src }) =>
    `The page does not load ${named(script)}. Add <script src="${src}"></script> at the end of its body.`,
  'no-function': ({ name, nearMiss, isLocal, unloaded }) => {
    const advice =
      (nearMiss && `The script has ${nearMiss}: spell them alike.`) ||
      (isLocal &&
        'It is inside a function or a module. Move it to the top level of a plain script.') ||
      (unloaded &&
        `It is in ${named(unloaded)}, which this page does not load. Add a <script src="…">.`);
    return `A handler calls ${shortened(name, 60)}(), and the page has no such function. ${advice || 'Write it, or correct the name.'}`;
  },
  'module-file': ({ address }) =>
    `${named(address)} is loaded as a module, which needs a web server. For a page that is opened by double-click, use a plain <script defer src="…">, with no import or export.`,
  'local-fetch': ({ address }) =>
    `The script fetches ${named(address)}, which needs a web server. For a page that is opened by double-click, put the data in a script.`,
  cookie: 'The script uses cookies, which need a web server. By double-click they are not kept.',
  'script-unavailable': ({ address }) =>
    `The page needs ${named(address)}, which the checker does not load. Its scripts were only parsed.`,
  'timed-out': 'The page timed out. Look for a loop that never ends.',
  'endless-loop': 'This loop never ends, so the page hangs. Its condition must become false.',
  'endless-alerts': 'The alerts never end. The loop round this one must be able to stop.',
  'endless-questions': 'The page keeps asking questions, so it could not be run to its end.',
  'only-parsed': ({ reason }) => `No page was opened, so scripts were only parsed. ${reason}`,
  'too-many-pages': `Only the first ${LIMITS.pagesLoaded} pages with scripts were opened. The others were parsed.`,

  'test-failed': ({ names, done, cause, hint }) => {
    const tests = `The ${names.length > 1 ? 'tests' : 'test'} ${names.map((name) => `"${name}"`).join(', ')} failed.`;
    const actions = done.length > ACTIONS_TOLD ? ['…', ...done.slice(-ACTIONS_TOLD)] : done;
    return [tests, ...actions, wordsFor(cause), ...(hint ? [wordsFor(hint)] : [])].join(' ');
  },
  unmet: ({ message }) => message,
  follows: 'The script did not run to its end, so mend the finding above first.',
  'called-at-once': ({ name, by }) =>
    `This line calls ${name} at once, and gives ${by} nothing to call later. Leave out the brackets after ${name}, or write () => ${name}(…).`,
  misspelt: ({ written, due }) => `This line has ${written}, which does nothing. Write ${due}.`,
  'left-page': ({ by }) => LEFT[by],
  judged: ({ words }) => words,
  'not-judged':
    'Behaviour was not checked: the assignment has no tests, so nothing here says that the work works.',
};

/** What a rule, or a line of the judge, asks for. */
export function describeRequirement(requirement: string, { judge }: Assignment): string {
  return (
    judge?.lines.get(requirement) ??
    REQUIREMENTS[requirement as Rule] ??
    requirement.replace(/^.*?\//, '')
  );
}

export function wordsFor(problem: Problem): string {
  const words = WORDS[problem.code];
  const text = typeof words === 'string' ? words : (words as (own: Problem) => string)(problem);
  const others = ('alsoIn' in problem && problem.alsoIn) || [];
  return others.length > 0 ? `${text} (Also in ${others.map(named).join(', ')}.)` : text;
}

/** The words, and the further lines that they hold for. */
export function messageFor({ problem, alsoAt }: Remark): string {
  if (alsoAt.length === 0) return wordsFor(problem);
  const lines = some(alsoAt, LINES_LISTED);
  return `${wordsFor(problem)} (Also at ${alsoAt.length > 1 ? 'lines' : 'line'} ${lines}.)`;
}

export function inWords(remark: Remark): Message {
  const { rule, problem, file, line, source } = remark;
  const code = problem.code === 'judged' ? problem.kind : problem.code;
  return { rule, code, message: messageFor(remark), file, line, source };
}
