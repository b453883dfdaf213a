// Checks one hand-in. The command and the page both start here, each with tools of its own.

import { messageOf } from '../rules/words.ts';
import { isPlain, type Assignment } from './assignment.ts';
import { Refusal, type Files, type Source } from './intake/entry.ts';
import { readHandIn } from './intake/intake.ts';
import { AssignmentFault } from './judge.ts';
import { play } from './play.ts';
import { read, type Reading } from './read.ts';
import { RULES, Result } from './result.ts';
import type { Sandbox } from './sandbox.ts';
import type { Validator } from './validator.ts';

export interface Tools {
  validator: Validator;
  sandbox: Sandbox;
  /** Runs the parsers, which some files would keep busy for hours, and throws if time is up. */
  limitTime?<Value>(work: () => Value): Value;
}

export interface Checked {
  result: Result;
  /** Under the paths that the result uses. None if the hand-in could not be opened. */
  files: Files;
}

const AFTER_ARCHIVE = RULES.filter((rule) => rule !== 'archive');

export async function checkHandIn(
  path: string,
  source: Source,
  assignment: Assignment,
  { validator, sandbox, limitTime = (work) => work() }: Tools,
): Promise<Checked> {
  await prepare(assignment, sandbox);
  const result = new Result(path, assignment);
  if (!assignment.judge && !isPlain(assignment)) result.noteUnjudged();
  let files: Files = new Map();
  let reading: Reading | null = null;
  try {
    const handIn = await readHandIn(source);
    files = handIn.files;
    if (handIn.innerZip) result.note('archive', { code: 'inner-zip', name: handIn.innerZip });
    reading = limitTime(() => read(handIn, result));
  } catch (error) {
    if (error instanceof Refusal) refuse(error, result);
    else result.skip(AFTER_ARCHIVE, `its files could not be read: ${messageOf(error)}`);
  }
  if (!reading) {
    result.block(
      AFTER_ARCHIVE.filter(
        (rule) => result.verdictOf(rule) !== 'failed' || rule in assignment.deduct,
      ),
    );
    return { result, files };
  }
  if (reading.texts.length > 0) {
    await validator
      .check(reading.texts, result)
      .catch((error) => result.skip(['html', 'css'], messageOf(error)));
  }
  await play(reading, sandbox, result);
  return { result, files };
}

/** Throws if the assignment's judge is at fault. If only a tool is, that shows as a rule not run. */
export async function prepare({ judge }: Assignment, sandbox: Sandbox): Promise<void> {
  await judge?.prepare?.(sandbox).catch((error) => {
    if (error instanceof AssignmentFault) throw error;
  });
}

function refuse({ problem }: Refusal, result: Result): void {
  result.fail('archive', problem);
  // These say nothing of the work: the teacher has to look.
  const doubts = ['no-such-path', 'unreadable', 'several-hand-ins', 'class-download'];
  if (doubts.includes(problem.code)) result.undecided = true;
}
