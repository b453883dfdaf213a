// Gives the class page and the feedback pages their script and styles, from the built site.

import { createHash } from 'node:crypto';
import { decodeText } from '../../rules/decode.ts';
import { shortened } from '../../rules/words.ts';
import { isCode } from '../../shared/media-type.ts';
import { siteFile } from '../../shared/node/site.ts';
import type { Assignment } from '../assignment.ts';
import type { Candidate, Mark } from '../class/mark.ts';
import type { Submission } from '../class/submissions.ts';
import type { Files } from '../intake/entry.ts';
import { toClassPage, type PageRow } from '../reports/class-page.ts';

/** A class, once it has been marked. */
export interface Marked {
  marks: Mark[];
  /** The students of the grade book to whom no hand-in was matched. */
  absentees: Candidate[];
  sources: Map<Submission, PageRow['sources']>;
}

/** For each hand-in, so that a copied library does not swell the page. */
const CHARACTERS_SHOWN = 200_000;

export const reportStyle = (): string => String(siteFile('styles/check-report.css'));

/** The code of a hand-in, as the class page shows it. The longest files are cut short first. */
export function sourcesOf(files: Files): PageRow['sources'] {
  const code = [...files]
    .filter(([path]) => isCode(path))
    .sort(([, a], [, b]) => a.length - b.length);
  let room = CHARACTERS_SHOWN;
  const sources = code.map(([path, bytes]): [string, string] => {
    const whole = decodeText(bytes);
    const text = shortened(whole, /\.min\.\w+$/.test(path) ? 200 : Math.max(200, room));
    room -= text.length;
    return [text === whole ? path : `${path} (only its start)`, text];
  });
  return sources.sort(([a], [b]) => a.localeCompare(b, 'en'));
}

export function classPage({ marks, absentees, sources }: Marked, assignment: Assignment): string {
  const ofClass = hashOf([...sources.values()].map(hashOf).sort());
  const rowOf = (candidate: Candidate, mark?: Mark): PageRow => {
    const own = (mark && sources.get(mark.submission)) ?? [];
    const fingerprint = hashOf([assignment.title, candidate.key, own.length > 0 ? own : ofClass]);
    return { candidate, mark, sources: own, fingerprint };
  };
  const rows = [...marks.map((mark) => rowOf(mark, mark)), ...absentees.map((one) => rowOf(one))];
  const script = String(siteFile('build/check-class.js'));
  return toClassPage(rows, assignment, {
    style: reportStyle() + String(siteFile('styles/check-class.css')),
    script,
    scriptHash: `sha256-${hashOf(script)}`,
  });
}

function hashOf(value: unknown): string {
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  return createHash('sha256').update(text).digest('base64');
}
