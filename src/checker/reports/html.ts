// The pages of a report. Each is one file to pass around, so its style and pictures are inside it.

import { printable } from '../../shared/printable.ts';
import { baseName } from '../intake/names.ts';
import type { Remark, Result } from '../result.ts';
import { scoreOf } from '../score.ts';
import { factsOf, summary } from './text.ts';
import { describe, describeRequirement, wordsFor } from './words.ts';

// Every host has this, but the core is compiled without any host's types.
declare const btoa: (binary: string) => string;

const CLASS_PAGE_TITLE = 'Hand-in report';
const FEEDBACK_TITLE = 'Hand-in feedback';
const HEAD = `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="script-src 'none'; object-src 'none'">`;

const STYLE = `
  :root { color-scheme: light dark; font: 1rem/1.4 system-ui, sans-serif; }
  body { max-width: 64rem; margin: auto; padding: 1rem; overflow-wrap: anywhere; }
  section { display: flow-root; margin: 1rem 0; padding: 0 1rem 1rem; border-left: 6px solid #c2410c; }
  section.passed { border-color: #2f8a57; }
  section.incomplete { border-color: gray; }
  img { float: right; width: min(40%, 20rem); height: auto; margin: 1rem 0 0 1rem; border: 1px solid gray; }
  table { border-collapse: collapse; }
  th, td { padding: 0.2rem 1rem 0.2rem 0; border-bottom: 1px solid #8886; text-align: left; }
  th + th, td + td { text-align: right; white-space: nowrap; }
  .lost { font-weight: bold; }
  .note { opacity: 0.8; }`;

/** Notes for the teacher, which name other students or voice a suspicion. */
const CONFIDENTIAL = ['identical', 'model-answer'];

/** "Failed" would mislead a student who has 95 points. */
const TO_STUDENT = {
  passed: 'all is well',
  failed: 'things to mend',
  incomplete: 'not fully checked',
};

const escaped = (text: string): string =>
  printable(text).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** One page for the whole class. */
export function toHtml(results: Result[]): string {
  const sections = results.map((result) =>
    section(result, result.path, result.verdict, result.notes),
  );
  return page(CLASS_PAGE_TITLE, `<p>${summary(results)}</p>\n${sections.join('\n')}`);
}

/** One page for a student, with nothing of anyone else's. */
export function toFeedback(result: Result): string {
  const notes = result.notes.filter(({ problem }) => !CONFIDENTIAL.includes(problem.code));
  const heading = result.student
    ? result.assignment.title
    : baseName(result.path.replace(/\/$/, ''));
  return page(
    FEEDBACK_TITLE,
    `${section(result, heading, TO_STUDENT[result.verdict], notes)}\n${pointsTable(result)}`,
  );
}

/** Whether a file that starts with this text is a page of these reports. */
export function isOwnPage(text: string): boolean {
  return [CLASS_PAGE_TITLE, FEEDBACK_TITLE].some((title) =>
    text.startsWith(`${HEAD}\n<title>${title}<`),
  );
}

function page(title: string, body: string): string {
  return `${HEAD}
<title>${title}</title>
<style>${STYLE}
</style>
</head>
<body>
<h1>${title}</h1>
${body}
</body>
</html>
`;
}

function section(result: Result, heading: string, outcome: string, notes: Remark[]): string {
  const { verdict, findings, notRun, screenshot } = result;
  const facts = factsOf(result);
  const comments = notes.filter(({ problem }) => problem.code === 'comment');
  const others = notes.filter((note) => !comments.includes(note));
  const items = [
    ...findings.map((finding) => `<li>${escaped(describe(finding))}</li>`),
    ...notRun.map((rule) => `<li>${rule}: not run</li>`),
    ...others.map((note) => `<li class="note">Note, ${escaped(describe(note))}</li>`),
  ];
  return `<section class="${verdict}">
${screenshot ? picture(screenshot, `The opening of ${result.page}`) : ''}
<h2><bdi>${escaped(heading)}</bdi>: ${outcome}</h2>
${facts.length > 0 ? `<p>${facts.map((fact) => `<bdi>${escaped(fact)}</bdi>`).join('; ')}</p>` : ''}
${comments.map(({ problem }) => `<p><strong>${escaped(wordsFor(problem))}</strong></p>`).join('')}
${items.length > 0 ? `<ul>\n${items.join('\n')}\n</ul>` : '<p>Nothing was found.</p>'}
</section>`;
}

function picture(jpeg: Uint8Array, caption: string): string {
  const base64 = btoa(Array.from(jpeg, (byte) => String.fromCharCode(byte)).join(''));
  return `<img src="data:image/jpeg;base64,${base64}" alt="${escaped(caption)}">`;
}

function pointsTable(result: Result): string {
  const score = scoreOf(result);
  if (!score) return '';
  const row = (what: string, points: string, isLost: boolean): string =>
    `<tr${isLost ? ' class="lost"' : ''}><td>${what}</td><td>${points}</td></tr>`;
  const rows = score.lines.map(({ requirement, points, outOf }) =>
    row(
      escaped(describeRequirement(requirement, result.assignment)),
      `${points} of ${outOf}`,
      points < outOf,
    ),
  );
  if (result.penalty > 0) rows.push(row('Handed in late', `−${result.penalty}`, true));
  if (result.adjustment?.score !== undefined) {
    rows.push(row('Adjusted by the teacher to', String(score.points), true));
  }
  return `<h2>Points</h2>
<table>
<thead><tr><th scope="col">Requirement</th><th scope="col">Points</th></tr></thead>
<tbody>
${rows.join('\n')}
</tbody>
<tfoot>${row('In all', `${score.points} of ${score.outOf}`, false)}</tfoot>
</table>`;
}
