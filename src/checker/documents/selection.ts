// Which files are the work. Students hand in old drafts too, and those must neither spoil the real
// page nor stand in for it. So the choice goes by names and links, never by which page does best.

import { isPage, mediaType } from '../../shared/media-type.ts';
import { isPlain, type Assignment } from '../assignment.ts';
import { baseName, isArchiveName } from '../intake/names.ts';
import type { PageMarks } from '../judge.ts';
import { matcherFor } from '../pattern.ts';
import { allReferences, type Documents } from './documents.ts';
import type { Page } from './page.ts';

const DRAFT_WORDS = [
  'old|older|previous|orig|original|drafts?|backups?|bak|archive|unused',
  'copy|kopie|copie|copia|tests?|temp|tmp|template|starter',
].join('|');
const DRAFT = new RegExp(String.raw`(?<!\p{L})(${DRAFT_WORDS})(?!\p{L})|\(\d+\)`, 'iu');

function isDraft(path: string): boolean {
  return DRAFT.test(path.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2'));
}

/** The page that a marker would open. */
export function mainPage(pages: Page[], assignment: Assignment): Page | undefined {
  const marks = assignment.judge?.page;
  const isNamed = matcherFor(assignment.page ?? '');
  const merits = (page: Page): number[] =>
    [
      isNamed(page.file),
      marks !== undefined && (marks.mayBeIt(page) || hasExpectedName(page, marks)),
      !isDraft(page.file),
      /final/i.test(page.file),
      marks?.isWhole(page) ?? false,
      -page.file.split('/').length,
      hasExpectedName(page, marks),
      // Of game.html and game2.html, the second is the later.
      marks ? Number(/(\d+)\D*$/.exec(page.file)?.[1] ?? 0) : 0,
    ].map(Number);
  const ranked = pages.map((page) => ({ page, merit: merits(page) }));
  ranked.sort((a, b) => b.merit.map((value, i) => value - a.merit[i]).find(Boolean) ?? 0);
  return ranked[0]?.page;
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
  const finished = paths.filter((path) => isNamed(path) || !isDraft(path));
  const wanted = finished.length > 0 ? finished : paths.slice(0, 1);
  const inOrder = [...files.flatMap((name) => wanted.filter(matcherFor(name))), ...wanted];
  return wanted.length > 0 ? [...new Set(inOrder)] : undefined;
}

/**
 * The documents that are marked. Work of a single page is that page, and what it leads to. Any
 * other is all but the drafts that nothing leads to. A plain check takes everything.
 */
export function selectWork(all: Documents, main: Page, assignment: Assignment): Documents {
  if (isPlain(assignment)) return all;
  const required = assignment.files.filter((name) => !name.includes('*')).map(matcherFor);
  const isWanted = (file: string): boolean =>
    required.some((matches) => matches(file) && !isDraft(file.slice(0, -baseName(file).length))) ||
    (!assignment.judge?.page && !isDraft(file));
  const files = [...all.pages, ...all.sheets, ...all.scripts].map(({ file }) => file);
  const reached = reachable([main.file, ...files.filter(isWanted)], all);
  const isReached = ({ file }: { file: string }): boolean => reached.has(file);
  // A sheet whose link is missing or misspelt is still the student's CSS.
  const isSheet = all.sheets.some(isReached)
    ? isReached
    : ({ file }: { file: string }) => !isDraft(file);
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

/** The names of the separate works, if these files look like more than one student's. */
export function separateWorks(paths: string[], all: Documents, assignment: Assignment): string[] {
  const topOf = (path: string): string => path.replace(/\/.*/, '/');
  const joined = new Set<string>();
  for (const { file = '', path } of allReferences(all)) {
    if (path && topOf(path) !== topOf(file)) joined.add(topOf(file)).add(topOf(path));
  }
  const atTop = all.pages.filter(({ file }) => !file.includes('/'));
  const hasOwnPage = atTop.some(({ references }) =>
    references.some(({ use, path }) => use !== 'link' && path),
  );
  const marks = assignment.judge?.page;
  if (hasOwnPage) return marks ? rivalGames(atTop, marks) : [];
  // A list of links, as some systems add to a download, does not make its folders one work.
  for (const { references } of atTop) {
    for (const { path } of references) if (path && isArchiveName(path)) joined.delete(topOf(path));
  }
  // Where the work has no page, each copy of its script stands for one.
  const main = mainPattern(assignment);
  const scripts = all.pages.length > 0 || main.includes('*') ? [] : paths.filter(matcherFor(main));
  const holders = [...all.pages.map(({ file }) => file), ...scripts, ...paths.filter(isArchiveName)]
    .filter((path) => path.includes('/') || isArchiveName(path))
    .map(topOf);
  const works = [...new Set(holders)].filter((top) => !joined.has(top) && !isDraft(top));
  return works.length > 1 ? works.sort() : [];
}

/** Whole games side by side, such as alice.html and bob.html, of which only one would be played. */
function rivalGames(pages: Page[], marks: PageMarks): string[] {
  const games = pages.filter((page) => marks.isWhole(page) && !isDraft(page.file));
  const areVersions = games.some(
    (page) => hasExpectedName(page, marks) || /final/i.test(page.file),
  );
  return games.length > 1 && !areVersions ? games.map(({ file }) => file) : [];
}
