// A link holds a game in the fragment of the page's address, so no server ever sees it.

import type { Fields } from './game-format.ts';
import { latestVersion, migrated, type Migration } from './versions.ts';

const MIGRATIONS: Migration<Fields>[] = [(fields) => ({ ...fields, format: '1' })];
const MAX_LENGTH = 500_000;

export function writeFragment(fields: Fields): string {
  // The version comes last, so that a link cut short is noticed and not read as a shorter game.
  return `#${new URLSearchParams({ ...fields, v: String(latestVersion(MIGRATIONS)) })}`;
}

export function readFragment(fragment: string): Fields {
  if (fragment.length > MAX_LENGTH) throw new Error(`It is longer than ${MAX_LENGTH} characters.`);
  // A mail program may fold a link, and a sentence's punctuation often clings to its end.
  const query = fragment.slice(1).replace(/\s/g, '');
  const { v, ...fields }: Fields = Object.fromEntries(new URLSearchParams(query));
  if (!v) throw new Error('Its end is missing. Copy the whole link.');
  return migrated(fields, parseInt(v), MIGRATIONS);
}

/** The fragment of a pasted link, or '' if the text is no link. */
export function fragmentIn(text: string): string {
  return /^[^\s#]*(#\w+=[^]*)/.exec(text.trim())?.[1] ?? '';
}

/** Whether the address leads somewhere only on this computer. */
export function isLocal({ protocol, hostname }: { protocol: string; hostname: string }): boolean {
  return (
    protocol === 'file:' || /(^|\.)localhost$|^(127\.[\d.]+|0\.0\.0\.0|\[::1])$/.test(hostname)
  );
}
