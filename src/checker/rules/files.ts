// The rule `files`: the required files are there, and so is everything that they refer to.

import { pathOf, type AddressBook, type Reference } from '../address.ts';
import { isPlain } from '../assignment.ts';
import { allReferences, ownScripts, type Documents } from '../documents/documents.ts';
import { attribute, type Page } from '../documents/page.ts';
import type { HandIn } from '../intake/intake.ts';
import { baseName, unescaped } from '../intake/names.ts';
import { matcherFor } from '../pattern.ts';
import type { AddressProblem, FilesProblem } from '../problem.ts';
import type { Result, Where } from '../result.ts';

/** A whole string, or the value of an attribute in a string of markup. */
const PICTURE = /(?:^|\bsrc=["']?)([^"'<>=\n]{1,200}\.(?:gif|png|jpe?g|svg|webp))(?=$|["' >])/gi;

export function checkRequiredFiles({ files, isLonePage }: HandIn, result: Result): void {
  const { assignment } = result;
  if (isLonePage && isPlain(assignment)) return;
  const paths = [...files.keys()];
  const { page } = assignment;
  for (const pattern of new Set([...(page ? [page] : []), ...assignment.files])) {
    if (!paths.some(matcherFor(pattern))) result.fail('files', lackOf(pattern, paths));
  }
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
export function isCssMissed({ findings }: Result): boolean {
  return findings.some(
    ({ problem }) => problem.code === 'required-file' && /\.css$/i.test(problem.pattern),
  );
}

/** Only a note, since a script may add the element or read the fragment itself. */
function checkFragments(pages: Page[], result: Result): void {
  const idsIn = ({ elements }: Page): Set<string | undefined> =>
    new Set(elements.flatMap((one) => [attribute(one, 'id'), attribute(one, 'name')]));
  const ids = new Map(pages.map((page) => [page.file, idsIn(page)]));
  for (const reference of pages.flatMap(({ references }) => references)) {
    const { use, address, url, path } = reference;
    const fragment = unescaped(/#(?!top$|[/!:])(.+)/i.exec(url)?.[1] ?? '');
    if (use === 'link' && fragment && ids.get(path ?? '')?.has(fragment) === false) {
      result.note('files', { code: 'no-fragment', address }, reference);
    }
  }
}

/** Reports each file that cannot be reached once, however often it is asked for. */
export class AddressCheck {
  readonly #book: AddressBook;
  readonly #result: Result;
  readonly #reported = new Set<string>();

  constructor(book: AddressBook, result: Result) {
    this.#book = book;
    this.#result = result;
  }

  checkDocuments(work: Documents): void {
    const references = allReferences(work);
    const isLinked = references.some(({ use }) => use === 'stylesheet');
    if (work.sheets.length > 0 && !isLinked) {
      this.#result.fail('files', { code: 'css-not-linked' }, { file: this.#result.page });
    }
    // Where the only CSS file is missing, the finding that says so covers the links to it.
    const lacksCss = work.sheets.length === 0 && isCssMissed(this.#result);
    const faults = new Map<string, { problem: AddressProblem; users: Reference[] }>();
    for (const reference of references) {
      const { use, address, url, path } = reference;
      const problem = this.#book.problemWith(address, url, use);
      if (!problem || (problem.code === 'missing' && use === 'stylesheet' && lacksCss)) continue;
      const isHarmless =
        problem.code === 'in-tool-folder' || (problem.code === 'on-the-web' && use === 'link');
      const target = path ?? address;
      if (isHarmless) this.#result.note('files', problem, reference);
      else if (faults.has(target)) faults.get(target)!.users.push(reference);
      else faults.set(target, { problem, users: [reference] });
    }
    for (const [target, { problem, users }] of faults) {
      const [, ...alsoIn] = new Set(users.map(({ file }) => file!));
      this.#fail(target, { ...problem, alsoIn }, users[0]);
    }
    checkFragments(work.pages, this.#result);
    this.#checkScripts(work);
  }

  /** For a picture that the page was seen to show. */
  checkShown(url: string, where: Where): void {
    const path = pathOf(url);
    const address = path ?? url;
    const problem = this.#book.problemWith(address, url, 'picture');
    if (problem && !this.#reported.has(baseName(address))) this.#fail(address, problem, where);
  }

  /**
   * A script may build an address from parts, so only playing it can prove a picture missing. A name
   * in the wrong case or on the author's disk is wrong whatever the script does with it.
   */
  #checkScripts(work: Documents): void {
    for (const { text, file, line } of ownScripts(work).flatMap(({ strings }) => strings)) {
      for (const [, address] of text.matchAll(PICTURE)) {
        const problem = this.#book.problemWithName(address);
        if (!problem || this.#reported.has(address)) continue;
        const isCertain = problem.code === 'letter-case' || problem.code === 'own-disk';
        if (isCertain) this.#fail(baseName(address), problem, { file, line });
        else this.#result.note('files', problem, { file, line });
      }
    }
  }

  #fail(target: string, problem: AddressProblem, where: Where): void {
    if (!this.#reported.has(target)) this.#result.fail('files', problem, where);
    this.#reported.add(target);
  }
}
