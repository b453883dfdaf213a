// A result in words and plain data, as the page shows it.

import { decodeText } from '../../rules/decode.ts';
import { shortened } from '../../rules/words.ts';
import type { Checked } from '../check.ts';
import { describeRequirement, wordsFor } from '../reports/words.ts';
import type { Remark, Result, Rule } from '../result.ts';
import { scoreOf } from '../score.ts';

export interface SourceLine {
  number: number;
  text: string;
}

export interface Comment {
  words: string;
  file?: string;
  /** The first line that has the problem. */
  source?: SourceLine;
  alsoAt: number[];
}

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
    lines: { words: string; points: number; outOf: number }[];
  };
  /** A real zip of what was checked, unless that was one. */
  zip?: Uint8Array<ArrayBuffer>;
}

export function summarise({ result, files }: Checked): Summary {
  const linesByFile = new Map<string, string[]>();
  const sourceAt = (file = '', number = 0): SourceLine | undefined => {
    if (!number || !files.has(file)) return undefined;
    if (!linesByFile.has(file)) {
      linesByFile.set(file, decodeText(files.get(file)!).split(/\r\n?|\n/));
    }
    return { number, text: shortened(linesByFile.get(file)![number - 1]?.trim() ?? '', 240) };
  };
  const commentsOn = (rule: Rule, remarks: Remark[]): Comment[] =>
    remarks
      .filter((remark) => remark.rule === rule)
      .map(({ problem, file, line, alsoAt }) => ({
        words: wordsFor(problem),
        file,
        source: sourceAt(file, line),
        alsoAt,
      }));

  const score = scoreOf(result);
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
    score: score
      ? {
          ...score,
          lines: score.lines.map((line) => ({
            ...line,
            words: describeRequirement(line.requirement, result.assignment),
          })),
        }
      : undefined,
  };
}
