// The rule `script`: every script parses, and a page starts when it is opened by double-click.

import { pathOf, type AddressBook, type Reference } from '../address.ts';
import { allScripts, type Documents } from '../documents/documents.ts';
import type { Page } from '../documents/page.ts';
import type { Files } from '../intake/entry.ts';
import type { Result, Where } from '../result.ts';
import type { Location, Log } from '../sandbox.ts';

/** What reading tells of a page's scripts, before any is run. */
export type ScriptStatus =
  | { state: 'no-scripts' | 'sound' }
  /** A finding already says why some script of the page cannot run. */
  | { state: 'broken' }
  /** It needs a script that it may have, but that the sandbox cannot give it. */
  | { state: 'unavailable'; address: string };

export function checkScripts(work: Documents, result: Result): void {
  for (const { error } of allScripts(work)) {
    if (error) result.fail('script', { code: 'syntax-error', message: error.message }, error);
  }
  // A page from a disk has no origin, and a browser loads no module file for such a page.
  for (const { address, file, line } of work.pages.flatMap(moduleFilesOf)) {
    result.fail('script', { code: 'module-file', address }, { file, line });
  }
}

function scriptFilesOf({ references, scripts }: Page): Reference[] {
  return [...references, ...scripts.flatMap(({ imports }) => imports)].filter(
    ({ use }) => use === 'script' || use === 'module',
  );
}

export function moduleFilesOf(page: Page): Reference[] {
  return scriptFilesOf(page).filter(({ use, path }) => use === 'module' && path !== null);
}

/** Returns the function that tells the status of the scripts of each page of this work. */
export function scriptStatusIn(
  work: Documents,
  files: Files,
  book: AddressBook,
): (page: Page) => ScriptStatus {
  const unparsed = new Set(work.scripts.filter(({ error }) => error).map(({ file }) => file));
  return (page) => {
    const loaded = scriptFilesOf(page);
    if (loaded.length + page.scripts.length === 0) return { state: 'no-scripts' };
    const absent = loaded.filter(
      ({ path, url }) => !files.has(path ?? '') && !url.startsWith('data:'),
    );
    const isAtFault = ({ address, url }: Reference): boolean =>
      (book.problemWith(address, url)?.code ?? 'in-tool-folder') !== 'in-tool-folder';
    const isBroken =
      page.scripts.some(({ error }) => error) ||
      loaded.some(({ path }) => unparsed.has(path ?? '')) ||
      moduleFilesOf(page).length > 0 ||
      absent.some(isAtFault);
    if (isBroken) return { state: 'broken' };
    return absent[0] ? { state: 'unavailable', address: absent[0].address } : { state: 'sound' };
  };
}

/** Only the first error counts: the others tend to follow from it. */
export function checkLoading(
  { errors: [error], endless }: Log,
  file: string,
  result: Result,
): void {
  if (endless === 'questions') result.note('script', { code: 'endless-questions' }, { file });
  else if (endless) result.fail('script', { code: 'endless-alerts' }, { file });
  else if (error?.fetched) {
    result.fail('script', { code: 'local-fetch', address: error.fetched }, { file });
  } else if (error) {
    result.fail('script', { code: 'error-on-load', message: error.message }, placeOf(error, file));
  }
}

export function placeOf({ url = '', line }: Location, page: string): Where {
  const file = pathOf(url);
  return file ? { file, line: line || undefined } : { file: page };
}
