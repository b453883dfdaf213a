// A link to the page can carry an assignment: "turkey", "none", or the text of a teacher's file.

import type { AssignmentChoice } from './job.ts';
import { readFragment, writeFragment } from '../../shared/storage/links.ts';
import { latestVersion, migrated, type Migration } from '../../shared/storage/versions.ts';

const MIGRATIONS: Migration<string>[] = [];

export function toFragment(choice: AssignmentChoice): string {
  const assignment = typeof choice === 'string' ? choice : choice.text.replace(/^\s+/gm, '');
  return writeFragment({ assignment, format: String(latestVersion(MIGRATIONS)) });
}

/** Null if the fragment is about something else. Throws, with the cause, if it is a broken link. */
export function fromFragment(fragment: string): AssignmentChoice | null {
  if (!/[#&]assignment=/.test(fragment)) return null;
  const { assignment, format } = readFragment(fragment);
  const text = migrated(assignment, Number(format), MIGRATIONS);
  return text === 'turkey' || text === 'none' ? text : { text };
}
