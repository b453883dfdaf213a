// Points out hand-ins that are the same as each other, or as the model answers. It only writes
// notes: two short, honest answers can be alike, and what to make of it is the teacher's to say.

import { createHash } from 'node:crypto';
import { decodeText } from '../../rules/decode.ts';
import { isCode, mediaType } from '../../shared/media-type.ts';
import type { Files } from '../intake/entry.ts';
import { nameOfStudent } from '../reports/text.ts';
import type { Result } from '../result.ts';

/** A shorter script could be anyone's. */
const LEAST_SCRIPT_LENGTH = 200;
const OTHERS_NAMED = 3;

export class CopyFinder {
  readonly #modelScripts: Set<string>;
  readonly #byFingerprint = new Map<string, Result[]>();

  constructor(modelAnswers: Files[]) {
    this.#modelScripts = new Set(modelAnswers.flatMap(scriptsIn));
  }

  /** Keeps only a fingerprint, which ignores the files' names, their spacing and the pictures. */
  add(files: Files, result: Result): void {
    if (!result.page && !result.scripts) return;
    if (scriptsIn(files).some((script) => this.#modelScripts.has(script))) {
      result.note('archive', { code: 'model-answer' });
    }
    const texts = textsIn(files).map(([, text]) => fingerprintOf(text));
    const fingerprint = fingerprintOf(texts.sort().join());
    if (!this.#byFingerprint.has(fingerprint)) this.#byFingerprint.set(fingerprint, []);
    this.#byFingerprint.get(fingerprint)!.push(result);
  }

  noteIdentical(): void {
    for (const group of this.#byFingerprint.values()) {
      const first = group.toSorted((a, b) => (a.path < b.path ? -1 : 1)).slice(0, OTHERS_NAMED + 1);
      for (const result of group.length > 1 ? group : []) {
        const others = first
          .filter((other) => other !== result)
          .map(({ student, path }) => (student ? nameOfStudent(student) : path));
        result.note('archive', { code: 'identical', others, count: group.length - 1 });
      }
    }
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
