// Becomes build/chess-study.js: analysis, the review and the tools for notes.

import { shapesOf, type Shape } from '../../rules/chess/annotations.ts';
import { SIDES, squareName, type Side } from '../../rules/chess/board.ts';
import { markSign } from '../../rules/chess/marks.ts';
import { parseMove } from '../../rules/chess/san.ts';
import { isMainLine, moveNumber, type GameNode } from '../../rules/chess/tree.ts';
import { shortened } from '../../rules/words.ts';
import {
  byId,
  enable,
  make,
  makeButton,
  makeSvg,
  onClicks,
  setPosition,
  setText,
  show,
} from '../../shared/dom.ts';
import {
  chooseBrush,
  clearShapes,
  deleteLine,
  promoteLine,
  toggleMark,
} from '../controller/edits.ts';
import { numbered } from '../controller/messages.ts';
import { goTo } from '../controller/navigation.ts';
import { knownTag } from '../controller/setup.ts';
import { isOver, reviewedMoves, type ChessState, type ReviewedMove } from '../controller/state.ts';
import {
  LINES,
  STUDY_TASKS,
  bestLines,
  endExercise,
  faultOnBoard,
  faults,
  followLine,
  forWhite,
  formatEvaluation,
  nextExercise,
  nextFault,
  reviewRemark,
  reviewedPgn,
  showAnswer,
  toggleAnalysis,
  toggleReview,
} from '../controller/study.ts';
import { accuracyOf, winningChances } from '../engine/accuracy.ts';
import { NAG_OF } from '../engine/annotate.ts';
import type { Arrow } from '../engine/explain.ts';
import type { MoveReview } from '../engine/jobs.ts';
import { arrowOf, type Drawing } from '../view/shapes.ts';

const { chess, parts, downloadPgn, scrollToBoard } = chessPage;

// The evaluation bar and the best lines.

const LONGEST_LINE = 10;
const SHARES = { '1-0': 1, '0-1': 0, '1/2-1/2': 0.5 };

const bar = byId('evaluation');
const rows = Array.from({ length: LINES }, (_, index) => {
  const button = makeButton('', () => chess.act(followLine, index));
  const [score, moves] = [make('b'), make('span')];
  button.append(score, ' ', moves);
  byId('lines').append(button);
  return { button, score, moves };
});

function drawAnalysis(state: ChessState): void {
  const { game, analysis } = state;
  show({ analysis: analysis !== null, evaluation: analysis !== null });
  byId('analyse').setAttribute('aria-pressed', String(analysis !== null));
  if (!analysis) return;
  const outcome = isOver(state) && game.outcome;

  const lines = bestLines(state);
  const waiting = outcome ? 'The game is over here.' : 'Analysing…';
  setText('depth', lines[0] ? `Depth ${lines[0].depth}` : waiting);
  rows.forEach(({ button, score, moves }, index) => {
    const line = lines[index];
    // Until the new lines come, their buttons keep their place and the keyboard's focus.
    button.hidden = !line && (lines.length > 0 || isOver(state));
    score.textContent = line ? formatEvaluation(forWhite(line, game.turn)) : '…';
    moves.textContent = line ? withNumbers(line.san.slice(0, LONGEST_LINE), game.node.ply) : '';
  });

  if (outcome) drawBar(SHARES[outcome.result], outcome.result);
  else if (lines[0]) {
    const evaluation = forWhite(lines[0], game.turn);
    drawBar(winningChances(evaluation) / 100, formatEvaluation(evaluation));
  }
}

function drawBar(whiteShare: number, label: string): void {
  setPosition(bar, { 'white-share': whiteShare });
  bar.setAttribute('aria-label', `Evaluation: ${label}`);
}

function withNumbers(sans: string[], pliesBefore: number): string {
  const moves = sans.map((san, index) => {
    const ply = pliesBefore + index + 1;
    return index === 0 || ply % 2 === 1 ? `${moveNumber({ ply } as GameNode)} ${san}` : san;
  });
  return moves.join(' ');
}

// The review's report: the graph, each side's accuracy, and the marked moves.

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

function drawReview(state: ChessState): void {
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
function reviewArrows(state: ChessState): Drawing[] {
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

// The tools that annotate the move on the board, and what the game's file said about it.

const colours = byId<HTMLSelectElement>('brush');
const markButtons = [...byId('marks').querySelectorAll('button')];
let warnings: string[] = [];

const chosenColour = (): Shape['colour'] => colours.value as Shape['colour'];

for (const button of markButtons) {
  button.addEventListener('click', () => chess.act(toggleMark, Number(button.value)));
}
colours.addEventListener('change', () => {
  if (chess.state.brush) chess.act(chooseBrush, chosenColour());
});
onClicks({
  'promote-line': () => chess.act(promoteLine),
  'delete-line': () => chess.act(deleteLine),
  'clear-shapes': () => chess.act(clearShapes),
  arrows() {
    chess.act(chooseBrush, chess.state.brush ? null : chosenColour());
    if (chess.state.brush) scrollToBoard();
  },
});

function drawNotes({ game, brush }: ChessState): void {
  const { node } = game;
  setText('comment-title', `Comment on ${node.parent ? numbered(node) : 'the game'}`);
  for (const button of markButtons) {
    button.setAttribute('aria-pressed', String(node.marks.includes(Number(button.value))));
    button.setAttribute('aria-disabled', String(!node.parent));
  }
  byId('arrows').setAttribute('aria-pressed', String(brush !== null));
  enable({
    'promote-line': !isMainLine(node),
    'delete-line': node.parent !== null,
    'clear-shapes': shapesOf(node).length > 0,
  });

  const about = ['Event', 'Site', 'Date', 'Opening'].map((name) => knownTag(game.tags, name));
  setText('about', shortened(about.filter(Boolean).join(', ').replaceAll('.??', ''), 200));
  show({ about: about[0] !== '', warnings: game.warnings.length > 0 });
  if (warnings === game.warnings) return;
  warnings = game.warnings;
  byId('warnings').replaceChildren(...warnings.map((text) => make('li', {}, text)));
}

// What the page calls.

const study = {
  analyse: (): void => chess.act(toggleAnalysis),
  remark: reviewRemark,

  review(): void {
    chess.act(toggleReview);
    byId('report').scrollIntoView({ block: 'center' });
  },

  draw(state: ChessState): void {
    drawAnalysis(state);
    drawReview(state);
    drawNotes(state);
  },

  /** The board's arrows: the review's, and the engine's choice. */
  drawings(state: ChessState): Drawing[] {
    const [line] = bestLines(state);
    const best = line ? [arrowOf('engine', parseMove(state.game.position, line.moves[0]))] : [];
    return [...reviewArrows(state), ...best];
  },
};

export type Study = typeof study;
chess.tasks.push(...STUDY_TASKS);
parts.study = study;
