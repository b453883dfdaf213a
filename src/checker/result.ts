import type { Assignment } from './assignment.ts';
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
  rule: Rule;
  problem: Problem;
  /** Further lines of the file that have the same problem. */
  alsoAt: number[];
}

/** All that was found out about one hand-in. */
export class Result {
  readonly path: string;
  readonly assignment: Assignment;
  /** The page that was played, or that a marker would open first. */
  page?: string;
  /** The scripts that were loaded, if they came without a page. */
  scripts?: string[];
  screenshot?: Uint8Array;
  /** The lines of the behaviour that the judge saw hold. */
  linesMet: string[] = [];
  /** Set when a score would be a guess, so that the hand-in is left to the teacher. */
  undecided = false;
  readonly #found = new Remarks();
  readonly #noted = new Remarks();
  readonly #unrun = new Set<Rule>();

  constructor(path: string, assignment: Assignment) {
    this.path = path;
    this.assignment = assignment;
  }

  get findings(): Remark[] {
    return this.#found.sorted();
  }

  get notes(): Remark[] {
    return this.#noted.sorted();
  }

  get notRun(): Rule[] {
    return RULES.filter((rule) => this.#unrun.has(rule));
  }

  get passed(): boolean {
    return this.verdict === 'passed';
  }

  get verdict(): 'passed' | 'failed' | 'incomplete' {
    if (this.#found.rules.size > 0) return 'failed';
    return this.#unrun.size > 0 ? 'incomplete' : 'passed';
  }

  verdictOf(rule: Rule): 'passed' | 'failed' | 'not-run' {
    if (this.#found.rules.has(rule)) return 'failed';
    return this.#unrun.has(rule) || !this.applies(rule) ? 'not-run' : 'passed';
  }

  applies(rule: Rule): boolean {
    return this.assignment.rules.includes(rule);
  }

  fail(rule: Rule, problem: Problem, where: Where = {}): void {
    if (this.applies(rule)) this.#found.add(rule, problem, where);
  }

  note(rule: Rule, problem: Problem, where: Where = {}): void {
    if (this.applies(rule)) this.#noted.add(rule, problem, where);
  }

  /** A reader must not take a full score for working code, if nothing has tried it. */
  noteUnjudged(): void {
    this.#noted.add('behaviour', { code: 'not-judged' }, {});
  }

  /** For what leaves no page to check. That must be told even if its own rule does not apply. */
  failWhole(rule: Rule, problem: Problem, where?: Where): void {
    this.fail(this.applies(rule) ? rule : 'archive', problem, where);
  }

  /** A finding keeps these rules from running, so they earn no points. */
  block(rules: readonly Rule[]): void {
    for (const rule of rules) if (this.applies(rule)) this.#unrun.add(rule);
  }

  /** A tool of ours could not run these rules. That is not the student's fault: there is no score. */
  skip(rules: readonly Rule[], reason: string): void {
    const first = rules.find((rule) => this.applies(rule));
    if (!first) return;
    this.block(rules);
    this.note(first, { code: 'not-run', reason });
    this.undecided = true;
  }
}

/** Holds each problem of a file once, however many lines have it. */
class Remarks {
  readonly rules = new Set<Rule>();
  readonly #byCause = new Map<string, Remark>();

  add(rule: Rule, problem: Problem, where: Where): void {
    const { file, line } = where.file === EMPTY_PAGE ? ({} as Where) : where;
    const cause = JSON.stringify([rule, problem, file]);
    const first = this.#byCause.get(cause);
    this.rules.add(rule);
    if (!first) this.#byCause.set(cause, { rule, problem, file, line, alsoAt: [] });
    else if (line && line !== (first.alsoAt.at(-1) ?? first.line)) first.alsoAt.push(line);
  }

  sorted(): Remark[] {
    return [...this.#byCause.values()].sort(
      (a, b) => RULES.indexOf(a.rule) - RULES.indexOf(b.rule),
    );
  }
}
