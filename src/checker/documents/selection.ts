// Which files are the work. Students hand in old drafts too, and those must neither spoil the real
// page nor stand in for it. So the choice goes by names and links, never by which page does best.

import { isPlain, type Assignment } from '../assignment.ts';
import { baseName, isArchiveName } from '../intake/names.ts';
import { matcherFor } from '../pattern.ts';
import { allReferences, type Documents } from './documents.ts';
import { countOf, type Page } from './page.ts';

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
  const { judge, page: named } = assignment;
  const isNamed = matcherFor(named ?? '');
  const merits = (page: Page): number[] =>
    [
      isNamed(page.file),
      judge !== undefined && mayBeTheGame(page, judge),
      !isDraft(page.file),
      /final/i.test(page.file),
      judge !== undefined && hasTableOfPictures(page),
      -page.file.split('/').length,
      hasExpectedName(page, judge),
      // Of turkey.html and turkey2.html, the second is the later.
      judge === undefined ? 0 : Number(/(\d+)\D*$/.exec(page.file)?.[1] ?? 0),
    ].map(Number);
  const ranked = pages.map((page) => ({ page, merit: merits(page) }));
  ranked.sort((a, b) => b.merit.map((value, i) => value - a.merit[i]).find(Boolean) ?? 0);
  return ranked[0]?.page;
}

function mayBeTheGame(page: Page, judge: string): boolean {
  const hasPictures = countOf('img', page) + countOf('input', page) >= 4;
  return hasPictures || countOf('table', page) > 0 || hasExpectedName(page, judge);
}

function hasTableOfPictures(page: Page): boolean {
  return countOf('table', page) > 0 && countOf('img', page) + countOf('input', page) >= 4;
}

function hasExpectedName(page: Page, judge = 'index'): boolean {
  return hasName(page, 'index.') || hasName(page, judge);
}

function hasName({ file }: Page, start: string): boolean {
  return baseName(file).toLowerCase().startsWith(start);
}

/**
 * The documents that are marked. A judged assignment is one page, and what that leads to. Any other
 * assignment is all but the drafts that nothing leads to. A plain check takes everything.
 */
export function selectWork(all: Documents, main: Page, assignment: Assignment): Documents {
  if (isPlain(assignment)) return all;
  const required = assignment.files.filter((name) => !name.includes('*')).map(matcherFor);
  const isWanted = (file: string): boolean =>
    required.some((matches) => matches(file) && !isDraft(file.slice(0, -baseName(file).length))) ||
    (!assignment.judge && !isDraft(file));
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
  if (hasOwnPage) return assignment.judge ? rivalGames(atTop, assignment.judge) : [];
  // A list of links, as some systems add to a download, does not make its folders one work.
  for (const { references } of atTop) {
    for (const { path } of references) if (path && isArchiveName(path)) joined.delete(topOf(path));
  }
  const holders = [...all.pages.map(({ file }) => file), ...paths.filter(isArchiveName)]
    .filter((path) => path.includes('/') || isArchiveName(path))
    .map(topOf);
  const works = [...new Set(holders)].filter((top) => !joined.has(top) && !isDraft(top));
  return works.length > 1 ? works.sort() : [];
}

/** Whole games side by side, such as alice.html and bob.html, of which only one would be played. */
function rivalGames(pages: Page[], judge: string): string[] {
  const games = pages.filter((page) => hasTableOfPictures(page) && !isDraft(page.file));
  const areVersions = games.some(
    (page) => hasExpectedName(page, judge) || /final/i.test(page.file),
  );
  return games.length > 1 && !areVersions ? games.map(({ file }) => file) : [];
}
