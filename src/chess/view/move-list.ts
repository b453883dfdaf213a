// The moves, with their marks, comments and variations. There is a row for each turn of the main
// line, and a row is built again only if something in it has changed, so a move costs little in a
// game of any size.

import { plainText } from '../../rules/chess/annotations.ts';
import { signsOf } from '../../rules/chess/marks.ts';
import {
  lineFrom,
  moveNumber,
  moverOf,
  placeOf,
  walk,
  type GameNode,
} from '../../rules/chess/tree.ts';
import { byId, make } from '../../shared/dom.ts';
import { goTo } from '../controller/navigation.ts';
import { reviewedMoves, type ChessState } from '../controller/state.ts';
import { NAG_OF } from '../engine/annotate.ts';
import type { Verdict } from '../engine/jobs.ts';
import { chess } from './page.ts';

type Verdicts = Map<GameNode, Verdict | null>;

/** The rows lie in blocks, so that the browser can pass over a whole block that has not changed. */
const BLOCK = 16;

const list = byId('moves');
const buttonOf = new WeakMap<GameNode, HTMLElement>();
const nodeOf = new WeakMap<Element, GameNode>();
/** Each row, with everything that it was built from. */
const rows: { element: HTMLElement; sources: unknown[] }[] = [];
let drawn: unknown[] = [];
let current: HTMLElement | undefined;

export function drawMoveList(state: ChessState): void {
  const { game, revision, review } = state;
  const hadFocus = list.contains(document.activeElement);
  if (!isSame(drawn, [game, revision, review])) drawRows(state);
  drawn = [game, revision, review];

  // At the start no move is current, but the first one is still the list's tab stop.
  const button = buttonOf.get(game.node.parent ? game.node : game.root.children[0]);
  current?.removeAttribute('aria-current');
  if (game.node.parent) button!.setAttribute('aria-current', 'true');
  if (button === current) return;
  if (current) current.tabIndex = -1;
  current = button;
  if (!button) return;
  button.tabIndex = 0;
  if (hadFocus) button.focus({ preventScroll: true });
  const { top, height } = list.getBoundingClientRect();
  const offCentre = button.getBoundingClientRect().top - top - height / 2;
  list.scrollTop = game.node.parent ? list.scrollTop + offCentre : 0;
}

function drawRows(state: ChessState): void {
  const { root } = state.game;
  const verdicts = new Map(reviewedMoves(state).map(({ node, review }) => [node, review.verdict]));
  const turns: GameNode[][] = [[root]];
  for (const node of lineFrom(root)) {
    if (moverOf(node) === 'white' || node.parent === root) turns.push([node]);
    else turns.at(-1)!.push(node);
  }

  for (const { element } of rows.splice(turns.length)) element.remove();
  turns.forEach((turn, index) => {
    const sources = sourcesOf(turn, verdicts);
    const old = rows[index];
    if (old && isSame(old.sources, sources)) return;
    const element = turnRow(turn, verdicts);
    if (old) old.element.replaceWith(element);
    else blockFor(index).append(element);
    rows[index] = { element, sources };
  });
}

function blockFor(row: number): Element {
  return list.children[Math.floor(row / BLOCK)] ?? list.appendChild(make('div'));
}

/** A node's lists are replaced when they change, so it is enough to compare them by identity. */
function sourcesOf(turn: GameNode[], verdicts: Verdicts): unknown[] {
  const sources: unknown[] = [];
  const add = (node: GameNode): number =>
    sources.push(node, node.parent?.children, node.comments, node.commentsBefore, node.marks);
  for (const move of turn) {
    add(move);
    sources.push(verdicts.get(move));
    for (const first of alternativesTo(move)) for (const node of walk(first)) add(node);
  }
  return sources;
}

function isSame(one: unknown[], other: unknown[]): boolean {
  return one.length === other.length && one.every((item, index) => item === other[index]);
}

function alternativesTo(node: GameNode): GameNode[] {
  return node.parent && placeOf(node) === 0 ? node.parent.children.slice(1) : [];
}

function turnRow(turn: GameNode[], verdicts: Verdicts): HTMLElement {
  const row = make('div', { className: 'turn' });
  const addNotes = (notes: HTMLElement[]): void => {
    if (notes.length > 0) row.append(make('div', { className: 'notes' }, ...notes));
  };
  for (const node of turn) {
    addNotes(comment(node.commentsBefore));
    const followsWhite = row.lastElementChild instanceof HTMLButtonElement;
    if (node.parent) row.append(moveButton(node, !followsWhite, verdicts.get(node)), ' ');
    addNotes(notesAfter(node));
  }
  return row;
}

function notesAfter(node: GameNode): HTMLElement[] {
  return [...comment(node.comments), ...alternativesTo(node).map(variationBlock)];
}

function variationBlock(first: GameNode): HTMLElement {
  const block = make('div', { className: 'variation' });
  let interrupted = true;
  for (const node of [first, ...lineFrom(first)]) {
    const [before, after] = [comment(node.commentsBefore), notesAfter(node)];
    const numbered = interrupted || before.length > 0 || moverOf(node) === 'white';
    block.append(...before, moveButton(node, numbered), ' ', ...after);
    interrupted = after.length > 0;
  }
  return block;
}

function comment(comments: readonly string[]): HTMLElement[] {
  const text = plainText(comments);
  return text ? [make('span', { className: 'comment' }, `${text} `)] : [];
}

function moveButton(node: GameNode, numbered: boolean, verdict?: Verdict | null): HTMLElement {
  const marks = verdict && node.marks.length === 0 ? [NAG_OF[verdict]] : node.marks;
  const button = make('button', { type: 'button', tabIndex: -1, className: moverOf(node) });
  if (numbered) button.append(make('span', { className: 'number' }, moveNumber(node)), ' ');
  button.append(node.san + signsOf(marks));
  if (verdict) button.classList.add(verdict);
  buttonOf.set(node, button);
  nodeOf.set(button, node);
  return button;
}

list.addEventListener('click', ({ target }) => {
  const node = nodeOf.get((target as Element).closest('button')!);
  if (node) chess.act(goTo, node);
});
