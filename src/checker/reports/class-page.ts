// The class page: a table of the marks, and each student's work beside the teacher's fields.
// This writes the markup. Its script is in class-page/, and its styles are in check-class.css.

import { teachersLine, teachersLines, type Assignment } from '../assignment.ts';
import type { Candidate, Mark } from '../class/mark.ts';
import { maximumOf, total } from '../score.ts';
import { CLASS_PAGE_TITLE, escaped, messagesOf, page, screenshotsOf } from './html.ts';
import { factsOf, settlementOf, summary } from './text.ts';
import { describeRequirement } from './words.ts';

/** A student's row. One who handed nothing in has no mark. */
export interface PageRow {
  candidate: Candidate;
  mark?: Mark;
  /** The text of each file, by its path. */
  sources: [path: string, text: string][];
  /** The same for as long as the work is the same. The page keeps what is typed under it. */
  fingerprint: string;
}

/** What the page's script is told of a student. */
export interface StudentData {
  key: string;
  name: string;
  group?: string;
  fingerprint: string;
  /** The student's row of the --adjust sheet, by heading. */
  cells: Record<string, string>;
  /** The points from the checks, less any for lateness. Null if they are in doubt. */
  earned: number | null;
  /** It came too late, so the teacher's lines do not count. */
  isRefused: boolean;
}

export interface ClassData {
  /** The highest value of each column that takes points. */
  maxima: Record<string, number>;
  lines: string[];
  students: StudentData[];
}

export interface Assets {
  style: string;
  script: string;
  /** The page allows no script but the one with this hash. */
  scriptHash: string;
}

export function toClassPage(unsorted: PageRow[], assignment: Assignment, assets: Assets): string {
  const rows = unsorted.toSorted((a, b) =>
    a.candidate.name.localeCompare(b.candidate.name, 'en', { numeric: true }),
  );
  const marks = rows.flatMap(({ mark }) => mark ?? []);
  const lines = teachersLines(assignment);
  const data: ClassData = {
    maxima: Object.fromEntries([['score', maximumOf(assignment)], ...lines.map(Object.values)]),
    lines: lines.map(({ name }) => name),
    students: rows.map(dataOf),
  };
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
<script>${assets.script}</script>`;
  return page(CLASS_PAGE_TITLE, assets.style, body, assets.scriptHash);
}

function dataOf({ candidate, mark, fingerprint }: PageRow): StudentData {
  const { key, name, group, adjustment } = candidate;
  const checked = mark?.lines.filter(({ requirement }) => !teachersLine(requirement)) ?? [];
  const isSure =
    mark?.lines.length &&
    checked.every(({ points }) => points !== null) &&
    mark.holds.every(({ about }) => about === 'lines' || about === 'student');
  return {
    key,
    name,
    group,
    fingerprint,
    cells: adjustment?.cells ?? {},
    earned: isSure ? total([...checked.map(({ points }) => points!), -mark.penalty]) : null,
    isRefused: mark?.findings.some(({ code }) => code === 'too-late') ?? false,
  };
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
