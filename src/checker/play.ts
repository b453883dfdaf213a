// Runs the pages in the sandbox: the main page for the judge, and each that has scripts for the
// errors that only running shows.

import { decodeText } from '../rules/decode.ts';
import { isCode } from '../shared/media-type.ts';
import { messageOf } from '../rules/words.ts';
import { toUtf8 } from './bytes.ts';
import type { Page } from './documents/page.ts';
import type { Files } from './intake/entry.ts';
import { LIMITS } from './intake/limits.ts';
import type { Reading } from './read.ts';
import type { Result } from './result.ts';
import { checkAnimation, checkBehaviour } from './rules/behaviour.ts';
import { checkLoading, moduleFilesOf } from './rules/script.ts';
import { NoBrowser, type Outcome, type Sandbox } from './sandbox.ts';
import { ROUNDS } from './turkey/judge.ts';

export async function play(reading: Reading, sandbox: Sandbox, result: Result): Promise<void> {
  const { main, healthOf } = reading;
  const pages = pagesToVisit(reading, sandbox, result);
  const files = pages.length > 0 ? filesToServe(reading) : reading.files;
  for (const page of pages) {
    const isMainPage = page === main;
    const isJudged = isMainPage && result.applies('behaviour');
    const isSound = healthOf(page).state === 'sound';
    try {
      const plan = { rounds: isJudged ? ROUNDS : [] };
      const outcome = await sandbox.visit({ files, page: page.file, plan, isMainPage });
      if (outcome.ending === 'recorded') {
        if (isMainPage) result.screenshot = outcome.screenshot;
        if (isSound) checkLoading(outcome.recording.load, page.file, result);
      }
      if (isJudged) judgeGame(outcome, reading, result);
      else if (isSound && outcome.ending === 'timed-out') {
        return result.fail('script', { code: 'timed-out' }, { file: page.file });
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
function pagesToVisit({ main, work, healthOf }: Reading, sandbox: Sandbox, result: Result): Page[] {
  const pages = new Set<Page>();
  if (result.applies('behaviour') || sandbox.takesScreenshots) pages.add(main);
  for (const page of result.applies('script') ? [main, ...work.pages] : []) {
    const health = healthOf(page);
    if (health.state === 'sound') pages.add(page);
    if (health.state !== 'unavailable') continue;
    const { address } = health;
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

function judgeGame(outcome: Outcome, reading: Reading, result: Result): void {
  const { main, files, addresses } = reading;
  const where = { file: main.file };
  const health = reading.healthOf(main);
  if (health.state === 'unavailable') {
    return result.skip(['behaviour'], `the page needs ${health.address}, which is not loaded.`);
  }
  if (outcome.ending !== 'recorded') {
    const code = outcome.ending === 'left' ? 'left-page' : 'timed-out';
    return result.fail('behaviour', { code }, where);
  }
  const { recording } = outcome;
  const isExplained = result.findings.some(({ rule }) => rule === 'script' || rule === 'files');
  const hasScriptFailed =
    isExplained && (health.state === 'broken' || recording.load.errors.length > 0);
  const pictures = checkBehaviour(recording, main, hasScriptFailed, result);
  for (const url of Object.values(pictures)) addresses.checkShown(url, where);
  checkAnimation(pictures, files, result);
}
