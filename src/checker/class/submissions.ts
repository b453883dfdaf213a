// Splits a class into one submission for each student, and chooses the files that are their work.
// No work is read until its turn comes, so the limits are each student's own, and a large class
// takes no more memory than a small one.

import { decodeText } from '../../rules/decode.ts';
import { isCode, isPage, isScript, mediaType } from '../../shared/media-type.ts';
import { groupBy } from '../group-by.ts';
import type { Entry, Source } from '../intake/entry.ts';
import { MEGABYTE } from '../intake/limits.ts';
import {
  baseName,
  entryPath,
  isArchiveName,
  isIgnored,
  topOf,
  unescaped,
  wrappingOf,
} from '../intake/names.ts';
import { timeInStamp } from './dates.ts';
import { doubtAboutWork, type Hold } from './hold.ts';
import type { Layout, Placement, Student, System } from './layouts.ts';

export interface Submission {
  path: string;
  source: Source;
  student?: Student;
  system?: System;
  time?: number;
  earlierAttempts?: number;
  hold?: Hold;
  /** Canvas gives no time of handing in, only this. */
  isLate?: boolean;
  /** What the student typed into the system, such as a link or a comment. */
  typed?: string;
  /** The file that the feedback answers: its own name, and how the feedback's name must start. */
  answered?: Pick<Placement, 'original' | 'returnTo'>;
}

export interface Split {
  submissions: Submission[];
  /** Paths that belong to no student. */
  unplaced: string[];
}

type Placed = Placement & { entry: Entry; path: string };

/** The `files` that count. In its `source` they have the names that the student gave them. */
type Work = Pick<Submission, 'source' | 'time' | 'earlierAttempts' | 'hold'> & { files: Placed[] };

/** Canvas adds this to a name that the student has used before: style-1.min.css, index-UUID.html. */
const CANVAS_SUFFIX = /-(\d+|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})(?=(\.[a-z][a-z\d]*)*\.\w*$)/i;
/** What Brightspace and Sakai add for the teacher. */
const SUMMARY = /(^|\/)(index\.html|grades\.(csv|xlsx?))$/;

/** `required` are the names of files that the assignment asks for. */
export async function splitDownload(
  path: string,
  entries: Entry[],
  layout: Layout,
  required: string[],
): Promise<Split> {
  const placed: Placed[] = [];
  const unplaced: string[] = [];
  for (const entry of entries) {
    const name = entryPath(entry);
    const placement = layout.place(name);
    if (/(^|\/)(__MACOSX\/|\._)/.test(name)) continue;
    if (placement) placed.push({ ...placement, entry, path: name });
    else if (!name.endsWith('/') && !isIgnored(name) && !SUMMARY.test(name)) unplaced.push(name);
  }
  const submissions: Submission[] = [];
  for (const files of groupBy(placed, ({ key, student }) => key ?? student.id).values()) {
    submissions.push(await submissionOf(path, files, layout.system, required));
  }
  return {
    submissions: submissions.sort(byPath),
    unplaced: unplaced.map((name) => inside(path, name)),
  };
}

async function submissionOf(
  download: string,
  all: Placed[],
  system: System,
  required: string[],
): Promise<Submission> {
  const { files, ...work } = workOf(all, system, required);
  const textsOf = (isWanted: (file: Placed) => unknown): Promise<string[]> =>
    Promise.all(all.filter(isWanted).map(({ entry }) => readText(entry)));
  const typed = await textsOf(({ isTyped }) => isTyped);
  const [stamp = ''] = await textsOf(({ path }) => path.endsWith(')/timestamp.txt'));
  // Blackboard's receipt has the name, and a user name that may itself hold an underscore.
  const receipt = system === 'Blackboard' && /^\w+: (.+) \((.+)\)\s*$/m.exec(typed[0] ?? '');
  const [answered = all[0]] = [isPage, isArchiveName, isScript, Boolean].flatMap((isKind) =>
    files.filter(({ path }) => isKind(path)),
  );
  return {
    ...work,
    path: inside(download, sharedStart((files.length > 0 ? files : all).map(({ path }) => path))),
    student: receipt ? { id: receipt[2], name: receipt[1] } : all[0].student,
    system,
    time: work.time ?? timeInStamp(stamp),
    isLate: system === 'Canvas' ? answered.isLate : undefined,
    typed: typed.map(wordsIn).join(' ').trim(),
    answered: { original: answered.original, returnTo: answered.returnTo },
  };
}

function workOf(all: Placed[], system: System, required: string[]): Work {
  // An attempt that holds only a comment replaces nothing.
  const uploads = all.filter(({ original }) => original);
  if (uploads.length > 0) {
    return system === 'Canvas' ? lastUploads(uploads, required) : lastAttempt(uploads);
  }
  const hold = doubtAboutWork('No file was handed in. The report shows any text or link.');
  return { files: [], source: [], hold };
}

