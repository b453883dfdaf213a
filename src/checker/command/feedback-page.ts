// A student's feedback page, and the parts that the class page shares with it. Each page is one
// file to pass around, so its style and pictures are inside it.

import { siteFile } from '../../shared/node/site.ts';
import { printable } from '../../shared/printable.ts';
import type { Mark } from '../class/mark.ts';
import { baseName } from '../intake/names.ts';
import { factsOf, textOf } from '../reports/text.ts';
import { describeRequirement, type Message } from '../reports/words.ts';

export const REPORT_STYLE = String(siteFile('styles/check-report.css'));
export const CLASS_PAGE_TITLE = 'Hand-in report';
const FEEDBACK_TITLE = 'Hand-in feedback';

/** Notes for the teacher, which name other students or voice a suspicion. */
const CONFIDENTIAL = ['identical', 'model-answer'];

/** "Failed" would mislead a student who has 95 points. */
const TO_STUDENT = {
  passed: 'all is well',
  failed: 'things to mend',
  incomplete: 'not fully checked',
};

export function escaped(text: string): string {
  return printable(text).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** One page for a student, with nothing of anyone else's. */
export function toFeedback(mark: Mark): string {
  const { result, submission, verdict } = mark;
  const notes = mark.notes.filter(({ code }) => !CONFIDENTIAL.includes(code));
  const heading = submission.student
    ? result.assignment.title
    : baseName(result.path.replace(/\/$/, ''));
  const body = `<main class="feedback">
<h1><bdi>${escaped(heading)}</bdi>: ${TO_STUDENT[verdict]}</h1>
<p>${factsOf(mark)
    .map((fact) => `<bdi>${escaped(fact)}</bdi>`)
    .join('; ')}</p>
${messagesOf({ ...mark, notes })}
${pointsTable(mark)}
${screenshotsOf(mark)}
</main>`;
  return page(FEEDBACK_TITLE, REPORT_STYLE, body);
}

/** One page that a whole group reads. It leaves out whatever is not the same for every member. */
export function toGroupFeedback(members: Mark[]): string {
  const [first] = members;
  const isShared = (part: (mark: Mark) => unknown): boolean =>
    members.every((member) => JSON.stringify(part(member)) === JSON.stringify(part(first)));
  const shared = (kind: 'findings' | 'notes'): Message[] =>
    first[kind].filter((one) =>
      members.every((member) => member[kind].some((other) => textOf(other) === textOf(one))),
    );
  const hasOneMark = isShared(({ score, penalty, lines }) => [score, penalty, lines]);
  return toFeedback({
    ...first,
    ...(!hasOneMark && { lines: [], score: null, verdict: first.result.verdict }),
    student: first.submission.student!,
    group: undefined,
    findings: shared('findings'),
    notes: shared('notes'),
  });
}

/** Whether a file that starts with this text is a page of these reports. */
export function isOwnPage(text: string): boolean {
  const title = /^<!DOCTYPE html>\n[^]*object-src 'none'">\n<title>(.*?)</.exec(text)?.[1];
  return title === CLASS_PAGE_TITLE || title === FEEDBACK_TITLE;
}

/** No script runs in it but the one that has `scriptHash`. */
export function page(title: string, style: string, body: string, scriptHash = 'none'): string {
  return `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="script-src '${scriptHash}'; object-src 'none'">
<title>${title}</title>
<style>
${style}</style>
</head>
<body>
${body}
</body>
</html>
`;
}

/** The teacher's comment, the findings and the notes. */
export function messagesOf({ findings, notes, result }: Mark): string {
  const item = (lead: string, one: Message): string =>
    `<li>${lead}${escaped(textOf(one))}${one.source ? `<code>${escaped(one.source)}</code>` : ''}</li>`;
  const comment = notes.find(({ code }) => code === 'comment');
  const items = [
    ...findings.map((finding) => item('', finding)),
    ...result.notRun.map((rule) => `<li>${rule}: not run</li>`),
    ...notes.filter((note) => note !== comment).map((note) => item('Note, ', note)),
  ];
  return `${comment ? `<p><strong>${escaped(comment.message)}</strong></p>` : ''}
${items.length > 0 ? `<ul class="messages">\n${items.join('\n')}\n</ul>` : '<p>The checks found nothing wrong.</p>'}`;
}

export function screenshotsOf({ result }: Mark): string {
  const pictures = Object.entries<Uint8Array>({ ...result.screenshots }).map(([width, jpeg]) => {
    const base64 = Buffer.from(jpeg).toString('base64');
    return `<img class="${width}" src="data:image/jpeg;base64,${base64}" alt="${escaped(`${result.page} at ${width} width`)}">`;
  });
  return pictures.length > 0 ? `<p class="screenshots">${pictures.join('')}</p>` : '';
}

function pointsTable({ result, lines, penalty, score, outOf, adjustment }: Mark): string {
  if (score === null && lines.every(({ points }) => points === null)) return '';
  const row = (what: string, points: string, isLost = true): string =>
    `<tr${isLost ? ' class="lost"' : ''}><td>${escaped(what)}</td><td>${points}</td></tr>`;
  const outOfText = (points: number | null, most: number): string =>
    points === null ? 'not marked yet' : `${points} of ${most}`;
  const rows = lines
    .filter(({ points }) => points !== null || score === null)
    .map((line) =>
      row(
        describeRequirement(line.requirement, result.assignment),
        outOfText(line.points, line.outOf),
        line.points !== null && line.points < line.outOf,
      ),
    );
  if (penalty > 0) rows.push(row('Handed in late', `−${penalty}`));
  if (adjustment?.score !== undefined) {
    rows.push(row('Adjusted by the teacher to', `${adjustment.score}`));
  }
  return `<h2>Points</h2>
<table>
<thead><tr><th scope="col">Requirement</th><th scope="col">Points</th></tr></thead>
<tbody>
${rows.join('\n')}
</tbody>
<tfoot>${row('In all', outOfText(score, outOf), false)}</tfoot>
</table>`;
}
