// Points out hand-ins that are the same as each other, or as the model answers. It only writes
// notes: two short, honest answers can be alike, and what to make of it is the teacher's to say.

import { createHash } from 'node:crypto';
import { decodeText } from '../../rules/decode.ts';
import { isCode, mediaType } from '../../shared/media-type.ts';
import { noteOf, type Message } from '../class/mark.ts';
import type { Submission } from '../class/submissions.ts';
import type { Files } from '../intake/entry.ts';
import { readHandIn } from '../intake/intake.ts';
import { nameOfStudent } from '../reports/text.ts';

/** A shorter script could be anyone's. */
const LEAST_SCRIPT_LENGTH = 200;
const OTHERS_NAMED = 3;

export class CopyFinder {
  readonly #modelScripts = new Set<string>();
  readonly #fingerprints = new Map<Submission, string>();
  readonly #withModelScript = new Set<Submission>();

  /** `modelAnswers` are zips. */
  static async create(modelAnswers: Uint8Array[]): Promise<CopyFinder> {
    const finder = new CopyFinder();
    for (const zip of modelAnswers) {
      const { files } = await readHandIn({
        name: 'model.zip',
        size: zip.length,
        read: async () => zip,
      });
      for (const script of scriptsIn(files)) finder.#modelScripts.add(script);
    }
    return finder;
  }

  /** Keeps only a fingerprint, which ignores the files' names, their spacing and the pictures. */
  add(submission: Submission, files: Files): void {
    const texts = textsIn(files).map(([, text]) => fingerprintOf(text));
    if (texts.length > 0) this.#fingerprints.set(submission, fingerprintOf(texts.sort().join()));
    if (scriptsIn(files).some((script) => this.#modelScripts.has(script))) {
      this.#withModelScript.add(submission);
    }
  }

  notesOn(submission: Submission): Message[] {
    const notes: Message[] = [];
    if (this.#withModelScript.has(submission)) {
      notes.push(
        noteOf('model-answer', 'Its script is that of the model answer from Parlour Games.'),
      );
    }
    const others = [...this.#fingerprints]
      .filter(
        ([other, print]) => other !== submission && print === this.#fingerprints.get(submission),
      )
      .map(([{ student, path }]) => `"${student ? nameOfStudent(student) : path}"`)
      .sort();
    if (others.length > 0) {
      const more = others.length > OTHERS_NAMED ? ` and ${others.length - OTHERS_NAMED} more` : '';
      const names = others.slice(0, OTHERS_NAMED).join(', ') + more;
      notes.push(
        noteOf('identical', `Its HTML, CSS and scripts are identical to those of ${names}.`),
      );
    }
    return notes;
  }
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
