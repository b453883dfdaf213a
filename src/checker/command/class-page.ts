// The class page: a table of the marks, and each student's work beside the teacher's fields.
// This writes the markup. Its script is in class-page/, and its styles are in check-class.css.

import { createHash } from 'node:crypto';
import { decodeText } from '../../rules/decode.ts';
import { shortened } from '../../rules/words.ts';
import { isCode } from '../../shared/media-type.ts';
import { siteFile } from '../../shared/node/site.ts';
import { teachersLine, teachersLines, type Assignment } from '../assignment.ts';
import type { ClassData, StudentData } from '../class-page/script.ts';
import type { Candidate, Mark } from '../class/mark.ts';
import type { Submission } from '../class/submissions.ts';
import type { Files } from '../intake/entry.ts';
import { factsOf, settlementOf, summary } from '../reports/text.ts';
import { describeRequirement } from '../reports/words.ts';
import { maximumOf } from '../score.ts';
import {
  CLASS_PAGE_TITLE,
  REPORT_STYLE,
  escaped,
  messagesOf,
  page,
  screenshotsOf,
} from './feedback-page.ts';

type Sources = [path: string, text: string][];

/** A class, once it has been marked. */
export interface Marked {
  marks: Mark[];
  /** The students of the grade book to whom no hand-in was matched. */
  absentees: Candidate[];
  sources: Map<Submission, Sources>;
}

/** A student's row. One who handed nothing in has no mark. */
interface PageRow {
  candidate: Candidate;
  mark?: Mark;
  sources: Sources;
}

/** For each hand-in, so that a copied library does not swell the page. */
const CHARACTERS_SHOWN = 200_000;

/** The code of a hand-in, as the class page shows it. The longest files are cut short first. */
export function sourcesOf(files: Files): Sources {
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
  const rows: PageRow[] = [
    ...marks.map((mark) => ({ candidate: mark, mark, sources: sources.get(mark.submission)! })),
    ...absentees.map((candidate) => ({ candidate, sources: [] })),
  ].sort((a, b) => a.candidate.name.localeCompare(b.candidate.name, 'en', { numeric: true }));
  const ofClass = hashOf([...sources.values()].map(hashOf).sort());
  const lines = teachersLines(assignment);
  const data: ClassData = {
    maxima: Object.fromEntries([['score', maximumOf(assignment)], ...lines.map(Object.values)]),
    lines: lines.map(({ name }) => name),
    students: rows.map((row) => dataOf(row, assignment.title, ofClass)),
  };
  const style = REPORT_STYLE + String(siteFile('styles/check-class.css'));
  const script = String(siteFile('build/check-class.js'));
  const body = `<header>
<h1>${escaped(assignment.title)}</h1>
<p>${summary(marks)}</p>
<p id="status" role="status"></p>
<button type="button" id="save-marks">Save marks</button>
</header>
<main id="class" data-class="${escaped(JSON.stringify(data))}">
${failures(marks, assignment)}
<div id="students">
<table>
<thead><tr>${headings(assignment)}</tr></thead>
<tbody>
${rows.map((row) => tableRow(row, assignment)).join('\n')}
</tbody>
</table>
</div>
<section id="chosen" aria-label="The chosen student" hidden></section>
</main>
${rows.map((row) => `<template>${details(row, assignment)}</template>`).join('\n')}
<script>${script}</script>`;
  return page(CLASS_PAGE_TITLE, style, body, `sha256-${hashOf(script)}`);
}

function dataOf(
  { candidate, mark, sources }: PageRow,
  title: string,
  ofClass: string,
): StudentData {
  const { key, name, group, adjustment } = candidate;
  const { earned = null, isRefused = false } = mark ?? {};
  const fingerprint = hashOf([title, key, sources.length > 0 ? sources : ofClass]);
  return { key, name, group, fingerprint, cells: adjustment?.cells ?? {}, earned, isRefused };
}

function hashOf(value: unknown): string {
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  return createHash('sha256').update(text).digest('base64');
}

/** A line that most of the class fails may be a bad test. */
function failures(marks: Mark[], assignment: Assignment): string {
  const items = Object.keys(assignment.points).flatMap((requirement, index) => {
    const scored = marks.map(({ lines }) => lines[index]).filter(({ points }) => points !== null);
    const failed = scored.filter(({ points, outOf }) => points! < outOf).length;
    if (teachersLine(requirement) || scored.length === 0) return [];
    const name = escaped(describeRequirement(requirement, assignment));
    const meter = `<meter max="${scored.length}" value="${failed}" optimum="0" low="${scored.length / 4}" high="${scored.length / 2}" aria-hidden="true"></meter>`;
    return `<li>${meter} <b>${failed} of ${scored.length}</b> ${name}</li>`;
  });
  if (items.length === 0) return '';
  return `<section id="failures"><h2>How many failed each line</h2><ul>${items.join('')}</ul></section>`;
}

