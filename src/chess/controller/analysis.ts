// The engine's best lines for the position on the board, deepening for as long as it is shown.

import type { Evaluation } from '../../rules/chess/annotations.ts';
import type { Side } from '../../rules/chess/board.ts';
import { parseMove } from '../../rules/chess/san.ts';
import type { AnalysisLine } from '../engine/jobs.ts';
import { gameLine } from './computer.ts';
import type { EngineTask } from './controller.ts';
import { play } from './play.ts';
import { takesPremoves } from './premove.ts';
import { isOver, type ChessState } from './state.ts';

export const LINES = 3;
/** A page that is left open must not drain a battery. */
const LONGEST_ANALYSIS = 60_000;

export function toggleAnalysis(state: ChessState): void {
  state.analysis = state.analysis ? null : { node: null, lines: [] };
}

/** None until the engine has looked at the position on the board. */
export function bestLines(state: ChessState): AnalysisLine[] {
  const { analysis, game } = state;
  return analysis?.node === game.node && !isOver(state) ? analysis.lines : [];
}

/** Plays the first move of one of the best lines, unless it is the computer's to choose. */
export function followLine(state: ChessState, index: number): void {
  const line = bestLines(state)[index];
  if (line && !takesPremoves(state)) play(state, parseMove(state.game.position, line.moves[0]));
}

export function forWhite({ score, mate }: Evaluation, turn: Side): Evaluation {
  const sign = turn === 'white' ? 1 : -1;
  return mate === undefined ? { score: score * sign } : { mate: mate * sign };
}

/** As in +0.3, −1.2 and #4. */
export function formatEvaluation({ score, mate }: Evaluation): string {
  if (mate !== undefined) return `#${mate < 0 ? '−' : ''}${Math.abs(mate)}`;
  const pawns = (Math.abs(score) / 100).toFixed(1);
  return pawns === '0.0' ? pawns : `${score < 0 ? '−' : '+'}${pawns}`;
}

function keepLines(state: ChessState, lines: AnalysisLine[]): void {
  state.analysis = { node: state.game.node, lines };
}

export const ANALYSIS_TASK: EngineTask<'analyse'> = {
  kind: 'analyse',
  subject: (state) => (state.analysis && !isOver(state) ? state.game.node : null),
  request: ({ game }) => ({ ...gameLine(game, game.node), lines: LINES, time: LONGEST_ANALYSIS }),
  onProgress: keepLines,
  onResult: keepLines,
  giveUp: (state) => (state.analysis = null),
};
