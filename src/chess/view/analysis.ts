// The evaluation bar and the best lines.

import { moveNumber, type GameNode } from '../../rules/chess/tree.ts';
import { byId, make, makeButton, setPosition, setText, show } from '../../shared/dom.ts';
import { isOver, type ChessState } from '../controller/state.ts';
import { LINES, bestLines, followLine, forWhite, formatEvaluation } from '../controller/study.ts';
import { winningChances } from '../engine/accuracy.ts';

const { chess } = chessPage;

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

export function drawAnalysis(state: ChessState): void {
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
