// Runs the pages in the sandbox: each that has scripts for the errors that only running shows, and
// the main page for the judge.

import { decodeText } from '../rules/decode.ts';
import { messageOf } from '../rules/words.ts';
import { isCode } from '../shared/media-type.ts';
import { toUtf8 } from './bytes.ts';
import type { Page } from './documents/page.ts';
import type { Files } from './intake/entry.ts';
import { LIMITS } from './intake/limits.ts';
import type { Runner } from './judge.ts';
import type { Reading } from './read.ts';
import type { Result } from './result.ts';
import { checkLoading, moduleFilesOf, placeOf } from './rules/script.ts';
import { NoBrowser, type Log, type Outcome, type Sandbox } from './sandbox.ts';

export async function play(reading: Reading, sandbox: Sandbox, result: Result): Promise<void> {
  const { main, scriptStatusOf } = reading;
  const { judge } = result.assignment;
  const pages = pagesToVisit(reading, sandbox, result);
  const files = pages.length > 0 ? filesToServe(reading) : reading.files;

  for (const page of pages) {
    const status = scriptStatusOf(page);
    const isSound = status.state === 'sound';
    const isJudged = judge !== undefined && page === main;
    // The first visit that can tell how the page loads is also the one that is photographed.
    let isLoadSeen = false;
    const visit = async (probe?: string, isTest = false): Promise<Outcome> => {
      const wantsScreenshot = page.file === result.page && !isLoadSeen;
      const outcome = await sandbox.visit({
        files,
        page: page.file,
        probe,
        isTest,
        wantsScreenshot,
      });
      const { load } = (outcome.ending === 'recorded' ? outcome.recording : {}) as { load?: Log };
      // A test that does not end may be the cause itself.
      if (isLoadSeen || (isTest && !load)) return outcome;
      isLoadSeen = true;
      if (outcome.ending === 'recorded' && wantsScreenshot) result.screenshot = outcome.screenshot;
      if (load && isSound) checkLoading(load, page.file, result);
      return outcome;
    };
    try {
      if (isJudged && status.state === 'unavailable') {
        result.skip(['behaviour'], `the page needs ${status.address}, which is not loaded.`);
        continue;
      }
      if (isJudged) await judge.judge(visit as Runner, reading, result);
      const outcome = isLoadSeen ? undefined : await visit();
      if (isSound && outcome?.ending === 'timed-out') {
        result.fail('script', { code: 'timed-out' }, placeOf(outcome.at ?? {}, page.file));
        if (!isJudged) return;
      }
    } catch (error) {
      const reason = messageOf(error);
      if (isJudged) result.skip(['behaviour'], reason);
      else if (error instanceof NoBrowser) result.note('script', { code: 'only-parsed', reason });
      if (isSound && !(error instanceof NoBrowser)) result.skip(['script'], reason);
      return;
    }
  }
}

/** The main page comes first. */
function pagesToVisit(reading: Reading, sandbox: Sandbox, result: Result): Page[] {
  const { main, work, scriptStatusOf } = reading;
  const pages = new Set<Page>();
  if (result.applies('behaviour') || sandbox.takesScreenshots) pages.add(main);
  for (const page of result.applies('script') ? [main, ...work.pages] : []) {
    const status = scriptStatusOf(page);
    if (status.state === 'sound') pages.add(page);
    if (status.state !== 'unavailable') continue;
    const { address } = status;
    result.note('script', { code: 'script-unavailable', address }, { file: page.file });
  }
  if (pages.size > LIMITS.pagesLoaded) result.note('script', { code: 'too-many-pages' });
  return [...pages].slice(0, LIMITS.pagesLoaded);
}

/** As a double-click would have them: no module files. A wrong encoding has had its finding. */
function filesToServe({ files, work }: Reading): Files {
  const modules = new Set(work.pages.flatMap(moduleFilesOf).map(({ path }) => path));
  const served: Files = new Map();
  for (const [file, bytes] of files) {
    if (modules.has(file)) continue;
    served.set(file, isCode(file) ? toUtf8(decodeText(bytes)) : bytes);
  }
  return served;
}
