// Work that is not there has no fault in it, and must not earn the points of faultless work.

import type { Program } from 'acorn';
import { allReferences, ownScripts, type Documents } from '../documents/documents.ts';
import type { Script } from '../documents/script.ts';
import type { Sheet } from '../documents/sheet.ts';
import { EMPTY_PAGE, type Result } from '../result.ts';

export function checkAbsence(work: Documents, result: Result): void {
  const isThere = {
    html: work.pages.some(({ file }) => file !== EMPTY_PAGE),
    css: hasCss(work, result),
    script: hasScript(work),
  };
  for (const rule of ['html', 'css', 'script'] as const) {
    if (isThere[rule] || !result.assignment.points[rule]) continue;
    const problem = { code: 'absent', rule } as const;
    // A file that is missing, or not linked, has had its finding.
    const isTold = [result.verdictOf('files'), result.verdictOf(rule)].includes('failed');
    if (!isTold) result.fail(rule, problem);
    else {
      result.note(rule, problem);
      result.block([rule]);
    }
  }
}

function loadedBy(work: Documents): Set<string | null> {
  const loads = allReferences(work).filter(({ use }) => use !== 'link');
  return new Set(loads.map(({ path }) => path));
}

function hasCss(work: Documents, result: Result): boolean {
  const loaded = loadedBy(work);
  const declares = ({ root }: Sheet): boolean => root.walkDecls(() => false) === false;
  const inPage = work.pages.some(({ elements }) =>
    elements.some(({ tagName, childNodes }) => tagName === 'style' && childNodes.length > 0),
  );
  return (
    (inPage && !result.applies('inline-style')) ||
    work.sheets.some((sheet) => loaded.has(sheet.file) && declares(sheet))
  );
}

function hasCode({ program }: Script): boolean {
  const isCode = (node: Program['body'][number]): boolean =>
    node.type !== 'EmptyStatement' && !('directive' in node);
  return program?.body.some(isCode) ?? true;
}

/** An onclick attribute is the whole script only where no other was meant. */
function hasScript(work: Documents): boolean {
  const loaded = loadedBy(work);
  const scripts = ownScripts(work);
  const proper = scripts.filter(({ kind }) => kind !== 'handler');
  return (proper.length > 0 ? proper : scripts).some(
    (script) => hasCode(script) && (loaded.has(script.file) || !work.scripts.includes(script)),
  );
}
