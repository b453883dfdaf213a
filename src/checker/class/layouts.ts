// How each learning system names the files in its "download all submissions".

import { isPage, isScript, mediaType } from '../../shared/media-type.ts';
import { isArchiveName, wrappingOf } from '../intake/names.ts';
import { timeInName } from './dates.ts';

export type System = 'Canvas' | 'Moodle' | 'Blackboard' | 'Brightspace' | 'Sakai';

/** Whom a download names. It may be a group. */
export interface Student {
  id: string;
  name?: string;
}

/** What a path in a download says. */
export interface Placement {
  student: Student;
  /** Tells the students apart, where the id may not. */
  key?: string;
  /** The file's name as it was handed in. Null for a file that the system added. */
  original: string | null;
  /** The file holds what the student typed into the system, such as a link or a comment. */
  isTyped?: boolean;
  /** The same for all the files of one attempt. */
  attempt?: string;
  time?: number;
  isLate?: boolean;
  /** Canvas numbers its files in the order of upload. */
  upload?: number;
  /** How the name of a feedback file must start, for the system to take it back. */
  returnTo?: string;
}

export interface Layout {
  system: System;
  students: number;
  place(path: string): Placement | null;
}

const SAKAI_FEEDBACK = /feedback|comm?ent|フィードバック/i;
/** The student is "leeann_LATE_11", or "LATE_anon_x7Kq2" under anonymous marking. */
const CANVAS_STUDENT =
  /^(?:(?:late_)?anon_(?<code>[a-z\d]+)|(?<name>[^/_]*(?:_[^\d/_][^/_]*)*?)(?:_late)?_(?<id>\d+))_/i;
const CANVAS_FILE = /^(?:(\d{3,})_(.*)|(?:text|link)\.html)$/s;

const PLACERS: Record<System, (path: string) => Placement | null> = {
  Moodle(path) {
    // The students who are in no group share a folder that has no id.
    const match = /(?:^|\/)(([^/]*?)(?:_(\d+))?_assignsubmission_([a-z]+)_?)\/?(.*)$/s.exec(path);
    if (!match) return null;
    const [, folder, name, id = name, kind, original] = match;
    return {
      student: { id, name },
      original: kind === 'file' ? original : null,
      isTyped: kind !== 'file' && isPage(original),
      returnTo: `${folder}/`,
    };
  },
  Blackboard(path) {
    const match = /(?:^|\/)([^/]*_([^/_]+))_attempt_(\d{4}(?:-\d\d){5})(?:_(.*)|\.txt)$/s.exec(
      path,
    );
    if (!match) return null;
    const [, key, id, attempt, original = null] = match;
    const time = timeInName(attempt);
    return { student: { id }, key, original, isTyped: original === null, attempt, time };
  },
  Brightspace(path) {
    const match = /(?:^|\/)(\d+)-\d+ - ([^/]+?) ?- ([^/-]*\d{4}[^/-]*?)(?: ?- |\/)(.*)$/s.exec(
      path,
    );
    if (!match) return null;
    const [, id, name, attempt, original] = match;
    const returnTo = match[0].slice(0, match[0].length - original.length).replace(/^\//, '');
    return { student: { id, name }, original, attempt, time: timeInName(attempt), returnTo };
  },
  Sakai(path) {
    const match = /^([^/]+?) ?\(([^/()]+)\)\/(?:([^/]+)\/)?(.*)$/s.exec(path);
    if (!match) return null;
    const [, name, id, folder, original] = match;
    const [key] = path.split('/');
    const isOwn = folder !== undefined && !SAKAI_FEEDBACK.test(folder);
    const isTyped = !folder && original.endsWith('_submissionText.html');
    // Sakai wants a folder round the class, and does not look at its name.
    const returnTo = `Feedback/${key}/Feedback Attachment(s)/`;
    // Sakai keeps one attempt only. A second folder would be feedback, in a language unknown here.
    const attempt = isOwn ? folder : undefined;
    const student = { id, name };
    return { student, key, original: isOwn ? original : null, isTyped, attempt, returnTo };
  },
  Canvas(path) {
    const who = CANVAS_STUDENT.exec(path);
    const file = who && CANVAS_FILE.exec(path.slice(who[0].length));
    if (!file) return null;
    const { code, name = 'Anonymous', id = code } = who.groups!;
    const [, upload, original = null] = file;
    return {
      student: { id, name },
      key: `${name} ${id}`,
      original,
      isTyped: !upload,
      isLate: /^late_anon_|_late_\d+_$/i.test(who[0]),
      upload: Number(upload),
      // Canvas attaches feedback to an uploaded file, so a text or a link can get none.
      returnTo: upload && `${who[0]}${upload}_`,
    };
  },
};

/** Only these tell Sakai's "Lee, Ann(11)/" from a student's own "turkey (1)/". */
const SAKAI_MARK = /^(.*?)[^/]+\)\/(timestamp\.txt$|Submission attachment\(s\)\/)/s;

/** The layout of these paths, if they are a class's download. */
export function layoutOf(paths: string[]): Layout | null {
  for (const system of Object.keys(PLACERS) as System[]) {
    const root = rootOf(system, paths);
    if (root === undefined) continue;
    const place = (path: string): Placement | null =>
      path.startsWith(root) ? PLACERS[system](path.slice(root.length)) : null;
    const placed = paths.flatMap((path) => place(path) ?? []);
    if (placed.length === 0) continue;
    if (system === 'Canvas' && !isCanvas(paths.map((path) => path.slice(root.length)))) continue;
    const students = new Set(placed.map(({ key, student }) => key ?? student.id)).size;
    return { system, students, place };
  }
  return null;
}

/** Canvas's and Sakai's names could be anyone's, so they count only in the folder that holds the class. */
function rootOf(system: System, paths: string[]): string | undefined {
  if (system === 'Canvas') return wrappingOf(paths.filter((path) => !path.endsWith('/')));
  if (system !== 'Sakai') return '';
  return SAKAI_MARK.exec(paths.find((path) => SAKAI_MARK.test(path)) ?? '')?.[1];
}

/**
 * A student's own "turkey_2026_1120_final.html" could pass for one of Canvas's names. But Canvas
 * renames every file, so no style sheet, script or picture would lie beside it under a plain name.
 */
function isCanvas(paths: string[]): boolean {
  const isRenamed = (path: string): boolean => PLACERS.Canvas(path) !== null;
  const isLoosePart = (path: string): boolean =>
    !path.includes('/') && /css|javascript|image/.test(mediaType(path));
  const isWork = (path: string): boolean =>
    isArchiveName(path) || isPage(path) || (isScript(path) && !paths.some(isPage));
  const isUploadedWork = (path: string): boolean =>
    Boolean(PLACERS.Canvas(path)?.original) && isWork(path);
  return (
    (paths.some(isUploadedWork) || paths.every(isRenamed)) &&
    paths.filter(isLoosePart).every(isRenamed)
  );
}
