// The rule `script`: every script parses, and each page starts without an error.

import { isOnTheWeb, pathOf, type Reference } from '../address.ts';
import type { Assignment } from '../assignment.ts';
import { allScripts, ownScripts, type Documents } from '../documents/documents.ts';
import type { Page } from '../documents/page.ts';
import type { Reading } from '../judge.ts';
import type { Problem } from '../problem.ts';
import { EMPTY_PAGE, finding, note, type Remark, type Where } from '../remarks.ts';
import type { Location, Log } from '../sandbox.ts';

/** What reading tells of a page's scripts, before any is run. */
export type ScriptStatus =
  | { state: 'no-scripts' | 'sound' }
  /** A finding already says why some script of the page cannot run. */
  | { state: 'broken' }
  /** It needs a script from a folder such as node_modules, which is not read. */
  | { state: 'unavailable'; address: string };

export interface Trouble {
  problem: Problem;
  where: Where;
}

export function checkScripts(work: Documents, { opens }: Assignment): Remark[] {
  // A page from a disk has no origin, so a browser loads no module file for it and keeps no cookie.
  const needsServer = opens === 'double-click' ? finding : note;
  const pages = work.pages.filter(({ file }) => file !== EMPTY_PAGE);
  const cookieUser = ownScripts(work).find(({ text }) => text.includes('document.cookie'));
  return [
    ...allScripts(work).flatMap(({ error }) =>
      error ? finding('script', { code: 'syntax-error', message: error.message }, error) : [],
    ),
    ...pages
      .flatMap(moduleFilesOf)
      .map((use) => needsServer('script', { code: 'module-file', address: use.address }, use)),
    ...(cookieUser ? [note('script', { code: 'cookie' }, cookieUser)] : []),
  ];
}

function scriptFilesOf({ references, scripts }: Page): Reference[] {
  return [...references, ...scripts.flatMap(({ imports }) => imports)].filter(
    ({ use }) => use === 'script' || use === 'module',
  );
}

export function moduleFilesOf(page: Page): Reference[] {
  return scriptFilesOf(page).filter(({ use, path }) => use === 'module' && path !== null);
}

/** Returns a function that tells the status of the scripts of any page of this work. */
export function scriptStatusIn(
  { work, files, book }: Reading,
  { opens }: Assignment,
): (page: Page) => ScriptStatus {
  const unparsed = new Set(work.scripts.filter(({ error }) => error).map(({ file }) => file));
  const isAtFault = ({ address, url }: Reference): boolean =>
    (book.problemWith(address, url)?.code ?? 'in-tool-folder') !== 'in-tool-folder';
  return (page) => {
    const loaded = scriptFilesOf(page);
    if (loaded.length + page.scripts.length === 0) return { state: 'no-scripts' };
    const absent = loaded.filter(
      ({ path, url }) => !files.has(path ?? '') && !url.startsWith('data:'),
    );
    const isBroken =
      page.scripts.some(({ error }) => error) ||
      loaded.some(({ path }) => unparsed.has(path ?? '')) ||
      (opens === 'double-click' && moduleFilesOf(page).length > 0) ||
      absent.some(isAtFault);
    if (isBroken) return { state: 'broken' };
    const unread = absent.find(({ url }) => !isOnTheWeb(url));
    return unread ? { state: 'unavailable', address: unread.address } : { state: 'sound' };
  };
}

export function checkLoading(
  load: Log,
  page: string,
  reading: Reading,
  { opens }: Assignment,
): Remark[] {
  const { fetched, errors } = load;
  const trouble = troubleIn(load, page, reading, 'error-on-load');
  const remarks: Remark[] = [];
  if (fetched && !load.missing) {
    const isCause = opens === 'double-click' && errors.length > 0;
    const problem = { code: 'local-fetch', address: fetched.address } as const;
    if (isCause) return [finding('script', problem, placeOf(fetched, page))];
    remarks.push(note('script', problem, placeOf(fetched, page)));
  }
  // A person would have given the answer that the page keeps asking for.
  const report = load.endless?.what === 'questions' ? note : finding;
  return trouble ? [report('script', trouble.problem, trouble.where), ...remarks] : remarks;
}

/** What first went wrong in a log. Later errors tend to follow from it. */
export function troubleIn(
  log: Log,
  page: string,
  reading: Reading,
  code: 'error-on-load' | 'error-in-play',
): Trouble | undefined {
  const { endless } = log;
  const [error] = log.errors;
  if (endless) {
    return { problem: { code: `endless-${endless.what}` }, where: placeOf(endless, page) };
  }
  if (!error) return undefined;
  // A browser does not say where an import is that it cannot resolve.
  const [, specifier] = /module specifier "(.*?)"/.exec(error.message) ?? [];
  const strings = specifier ? ownScripts(reading.work).flatMap((script) => script.strings) : [];
  const where = strings.find(({ text }) => text === specifier) ?? placeOf(error, page);
  return failedFetchIn(log, page, reading) ?? { problem: { code, message: error.message }, where };
}

export function failedFetchIn(
  { missing }: Log,
  page: string,
  { book }: Reading,
): Trouble | undefined {
  const problem = missing && book.problemWith(missing.address, missing.target);
  return problem ? { problem, where: placeOf(missing, page) } : undefined;
}

/** Whether this is a finding that keeps a script from running to its end. */
export function stopsScript({ kind, rule, problem }: Remark): boolean {
  if (kind !== 'finding' || problem.code === 'no-function') return false;
  const isBadAddress = 'address' in problem && /\.m?js([?#]|$)/i.test(problem.address);
  return rule === 'script' || isBadAddress;
}

export function placeOf({ url = '', line }: Location, page: string): Where {
  const file = pathOf(url);
  return file ? { file, line: line || undefined } : { file: page };
}
