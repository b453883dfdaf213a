// Turns the paths that were named into submissions: one for a hand-in, many for a class.

import { basename, dirname, join } from 'node:path';
import { layoutOf, type Layout } from '../class/layouts.ts';
import { splitDownload, splitEach, studentNamedBy, type Submission } from '../class/submissions.ts';
import type { Entry } from '../intake/entry.ts';
import { LIMITS } from '../intake/limits.ts';
import { entryPath, isIgnored } from '../intake/names.ts';
import { listFolder, listZipAt, sourceAt } from './disk.ts';

/** A folder is listed from the top, so this many names show whether it is a download. */
const NAMES_TO_TELL = 5 * LIMITS.entries;

export class Roster {
  readonly submissions: Submission[] = [];
  /** Files of a download that belong to no student. */
  readonly unplaced: string[] = [];
  readonly #required: string[];

  /** `required` are the names of files that the assignment asks for. */
  constructor(required: string[] = []) {
    this.#required = required;
  }

  /** With `each`, a folder or zip that is no download holds one hand-in in each of its entries. */
  async add(paths: string[], each: boolean): Promise<void> {
    if (await this.#addAsPartsOfDownload(paths)) return;
    for (const path of paths) {
      const source = sourceAt(path);
      const isClass =
        'read' in source
          ? source.size > 0 && (await this.#addZip(path, each))
          : await this.#addFolder(path, each);
      const student = each ? studentNamedBy(path) : undefined;
      if (!isClass) this.submissions.push({ path, source, student });
    }
  }

  /** A shell turns `download/*` into the download's entries, and a student may have several. */
  async #addAsPartsOfDownload(paths: string[]): Promise<boolean> {
    const folder = dirname(paths[0]);
    if (paths.length < 2 || paths.some((path) => dirname(path) !== folder)) return false;
    const entries = paths.flatMap((path) => {
      const source = sourceAt(path);
      return 'read' in source ? source : take(listFolder(folder, `${basename(path)}/`));
    });
    const layout = layoutFor(entries);
    const isStudentsOwn = (path: string): boolean =>
      ['', '/'].some((end) => layout?.place(basename(path) + end)) || /\.(html|csv)$/.test(path);
    if (!layout || !paths.every(isStudentsOwn)) return false;
    await this.#addClass(
      paths[0].slice(0, paths[0].lastIndexOf(basename(paths[0]))),
      entries,
      layout,
    );
    return true;
  }

  async #addFolder(path: string, each: boolean): Promise<boolean> {
    if (!each && !layoutFor(take(listFolder(path), NAMES_TO_TELL))) return false;
    const entries = [...listFolder(path)];
    return this.#addClass(path, entries, layoutFor(entries));
  }

  async #addZip(path: string, each: boolean): Promise<boolean> {
    const entries: Entry[] = [];
    try {
      for await (const entry of listZipAt(path)) entries.push(entry);
    } catch {
      // It is then checked as one hand-in, which names the damage.
      entries.length = 0;
    }
    const layout = layoutFor(entries);
    return (each || layout !== null) && this.#addClass(path, entries, layout);
  }

  async #addClass(path: string, entries: Entry[], layout: Layout | null): Promise<boolean> {
    const { submissions, unplaced } = layout
      ? await splitDownload(path, entries, layout, this.#required)
      : { submissions: splitEach(path, entries, this.#required), unplaced: [] };
    for (const submission of submissions) this.submissions.push(submission);
    for (const name of unplaced) this.unplaced.push(join(path, name));
    return submissions.length > 0;
  }
}

function layoutFor(entries: Entry[]): Layout | null {
  return layoutOf(entries.map(entryPath).filter((name) => !isIgnored(name)));
}

function take(entries: Iterable<Entry>, count = LIMITS.entriesListed): Entry[] {
  const taken: Entry[] = [];
  for (const entry of entries) if (taken.push(entry) === count) break;
  return taken;
}
