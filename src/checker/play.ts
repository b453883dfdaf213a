// Runs the pages in the sandbox: each that has scripts for the errors that only running shows, and
// the main page for the judge.

import { decodeText } from '../rules/decode.ts';
import { messageOf } from '../rules/words.ts';
import { isCode } from '../shared/media-type.ts';
import type { Assignment } from './assignment.ts';
import { toUtf8 } from './bytes.ts';
import type { Page } from './documents/page.ts';
import type { Files } from './intake/entry.ts';
import { LIMITS } from './intake/limits.ts';
import type { Judgement, Reading, Runner } from './judge.ts';
import { EMPTY_PAGE, finding, hasFinding, note, skipped, type Remark } from './remarks.ts';
import { checkHandlers, handlerCallsIn } from './rules/handlers.ts';
import { checkLoading, moduleFilesOf, placeOf, scriptStatusIn } from './rules/script.ts';
import { NoBrowser, type Outcome, type Probe, type Sandbox, type Screenshots } from './sandbox.ts';

export type Played = Judgement & { screenshots?: Screenshots };

/** `earlier` are the findings of the rules that only read. */
export async function play(
  reading: Reading,
  assignment: Assignment,
  sandbox: Sandbox,
  earlier: Remark[],
): Promise<Played> {
  const { main, work } = reading;
  const { judge, rules, hosts, opens } = assignment;
  const statusOf = scriptStatusIn(reading, assignment);
  const played: Played = { remarks: [], linesMet: [] };
  const { remarks } = played;

  const pages = new Set(judge || sandbox.takesScreenshots ? [main] : []);
  for (const page of rules.includes('script') ? [main, ...work.pages] : []) {
    const status = statusOf(page);
    if (status.state === 'sound') pages.add(page);
    if (status.state !== 'unavailable') continue;
    remarks.push(note('script', { code: 'script-unavailable', address: status.address }, page));
  }
  if (pages.size > LIMITS.pagesLoaded) remarks.push(note('script', { code: 'too-many-pages' }));
  const isFromDisk = opens === 'double-click';
  const files = pages.size > 0 ? filesToServe(reading, isFromDisk) : reading.files;

  for (const page of [...pages].slice(0, LIMITS.pagesLoaded)) {
    const status = statusOf(page);
    const isSound = status.state === 'sound' && rules.includes('script');
    const isJudged = judge !== undefined && page === main;
    const names = [...new Set(handlerCallsIn(page).map(({ name }) => name))];
    // The first visit that can tell how the page loads is also the one that is photographed.
    let isLoadSeen = false;
    const visit = async (probe?: Probe): Promise<Outcome> => {
      const wantsScreenshots = page === main && page.file !== EMPTY_PAGE && !isLoadSeen;
      const options = { hosts, isFromDisk, names, wantsScreenshots };
      const outcome = await sandbox.visit({ files, page: page.file, probe, ...options });
      // A test that does not end may be the cause itself.
      if (isLoadSeen || (probe?.test && !outcome.load)) return outcome;
      isLoadSeen = true;
      played.screenshots ??= outcome.screenshots;
      if (isSound) remarks.push(...checkStart(page, outcome, reading, assignment));
      return outcome;
    };
    try {
      if (isJudged && status.state === 'unavailable') {
        remarks.push(skipped('behaviour', `the page needs ${status.address}, which is not read.`));
        continue;
      }
      if (isJudged) {
        const judged = await judge.judge(visit as Runner, reading, () => [...earlier, ...remarks]);
        remarks.push(...judged.remarks);
        played.linesMet = judged.linesMet;
      }
      const outcome = isLoadSeen ? undefined : await visit();
      // Each further page could take as long.
      if (outcome?.ending === 'timed-out' || outcome?.load?.endless?.what === 'loop') break;
    } catch (error) {
      const reason = messageOf(error);
      const isMissed = error instanceof NoBrowser;
      if (isJudged) remarks.push(skipped('behaviour', reason));
      else if (isMissed) remarks.push(note('script', { code: 'only-parsed', reason }));
      if (isSound && !isMissed && !isLoadSeen) remarks.push(skipped('script', reason));
      break;
    }
  }
  return played;
}

/** The rule `script`, on a page whose scripts are all there and parse. */
function checkStart(
  page: Page,
  outcome: Outcome,
  reading: Reading,
  assignment: Assignment,
): Remark[] {
  const { load, doubt } = outcome;
  const remarks = load ? checkLoading(load, page.file, reading, assignment) : [];
  if (!load && outcome.ending === 'timed-out') {
    remarks.push(finding('script', { code: 'timed-out' }, placeOf(outcome.at ?? {}, page.file)));
  }
  if (load && !load.endless && load.errors.length === 0) {
    remarks.push(...checkHandlers(page, load.lackedNames, reading));
  }
  return doubt && hasFinding(remarks, 'script') ? [skipped('script', doubt)] : remarks;
}

/** A double-click gives a page no module files. A wrong encoding has had its finding. */
function filesToServe({ files, work }: Reading, isFromDisk: boolean): Files {
  const pages = isFromDisk ? work.pages.filter(({ file }) => file !== EMPTY_PAGE) : [];
  const withheld = new Set(pages.flatMap(moduleFilesOf).map(({ path }) => path));
  const served: Files = new Map();
  for (const [file, bytes] of files) {
    if (!withheld.has(file)) served.set(file, isCode(file) ? toUtf8(decodeText(bytes)) : bytes);
  }
  return served;
}
