// Draws a check's result. A student's text goes in as text, never as markup.

import { plural } from '../../rules/words.ts';
import { byId, make, setOrRemove, setText } from '../../shared/dom.ts';
import type { Comment, RuleSummary, Summary } from './summary.ts';
import { ruleVerdict } from './words.ts';

/** For each rule. Later findings are often echoes of the first, and thousands would slow the page. */
const MOST_COMMENTS = 30;
const MOST_FURTHER_LINES = 10;

export function showResults(summary: Summary | null): void {
  byId('rules').replaceChildren(...(summary?.rules ?? []).map(ruleItem));
  byId('score').hidden = !summary?.score;
  // There is no total until the teacher has scored their own lines.
  const isWhole = summary?.score?.lines.every(({ points }) => points !== undefined);
  setOrRemove(
    byId('score'),
    'data-score',
    summary && String(isWhole ? summary.score!.points : 'none'),
  );
  setText('packed', summary?.zip?.packed.join(', ') ?? '');
  setText('left-out', summary?.zip?.leftOut.join(', ') || 'nothing');
  byId('score-lines').replaceChildren(
    ...(summary?.score?.lines ?? []).map(({ words, points, outOf }) =>
      make(
        'tr',
        { className: (points ?? outOf) < outOf ? 'lost' : '' },
        make('th', { scope: 'row' }, words),
        make(
          'td',
          {},
          points === undefined ? `${outOf}, marked by your teacher` : `${points} of ${outOf}`,
        ),
      ),
    ),
  );
}

function ruleItem(summary: RuleSummary): HTMLElement {
  const { rule, words, verdict, findings, notes } = summary;
  const title = make('h3', {}, words, ' ', make('span', {}, ruleVerdict(summary)));
  const item = make(
    'li',
    {},
    title,
    ...commentList(findings, 'finding'),
    ...commentList(notes, 'note'),
  );
  Object.assign(item.dataset, { rule, verdict });
  return item;
}

function commentList(comments: Comment[], kind: 'finding' | 'note'): HTMLElement[] {
  if (comments.length === 0) return [];
  const items = comments.slice(0, MOST_COMMENTS).map((comment) => commentItem(comment, kind));
  const more = comments.length - items.length;
  if (more > 0) {
    items.push(make('li', {}, `And ${plural(more, `more ${kind}`)}. Start with those above.`));
  }
  return [make('ul', { className: `${kind}s` }, ...items)];
}

function commentItem(comment: Comment, kind: 'finding' | 'note'): HTMLElement {
  const { words, file, source } = comment;
  const label = kind === 'note' ? [make('strong', {}, 'Note:'), ' '] : [];
  const item = make('li', {}, make('p', {}, ...label, words));
  if (file) item.append(make('p', { className: 'aside' }, make('bdi', {}, file), linesOf(comment)));
  if (source) item.append(make('pre', {}, make('code', {}, source)));
  return item;
}

function linesOf({ line, alsoAt }: Comment): string {
  if (!line) return '';
  const further = alsoAt.slice(0, MOST_FURTHER_LINES).join(', ');
  const rest = alsoAt.length > MOST_FURTHER_LINES ? ' and more' : '';
  return `, line ${line}${further && ` (also ${further}${rest})`}`;
}
