// Turns the paths that were named into submissions: one for a hand-in, many for a class.

import { basename, dirname } from 'node:path';
import { layoutOf, type Layout } from '../class/layouts.ts';
import { splitDownload, splitEach, studentNamedBy, type Split } from '../class/submissions.ts';
import type { Entry, Source } from '../intake/entry.ts';
import { LIMITS } from '../intake/limits.ts';
import { entryPath, isIgnored } from '../intake/names.ts';
import { listFolder, listZipAt, sourceAt } from './disk.ts';

/** A folder is listed from the top, so this many names show whether it is a download. */
const NAMES_TO_TELL = 5 * LIMITS.entries;

/**
 * With `each`, a folder or zip that is no download holds one hand-in in each of its entries.
 * `required` are the names of files that the assignment asks for.
 */
export async function readRoster(
  paths: string[],
  each: boolean,
  required: string[],
): Promise<Split> {
  const whole = await splitParts(paths, required);
  if (whole) return whole;
  const roster: Split = { submissions: [], unplaced: [] };
  for (const path of paths) {
    const source = sourceAt(path);
    const entries = await listClass(path, source, each);
    const layout = layoutFor(entries);
    const { submissions, unplaced } = layout
      ? await splitDownload(path, entries, layout, required)
      : { submissions: splitEach(path, entries, required), unplaced: [] };
    const alone = { path, source, student: each ? studentNamedBy(path) : undefined };
    roster.submissions = roster.submissions.concat(submissions.length > 0 ? submissions : alone);
    roster.unplaced = roster.unplaced.concat(unplaced);
  }
  return roster;
}

/** A shell turns `download/*` into the download's entries, and a student may have several. */
async function splitParts(paths: string[], required: string[]): Promise<Split | undefined> {
  const folder = dirname(paths[0]);
  if (paths.length < 2 || paths.some((path) => dirname(path) !== folder)) return undefined;
  const entries = paths.flatMap((path) => {
    const source = sourceAt(path);
    return 'read' in source ? source : take(listFolder(folder, `${basename(path)}/`));
  });
  const layout = layoutFor(entries);
  const isStudentsOwn = (path: string): boolean =>
    ['', '/'].some((end) => layout?.place(basename(path) + end)) || /\.(html|csv)$/.test(path);
  if (!layout || !paths.every(isStudentsOwn)) return undefined;
  const download = paths[0].slice(0, paths[0].lastIndexOf(basename(paths[0])));
  return splitDownload(download, entries, layout, required);
}

/** The entries of a folder or zip that holds a class. None if it is one hand-in. */
async function listClass(path: string, source: Source, each: boolean): Promise<Entry[]> {
  if (!('read' in source)) {
    return each || layoutFor(take(listFolder(path), NAMES_TO_TELL)) ? [...listFolder(path)] : [];
  }
  const entries: Entry[] = [];
  try {
    if (source.size > 0) for await (const entry of listZipAt(path)) entries.push(entry);
  } catch {
    // It is then checked as one hand-in, which names the damage.
    return [];
  }
  return each || layoutFor(entries) ? entries : [];
}

function layoutFor(entries: Entry[]): Layout | null {
  return layoutOf(entries.map(entryPath).filter((name) => !isIgnored(name)));
}

function take(entries: Iterable<Entry>, count = LIMITS.entriesListed): Entry[] {
  const taken: Entry[] = [];
  for (const entry of entries) if (taken.push(entry) === count) break;
  return taken;
}
