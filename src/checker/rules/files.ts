// The rule `files`: the required files are there, and so is everything that they refer to.

import type { Reference } from '../address.ts';
import { isPlain, type Assignment } from '../assignment.ts';
import { allReferences, ownScripts } from '../documents/documents.ts';
import { attribute, type Page } from '../documents/page.ts';
import type { HandIn } from '../intake/intake.ts';
import { baseName, matcherFor, unescaped } from '../intake/names.ts';
import type { Reading } from '../judge.ts';
import type { AddressProblem, FilesProblem } from '../problem.ts';
import { finding, note, type Remark } from '../remarks.ts';

/** A whole string, or the value of an attribute in a string of markup. */
const PICTURE = /(?:^|\bsrc=["']?)([^"'<>=\n]{1,200}\.(?:gif|png|jpe?g|svg|webp))(?=$|["' >])/gi;

export function checkRequiredFiles(handIn: HandIn, assignment: Assignment): Remark[] {
  if (handIn.isLonePage && isPlain(assignment)) return [];
  const paths = [...handIn.files.keys()];
  const { page, files } = assignment;
  return [...new Set(page ? [page, ...files] : files)]
    .filter((pattern) => !paths.some(matcherFor(pattern)))
    .map((pattern) => finding('files', lackOf(pattern, paths)));
}

export function lackOf(pattern: string, paths: string[]): FilesProblem {
  // An editor may add .txt to a name, and Windows then hides it.
  const isNear = matcherFor(pattern.toLowerCase());
  const nearMiss = paths.find((path) =>
    [path, path.replace(/\.\w+$/, '')].some((name) => isNear(name.toLowerCase())),
  );
  return { code: 'required-file', pattern, nearMiss };
}

/** Whether a finding says that a required CSS file is not there. */
export function isCssMissed(findings: Remark[]): boolean {
  return findings.some(
    ({ problem }) => problem.code === 'required-file' && /\.css$/i.test(problem.pattern),
  );
}

/**
 * Reports each file that cannot be reached once, however often it is asked for. If the work
 * `lacksCss`, the finding that says so covers the links to it.
 */
export function checkAddresses(
  reading: Reading,
  { opens }: Assignment,
  lacksCss: boolean,
): Remark[] {
  const { work, main, book } = reading;
  const references = allReferences(work);
  const remarks: Remark[] = [];
  if (work.sheets.length > 0 && !references.some(({ use }) => use === 'stylesheet')) {
    remarks.push(finding('files', { code: 'css-not-linked' }, main));
  }
  const faults = new Map<string, { problem: AddressProblem; users: Reference[] }>();
  for (const reference of references) {
    const { use, address, url, path } = reference;
    const problem = book.problemWith(address, url, use);
    if (!problem || (problem.code === 'missing' && use === 'stylesheet' && lacksCss)) continue;
    const isHarmless =
      problem.code === 'in-tool-folder' ||
      (problem.code === 'on-the-web' && use === 'link') ||
      (problem.code === 'from-root' && opens === 'server');
    const target = path ?? address;
    if (isHarmless) remarks.push(note('files', problem, reference));
    else if (faults.has(target)) faults.get(target)!.users.push(reference);
    else faults.set(target, { problem, users: [reference] });
  }
  for (const { problem, users } of faults.values()) {
    const [, ...alsoIn] = new Set(users.map(({ file }) => file!));
    remarks.push(finding('files', { ...problem, alsoIn }, users[0]));
  }
  const reported = new Set(faults.keys());
  return [...remarks, ...checkFragments(work.pages), ...checkPictureNames(reading, reported)];
}

/** Only a note, since a script may add the element or read the fragment itself. */
function* checkFragments(pages: Page[]): Generator<Remark> {
  const idsIn = ({ elements }: Page): Set<string | undefined> =>
    new Set(elements.flatMap((one) => [attribute(one, 'id'), attribute(one, 'name')]));
  const ids = new Map(pages.map((page) => [page.file, idsIn(page)]));
  for (const reference of pages.flatMap(({ references }) => references)) {
    const { use, address, url, path } = reference;
    const fragment = unescaped(/#(?!top$|[/!:])(.+)/i.exec(url)?.[1] ?? '');
    if (use === 'link' && fragment && ids.get(path ?? '')?.has(fragment) === false) {
      yield note('files', { code: 'no-fragment', address }, reference);
    }
  }
}

/**
 * A script may build an address from parts, so only playing it can prove a picture missing. A name
 * in the wrong case or on the author's disk is wrong whatever the script does with it.
 */
function* checkPictureNames({ work, book }: Reading, reported: Set<string>): Generator<Remark> {
  for (const string of ownScripts(work).flatMap(({ strings }) => strings)) {
    for (const [, address] of string.text.matchAll(PICTURE)) {
      const problem = book.problemWithName(address);
      if (!problem || reported.has(address) || reported.has(baseName(address))) continue;
      const isCertain = problem.code === 'letter-case' || problem.code === 'own-disk';
      if (isCertain) reported.add(baseName(address));
      yield (isCertain ? finding : note)('files', problem, string);
    }
  }
}