function lastAttempt(uploads: Placed[]): Work {
  const earlierAttempts = new Set(uploads.map(({ attempt }) => attempt)).size - 1;
  if (earlierAttempts > 0 && uploads.some(({ time }) => time === undefined)) {
    return {
      files: uploads,
      source: uploads.map((file) => ({ ...file.entry, name: `${file.attempt}/${file.original}` })),
      hold: doubtAboutWork('It has several sets of files, and it is not clear which one counts.'),
    };
  }
  const inOrder = uploads.toSorted((a, b) => (a.time ?? 0) - (b.time ?? 0));
  const { attempt, time } = inOrder.at(-1)!;
  const last = inOrder.filter((file) => file.attempt === attempt);
  if (replaces(last, inOrder.slice(0, -last.length))) {
    return { files: last, source: last.map(entryOf), time, earlierAttempts };
  }
  const files = [...new Map(inOrder.map((file) => [file.original, file])).values()];
  const hold = doubtAboutWork(
    'The last attempt has only part of the work. The report is for all the attempts together.',
  );
  return { files, source: files.map(entryOf), time, hold };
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
    source: { [Symbol.asyncIterator]: () => withOwnNames(files.map(entryOf), required) },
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
async function readText(entry: Entry): Promise<string> {
  return entry.size > MEGABYTE || entry.isLink ? '' : entry.read().then(decodeText, () => '');
}

/** The words and links of a text entry, or the comments in one of Blackboard's receipts. */
function wordsIn(entry: string): string {
  return entry
    .replace(/^\s*Name: [^]*?(?=^(Submission Field|Comments):|$(?![^]))|^Files:[^]*/gm, '')
    .replace(/^(Submission Field|Comments):\s*There (is|are) no student.*/gm, '')
    .replace(/<(head|script|style)\b[^]*?(<\/\1>|$)/gi, '')
    .replace(/<[^<>]*>/g, (tag) => ` ${/\shref="([^"]*)/.exec(tag)?.[1] ?? ''} `)
    .replace(/(\s|&nbsp;)+/g, ' ');
}

/**
 * Each file or folder at the top is one hand-in, and its name stands for the student. Returns none
 * if all of it is one student's work.
 */
export function splitEach(path: string, entries: Entry[], required: string[]): Submission[] {
  const named = entries.map((entry) => ({ ...entry, name: entryPath(entry) }));
  const files = named
    .map(({ name }) => name)
    .filter((name) => !isIgnored(name) && !name.endsWith('/'));
  let wrapping = wrappingOf(files);
  const inner = files.map((name) => name.slice(wrapping.length));
  if (isOneWork(inner, required)) {
    if (!wrapping) return [];
    wrapping = wrapping.replace(/[^/]*\/$/, '');
  }
  const topIn = ({ name }: Entry): string =>
    name.startsWith(wrapping) ? topOf(name.slice(wrapping.length)) : '';
  const handIns = [...groupBy(named, topIn)].filter(([top]) => top && !isIgnored(top));
  return Array.from(handIns, ([top, own]) => ({
    path: inside(path, wrapping + top.replace(/\/$/, '')),
    source: top.endsWith('/') ? own : own[0],
    student: studentNamedBy(top),
  })).sort(byPath);
}

/** Whether these are the files of one student, and not a file or a folder for each student. */
function isOneWork(paths: string[], required: string[]): boolean {
  const isMain = (path: string): boolean => isPage(path) || required.includes(baseName(path));
  const works = new Set(paths.filter((path) => isMain(path) || isArchiveName(path)).map(topOf));
  const looseMains = paths.filter((path) => isMain(path) && !path.includes('/'));
  // A part of a site that lies in no student's folder belongs to the pages at the top.
  const hasLooseParts = paths.some(
    (path) => /css|javascript|image/.test(mediaType(path)) && !works.has(topOf(path)),
  );
  const hasOwnName = looseMains.some((path) => [...required, 'index.html'].includes(path));
  const areAllLoose = looseMains.length === works.size;
  return looseMains.length > 0 && (hasLooseParts || (hasOwnName && areAllLoose));
}

export function studentNamedBy(path: string): Student {
  const name = baseName(path.replaceAll('\\', '/').replace(/\/+$/, ''));
  return { id: isArchiveName(name) || isCode(name) ? name.replace(/\.\w+$/, '') : name };
}

/** The one path, or else the folder or the start of a name that they share. */
function sharedStart([first, ...others]: string[]): string {
  let start = first;
  for (const path of others) {
    while (!path.startsWith(start)) start = start.replace(/[^/_ ]*[/_ ]?$/, '');
  }
  return start.replace(/[/_ -]+$/, '');
}

function inside(folder: string, path: string): string {
  return /(^|[/\\])$/.test(folder) ? folder + path : `${folder}/${path}`;
}

function byPath(a: Submission, b: Submission): number {
  return a.path.localeCompare(b.path, 'en', { numeric: true });
}
