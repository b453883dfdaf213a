// What a teacher asks for, and how it is read from a JSON file. docs/assignments.md is the manual.

import { messageOf, quoted, shortened } from '../rules/words.ts';
import type { Judge } from './judge.ts';
import { RULES, type Rule } from './remarks.ts';

export interface LateStep {
  /** Infinity for a last step that has no end. */
  hours: number;
  penalty: number;
}

export interface Assignment {
  title: string;
  /** Those that apply, in the order of RULES. */
  rules: Rule[];
  /** What decides the rule `behaviour`. */
  judge?: Judge;
  /** The name of a teacher's test file. `withTests` makes the judge of it. */
  tests?: string;
  /** The name of the page to open first. */
  page?: string;
  /** Patterns that some file must match, such as "*.css". */
  files: string[];
  /** Hosts that a page may load from. */
  hosts: string[];
  /** Whether the work may need a web server, or must run from the disk. */
  opens: 'server' | 'double-click';
  htmlWarnings: 'fail' | 'note';
  cssWarnings: 'fail' | 'note';
  /** By requirement: a rule, a line of the judge such as "behaviour/alert", or "teacher/Design". */
  points: Record<string, number>;
  /** What each finding costs, for the rules that give part marks. */
  deduct: Partial<Record<Rule, number>>;
  /** Later than the last step is not accepted. Without a policy, lateness is only noted. */
  late?: LateStep[];
}

export const ASSIGNMENT_KILOBYTES = 100;
const FIELDS =
  `title rules tests judge page files hosts opens htmlWarnings cssWarnings points deduct
  late`.split(/\s+/);
const WARNINGS = ['fail', 'note'] as const;
const HOST = /^(\*\.)?[a-z\d-]+(\.[a-z\d-]+)*$/;

/** A plain check: every file counts, and there is no score. */
export const NO_ASSIGNMENT: Assignment = {
  title: 'No assignment',
  rules: RULES.filter((rule) => rule !== 'behaviour'),
  files: ['*.html', '*.css'],
  hosts: [],
  opens: 'server',
  htmlWarnings: 'fail',
  cssWarnings: 'note',
  points: {},
  deduct: {},
};

export function isPlain(assignment: Assignment): boolean {
  return assignment === NO_ASSIGNMENT;
}

export function ruleOf(requirement: string): Rule {
  return requirement.split('/')[0] as Rule;
}

/** The name of a line that the teacher scores: "Design" for "teacher/Design". */
export function teachersLine(requirement: string): string | undefined {
  return /^teacher\/(.+)/s.exec(requirement)?.[1];
}

export function teachersLines({ points }: Assignment): { name: string; outOf: number }[] {
  return Object.entries(points).flatMap(([requirement, outOf]) => {
    const name = teachersLine(requirement);
    return name ? [{ name, outOf }] : [];
  });
}

/** An error names the first mistake in the file. */
export function parseAssignment(text: string, judges?: Record<string, Judge>): Assignment {
  if (text.length > ASSIGNMENT_KILOBYTES * 1024) {
    throw new Error(`It is larger than the limit of ${ASSIGNMENT_KILOBYTES} KB.`);
  }
  if (text.trim() === '') throw new Error('It is empty.');
  return toAssignment(parseJson(text.replace(/^\uFEFF+/, '')), judges);
}

