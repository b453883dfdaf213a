import { ruleOf, type Assignment } from './assignment.ts';
import type { Result } from './result.ts';

export interface ScoreLine {
  requirement: string;
  points: number;
  outOf: number;
}

export interface Score {
  points: number;
  outOf: number;
  lines: ScoreLine[];
}

/** Null if the assignment gives no points, or if a score would be a guess. */
export function scoreOf(result: Result): Score | null {
  const lines = Object.entries(result.assignment.points).map(([requirement, outOf]) => ({
    requirement,
    points: earnedBy(requirement, outOf, result),
    outOf,
  }));
  const outOf = maximumOf(result.assignment);
  if (lines.length === 0 || result.undecided) return null;
  return { points: total(lines.map(({ points }) => points)), outOf, lines };
}

export function maximumOf({ points }: Assignment): number {
  return total(Object.values(points));
}

function earnedBy(requirement: string, outOf: number, result: Result): number {
  if (result.verdictOf('archive') === 'failed') return 0;
  const rule = ruleOf(requirement);
  if (rule !== requirement) return result.linesMet.includes(requirement) ? outOf : 0;
  const findings = result.findings.filter((finding) => finding.rule === rule);
  // Part marks are for work that was there to be checked.
  const isAbsent = findings.some(({ problem }) => problem.code === 'absent');
  if (isAbsent || result.notRun.includes(rule)) return 0;
  const cost = result.assignment.deduct[rule] ?? outOf;
  return Math.max(0, total([outOf, -cost * findings.length]));
}

/** Rounded, because 0.1 + 0.2 is not 0.3. */
export function total(points: number[]): number {
  return Math.round(1e6 * points.reduce((sum, term) => sum + term, 0)) / 1e6;
}
