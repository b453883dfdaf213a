// The judge of the turkey assignment: has the game played, and the recording marked.

import { GifReader } from 'omggif';
import { pathOf } from '../address.ts';
import { ownScripts } from '../documents/documents.ts';
import { countOf, type Page } from '../documents/page.ts';
import { baseName, unescaped } from '../intake/names.ts';
import type { Judge, Judgement, Reading, Runner } from '../judge.ts';
import {
  blocked,
  finding,
  hasFinding,
  note,
  skipped,
  type Remark,
  type Where,
} from '../remarks.ts';
import { placeOf, stopsScript, troubleIn } from '../rules/script.ts';
import { slipsIn } from '../rules/slips.ts';
import { Marker, ROUNDS } from './marker.ts';
import { probeFor, type Recording } from './probe.ts';
import { LINES, problemOf, type Fault, type Picture } from './words.ts';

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

async function judge(run: Runner, reading: Reading, earlier: () => Remark[]): Promise<Judgement> {
  const { main } = reading;
  const outcome = await run<Recording>(probeFor(ROUNDS));
  // Once a script has failed, all that goes wrong afterwards may follow from that.
  const hasScriptFailed = earlier().some(stopsScript) || hasFinding(earlier(), 'script');
  let judgement: Judgement;
  if (outcome.ending === 'recorded') {
    const marker = new Marker();
    const remarks = mark(marker, outcome.recording, reading, hasScriptFailed);
    remarks.push(...checkPictures(marker, reading, earlier()));
    judgement = { remarks, linesMet: marker.linesMet() };
  } else {
    const problem =
      outcome.ending === 'left'
        ? ({ code: 'left-page', by: outcome.by } as const)
        : ({ code: 'timed-out' } as const);
    const cause = finding('behaviour', problem, placeOf(outcome.at ?? {}, main.file));
    judgement = { remarks: [hasScriptFailed ? blocked('behaviour') : cause], linesMet: [] };
  }
  const isDoubted = outcome.doubt && hasFinding(judgement.remarks, 'behaviour');
  return isDoubted ? { remarks: [skipped('behaviour', outcome.doubt!)], linesMet: [] } : judgement;
}

/** A fault that follows from an error or a slip costs its points, but gets no finding of its own. */
function mark(
  marker: Marker,
  { load, table, rounds }: Recording,
  reading: Reading,
  hasScriptFailed: boolean,
): Remark[] {
  const { main, work } = reading;
  marker.judgeTable(table, countOf('tr', main) > 0);
  if (!marker.isLost && !load.endless) marker.judgeOpening(table, load.frames);
  const inMarkup = marker.faults.size;
  // The number of faults that showed before any script failed.
  let own = hasScriptFailed ? inMarkup : undefined;
  const causes: Remark[] = [];
  for (const [index, round] of rounds.entries()) {
    if (marker.isLost) break;
    const trouble = troubleIn(round, main.file, reading, 'error-in-play');
    if (trouble && own === undefined) {
      own = marker.faults.size;
      causes.push(finding('behaviour', trouble.problem, trouble.where));
    }
    marker.judgeRound(index, round.frames);
  }
  const faults = [...marker.faults.values()];
  const slips = own === undefined && faults.length > inMarkup ? slipsIn(work) : [];
  if (slips.length > 0) own = inMarkup;
  const isHeldUp = load.endless || (hasScriptFailed && faults.length > inMarkup);
  const findings = faults.slice(0, own).map((fault, index) => {
    const isInPlay = index >= inMarkup && fault.code !== 'no-response';
    return finding('behaviour', problemOf(fault), placeOfFault(fault, isInPlay, reading));
  });
  return [
    ...slips.map(({ problem, where }) => finding('behaviour', problem, where)),
    ...findings,
    ...causes,
    ...(isHeldUp ? [blocked('behaviour')] : []),
  ];
}

/** The line that holds the wrong words or number, if only one does. Else the file to look in. */
function placeOfFault(fault: Fault, isInPlay: boolean, { main, work }: Reading): Where {
  const scripts = ownScripts(work).filter(({ kind }) => kind !== 'handler');
  const file = isInPlay && scripts.length === 1 ? scripts[0].file : main.file;
  const { text } = work.scripts.find((script) => script.file === file) ?? main;
  const clue = 'said' in fault ? fault.said : fault.code === 'wrong-place' && 'Math.random';
  const holdsClue = (line: string): boolean =>
    fault.code === 'wrong-delay'
      ? Math.floor(Number(/,\s*([\d.]+)\s*\)/.exec(line)?.[1])) === fault.delay
      : Boolean(clue && line.includes(clue));
  const lines = text.split(/\r\n?|\n/).flatMap((line, i) => (holdsClue(line) ? i + 1 : []));
  return { file, line: lines.length === 1 ? lines[0] : undefined };
}

/** A script may build a picture's address from parts, so only the play shows whether it is there. */
function* checkPictures(
  { pictures }: Marker,
  reading: Reading,
  earlier: Remark[],
): Generator<Remark> {
  for (const [picture, url] of Object.entries(pictures) as [Picture, string][]) {
    const file = pathOf(url) ?? '';
    const name = baseName(file || url);
    const problem = reading.book.problemWith(file || url, url, 'picture');
    const isTold = earlier.some(
      (one) =>
        one.kind === 'finding' &&
        'address' in one.problem &&
        unescaped(one.problem.address).includes(name),
    );
    if (problem && !isTold) {
      const strings = ownScripts(reading.work).flatMap((script) => script.strings);
      const where = strings.find(({ text }) => text.includes(name)) ?? reading.main;
      yield finding('files', problem, where);
    }
    const bytes = reading.files.get(file);
    // The pumpkin is still, and the other two move.
    if (bytes && isAnimated(bytes) === (picture === 'pumpkin')) {
      yield note('behaviour', problemOf({ code: 'animation', picture }), { file });
    }
  }
}

function isAnimated(bytes: Uint8Array): boolean {
  try {
    return new GifReader(bytes).numFrames() > 1;
  } catch {
    return false;
  }
}
