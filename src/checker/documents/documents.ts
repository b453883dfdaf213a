// The pages, style sheets and scripts of a hand-in, parsed once for all the rules that read them.

import { decodeText } from '../../rules/decode.ts';
import { mediaType } from '../../shared/media-type.ts';
import type { Reference } from '../address.ts';
import type { Files } from '../intake/entry.ts';
import { parsePage, type Page } from './page.ts';
import { parseScript, type Script } from './script.ts';
import { parseSheet, type Sheet } from './sheet.ts';

export interface Documents {
  pages: Page[];
  sheets: Sheet[];
  /** Those in files of their own. A page holds the others. */
  scripts: Script[];
}

export function parseDocuments(files: Files): Documents {
  const ofType = (type: string): [string, Uint8Array][] =>
    [...files].filter(([file]) => mediaType(file) === type);
  const pages = ofType('text/html').map(([file, bytes]) => parsePage(file, bytes));
  const sheets = ofType('text/css').map(([file, bytes]) => parseSheet(file, bytes));
  const uses = new Map(
    pages.flatMap((page) => page.references).map(({ path, use }) => [path, use]),
  );
  const scripts = ofType('text/javascript').map(([file, bytes]) => {
    const text = decodeText(bytes);
    if (uses.get(file) === 'module') return parseScript(text, 'module', file);
    const classic = parseScript(text, 'classic', file);
    // Where no page says which kind of script it is, either will do.
    return classic.error && uses.get(file) !== 'script'
      ? parseScript(text, 'module', file)
      : classic;
  });
  return { pages, sheets, scripts };
}

export function pathsOf({ pages, sheets, scripts }: Documents): string[] {
  return [...pages, ...sheets, ...scripts].map(({ file }) => file);
}

/** Those in pages too. */
export function allScripts({ pages, scripts }: Documents): Script[] {
  return [...pages.flatMap((page) => page.scripts), ...scripts];
}

export function allReferences(documents: Documents): Reference[] {
  return [
    ...[...documents.pages, ...documents.sheets].flatMap(({ references }) => references),
    ...allScripts(documents).flatMap(({ imports }) => imports),
  ];
}

/** What a library does is not the student's doing. */
export function ownScripts(documents: Documents): Script[] {
  return allScripts(documents).filter(({ isLibrary }) => !isLibrary);
}
