// Applies the rules that only read, and finds out what the validator and the sandbox will need.

import { AddressBook } from './address.ts';
import type { Assignment } from './assignment.ts';
import { toUtf8 } from './bytes.ts';
import { allReferences, parseDocuments, pathsOf, type Documents } from './documents/documents.ts';
import type { Page } from './documents/page.ts';
import type { Script } from './documents/script.ts';
import {
  mainPage,
  mainPattern,
  scriptsWithoutPage,
  selectWork,
  separateWorks,
} from './documents/selection.ts';
import { Refusal, type Files } from './intake/entry.ts';
import type { HandIn } from './intake/intake.ts';
import type { Reading } from './judge.ts';
import { EMPTY_PAGE, blocked, finding, note, type Remark } from './remarks.ts';
import { checkAbsence } from './rules/absence.ts';
import { checkSheet } from './rules/css.ts';
import { checkAddresses, checkRequiredFiles, isCssMissed, lackOf } from './rules/files.ts';
import { checkEncoding, textToValidate } from './rules/html.ts';
import { checkInlineStyle } from './rules/inline-style.ts';
import { checkScripts } from './rules/script.ts';
import type { SourceText } from './validator.ts';

export interface Found {
  remarks: Remark[];
  /** For the validator. */
  texts: SourceText[];
  /** None if there is no page, and so nothing more to check. */
  reading?: Reading;
  page?: string;
  scripts?: string[];
}

/** A student's copy of the course's tests. */
const TEST_FILE = /\.(test|spec)\.[cm]?js$/i;

export function read(handIn: HandIn, assignment: Assignment): Found {
  let { files } = handIn;
  let all = parseDocuments(files);
  const names = separateWorks([...files.keys()], all, assignment);
  if (names.length > 0) throw new Refusal({ code: 'several-hand-ins', names });

  const scripts = scriptsWithoutPage(all, assignment);
  if (scripts) {
    const completed = withWholeImports(all.scripts, files);
    files = new Map([...files, ...completed]);
    if (completed.size > 0) all = parseDocuments(files);
    const loaded = scripts.flatMap((path) => all.scripts.filter(({ file }) => file === path));
    const page = new Map([[EMPTY_PAGE, pageFor(assignment.judge?.importsScripts ? [] : loaded)]]);
    files = new Map([...files, ...page]);
    all.pages.push(...parseDocuments(page).pages);
  }
  const main = scripts ? all.pages.at(-1) : mainPage(all.pages, assignment);
  if (!main || main.unreadable) {
    const why = main?.unreadable
      ? finding('html', main.unreadable, main)
      : finding('files', lackOf(mainPattern(assignment), [...files.keys()]));
    // With no page to check, the cause must be told even if its own rule does not apply.
    const rule = assignment.rules.includes(why.rule) ? why.rule : 'archive';
    return { remarks: [{ ...why, rule }], texts: [] };
  }

  const work = selectWork(all, main, assignment);
  const book = new AddressBook(files, handIn.hasToolFolders ?? false, assignment.hosts);
  const unloaded = scripts ? undefined : unloadedScript(main, all);
  const reading = { files, work, main, book, unloaded };
  const pages = work.pages.filter(({ file }) => file !== EMPTY_PAGE);
  const sheets = work.sheets.filter(({ isLibrary }) => !isLibrary);
  const required = checkRequiredFiles(handIn, assignment);
  const lacksCss = work.sheets.length === 0 && isCssMissed(required);
  const remarks = [
    ...noteStrays(all, reading),
    ...required,
    ...checkAddresses(reading, assignment, lacksCss),
    ...checkInlineStyle(work),
    ...checkScripts(work, assignment),
    ...pages.flatMap(checkEncoding),
    ...sheets.flatMap((sheet) => checkSheet(sheet, assignment)),
    ...(lacksCss ? [blocked('css')] : []),
  ].filter(({ rule }) => assignment.rules.includes(rule));
  const texts: SourceText[] = [
    ...pages.filter(({ unreadable }) => !unreadable).map(textToValidate),
    ...sheets.map(({ file, text }) => ({ file, text, language: 'css' as const })),
  ];
  return {
    remarks: [...remarks, ...checkAbsence(reading, assignment, remarks)],
    texts: texts.filter(({ language }) => assignment.rules.includes(language)),
    reading,
    page: scripts ? undefined : main.file,
    scripts,
  };
}

/** Scripts that come without a page may be written for Node, and end in `module.exports = …`. */
function pageFor(scripts: Script[]): Uint8Array {
  const tags = scripts
    .filter(({ file }) => !TEST_FILE.test(file))
    .map(({ file, kind }) => {
      const address = file.split('/').map(encodeURIComponent).join('/');
      return `<script ${kind === 'module' ? 'type="module"' : ''} src="${address}"></script>`;
    });
  const module = '<script>window.module = { exports: (window.exports = {}) };</script>';
  return toUtf8(`<!DOCTYPE html><meta charset="utf-8"><body>${module}${tags.join('')}`);
}

/** Jest and Vitest take `import './money'` for money.js, and a browser does not. Returns what changes. */
function withWholeImports(scripts: Script[], files: Files): Files {
  const changed: Files = new Map();
  for (const { file, text, imports } of scripts) {
    const short = imports.filter(({ path }) => !files.has(path!) && files.has(`${path}.js`));
    if (short.length === 0) continue;
    const whole = text.replace(/(?<=['"])\.[^'"\n]+(?=['"])/g, (name) =>
      short.some(({ address }) => address === name) ? `${name}.js` : name,
    );
    changed.set(file, toUtf8(whole));
  }
  return changed;
}

/** Finds the script whose tag was forgotten: the page has no script, and nothing loads this one. */
function unloadedScript(page: Page, all: Documents): Reading['unloaded'] {
  const { references, scripts } = page;
  const hasScript =
    scripts.some(({ kind }) => kind !== 'handler') ||
    references.some(({ use, path }) => path !== null && (use === 'script' || use === 'module'));
  if (hasScript) return undefined;
  const loads = allReferences(all).filter(({ use }) => use === 'script' || use === 'module');
  const loaded = new Set(loads.map(({ path }) => path));
  const isForgotten = ({ file, isLibrary }: Script): boolean =>
    !loaded.has(file) && !isLibrary && !TEST_FILE.test(file);
  const script = all.scripts.find(isForgotten)?.file;
  if (!script) return undefined;
  const folder = page.file.replace(/[^/]*$/, '');
  const src = script.startsWith(folder)
    ? script.slice(folder.length)
    : folder.replace(/[^/]+/g, '..') + script;
  return { code: 'script-not-loaded', script, src };
}

function noteStrays(all: Documents, { work, unloaded }: Reading): Remark[] {
  const known = new Set([...pathsOf(work), unloaded?.script]);
  return pathsOf(all)
    .filter((file) => !known.has(file))
    .map((file) => note('files', { code: 'stray' }, { file }));
}
