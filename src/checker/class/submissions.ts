// Splits a class into one submission for each student. No work is read until its turn comes, so
// the limits are each student's own, and a large class takes no more memory than a small one.

import { decodeText } from '../../rules/decode.ts';
import { isCode, isPage, mediaType } from '../../shared/media-type.ts';
import type { Entry, Source } from '../intake/entry.ts';
import { MEGABYTE } from '../intake/limits.ts';
import { baseName, entryPath, isArchiveName, isIgnored, wrappingOf } from '../intake/names.ts';
import type { Adjustment, Student } from '../result.ts';
import type { Layout, Placement, System } from './layouts.ts';
import { timeInStamp } from './time.ts';

export interface Submission {
  path: string;
  source: Source;
  student?: Student;
  time?: number;
  /** All that Canvas says of the time. */
  isLate?: boolean;
  earlierAttempts?: number;
  system?: System;
  /** The file that feedback is to answer: its own name, and how the feedback's must start. */
  answered?: Pick<Placement, 'original' | 'returnTo'>;
  adjustment?: Adjustment;
}

export interface Split {
  submissions: Submission[];
  /** Paths that belong to no student. */
  unplaced: string[];
}

type Placed = Placement & { entry: Entry; path: string };

/** What Brightspace and Sakai add for the teacher. */
const SUMMARY = /(^|\/)(index\.html|grades\.(csv|xlsx?))$/;
const COPY_NUMBER = /-\d+(?=\.\w+$)/;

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
    submissions.push(await lastAttempt(path, files, layout.system, required));
  }
  return { submissions: submissions.sort(byPath), unplaced };
}

/** Each file or folder at the top is one hand-in, and its name stands for the student. */
export function splitEach(path: string, entries: Entry[]): Submission[] {
  const named = entries.map((entry) => ({ ...entry, name: entryPath(entry) }));
  const kept = named.filter(({ name }) => !isIgnored(name));
  const wrapping = classWrapping(
    kept.map(({ name }) => name).filter((name) => !name.endsWith('/')),
  );
  const byTop = new Map<string, Entry[]>();
  for (const entry of named.filter(({ name }) => name.startsWith(wrapping))) {
    const [top] = entry.name.slice(wrapping.length).split(/(?<=\/)/);
    if (top && !isIgnored(top)) append(byTop, top, entry);
  }
  return Array.from(byTop, ([top, own]) => ({
    path: inside(path, wrapping + top.replace(/\/$/, '')),
    source: top.endsWith('/') ? own : own[0],
    student: studentNamedBy(top),
  })).sort(byPath);
}

export function studentNamedBy(path: string): Student {
  const name = baseName(path.replaceAll('\\', '/').replace(/\/+$/, ''));
  return { id: isArchiveName(name) || isCode(name) ? name.replace(/\.\w+$/, '') : name };
}

/** The folder round the whole class. One with a page and its CSS in it is the only student's own. */
function classWrapping(paths: string[]): string {
  const wrapping = wrappingOf(paths);
  const inner = paths.map((path) => path.slice(wrapping.length));
  const holdsPage = new Set(inner.filter(isPage).map((path) => wrappingOf([path]).split('/')[0]));
  const isOwnCss = (path: string): boolean =>
    mediaType(path) === 'text/css' && !(path.includes('/') && holdsPage.has(path.split('/')[0]));
  const isOneWork = holdsPage.has('') && inner.some(isOwnCss);
  return isOneWork ? wrapping.replace(/[^/]*\/$/, '') : wrapping;
}

async function lastAttempt(
  download: string,
  all: Placed[],
  system: System,
  required: string[],
): Promise<Submission> {
  const attempts = new Set(all.map(({ attempt }) => attempt));
  const latest = all.reduce((most, { time = NaN }) => Math.max(most, time), -Infinity);
  const isOrdered = !Number.isNaN(latest);
  const last = isOrdered ? all.filter(({ time }) => time === latest) : all;
  const work = last.filter(({ original }) => original);
  const current = work.filter((file) => system !== 'Canvas' || !isSuperseded(file, work, required));
  // Attempts whose dates cannot be read are kept apart, and so show up as several hand-ins.
  const entries = current.map(({ entry, original, attempt }) => ({
    ...entry,
    name: isOrdered || attempts.size === 1 ? original! : `${attempt}/${original}`,
  }));
  const textOf = async (pattern: RegExp): Promise<string> => {
    const file = last.find(({ original, path }) => original === null && pattern.test(path));
    return file ? readText(file.entry) : '';
  };
  // Blackboard's receipt has the name, and a user name that may itself hold an underscore.
  const receipt = /^\w+: (.+) \((.+)\)\s*$/m.exec(await textOf(/_attempt_[\d-]+\.txt$/));
  const { original, returnTo } = current.find(({ path }) => isPage(path)) ?? current[0] ?? last[0];
  return {
    system,
    answered: { original, returnTo },
    path: inside(
      download,
      sharedStart((current.length > 0 ? current : last).map(({ path }) => path)),
    ),
    source:
      system === 'Canvas'
        ? { [Symbol.asyncIterator]: () => withOwnNames(entries, required) }
        : entries,
    student: receipt ? { id: receipt[2], name: receipt[1] } : last[0].student,
    time: isOrdered ? latest : timeInStamp(await textOf(/\/timestamp\.txt$/)),
    isLate: system === 'Canvas' ? current.some(({ isLate }) => isLate) : undefined,
    earlierAttempts: isOrdered ? attempts.size - 1 : Math.sign(work.length - current.length),
  };
}

/** Whether the same file was uploaded again. Canvas then calls project.zip "project-1.zip". */
function isSuperseded(file: Placed, files: Placed[], required: string[]): boolean {
  const plain = ({ original }: Placed): string => {
    const name = original!.replace(COPY_NUMBER, '');
    return isArchiveName(name) || required.includes(name) ? name : original!;
  };
  return files.some((other) => other.upload! > file.upload! && plain(other) === plain(file));
}

/** Takes Canvas's number off "style-1.css" where the assignment or the student's code asks for "style.css". */
async function* withOwnNames(entries: Entry[], required: string[]): AsyncGenerator<Entry> {
  const names = new Set(entries.map(({ name }) => name));
  let text = required.join('\n');
  for (const entry of entries.some(({ name }) => COPY_NUMBER.test(name)) ? entries : []) {
    const isText = isCode(entry.name);
    if (isText && text.length < MEGABYTE) text += await readText(entry);
  }
  for (const entry of entries) {
    const plain = entry.name.replace(COPY_NUMBER, '');
    const isRenamed = !names.has(plain) && text.includes(plain) && !text.includes(entry.name);
    if (isRenamed) names.add(plain);
    yield isRenamed ? { ...entry, name: plain } : entry;
  }
}

/** For hints only, so a file that is too large or damaged counts as empty. */
async function readText(entry: Entry): Promise<string> {
  return entry.size > MEGABYTE || entry.isLink ? '' : entry.read().then(decodeText, () => '');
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
