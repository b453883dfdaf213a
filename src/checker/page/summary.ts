// A result in words and plain data, as the page shows it.

import type { Rule } from '../remarks.ts';
import { describeRequirement, inWords, type Message } from '../reports/words.ts';
import type { Result } from '../result.ts';
import { linesOf, scoreOf, type ScoreLine } from '../score.ts';

export interface RuleSummary {
  rule: Rule;
  /** What the rule asks for. */
  words: string;
  verdict: ReturnType<Result['verdictOf']>;
  findings: Message[];
  notes: Message[];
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
  score: { points: number; outOf: number } | null;
  lines: (ScoreLine & { words: string })[];
  /** A real zip of the work, unless what was checked was one. */
  zip?: { bytes: Uint8Array<ArrayBuffer>; packed: string[]; leftOut: string[] };
}

export function summarise(result: Result): Summary {
  const { assignment } = result;
  const findings = result.findings.map(inWords);
  const notes = result.notes.map(inWords);
  return {
    verdict: result.verdict,
    page: result.page,
    scripts: result.scripts,
    caveats: notes.filter(({ rule }) => !result.applies(rule)).map(({ message }) => message),
    rules: assignment.rules.map((rule) => ({
      rule,
      words: describeRequirement(rule, assignment),
      verdict: result.verdictOf(rule),
      findings: findings.filter((one) => one.rule === rule),
      notes: notes.filter((one) => one.rule === rule),
    })),
    score: scoreOf(result),
    lines: linesOf(result).map((line) => ({
      ...line,
      words: describeRequirement(line.requirement, assignment),
    })),
  };
}
