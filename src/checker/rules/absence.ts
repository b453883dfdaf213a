// Work that is not there has no fault in it, and must not earn the points of faultless work.

import type { Program } from 'acorn';
import type { Assignment } from '../assignment.ts';
import { allReferences, ownScripts, type Documents } from '../documents/documents.ts';
import type { Script } from '../documents/script.ts';
import type { Sheet } from '../documents/sheet.ts';
import type { Reading } from '../judge.ts';
import { EMPTY_PAGE, blocked, finding, hasFinding, note, type Remark } from '../remarks.ts';

export function checkAbsence(
  reading: Reading,
  assignment: Assignment,
  earlier: Remark[],
): Remark[] {
  const { work, main, unloaded } = reading;
  const isThere = {
    html: work.pages.some(({ file }) => file !== EMPTY_PAGE),
    css: hasCss(work, assignment),
    script: hasScript(reading, assignment),
  };
  return (['html', 'css', 'script'] as const).flatMap((rule) => {
    if (isThere[rule] || !assignment.points[rule]) return [];
    if (rule === 'script' && unloaded) {
      return [finding(rule, unloaded, main), blocked(rule)];
    }
    const problem = { code: 'absent', rule } as const;
    // A file that is missing, or not linked, has had its finding.
    const isTold = hasFinding(earlier, 'files', rule);
    return isTold ? [note(rule, problem), blocked(rule)] : [finding(rule, problem)];
  });
}

function loadedBy(work: Documents): Set<string | null> {
  const loads = allReferences(work).filter(({ use }) => use !== 'link');
  return new Set(loads.map(({ path }) => path));
}

function hasCss(work: Documents, { rules }: Assignment): boolean {
  const loaded = loadedBy(work);
  const declares = ({ root }: Sheet): boolean => root.walkDecls(() => false) === false;
  const inPage = work.pages.some(({ elements }) =>
    elements.some(({ tagName, childNodes }) => tagName === 'style' && childNodes.length > 0),
  );
  return (
    (inPage && !rules.includes('inline-style')) ||
    work.sheets.some((sheet) => loaded.has(sheet.file) && !sheet.isLibrary && declares(sheet))
  );
}

function hasCode({ program }: Script): boolean {
  const isCode = (node: Program['body'][number]): boolean =>
    node.type !== 'EmptyStatement' && !('directive' in node);
  return program?.body.some(isCode) ?? true;
}

/** An onclick attribute is the whole script only where no other was meant. */
function hasScript({ work }: Reading, { judge }: Assignment): boolean {
  const loaded = loadedBy(work);
  const scripts = ownScripts(work).filter(({ file }) => file !== EMPTY_PAGE);
  const proper = scripts.filter(({ kind }) => kind !== 'handler');
  const isRun = (script: Script): boolean =>
    judge?.importsScripts || loaded.has(script.file) || !work.scripts.includes(script);
  return (proper.length > 0 ? proper : scripts).some((script) => hasCode(script) && isRun(script));
}
