// Which files are the work. Students hand in old drafts too, and those must neither spoil the real
// page nor stand in for it. So the choice goes by names and links, never by which page does best.

import { isPage, mediaType } from '../../shared/media-type.ts';
import { isPlain, type Assignment } from '../assignment.ts';
import { baseName, isArchiveName, matcherFor, topOf } from '../intake/names.ts';
import type { PageMarks } from '../judge.ts';
import { allReferences, pathsOf, type Documents } from './documents.ts';
import type { Page } from './page.ts';

/** What people and file managers add to the name of a copy: "Copy of a", "a (1)", "a_old", "old/a". */
const COPY_MARK =
  /(?<!\p{L})(cop(y( of)?|ie|ia)|kopie|old|backup|bak|draft)(?!\p{L})[ _-]?\d*|\(\d+\)/giu;

const withoutMarks = (path: string): string =>
  path.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').replace(COPY_MARK, '');
const lettersOf = (path: string): string => path.replace(/[ _-]/g, '').toLowerCase();
const isMarked = (path: string): boolean => lettersOf(withoutMarks(path)) !== lettersOf(path);

/** A file is a draft only if the hand-in also has the file that it is a draft of. */
function draftsAmong(paths: string[]): Set<string> {
  const nameOf = (path: string): string => lettersOf(baseName(withoutMarks(path)));
  const originals = new Set(paths.filter((path) => !isMarked(path)).map(nameOf));
  return new Set(paths.filter((path) => isMarked(path) && originals.has(nameOf(path))));
}

/** The page that a marker would open. */
export function mainPage(pages: Page[], assignment: Assignment): Page | undefined {
  return likeliestPages(pages, assignment)[0];
}

/** There are several if nothing tells them apart. */
function likeliestPages(pages: Page[], assignment: Assignment): Page[] {
  const marks = assignment.judge?.page;
  const isNamed = matcherFor(assignment.page ?? '');
  const depthOf = ({ file }: Page): number => file.split('/').length;
  // Each of these narrows the choice, unless no page would be left.
  const preferences: ((page: Page, left: Page[]) => boolean | undefined)[] = [
    ({ file }) => isNamed(file),
    (page) => marks && (marks.mayBeIt(page) || hasExpectedName(page, marks)),
    ({ file }) => !isMarked(file),
    (page) => marks?.isWhole(page),
    (page, left) => left.every((other) => depthOf(page) <= depthOf(other)),
    (page) => hasExpectedName(page, marks),
  ];
  return preferences.reduce((left, isPreferred) => {
    const preferred = left.filter((page) => isPreferred(page, left));
    return preferred.length > 0 ? preferred : left;
  }, pages);
}

function hasExpectedName({ file }: Page, marks?: PageMarks): boolean {
  const name = baseName(file).toLowerCase();
  return name.startsWith('index.') || name.startsWith(marks?.name ?? 'index');
}

/** The file without which there is nothing to check. */
export function mainPattern({ page, files, judge }: Assignment): string {
  if (page || judge?.page || files.some(isPage)) return page ?? '*.html';
  return files.find((name) => mediaType(name) === 'text/javascript') ?? '*.html';
}

/**
 * The scripts to load into an empty page, if the assignment asks for no page and no page runs any.
 * Those that it names come first, in its order.
 */
export function scriptsWithoutPage(all: Documents, assignment: Assignment): string[] | undefined {
  const { page, files, judge } = assignment;
  const runsScripts = ({ references, scripts }: Page): boolean =>
    scripts.length > 0 || references.some(({ use }) => use === 'script' || use === 'module');
  if (page || judge?.page || files.some(isPage) || all.pages.some(runsScripts)) return undefined;
  const paths = all.scripts.map(({ file }) => file);
  const isNamed = (path: string): boolean => files.includes(path);
  const drafts = draftsAmong(paths);
  const wanted = paths.filter((path) => isNamed(path) || !drafts.has(path));
  const inOrder = [...files.flatMap((name) => wanted.filter(matcherFor(name))), ...wanted];
  return wanted.length > 0 ? [...new Set(inOrder)] : undefined;
}

/**
 * The documents that are marked. If the work is a single page, they are that page and what it links
 * to. Otherwise they are all but the drafts that nothing links to. A plain check takes everything.
 */
export function selectWork(all: Documents, main: Page, assignment: Assignment): Documents {
  if (isPlain(assignment)) return all;
  const required = assignment.files.filter((name) => !name.includes('*')).map(matcherFor);
  const files = pathsOf(all);
  const drafts = draftsAmong(files);
  const isWanted = (file: string): boolean =>
    assignment.files.includes(file) ||
    (!drafts.has(file) && (!assignment.judge?.page || required.some((matches) => matches(file))));
  const reached = reachable([main.file, ...files.filter(isWanted)], all);
  const isReached = ({ file }: { file: string }): boolean => reached.has(file);
  // A sheet whose link is missing or misspelt is still the student's CSS.
  const isSheet = all.sheets.some(isReached)
    ? isReached
    : ({ file }: { file: string }) => !drafts.has(file);
  return {
    pages: all.pages.filter(isReached),
    sheets: all.sheets.filter(isSheet),
    scripts: all.scripts.filter(isReached),
  };
}

function reachable(starts: string[], documents: Documents): Set<string> {
  const targets = new Map<string | undefined, string[]>();
  for (const { file, path } of allReferences(documents)) {
    if (!targets.has(file)) targets.set(file, []);
    if (path !== null) targets.get(file)!.push(path, `${path.replace(/\/$/, '')}/index.html`);
  }
  const reached = new Set(starts);
  for (const file of reached) for (const path of targets.get(file) ?? []) reached.add(path);
  return reached;
}

/** The names of the separate works, if these files are more than one, so that the teacher must choose. */
export function separateWorks(paths: string[], all: Documents, assignment: Assignment): string[] {
  const joined = new Set<string>();
  for (const { file = '', path } of allReferences(all)) {
    if (path && topOf(path) !== topOf(file)) joined.add(topOf(file)).add(topOf(path));
  }
  const atTop = all.pages.filter(({ file }) => !file.includes('/'));
  const hasOwnPage = atTop.some(({ references }) =>
    references.some(({ use, path }) => use !== 'link' && path),
  );
  if (hasOwnPage) return rivalPages(all.pages, assignment);
  // A list of links, as some systems add to a download, does not make its folders one work.
  for (const { references } of atTop) {
    for (const { path } of references) if (path && isArchiveName(path)) joined.delete(topOf(path));
  }
  // Where the work has no page, each copy of its script stands for one.
  const main = mainPattern(assignment);
  const scripts = all.pages.length > 0 || main.includes('*') ? [] : paths.filter(matcherFor(main));
  const drafts = draftsAmong(paths);
  const holders = [...all.pages.map(({ file }) => file), ...scripts, ...paths.filter(isArchiveName)]
    .filter((path) => !drafts.has(path) && (path.includes('/') || isArchiveName(path)))
    .map(topOf);
  const works = [...new Set(holders)].filter((top) => !joined.has(top));
  return works.length > 1 ? works.sort() : rivalPages(all.pages, assignment);
}

/** Pages such as game.html and game2.html, of which only one would be played or tested. */
function rivalPages(pages: Page[], assignment: Assignment): string[] {
  const rivals = assignment.judge ? likeliestPages(pages, assignment) : [];
  const files = rivals.map(({ file }) => file);
  const areOneSite = rivals.some(({ file, references }) =>
    references.some(({ path }) => path !== null && path !== file && files.includes(path)),
  );
  return files.length > 1 && !areOneSite ? files : [];
}
