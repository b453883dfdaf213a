// Chooses, from all that one student has in a download, the files that are the work.

import { decodeText } from '../../rules/decode.ts';
import { isCode, mediaType } from '../../shared/media-type.ts';
import type { Entries, Entry } from '../intake/entry.ts';
import { MEGABYTE } from '../intake/limits.ts';
import { isArchiveName, unescaped } from '../intake/names.ts';
import { doubtAboutWork, type Hold } from './hold.ts';
import type { Placement, System } from './layouts.ts';

export type Placed = Placement & { entry: Entry; path: string };

export interface Work {
  files: Placed[];
  /** The files, under the names that the student gave them. */
  entries: Entries;
  time?: number;
  earlierAttempts: number;
  hold?: Hold;
}

/** Canvas adds this to a name that the student has used before: style-1.min.css, index-UUID.html. */
const CANVAS_SUFFIX = /-(\d+|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})(?=(\.[a-z][a-z\d]*)*\.\w*$)/i;

/** `required` are the names of files that the assignment asks for. */
export function workOf(all: Placed[], system: System, required: string[]): Work {
  // An attempt that holds only a comment replaces nothing.
  const uploads = all.filter(({ original }) => original);
  if (uploads.length > 0) {
    return system === 'Canvas' ? lastUploads(uploads, required) : lastAttempt(uploads);
  }
  const hold = doubtAboutWork('No file was handed in. The report shows any text or link.');
  return { files: [], entries: [], earlierAttempts: 0, hold };
}

function lastAttempt(uploads: Placed[]): Work {
  const earlierAttempts = new Set(uploads.map(({ attempt }) => attempt)).size - 1;
  if (earlierAttempts > 0 && uploads.some(({ time }) => time === undefined)) {
    return {
      files: uploads,
      entries: uploads.map((file) => ({ ...file.entry, name: `${file.attempt}/${file.original}` })),
      earlierAttempts: 0,
      hold: doubtAboutWork('It has several sets of files, and it is not clear which one counts.'),
    };
  }
  const inOrder = uploads.toSorted((a, b) => (a.time ?? 0) - (b.time ?? 0));
  const { attempt, time } = inOrder.at(-1)!;
  const last = inOrder.filter((file) => file.attempt === attempt);
  if (replaces(last, inOrder.slice(0, -last.length))) {
    return { files: last, entries: last.map(entryOf), time, earlierAttempts };
  }
  const files = [...new Map(inOrder.map((file) => [file.original, file])).values()];
  const hold = doubtAboutWork(
    'The last attempt has only part of the work. The report is for all the attempts together.',
  );
  return { files, entries: files.map(entryOf), time, earlierAttempts: 0, hold };
}

/** Whether an attempt is the whole work again, and not just a forgotten or corrected file. */
function replaces(last: Placed[], earlier: Placed[]): boolean {
  const isArchive = ({ path }: Placed): boolean => isArchiveName(path);
  if (last.some(isArchive)) return true;
  if (last.length === 1 && earlier.some(isArchive)) return false;
  const types = new Set(last.map(({ path }) => mediaType(path)));
  return earlier.every(({ path }) => !isCode(path) || types.has(mediaType(path)));
}

function entryOf({ entry, original }: Placed): Entry {
  return { ...entry, name: original! };
}

/** Canvas's download has only the last attempt, but two downloads may be unpacked into one folder. */
function lastUploads(uploads: Placed[], required: string[]): Work {
  const nameOf = ({ original }: Placed): string => {
    const name = original!.replace(CANVAS_SUFFIX, '');
    return isArchiveName(name) || required.includes(name) ? name : original!;
  };
  const inOrder = uploads.toSorted((a, b) => a.upload! - b.upload!);
  const files = [...new Map(inOrder.map((file) => [nameOf(file), file])).values()];
  return {
    files,
    entries: { [Symbol.asyncIterator]: () => withOwnNames(files.map(entryOf), required) },
    earlierAttempts: files.length < uploads.length ? 1 : 0,
  };
}

/** Takes Canvas's suffix off "style-1.css", if the assignment or the code asks for "style.css". */
async function* withOwnNames(entries: Entry[], required: string[]): AsyncGenerator<Entry> {
  const names = new Set(entries.map(({ name }) => name));
  let text = [...required, 'index.html'].join('\n');
  for (const entry of entries.some(({ name }) => CANVAS_SUFFIX.test(name)) ? entries : []) {
    if (isCode(entry.name) && text.length < MEGABYTE) text += unescaped(await readText(entry));
  }
  for (const entry of entries) {
    const plain = entry.name.replace(CANVAS_SUFFIX, '');
    const hasUuid = entry.name.length - plain.length > 36;
    const isAsked = text.includes(plain) && !text.includes(entry.name);
    const isRenamed = !names.has(plain) && (hasUuid || isAsked);
    if (isRenamed) names.add(plain);
    yield isRenamed ? { ...entry, name: plain } : entry;
  }
}

/** A file that is too large or damaged counts as empty here. Checking the work names the fault. */
export async function readText(entry: Entry): Promise<string> {
  return entry.size > MEGABYTE || entry.isLink ? '' : entry.read().then(decodeText, () => '');
}
