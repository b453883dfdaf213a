// Checks one hand-in. The command and the page both start here, each with tools of its own.

import { decodeText } from '../rules/decode.ts';
import { messageOf } from '../rules/words.ts';
import { isPlain, type Assignment } from './assignment.ts';
import type { Documents } from './documents/documents.ts';
import { Refusal, type Files, type Source } from './intake/entry.ts';
import { readHandIn, type HandIn } from './intake/intake.ts';
import { AssignmentFault } from './judge.ts';
import { play } from './play.ts';
import { read, type Found } from './read.ts';
import { RULES, blocked, finding, note, skipped, withSources, type Remark } from './remarks.ts';
import { Result } from './result.ts';
import type { Sandbox } from './sandbox.ts';
import type { Validator } from './validator.ts';

export interface Tools {
  validate: Validator;
  sandbox: Sandbox;
  /** Runs the parsers, which some files would keep busy for hours, and throws if time is up. */
  limitTime?<Value>(work: () => Value, files: Files): Promise<Value>;
}

export interface Checked {
  result: Result;
  /** Under the paths that the result uses. None if the hand-in could not be opened. */
  files: Files;
  /** The documents that were marked, if there was a page or a script to mark. */
  work?: Documents;
}

const AFTER_ARCHIVE = RULES.filter((rule) => rule !== 'archive');

export async function checkHandIn(
  path: string,
  source: Source,
  assignment: Assignment,
  { validate, sandbox, limitTime = async (work) => work() }: Tools,
): Promise<Checked> {
  await prepare(assignment, sandbox);
  let result = new Result(path, assignment);
  // A reader must not take a full score for working code, if nothing has tried it.
  if (!assignment.judge && !isPlain(assignment)) {
    result = result.with([note('behaviour', { code: 'not-judged' })]);
  }
  let handIn: HandIn = { files: new Map() };
  let found: Found;
  try {
    handIn = await readHandIn(source);
    found = await limitTime(() => read(handIn, assignment), handIn.files);
  } catch (error) {
    found = { remarks: whyUnread(error), texts: [] };
  }
  const { files, innerZip } = handIn;
  const { reading, remarks, texts, page, scripts } = found;
  const quoting = (some: Remark[]): Remark[] =>
    withSources(some, (file) => decodeText(files.get(file) ?? new Uint8Array()));
  if (innerZip) remarks.unshift(note('archive', { code: 'inner-zip', name: innerZip }));
  result = result.with(quoting(remarks), { page, scripts });

  if (!reading) {
    const isUnrun = AFTER_ARCHIVE.filter(
      (rule) => result.verdictOf(rule) !== 'failed' || rule in assignment.deduct,
    );
    return { result: result.with(isUnrun.map(blocked)), files };
  }
  const validated = await validate(texts, assignment.htmlWarnings).catch((error) => [
    skipped('html', messageOf(error)),
    skipped('css', messageOf(error)),
  ]);
  const { remarks: played, ...facts } = await play(reading, assignment, sandbox, result.findings);
  return {
    result: result.with([...validated, ...quoting(played)], facts),
    files,
    work: reading.work,
  };
}

/** Throws if the assignment's judge is at fault. If only a tool is, that shows as a rule not run. */
export async function prepare({ judge }: Assignment, sandbox: Sandbox): Promise<void> {
  await judge?.prepare?.(sandbox).catch((error) => {
    if (error instanceof AssignmentFault) throw error;
  });
}

function whyUnread(error: unknown): Remark[] {
  if (error instanceof Refusal) return [finding('archive', error.problem)];
  const reason = `its files could not be read: ${messageOf(error)}`;
  return AFTER_ARCHIVE.map((rule) => skipped(rule, reason));
}