function headings(assignment: Assignment): string {
  const heading = (text: string, kind: string): string =>
    `<th scope="col" class="${kind}"><button type="button" title="${escaped(text)}">${escaped(text)}</button></th>`;
  const lines = Object.entries(assignment.points).map(([requirement, outOf]) =>
    heading(
      `${requirement.replace(/^.*?\//, '')} (${outOf})`,
      teachersLine(requirement) ? 'own' : 'line',
    ),
  );
  return [
    heading('Student', 'name'),
    ...lines,
    heading('Late', 'line'),
    heading(lines.length > 0 ? `Total (${maximumOf(assignment)})` : 'Result', 'total'),
    heading('Held', 'held'),
  ].join('');
}

function tableRow({ candidate, mark }: PageRow, assignment: Assignment): string {
  const cells = Object.entries(assignment.points).map(([requirement, outOf], index) => {
    const name = teachersLine(requirement);
    if (name) return `<td class="own">${mark ? pointsField(name, outOf, candidate.name) : ''}</td>`;
    const points = mark?.lines[index].points ?? null;
    return `<td class="line${points !== null && points < outOf ? ' lost' : ''}">${points ?? ''}</td>`;
  });
  const holds = (mark ?? candidate).holds.map(
    ({ about, reason }) => `<span data-about="${about}">${escaped(reason)}</span>`,
  );
  const group = candidate.group ? ` <small>${escaped(candidate.group)}</small>` : '';
  return `<tr data-student="${escaped(candidate.student.id)}">
<th scope="row" class="name"><button type="button">${escaped(candidate.name)}</button>${group}</th>${cells.join('')}
<td class="line lost">${mark?.penalty ? -mark.penalty : ''}</td>
<td class="total">${cells.length > 0 ? '<output aria-live="off"></output>' : (mark?.verdict ?? '')}</td>
<td class="held">${mark ? '' : 'No hand-in was found. '}${holds.join(' ')}</td>
</tr>`;
}

function pointsField(column: string, outOf: number, student: string): string {
  const label = escaped(`${column} for ${student}`);
  return `<input type="number" name="${escaped(column)}" min="0" max="${outOf}" step="any" aria-label="${label}">`;
}

function details({ candidate, mark, sources }: PageRow, assignment: Assignment): string {
  const { holds } = mark ?? candidate;
  const held = holds.map((hold) => {
    const [columns, row] = settlementOf(candidate, hold).map(escaped);
    const advice = row
      ? ` Fill it in here, or write <code>${row}</code> under <code>${columns}</code> in the sheet for --adjust.`
      : '';
    return `<p class="hold" data-about="${hold.about}">Held: ${escaped(hold.reason)}${advice}</p>`;
  });
  const files = sources.map(
    ([path, text]) =>
      `<details open><summary>${escaped(path)}</summary><pre>\n${text
        .replaceAll('\t', '  ')
        .split(/\r\n?|\n/)
        .map(escaped)
        .join('\n')}</pre></details>`,
  );
  const facts = mark
    ? [...factsOf({ ...mark, lines: [] }), mark.result.path]
    : ['No hand-in was found.'];
  return `<div class="work">
<p>${facts.map(escaped).join('; ')}</p>
${held.join('')}
${mark ? screenshotsOf(mark) + messagesOf(mark) : ''}
${files.join('')}
</div>
<div class="fields"><h2><bdi>${escaped(candidate.name)}</bdi></h2>${fields(candidate, mark, assignment)}</div>`;
}

/** The fields for the teacher's lines are in the table. The script moves them into the empty labels. */
function fields(candidate: Candidate, mark: Mark | undefined, assignment: Assignment): string {
  const field = (label: string, control: string): string =>
    `<label>${escaped(label)} ${control}</label>`;
  const asksOwner =
    candidate.adjustment?.cells['belongs to'] ||
    candidate.holds.some(({ settle }) => settle.includes('belongs to'));
  const outOf = maximumOf(assignment);
  return [
    `<nav aria-label="Students"><button type="button" value="-1">Previous (P)</button> <button type="button" value="1">Next (N)</button> <button type="button" value="0">Close</button></nav>`,
    ...(mark ? teachersLines(assignment) : []).map((line) =>
      field(`${line.name}, out of ${line.outOf}`, ''),
    ),
    field('Comment', '<textarea name="comment" rows="5"></textarea>'),
    mark && field('New due date', '<input type="datetime-local" name="due">'),
    mark && field('Handed in at', '<input type="datetime-local" name="handed in">'),
    asksOwner &&
      field(
        'Belongs to (an id or name in the grade book)',
        '<input type="text" name="belongs to">',
      ),
    outOf > 0 &&
      field('Final score, in place of the total', pointsField('score', outOf, candidate.name)),
  ]
    .filter(Boolean)
    .join('\n');
}
