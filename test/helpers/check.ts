import { NO_ASSIGNMENT } from '../../src/checker/assignment.ts';
import { checkHandIn } from '../../src/checker/check.ts';
import { messageFor } from '../../src/checker/reports/words.ts';
import { NoBrowser } from '../../src/checker/sandbox.ts';
import { zipped } from './hand-ins.ts';

/** With these, neither Java nor Chromium can be found. */
export const NO_PROGRAMS = { PATH: '', JAVA_HOME: '', CHROME_PATH: 'none' };

/** A validator that finds nothing, and no browser: what is left is the core. */
const BARE_TOOLS = {
  validate: async () => [],
  sandbox: { visit: () => Promise.reject(new NoBrowser('None is installed.')) },
};

export const entryOf = (name, bytes) => ({ name, size: bytes.length, read: async () => bytes });

/** A hand-in is a set of files, the bytes of a zip, or a source. */
export async function sourceOf(handIn) {
  if (Buffer.isBuffer(handIn)) return entryOf('hand-in.zip', handIn);
  const isSource = 'read' in handIn || Symbol.iterator in handIn || Symbol.asyncIterator in handIn;
  return isSource ? handIn : sourceOf(await zipped(handIn));
}

export async function check(handIn, assignment = NO_ASSIGNMENT, tools = {}) {
  const all = { ...BARE_TOOLS, ...tools };
  return (await checkHandIn('hand-in.zip', await sourceOf(handIn), assignment, all)).result;
}

/** Findings or notes in words, each as "rule file:line message". */
export const wordsOf = (remarks) =>
  remarks.map((one) => `${one.rule} ${one.file ?? ''}:${one.line ?? ''} ${messageFor(one)}`);
