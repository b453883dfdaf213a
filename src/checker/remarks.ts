// What a rule returns: its remarks on a hand-in.

import { shortened } from '../rules/words.ts';
import type { Problem } from './problem.ts';

export const RULES = [
  'archive',
  'files',
  'inline-style',
  'html',
  'css',
  'script',
  'behaviour',
] as const;
export type Rule = (typeof RULES)[number];

/** The page that scripts are loaded into when they come without one. No remark names it. */
export const EMPTY_PAGE = 'parlour-empty-page.html';

export interface Where {
  file?: string;
  line?: number;
}

export interface Remark extends Where {
  kind: 'finding' | 'note' | 'blocked' | 'skipped';
  rule: Rule;
  problem: Problem;
  /** Further lines of the file that have the same problem. */
  alsoAt: number[];
  /** The student's own line. */
  source?: string;
}

/** Fails the rule. */
export function finding(rule: Rule, problem: Problem, { file, line }: Where = {}): Remark {
  const where = file === EMPTY_PAGE ? {} : { file, line };
  return { kind: 'finding', rule, problem, ...where, alsoAt: [] };
}

/** Fails nothing. */
export function note(rule: Rule, problem: Problem, where?: Where): Remark {
  return { ...finding(rule, problem, where), kind: 'note' };
}

/** A finding keeps this rule from running, so it earns no points. */
export function blocked(rule: Rule): Remark {
  return { ...finding(rule, { code: 'not-run', reason: 'of another finding.' }), kind: 'blocked' };
}

/** The checker could not run this rule. That is not the student's fault, so there is no score. */
export function skipped(rule: Rule, reason: string): Remark {
  return { ...finding(rule, { code: 'not-run', reason }), kind: 'skipped' };
}

export function hasFinding(remarks: Remark[], ...rules: Rule[]): boolean {
  return remarks.some(({ kind, rule }) => kind === 'finding' && rules.includes(rule));
}

/** Each problem of a file once, however many lines have it, in the order of the rules. */
export function merged(remarks: Remark[]): Remark[] {
  const byCause = new Map<string, Remark>();
  for (const remark of remarks) {
    const { kind, rule, problem, file, line, alsoAt } = remark;
    const cause = JSON.stringify([kind, rule, problem, file]);
    const first = byCause.get(cause);
    if (!first) byCause.set(cause, { ...remark, alsoAt: [...alsoAt] });
    else if (line && line !== (first.alsoAt.at(-1) ?? first.line)) first.alsoAt.push(line);
  }
  return [...byCause.values()].sort((a, b) => RULES.indexOf(a.rule) - RULES.indexOf(b.rule));
}

/** Gives each remark the line that it is about. */
export function withSources(remarks: Remark[], textOf: (file: string) => string): Remark[] {
  const lines = new Map<string, string[]>();
  return remarks.map((remark) => {
    const { file, line } = remark;
    if (!file || !line) return remark;
    if (!lines.has(file)) lines.set(file, textOf(file).split(/\r\n?|\n/));
    return { ...remark, source: shortened(lines.get(file)![line - 1]?.trim() ?? '', 160) };
  });
}
