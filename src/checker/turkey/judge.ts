// The judge of the turkey assignment: has the game played, and the recording marked.

import { GifReader } from 'omggif';
import { pathOf } from '../address.ts';
import { countOf, type Page } from '../documents/page.ts';
import type { Judge, Runner } from '../judge.ts';
import type { Reading } from '../read.ts';
import type { Result } from '../result.ts';
import { placeOf } from '../rules/script.ts';
import { Marker, ROUNDS } from './marker.ts';
import { probeFor, type Recording } from './probe.ts';
import { LINES, problemOf, type Picture } from './words.ts';

const hasPictures = (page: Page): boolean => countOf('img', page) + countOf('input', page) >= 4;
const hasTable = (page: Page): boolean => countOf('table', page) > 0;

export const TURKEY_JUDGE: Judge = {
  lines: new Map(Object.entries(LINES)),
  page: {
    name: 'turkey',
    mayBeIt: (page) => hasPictures(page) || hasTable(page),
    isWhole: (page) => hasPictures(page) && hasTable(page),
  },
  judge,
};

async function judge(run: Runner, reading: Reading, result: Result): Promise<void> {
  const { main, files, addresses } = reading;
  const where = { file: main.file };
  const outcome = await run<Recording>(probeFor(ROUNDS));
  if (outcome.ending !== 'recorded') {
    const code = outcome.ending === 'left' ? 'left-page' : 'timed-out';
    return result.fail('behaviour', { code }, where);
  }
  const { recording } = outcome;
  const isExplained = result.findings.some(({ rule }) => rule === 'script' || rule === 'files');
  const hasScriptFailed =
    isExplained &&
    (reading.scriptStatusOf(main).state === 'broken' || recording.load.errors.length > 0);
  const { pictures } = mark(recording, main, hasScriptFailed, result);
  for (const [picture, url] of Object.entries(pictures) as [Picture, string][]) {
    addresses.checkShown(url, where);
    const file = pathOf(url) ?? '';
    const bytes = files.get(file);
    // The pumpkin is still, and the other two move.
    if (bytes && isAnimated(bytes) === (picture === 'pumpkin')) {
      result.note('behaviour', problemOf({ code: 'animation', picture }), { file });
    }
  }
}

/**
 * Once a script has failed, all that goes wrong afterwards may follow from that. It costs its
 * points, but is not reported as a finding of its own.
 */
function mark(
  { load, table, rounds }: Recording,
  page: Page,
  hasScriptFailed: boolean,
  result: Result,
): Marker {
  const { file } = page;
  const marker = new Marker();
  marker.judgeOpening(table, load.frames, countOf('tr', page) > 0);
  // The number of faults that showed before any script failed.
  let own: number | undefined;
  if (hasScriptFailed) own = load.endless ? 0 : marker.faults.size;
  for (const [index, { frames, errors, endless }] of rounds.entries()) {
    if (marker.isLost) break;
    if (own === undefined && (endless || errors.length > 0)) {
      own = marker.faults.size;
      const [error] = errors;
      if (endless) result.fail('behaviour', { code: `endless-${endless}` }, { file });
      else {
        const problem = problemOf({ code: 'error-in-play', message: error.message });
        result.fail('behaviour', problem, placeOf(error, file));
      }
    }
    marker.judgeRound(index, frames);
  }
  const faults = [...marker.faults.values()];
  for (const fault of faults.slice(0, own)) result.fail('behaviour', problemOf(fault), { file });
  if (hasScriptFailed && faults.length > own!) result.block(['behaviour']);
  result.linesMet = marker.linesMet();
  return marker;
}

function isAnimated(bytes: Uint8Array): boolean {
  try {
    return new GifReader(bytes).numFrames() > 1;
  } catch {
    return false;
  }
}
