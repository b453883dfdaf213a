// Words and draws a check's result. A student's text goes in as text, never as markup.

import { plural } from '../../rules/words.ts';
import { byId, make, setOrRemove, setText } from '../../shared/dom.ts';
import type { Message } from '../reports/words.ts';
import type { CheckState, Selection } from './controller.ts';
import type { RuleSummary, Summary } from './summary.ts';

/** For each rule. Later findings are often echoes of the first, and thousands would slow the page. */
const MOST_COMMENTS = 30;

export function showResults(summary: Summary | null): void {
  byId('rules').replaceChildren(...(summary?.rules ?? []).map(ruleItem));
  byId('score').hidden = !summary?.score;
  // There is no total until the teacher has scored their own lines.
  const isWhole = summary?.score && summary.lines.every(({ points }) => points !== null);
  const total = isWhole ? String(summary.score!.points) : 'none';
  setOrRemove(byId('score'), 'data-score', summary && total);
  setText('packed', summary?.zip?.packed.join(', ') ?? '');
  setText('left-out', summary?.zip?.leftOut.join(', ') || 'nothing');
  byId('score-lines').replaceChildren(...(summary?.score ? summary.lines : []).map(scoreRow));
}

function scoreRow({ words, points, outOf }: Summary['lines'][number]): HTMLElement {
  const className = (points ?? outOf) < outOf ? 'lost' : '';
  const earned = points === null ? `${outOf}, marked by your teacher` : `${points} of ${outOf}`;
  return make('tr', { className }, make('th', { scope: 'row' }, words), make('td', {}, earned));
}

function ruleItem(summary: RuleSummary): HTMLElement {
  const { rule, words, verdict, findings, notes } = summary;
  const title = make('h3', {}, words, ' ', make('span', {}, ruleVerdict(summary)));
  const lists = [...commentList(findings, 'finding'), ...commentList(notes, 'note')];
  const item = make('li', {}, title, ...lists);
  Object.assign(item.dataset, { rule, verdict });
  return item;
}

function commentList(comments: Message[], kind: 'finding' | 'note'): HTMLElement[] {
  if (comments.length === 0) return [];
  const items = comments.slice(0, MOST_COMMENTS).map((comment) => commentItem(comment, kind));
  const more = comments.length - items.length;
  if (more > 0) {
    items.push(make('li', {}, `And ${plural(more, `more ${kind}`)}. Start with those above.`));
  }
  return [make('ul', { className: `${kind}s` }, ...items)];
}

function commentItem(comment: Message, kind: 'finding' | 'note'): HTMLElement {
  const { message, file, line, source } = comment;
  const label = kind === 'note' ? [make('strong', {}, 'Note:'), ' '] : [];
  const item = make('li', {}, make('p', {}, ...label, message));
  const place = line ? `, line ${line}` : '';
  if (file) item.append(make('p', { className: 'aside' }, make('bdi', {}, file), place));
  if (source) item.append(make('pre', {}, make('code', {}, source)));
  return item;
}

export function messageFor({ check, choice, selection }: CheckState): string {
  switch (check.phase) {
    case 'waiting':
      return choice
        ? 'Drop or choose your hand-in to check it.'
        : 'Choose an assignment to check against.';
    case 'running':
      return `Checking ${titleOf(selection!)}…`;
    case 'stopped':
      return `Not checked. ${check.reason}`;
    case 'done':
      return verdictOn(check.summary);
  }
}

function verdictOn({ verdict, rules, score, lines }: Summary): string {
  const count = rules.flatMap(({ findings }) => findings).length;
  const words = {
    passed: 'Passed. Nothing to fix.',
    failed: `Not passed yet: ${plural(count, 'thing')} to fix.`,
    incomplete: 'No verdict: some of it could not be run here.',
  }[verdict];
  if (!score) return words;
  const byEye = lines.filter(({ points }) => points === null).map((line) => line.words);
  const rest = byEye.length > 0 ? ` Your teacher also marks: ${byEye.join(', ')}.` : '';
  return `${words}\nScore${rest && ' so far'}: ${score.points} of ${score.outOf}.${rest}`;
}

/** What was checked, so that a student can tell that it was the right thing. */
export function subjectOf({ check, selection }: CheckState): string {
  if (check.phase === 'running') return check.progress ?? '';
  if (check.phase !== 'done') return '';
  const { page, verdict, rules, caveats } = check.summary;
  const isHeldUp =
    verdict === 'failed' &&
    rules.some(({ verdict: own, notes }) => own === 'not-run' && notes.length === 0);
  const rest = isHeldUp ? ' Some rules can run only once the findings are fixed.' : '';
  const opened = page && page !== selection!.name ? ` Its page is ${page}.` : '';
  return [`Checked ${titleOf(selection!)}.${opened}${rest}`, ...caveats].join(' ');
}

function titleOf({ name, isFolder, files }: Selection): string {
  if (name === undefined) return plural(files.length, 'file');
  return isFolder ? `the folder ${name}` : name;
}

function ruleVerdict({ verdict, findings }: RuleSummary): string {
  if (verdict === 'failed') return `${findings.length} to fix`;
  return verdict === 'passed' ? 'Passed' : 'Not run';
}

/** The name for the zip of what was checked, if there is one. */
export function zipName({ check, selection }: CheckState): string | null {
  if (check.phase !== 'done' || !check.summary.zip) return null;
  const { page, scripts } = check.summary;
  const { name, isFolder } = selection!;
  return `${isFolder ? name : (page ?? scripts![0]).replace(/^.*\/|\.\w+$/g, '')}.zip`;
}
