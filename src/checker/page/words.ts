import { plural } from '../../rules/words.ts';
import type { CheckState } from './controller.ts';
import type { Selection } from './job.ts';
import type { RuleSummary, Summary } from './summary.ts';

export function messageFor({ check, choice, selection }: CheckState): string {
  switch (check.phase) {
    case 'waiting':
      return choice
        ? 'Drop or choose your hand-in to check it.'
        : 'Choose an assignment to check against.';
    case 'running':
      return `Checking ${titleOf(selection!)}…`;
    case 'stopped':
      return `Not checked. ${check.reason}`;
    case 'done':
      return verdictOn(check.summary);
  }
}

function verdictOn({ verdict, rules, score }: Summary): string {
  const count = rules.flatMap(({ findings }) => findings).length;
  const words = {
    passed: 'Passed. Nothing to fix.',
    failed: `Not passed yet: ${plural(count, 'thing')} to fix.`,
    incomplete: 'No verdict: some of it could not be run here.',
  }[verdict];
  if (!score) return words;
  const byEye = score.lines.filter(({ points }) => points === undefined).map((line) => line.words);
  const rest = byEye.length > 0 ? ` Your teacher also marks: ${byEye.join(', ')}.` : '';
  return `${words}\nScore${rest && ' so far'}: ${score.points} of ${score.outOf}.${rest}`;
}

/** What was checked, so that a student can tell that it was the right thing. */
export function subjectOf({ check, selection }: CheckState): string {
  if (check.phase === 'running') return check.progress ?? '';
  if (check.phase !== 'done') return '';
  const { page, verdict, rules, caveats } = check.summary;
  const isHeldUp =
    verdict === 'failed' &&
    rules.some(({ verdict: own, notes }) => own === 'not-run' && notes.length === 0);
  const rest = isHeldUp ? ' Some rules can run only once the findings are fixed.' : '';
  const opened = page && page !== selection!.name ? ` Its page is ${page}.` : '';
  return [`Checked ${titleOf(selection!)}.${opened}${rest}`, ...caveats].join(' ');
}

function titleOf({ name, isFolder, files }: Selection): string {
  if (name === undefined) return plural(files.length, 'file');
  return isFolder ? `the folder ${name}` : name;
}

export function ruleVerdict({ verdict, findings }: RuleSummary): string {
  if (verdict === 'failed') return `${findings.length} to fix`;
  return verdict === 'passed' ? 'Passed' : 'Not run';
}

/** The name for the zip of what was checked, if there is one. */
export function zipName({ check, selection }: CheckState): string | null {
  if (check.phase !== 'done' || !check.summary.zip) return null;
  const { page, scripts } = check.summary;
  const { name, isFolder } = selection!;
  return `${isFolder ? name : (page ?? scripts![0]).replace(/^.*\/|\.\w+$/g, '')}.zip`;
}
