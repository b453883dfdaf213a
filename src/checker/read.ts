// Applies the rules that only read, and finds out what the validator and the sandbox will need.

import { AddressBook } from './address.ts';
import { toUtf8 } from './bytes.ts';
import { parseDocuments, type Documents } from './documents/documents.ts';
import type { Page } from './documents/page.ts';
import {
  mainPage,
  mainPattern,
  scriptsWithoutPage,
  selectWork,
  separateWorks,
} from './documents/selection.ts';
import { Refusal, type Files } from './intake/entry.ts';
import type { HandIn } from './intake/intake.ts';
import { EMPTY_PAGE, type Result } from './result.ts';
import { checkAbsence } from './rules/absence.ts';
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
}

/** Returns null if there is no page, and so nothing more to check. */
export function read(handIn: HandIn, result: Result): Reading | null {
  const { assignment } = result;
  let all = parseDocuments(handIn.files);
  const names = separateWorks([...handIn.files.keys()], all, assignment);
  if (names.length > 0) throw new Refusal({ code: 'several-hand-ins', names });

  result.scripts = scriptsWithoutPage(all, assignment);
  if (result.scripts) {
    handIn = {
      ...handIn,
      files: new Map([...handIn.files, [EMPTY_PAGE, pageFor(result.scripts)]]),
    };
    all = parseDocuments(handIn.files);
  }
  const { files } = handIn;
  const main = all.pages.find(({ file }) => file === EMPTY_PAGE) ?? mainPage(all.pages, assignment);
  if (!main) {
    result.failWhole('files', lackOf(mainPattern(assignment), [...files.keys()]));
    return null;
  }
  if (main.unreadable) {
    result.failWhole('html', main.unreadable, { file: main.file });
    return null;
  }
  if (!result.scripts) result.page = main.file;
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
    ...work.pages.flatMap((page) => (page.file === EMPTY_PAGE ? [] : checkPage(page, result))),
    ...work.sheets.map((sheet) => checkSheet(sheet, result)),
  ].filter(({ language }) => result.applies(language));
  checkAbsence(work, result);
  if (work.sheets.length === 0 && isCssMissed(result)) result.block(['css']);
  return { files, work, main, texts, addresses, scriptStatusOf };
}

function pageFor(scripts: string[]): Uint8Array {
  const tags = scripts.map(
    (file) => `<script src="${file.split('/').map(encodeURIComponent).join('/')}"></script>`,
  );
  return toUtf8(`<!DOCTYPE html><meta charset="utf-8"><body>${tags.join('')}`);
}

function noteStrays(all: Documents, work: Documents, result: Result): void {
  const filesOf = ({ pages, sheets, scripts }: Documents): string[] =>
    [...pages, ...sheets, ...scripts].map(({ file }) => file);
  const marked = new Set(filesOf(work));
  for (const file of filesOf(all)) {
    if (!marked.has(file)) result.note('files', { code: 'stray' }, { file });
  }
}
