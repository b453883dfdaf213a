// How each learning system names the files in its "download all submissions".

import { isPage, isScript, mediaType } from '../../shared/media-type.ts';
import { isArchiveName, wrappingOf } from '../intake/names.ts';
import type { Student } from '../result.ts';
import { timeInName } from './time.ts';

export type System = 'Canvas' | 'Moodle' | 'Blackboard' | 'Brightspace' | 'Sakai';

/** What a path in a download says. */
export interface Placement {
  student: Student;
  /** Tells the students apart, where the id may not. */
  key?: string;
  /** The file's name as it was handed in. Null for a file that the system added. */
  original: string | null;
  /** Files of one attempt have the same. */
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

const PLACERS: Record<System, (path: string) => Placement | null> = {
  Moodle(path) {
    const match = /(?:^|\/)(([^/]*)_(\d+)_assignsubmission_([a-z]+)_?)\/?(.*)$/s.exec(path);
    if (!match) return null;
    const [, folder, name, id, kind, original] = match;
    return {
      student: { id, name },
      original: kind === 'file' ? original : null,
      returnTo: `${folder}/`,
    };
  },
  Blackboard(path) {
    const match = /(?:^|\/)([^/]*_([^/_]+))_attempt_(\d{4}(?:-\d\d){5})(?:_(.*)|\.txt)$/s.exec(
      path,
    );
    if (!match) return null;
    const [, key, id, attempt, original = null] = match;
    return { student: { id }, key, original, attempt, time: timeInName(attempt) };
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
    const isOwn = folder !== undefined && !/^feedback/i.test(folder);
    // Sakai wants a folder round the class, and does not look at its name.
    const returnTo = `Feedback/${path.split('/')[0]}/Feedback Attachment(s)/`;
    return { student: { id, name }, original: isOwn ? original : null, returnTo };
  },
  Canvas(path) {
    const match = /^([^/_]*(?:_[^\d/_][^/_]*)*?)(_late)?_(\d+)_(\d{3,})_(.*)$/is.exec(path);
    if (!match) return null;
    const [, name, late, id, upload, original] = match;
    const key = `${name} ${id}`;
    const returnTo = path.slice(0, path.length - original.length);
    return {
      student: { id, name },
      key,
      original,
      isLate: Boolean(late),
      upload: Number(upload),
      returnTo,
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

/** The folder that holds the students, for the systems whose names are too plain to seek anywhere. */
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
  return (
    paths.some((path) => isRenamed(path) && isWork(path)) &&
    paths.filter(isLoosePart).every(isRenamed)
  );
}
