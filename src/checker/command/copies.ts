// Points out hand-ins that are the same as each other, or as the model answers. It only writes
// notes: two short, honest answers can be alike, and what to make of it is the teacher's to say.

import { createHash } from 'node:crypto';
import { decodeText } from '../../rules/decode.ts';
import { isCode, mediaType } from '../../shared/media-type.ts';
import { siteFile } from '../../shared/node/site.ts';
import { noteOf } from '../class/mark.ts';
import type { Submission } from '../class/submissions.ts';
import { groupBy } from '../group-by.ts';
import type { Files } from '../intake/entry.ts';
import { readHandIn } from '../intake/intake.ts';
import { nameOfStudent } from '../reports/text.ts';
import { some, type Message } from '../reports/words.ts';

/** A shorter script could be anyone's. */
const LEAST_SCRIPT_LENGTH = 200;
const MODEL_ANSWERS = ['turkey.zip', 'chip.zip', 'dots.zip'];

/** All that is kept of a hand-in. These ignore the files' names, their spacing and the pictures. */
export interface Fingerprints {
  whole?: string;
  scripts: string[];
}

export function fingerprintsOf(files: Files): Fingerprints {
  const texts = textsIn(files).map(([, text]) => fingerprintOf(text));
  const whole = texts.length > 0 ? fingerprintOf(texts.sort().join()) : undefined;
  return { whole, scripts: scriptsIn(files) };
}

/** Returns a function that gives the notes on any hand-in of this class. */
export async function findCopies(
  all: Map<Submission, Fingerprints>,
): Promise<(submission: Submission) => Message[]> {
  const modelScripts: string[] = [];
  for (const name of MODEL_ANSWERS) {
    const zip = siteFile(name);
    const { files } = await readHandIn({ name, size: zip.length, read: async () => zip });
    modelScripts.push(...scriptsIn(files));
  }
  const alike = groupBy([...all.keys()], (one) => all.get(one)!.whole);
  return (submission) => {
    const { whole, scripts } = all.get(submission)!;
    const notes: Message[] = [];
    if (scripts.some((script) => modelScripts.includes(script))) {
      notes.push(
        noteOf('model-answer', 'Its script is that of the model answer from Parlour Games.'),
      );
    }
    const others = (whole ? alike.get(whole)! : [])
      .filter((other) => other !== submission)
      .map(({ student, path }) => `"${student ? nameOfStudent(student) : path}"`);
    const words = `Its HTML, CSS and scripts are identical to those of ${some(others.sort())}.`;
    return others.length > 0 ? [...notes, noteOf('identical', words)] : notes;
  };
}

function textsIn(files: Files): [type: string, text: string][] {
  return [...files]
    .filter(([file]) => isCode(file))
    .map(([file, bytes]) => [mediaType(file), decodeText(bytes)]);
}

/** Fingerprints of the scripts, wherever they stand, and without their comments. */
function scriptsIn(files: Files): string[] {
  return textsIn(files)
    .flatMap(([type, text]) => (type === 'text/javascript' ? text : inlineScriptsOf(text)))
    .map((script) => script.replace(/\/\*[^]*?(\*\/|$)|\/\/.*/g, ''))
    .filter((script) => script.length >= LEAST_SCRIPT_LENGTH)
    .map(fingerprintOf);
}

function inlineScriptsOf(page: string): string[] {
  return Array.from(page.matchAll(/<script[^<>]*>([^]*?)(?:<\/script|$)/gi), ([, code]) => code);
}

function fingerprintOf(text: string): string {
  return createHash('sha256').update(text.replace(/\s+/g, '')).digest('base64');
}
