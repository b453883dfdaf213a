import { plural } from '../../rules/words.ts';
import type { Remark, Result, Student } from '../result.ts';
import { scoreOf } from '../score.ts';
import { describe } from './words.ts';

const REMARKS_SHOWN = 30;

/** The report for the terminal, line by line. */
export function toLines(results: Result[]): string[] {
  const lines = results.flatMap((result) => {
    const { path, verdict, findings, notes, notRun } = result;
    const facts = factsOf(result);
    return [
      `${verdict.toUpperCase()}  ${path}`,
      ...(facts.length > 0 ? [`  ${facts.join('; ')}`] : []),
      ...listed('  ', findings),
      ...(notRun.length > 0 ? [`  not run: ${notRun.join(', ')}`] : []),
      ...listed('  note, ', notes),
    ];
  });
  return [...lines, '', summary(results), ...doubtsAboutTime(results)];
}

/** These could be missed among the notes of a whole class. */
function doubtsAboutTime(results: Result[]): string[] {
  const count = (code: string): number =>
    results.filter(({ notes }) => notes.some(({ problem }) => problem.code === code)).length;
  const [flagged, timeless] = [count('late-flag-only'), count('no-time')];
  return [
    flagged > 0 &&
      `The download flags ${flagged} as late, but gives no times. No points were taken off.`,
    timeless > 0 &&
      `There is no time of handing in for ${timeless}, so their lateness was not judged.`,
  ].filter((line) => line !== false);
}

export function summary(results: Result[]): string {
  const passed = results.filter((result) => result.passed).length;
  return `${passed} of ${plural(results.length, 'hand-in')} passed.`;
}

export function nameOfStudent({ id, name }: Student): string {
  return name ? `${name} (${id})` : id;
}

/** Who it was, what was played and what it earned, as far as these apply. */
export function factsOf(result: Result): string[] {
  const score = scoreOf(result);
  const hasPoints = Object.keys(result.assignment.points).length > 0;
  const wasPlayed = result.page && result.verdictOf('behaviour') !== 'not-run';
  return [
    result.student && nameOfStudent(result.student),
    score ? `${score.points} of ${score.outOf} points` : hasPoints && 'no score',
    wasPlayed && `played ${result.page}`,
  ].filter((fact) => typeof fact === 'string');
}

function listed(lead: string, remarks: Remark[]): string[] {
  const lines = remarks.slice(0, REMARKS_SHOWN).map((remark) => lead + describe(remark));
  const more = remarks.length - lines.length;
  return more > 0 ? [...lines, `${lead}and ${more} more, which --json lists`] : lines;
}
