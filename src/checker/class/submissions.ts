// Splits a class into one submission for each student. No work is read until its turn comes, so
// the limits are each student's own, and a large class takes no more memory than a small one.

import { isCode, isPage, isScript, mediaType } from '../../shared/media-type.ts';
import type { Entry, Source } from '../intake/entry.ts';
import { baseName, entryPath, isArchiveName, isIgnored, wrappingOf } from '../intake/names.ts';
import { readText, workOf, type Placed, type Work } from './attempts.ts';
import { timeInStamp } from './dates.ts';
import type { Layout, Placement, Student, System } from './layouts.ts';

export interface Submission extends Partial<Pick<Work, 'time' | 'earlierAttempts' | 'hold'>> {
  path: string;
  source: Source;
  student?: Student;
  system?: System;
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

/** What Brightspace and Sakai add for the teacher. */
const SUMMARY = /(^|\/)(index\.html|grades\.(csv|xlsx?))$/;

/** `required` are the names of files that the assignment asks for. */
export async function splitDownload(
  path: string,
  entries: Entry[],
  layout: Layout,
  required: string[],
): Promise<Split> {
  const byStudent = new Map<string, Placed[]>();
  const unplaced: string[] = [];
  for (const entry of entries) {
    const name = entryPath(entry);
    const placement = layout.place(name);
    if (/(^|\/)(__MACOSX\/|\._)/.test(name)) continue;
    if (placement) {
      append(byStudent, placement.key ?? placement.student.id, { ...placement, entry, path: name });
    } else if (!name.endsWith('/') && !isIgnored(name) && !SUMMARY.test(name)) unplaced.push(name);
  }
  const submissions: Submission[] = [];
  for (const files of byStudent.values()) {
    submissions.push(await submissionOf(path, files, layout.system, required));
  }
  return { submissions: submissions.sort(byPath), unplaced };
}

async function submissionOf(
  download: string,
  all: Placed[],
  system: System,
  required: string[],
): Promise<Submission> {
  const { files, entries, time, earlierAttempts, hold } = workOf(all, system, required);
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
    path: inside(download, sharedStart((files.length > 0 ? files : all).map(({ path }) => path))),
    source: entries,
    student: receipt ? { id: receipt[2], name: receipt[1] } : all[0].student,
    system,
    time: time ?? timeInStamp(stamp),
    isLate: system === 'Canvas' ? answered.isLate : undefined,
    earlierAttempts,
    hold,
    typed: typed.map(wordsIn).join(' ').trim(),
    answered: { original: answered.original, returnTo: answered.returnTo },
  };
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
  const byTop = new Map<string, Entry[]>();
  for (const entry of named.filter(({ name }) => name.startsWith(wrapping))) {
    const top = topOf(entry.name.slice(wrapping.length));
    if (top && !isIgnored(top)) append(byTop, top, entry);
  }
  return Array.from(byTop, ([top, own]) => ({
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

/** The first part of a path. A folder keeps its slash. */
function topOf(path: string): string {
  return path.replace(/\/.*/s, '/');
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

function append<Item>(lists: Map<string, Item[]>, key: string, item: Item): void {
  if (!lists.has(key)) lists.set(key, []);
  lists.get(key)!.push(item);
}
