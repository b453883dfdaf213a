// A result in words and plain data, as the page shows it.

import { teachersLines } from '../assignment.ts';
import type { Remark, Rule } from '../remarks.ts';
import { describeRequirement, wordsFor } from '../reports/words.ts';
import type { Result } from '../result.ts';
import { scoreOf } from '../score.ts';

export type Comment = Pick<Remark, 'file' | 'line' | 'source' | 'alsoAt'> & { words: string };

export interface RuleSummary {
  rule: Rule;
  /** What the rule asks for. */
  words: string;
  verdict: ReturnType<Result['verdictOf']>;
  findings: Comment[];
  notes: Comment[];
}

export interface Summary {
  verdict: Result['verdict'];
  /** The page that a marker would open. */
  page?: string;
  /** The scripts that were run, if they came without a page. */
  scripts?: string[];
  rules: RuleSummary[];
  /** Notes on what no rule of the assignment covers. */
  caveats: string[];
  score?: {
    points: number;
    outOf: number;
    /** A line that the teacher scores has no points yet. */
    lines: { words: string; points?: number; outOf: number }[];
  };
  /** A real zip of the work, unless what was checked was one. */
  zip?: { bytes: Uint8Array<ArrayBuffer>; packed: string[]; leftOut: string[] };
}

export function summarise(result: Result): Summary {
  const commentsOn = (rule: Rule, remarks: Remark[]): Comment[] =>
    remarks
      .filter((remark) => remark.rule === rule)
      .map(({ problem, ...where }) => ({ ...where, words: wordsFor(problem) }));

  return {
    verdict: result.verdict,
    page: result.page,
    scripts: result.scripts,
    caveats: result.notes
      .filter(({ rule }) => !result.applies(rule))
      .map(({ problem }) => wordsFor(problem)),
    rules: result.assignment.rules.map((rule) => ({
      rule,
      words: describeRequirement(rule, result.assignment),
      verdict: result.verdictOf(rule),
      findings: commentsOn(rule, result.findings),
      notes: commentsOn(rule, result.notes),
    })),
    score: scoreFor(result),
  };
}

function scoreFor(result: Result): Summary['score'] {
  const { assignment } = result;
  const score = scoreOf(result);
  if (!score) return undefined;
  const checked = score.lines.map((line) => ({
    ...line,
    words: describeRequirement(line.requirement, assignment),
  }));
  const byEye = teachersLines(assignment).map(({ name, outOf }) => ({ words: name, outOf }));
  return { ...score, lines: [...checked, ...byEye] };
}
