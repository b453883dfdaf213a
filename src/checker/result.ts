import type { Assignment } from './assignment.ts';
import { RULES, merged, type Remark, type Rule } from './remarks.ts';
import type { Screenshots } from './sandbox.ts';

type Facts = Pick<Result, 'page' | 'scripts' | 'screenshots' | 'linesMet'>;

/** These say nothing of the work: the teacher has to look. */
const DOUBTS = [
  'no-such-path',
  'unreadable',
  'several-hand-ins',
  'class-download',
  'over-limit',
  'fallback',
];

/** All that was found out about one hand-in. It never changes: `with` makes a new one. */
export class Result {
  readonly path: string;
  readonly assignment: Assignment;
  readonly remarks: Remark[] = [];
  /** The page that was played, or that a marker would open first. */
  readonly page?: string;
  /** The scripts that were loaded, if they came without a page. */
  readonly scripts?: string[];
  readonly screenshots?: Screenshots;
  /** The lines of the behaviour that the judge saw hold. */
  readonly linesMet: string[] = [];

  constructor(path: string, assignment: Assignment) {
    this.path = path;
    this.assignment = assignment;
  }

  /** Remarks under a rule that the assignment does not have are left out. */
  with(added: Remark[], facts: Partial<Facts> = {}): Result {
    const kept = added.filter(
      ({ rule, problem }) => this.applies(rule) || problem.code === 'not-judged',
    );
    const remarks = merged([...this.remarks, ...kept]);
    return Object.assign(new Result(this.path, this.assignment), this, facts, { remarks });
  }

  get findings(): Remark[] {
    return this.#ofKind('finding');
  }

  /** A reason that kept several rules from running is told once. */
  get notes(): Remark[] {
    const reasons = this.#ofKind('skipped').map(
      (one) => [JSON.stringify(one.problem), one] as const,
    );
    return merged([...new Map(reasons.reverse()).values(), ...this.#ofKind('note')]);
  }

  get notRun(): Rule[] {
    const remarks = [...this.#ofKind('blocked'), ...this.#ofKind('skipped')];
    return RULES.filter((rule) => remarks.some((remark) => remark.rule === rule));
  }

  /** Whether a score would be a guess, so that the hand-in is left to the teacher. */
  get undecided(): boolean {
    return this.remarks.some(
      ({ kind, problem }) => kind === 'skipped' || DOUBTS.includes(problem.code),
    );
  }

  get passed(): boolean {
    return this.verdict === 'passed';
  }

  get verdict(): 'passed' | 'failed' | 'incomplete' {
    if (this.findings.length > 0) return 'failed';
    return this.notRun.length > 0 ? 'incomplete' : 'passed';
  }

  verdictOf(rule: Rule): 'passed' | 'failed' | 'not-run' {
    if (this.findings.some((finding) => finding.rule === rule)) return 'failed';
    return this.notRun.includes(rule) || !this.applies(rule) ? 'not-run' : 'passed';
  }

  applies(rule: Rule): boolean {
    return this.assignment.rules.includes(rule);
  }

  #ofKind(kind: Remark['kind']): Remark[] {
    return this.remarks.filter((remark) => remark.kind === kind);
  }
}
