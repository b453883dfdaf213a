// The review's report: the graph, each side's accuracy, and the marked moves.

import { SIDES, squareName, type Side } from '../../rules/chess/board.ts';
import { markSign } from '../../rules/chess/marks.ts';
import { byId, enable, make, makeSvg, onClicks, setText, show } from '../../shared/dom.ts';
import { numbered } from '../controller/messages.ts';
import { goTo } from '../controller/navigation.ts';
import { reviewedMoves, type ChessState, type ReviewedMove } from '../controller/state.ts';
import {
  endExercise,
  faultOnBoard,
  faults,
  nextExercise,
  nextFault,
  reviewedPgn,
  showAnswer,
} from '../controller/study.ts';
import { accuracyOf } from '../engine/accuracy.ts';
import { NAG_OF } from '../engine/annotate.ts';
import type { Arrow } from '../engine/explain.ts';
import type { MoveReview } from '../engine/jobs.ts';
import { arrowOf, type Drawing } from './shapes.ts';

const { chess, downloadPgn, scrollToBoard } = chessPage;

const [WIDTH, HEIGHT] = [320, 80];
const TALLIES = { inaccuracy: 'Inaccuracies', mistake: 'Mistakes', blunder: 'Blunders' };

const graph = byId('graph');
const cursor = makeSvg('path', { class: 'cursor' });
let drawn: ReviewedMove[] = [];

onClicks({
  practise() {
    chess.act(endExercise);
    chess.act(nextExercise);
    scrollToBoard();
  },
  'show-answer': () => chess.act(showAnswer),
  'next-exercise': () => chess.act(nextExercise),
  'end-exercise': () => chess.act(endExercise),
  'download-review': () => downloadPgn(reviewedPgn(chess.state), '-review'),
});
graph.addEventListener('click', ({ clientX }) => {
  const { x, width } = graph.getBoundingClientRect();
  const move = drawn[Math.round(((clientX - x) / width) * drawn.length) - 1];
  chess.act(goTo, move?.node ?? chess.state.game.root);
});
byId('faults').addEventListener('click', ({ target }) => {
  if (!(target instanceof HTMLButtonElement)) return;
  chess.act(endExercise);
  chess.act(goTo, drawn[Number(target.value)].node);
  scrollToBoard();
});

export function drawReview(state: ChessState): void {
  const { game, reviewing } = state;
  const moves = reviewedMoves(state);
  const percent = reviewing && Math.floor((100 * reviewing.done) / reviewing.total);
  setText('report-title', reviewing ? `Reviewing… ${percent}%` : 'Review');
  setText('review', reviewing ? 'Stop' : 'Review');
  enable({ 'next-exercise': nextFault(state) !== undefined });
  show({
    report: moves.length > 0 || reviewing !== null,
    findings: moves.length > 0,
    practise: faults(state).length > 0,
  });

  const [last, lastDrawn] = [moves.at(-1), drawn.at(-1)];
  if (last && (last.node !== lastDrawn?.node || last.review !== lastDrawn.review)) {
    drawGraph(moves);
    drawTallies(moves.map(({ review }) => review));
    byId('faults').replaceChildren(...faults(state).map(faultButton));
  }
  drawn = moves;
  const x = (WIDTH * (game.node.ply - game.root.ply)) / Math.max(1, moves.length);
  cursor.setAttribute('d', `M${x} 0V${HEIGHT}`);
}

/** Red is what the opponent can do. Blue is the marked move, and green the better one. */
export function reviewArrows(state: ChessState): Drawing[] {
  const fault = faultOnBoard(state);
  if (!fault) return [];
  const coloured = (colour: Drawing['colour'], arrows: Arrow[]): Drawing[] =>
    arrows.map(([from, to]) => ({ colour, from: squareName(from), to: squareName(to) }));
  const isExercise = fault.node !== state.game.node;
  const mine = isExercise ? [arrowOf('blue', fault.node.move)] : coloured('green', fault.chances);
  return [...mine, ...coloured('red', fault.threats)];
}

function drawGraph(moves: ReviewedMove[]): void {
  const point = (plies: number, chances: number): [x: number, y: number] => [
    (WIDTH * plies) / moves.length,
    HEIGHT * (1 - chances / 100),
  ];
  const points = moves.map(({ index, review }) => point(index + 1, review.chances));
  const start = point(0, moves[0].review.chancesBefore);
  const dots = moves.flatMap(({ index, review: { verdict } }) => {
    const [cx, cy] = points[index];
    return verdict ? makeSvg('circle', { cx, cy, r: 3.5, class: verdict }) : [];
  });
  graph.replaceChildren(
    makeSvg('polygon', { points: [[0, HEIGHT], start, ...points, [WIDTH, HEIGHT]].join(' ') }),
    makeSvg('path', { class: 'level', d: `M0 ${HEIGHT / 2}H${WIDTH}` }),
    cursor,
    ...dots,
  );
}

function drawTallies(reviews: MoveReview[]): void {
  const row = (title: string, className: string, cell: (side: Side) => string): HTMLElement =>
    make(
      'tr',
      { className },
      make('th', { scope: 'row' }, title),
      ...SIDES.map((side) => make('td', {}, cell(side))),
    );
  const accuracy = (side: Side): string => {
    const share = accuracyOf(reviews, side);
    return share === null ? '–' : `${Math.round(share)}%`;
  };
  const tallies = Object.entries(TALLIES).map(([verdict, title]) =>
    row(title, verdict, (side) =>
      String(reviews.filter((one) => one.side === side && one.verdict === verdict).length),
    ),
  );
  byId('tallies').replaceChildren(row('Accuracy', 'share', accuracy), ...tallies);
}

function faultButton({ index, node, review }: ReviewedMove): HTMLElement {
  const verdict = review.verdict!;
  const text = numbered(node) + markSign(NAG_OF[verdict]);
  const button = make('button', { type: 'button', className: verdict, value: String(index) }, text);
  button.setAttribute('aria-label', `${text} ${verdict}`);
  return button;
}
