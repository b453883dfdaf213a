// A link to the page can carry an assignment: the name of a built-in one, or a teacher's files.

import type { Fields } from '../../shared/storage/game-format.ts';
import { readFragment, writeFragment } from '../../shared/storage/links.ts';
import { latestVersion, migrated, type Migration } from '../../shared/storage/versions.ts';
import { isBuiltIn } from '../built-in.ts';
import type { AssignmentChoice } from './controller.ts';

const MIGRATIONS: Migration<Fields>[] = [];

export function toFragment(choice: AssignmentChoice): string {
  const { text, tests } = typeof choice === 'string' ? { text: choice, tests: '' } : choice;
  const format = String(latestVersion(MIGRATIONS));
  return writeFragment({
    assignment: text.replace(/^[ \t]+/gm, ''),
    ...(tests && { tests }),
    format,
  });
}

/** Null if the fragment is about something else. Throws, with the cause, if it is a broken link. */
export function fromFragment(fragment: string): AssignmentChoice | null {
  if (!/[#&]assignment=/.test(fragment)) return null;
  const fields = readFragment(fragment);
  const { assignment: text, tests } = migrated(fields, fields.format, MIGRATIONS);
  return isBuiltIn(text) ? text : { text, tests };
}
