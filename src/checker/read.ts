// Applies the rules that only read, and finds out what the validator and the sandbox will need.

import { AddressBook } from './address.ts';
import { parseDocuments, type Documents } from './documents/documents.ts';
import type { Page } from './documents/page.ts';
import { mainPage, selectWork, separateWorks } from './documents/selection.ts';
import { Refusal, type Files } from './intake/entry.ts';
import type { HandIn } from './intake/intake.ts';
import type { Result } from './result.ts';
import { checkSheet } from './rules/css.ts';
import { AddressCheck, checkRequiredFiles, isCssMissed, lackOf } from './rules/files.ts';
import { checkHandlers } from './rules/handlers.ts';
import { checkPage } from './rules/html.ts';
import { checkInlineStyle } from './rules/inline-style.ts';
import { checkScripts, scriptStatusIn, type ScriptStatus } from './rules/script.ts';
import type { SourceText } from './validator.ts';

export interface Reading {
  files: Files;
  /** The documents that are marked. */
  work: Documents;
  main: Page;
  /** For the validator. */
  texts: SourceText[];
  addresses: AddressCheck;
  scriptStatusOf(page: Page): ScriptStatus;
  healthOf(page: Page): ScriptStatus;
}

/** Returns null if there is no page, and so nothing more to check. */
export function read(handIn: HandIn, result: Result): Reading | null {
  const { assignment } = result;
  const { files } = handIn;
  const all = parseDocuments(files);
  const names = separateWorks([...files.keys()], all, assignment);
  if (names.length > 0) throw new Refusal({ code: 'several-hand-ins', names });

  const main = mainPage(all.pages, assignment);
  if (!main) {
    result.failWhole('files', lackOf(assignment.page ?? '*.html', [...files.keys()]));
    return null;
  }
  if (main.unreadable) {
    result.failWhole('html', main.unreadable, { file: main.file });
    return null;
  }
  result.page = main.file;
  const work = selectWork(all, main, assignment);
  noteStrays(all, work, result);

  const book = new AddressBook(handIn, assignment.hosts);
  const addresses = new AddressCheck(book, result);
  checkRequiredFiles(handIn, result);
  addresses.checkDocuments(work);
  checkInlineStyle(work, result);
  checkScripts(work, result);
  const scriptStatusOf = scriptStatusIn(work, files, book);
  const sound = work.pages.filter((page) => scriptStatusOf(page).state === 'sound');
  checkHandlers(sound, work, result);
  const texts = [
    ...work.pages.flatMap((page) => checkPage(page, result)),
    ...work.sheets.map((sheet) => checkSheet(sheet, result)),
  ].filter(({ language }) => result.applies(language));
  // Points for valid CSS are not to be had by handing in none.
  if (work.sheets.length === 0 && isCssMissed(result)) result.block(['css']);
  return { files, work, main, texts, addresses, scriptStatusOf, healthOf: scriptStatusOf };
}

function noteStrays(all: Documents, work: Documents, result: Result): void {
  const filesOf = ({ pages, sheets, scripts }: Documents): string[] =>
    [...pages, ...sheets, ...scripts].map(({ file }) => file);
  const marked = new Set(filesOf(work));
  for (const file of filesOf(all)) {
    if (!marked.has(file)) result.note('files', { code: 'stray' }, { file });
  }
}