export function toAssignment(json: unknown, judges: Record<string, Judge> = {}): Assignment {
  const fields = objectOf(json, 'The assignment', FIELDS);
  const { title = 'Assignment', files = ['*.html'], hosts = [] } = fields;
  const { opens = 'server', htmlWarnings = 'fail', cssWarnings = 'note' } = fields;
  const tests = optional(fields.tests, readTestsName);
  const judge = optional(
    fields.judge,
    (name) => judges[choiceOf(name, '"judge"', Object.keys(judges))],
  );
  if (tests && judge) throw new Error('Give "tests" or a "judge", not both.');
  const rules = readRules(fields.rules, Boolean(tests ?? judge));
  // Whether the test file has these is seen once it has been run.
  const named = (form: RegExp): string[] =>
    Object.keys(Object(fields.points)).filter((name) => form.test(name));
  const lines = tests ? named(/^behaviour\//) : [...(judge?.lines.keys() ?? [])];
  const known = [...rules, ...lines, ...named(/^teacher\/\S(.*\S)?$/)];
  const points = amountsOf(fields.points, '"points"', known);
  const deduct = amountsOf(fields.deduct, '"deduct"', rules);
  const pointless = Object.keys(deduct).find((rule) => !points[rule]);
  if (pointless) {
    throw new Error(`"deduct" names "${pointless}", which has no "points" of its own.`);
  }
  return {
    title: textOf(title, '"title"'),
    rules,
    judge,
    tests,
    page: optional(fields.page, readPage),
    files: listOf(files, '"files"').map((name) => insidePath(name, 'Each of "files"')),
    hosts: listOf(hosts, '"hosts"').map(readHost),
    opens: choiceOf(opens, '"opens"', ['server', 'double-click'] as const),
    htmlWarnings: choiceOf(htmlWarnings, '"htmlWarnings"', WARNINGS),
    cssWarnings: choiceOf(cssWarnings, '"cssWarnings"', WARNINGS),
    points,
    deduct,
    late: optional(fields.late, readLatePolicy),
  };
}

function readRules(value: unknown, isJudged: boolean): Rule[] {
  const named = listOf(value === undefined ? NO_ASSIGNMENT.rules : value, '"rules"').map((rule) =>
    choiceOf(rule, 'Each of "rules"', RULES),
  );
  if (named.includes('behaviour') && !isJudged) {
    throw new Error('The rule "behaviour" needs "tests" or a "judge".');
  }
  const always = isJudged ? ['archive', 'behaviour'] : ['archive'];
  return RULES.filter((rule) => [...always, ...named].includes(rule));
}

function readTestsName(value: unknown): string {
  const name = textOf(value, '"tests"').replaceAll('\\', '/');
  const due = 'the name of a JavaScript or TypeScript file';
  return /\.[cm]?[jt]s$/i.test(name) ? name : refuse('"tests"', due, value);
}

function readPage(value: unknown): string {
  const page = insidePath(value, '"page"');
  return /^[^*]+\.html?$/i.test(page) ? page : refuse('"page"', 'the name of an HTML file', value);
}

function readHost(value: unknown): string {
  const host = textOf(value, 'Each of "hosts"').toLowerCase();
  return HOST.test(host) ? host : refuse('Each of "hosts"', 'a name like "example.org"', value);
}

function amountsOf(value: unknown = {}, what: string, names: string[]): Record<string, number> {
  return Object.fromEntries(
    Object.entries(objectOf(value, what, names)).map(([name, amount]) => [
      name.normalize('NFC'),
      amountOf(amount, `"${name}" in ${what}`),
    ]),
  );
}

function readLatePolicy(value: unknown): LateStep[] {
  const steps = listOf(value, '"late"').map((step) => {
    const { hours, penalty } = objectOf(step, 'A step of "late"', ['hours', 'penalty']);
    return {
      hours: optional(hours, (limit) => amountOf(limit, '"hours"')) ?? Infinity,
      penalty: amountOf(penalty, '"penalty"'),
    };
  });
  if (steps.some(({ hours }, i) => i > 0 && hours <= steps[i - 1].hours)) {
    throw new Error('Each step of "late" must have more "hours" than the one before.');
  }
  return steps;
}

function optional<Value>(value: unknown, read: (given: unknown) => Value): Value | undefined {
  return value === undefined ? undefined : read(value);
}

function objectOf(value: unknown, what: string, names: string[]): Record<string, unknown> {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    refuse(what, 'an object in { }', value);
  }
  const unknown = Object.keys(value).find((name) => !names.includes(name));
  if (unknown === undefined) return { ...value };
  throw new Error(`${what} cannot have ${quoted(unknown)}. It can have: ${names.join(', ')}.`);
}

function listOf(value: unknown, what: string): unknown[] {
  return Array.isArray(value) ? value : refuse(what, 'a list in [ ]', value);
}

function textOf(value: unknown, what: string): string {
  const text = typeof value === 'string' ? value.trim().normalize('NFC') : '';
  return text || refuse(what, 'some text in quotes', value);
}

function insidePath(value: unknown, what: string): string {
  const path = textOf(value, what).replaceAll('\\', '/').replace(/^\.\//, '');
  const isInside = path.split('/').every((part) => part !== '' && part !== '..');
  return isInside ? path : refuse(what, 'a file inside the hand-in', value);
}

function amountOf(value: unknown, what: string): number {
  const isAmount = typeof value === 'number' && Number.isFinite(value) && value >= 0;
  return isAmount ? value : refuse(what, 'a number, 0 or more', value);
}

function choiceOf<Choice>(value: unknown, what: string, choices: readonly Choice[]): Choice {
  const choice = choices.find((candidate) => candidate === value);
  return choice ?? refuse(what, choices.map(quoted).join(' or '), value);
}

function refuse(what: string, due: string, value: unknown): never {
  const given = value === undefined ? 'left out' : shortened(JSON.stringify(value), 60);
  throw new Error(`${what} must be ${due}, not ${given}.`);
}

/** As much of a text as is made of JSON's tokens. Not every engine says where an error is. */
const TOKENS =
  /^(?:[ \t\r\n{}[\]:]|,(?!\s*[\]}])|"(?:[^"\\\r\n]|\\["\\/bfnrtu])*"|-?\d[\d.eE+-]*|true|false|null)*/;

/** Like JSON.parse, but an error shows its line, and a name that is given twice is an error. */
function parseJson(text: string): unknown {
  const lineAt = (offset: number): number => text.slice(0, offset).split(/\r\n?|\n/).length;
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    const position = Number(/position (\d+)/.exec(messageOf(error))?.[1] ?? Infinity);
    const line = lineAt(Math.min(position, TOKENS.exec(text.trimEnd())![0].length));
    const shown = shortened(text.split(/\r\n?|\n/)[line - 1].trim(), 60);
    const help =
      'Use straight "quotes", a comma between items and none after the last, and no comments.';
    throw new Error(`It is not valid JSON at line ${line}, which reads '${shown}'. ${help}`, {
      cause: error,
    });
  }
  const openObjects: Set<string>[] = [];
  for (const match of text.matchAll(/("(?:[^"\\]|\\.)*")\s*(:)?|[{}]/g)) {
    const [token, string, colon] = match;
    if (token === '{') openObjects.push(new Set());
    if (token === '}') openObjects.pop();
    if (!colon) continue;
    const name: string = JSON.parse(string);
    const names = openObjects.at(-1)!;
    if (names.has(name)) {
      throw new Error(`${quoted(name)} is given a second time at line ${lineAt(match.index)}.`);
    }
    names.add(name);
  }
  return value;
}
