import { ruleOf, teachersLine, type Assignment } from './assignment.ts';
import type { Result } from './result.ts';

export interface ScoreLine {
  requirement: string;
  /** Null until the teacher has scored the line, or if the checks could not score it. */
  points: number | null;
  outOf: number;
}

/** What the checks have earned on each requirement. */
export function linesOf(result: Result): ScoreLine[] {
  return Object.entries(result.assignment.points).map(([requirement, outOf]) => {
    const isOpen = result.undecided || teachersLine(requirement);
    return { requirement, points: isOpen ? null : earnedBy(requirement, outOf, result), outOf };
  });
}

/**
 * Their sum, without the lines that the teacher scores. Null if the assignment gives no points, or
 * if a score would be a guess.
 */
export function scoreOf(result: Result): { points: number; outOf: number } | null {
  const lines = linesOf(result);
  if (lines.length === 0 || result.undecided) return null;
  const checked = lines.filter(({ points }) => points !== null);
  const points = total(checked.map((line) => line.points!));
  return { points, outOf: total(checked.map((line) => line.outOf)) };
}

export function maximumOf({ points }: Assignment): number {
  return total(Object.values(points));
}

function earnedBy(requirement: string, outOf: number, result: Result): number {
  if (result.verdictOf('archive') === 'failed') return 0;
  const rule = ruleOf(requirement);
  if (rule !== requirement) return result.linesMet.includes(requirement) ? outOf : 0;
  const problems = result.findings.filter((one) => one.rule === rule).map((one) => one.problem);
  // Part marks are for work that was there to be checked.
  if (problems.some(({ code }) => code === 'absent') || result.notRun.includes(rule)) return 0;
  // Tests that fail for one cause share a finding, but each of them counts.
  const count = total(problems.map((one) => (one.code === 'test-failed' ? one.names.length : 1)));
  const cost = result.assignment.deduct[rule] ?? outOf;
  return Math.max(0, total([outOf, -cost * count]));
}

/** Rounded, because 0.1 + 0.2 is not 0.3. */
export function total(points: number[]): number {
  return Math.round(1e6 * points.reduce((sum, term) => sum + term, 0)) / 1e6;
}
