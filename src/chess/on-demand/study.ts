// Becomes build/chess-study.js: analysis, the review and the tools for notes.

import { parseMove } from '../../rules/chess/san.ts';
import { byId } from '../../shared/dom.ts';
import type { ChessState } from '../controller/state.ts';
import {
  STUDY_TASKS,
  bestLines,
  reviewRemark,
  toggleAnalysis,
  toggleReview,
} from '../controller/study.ts';
import { drawAnalysis } from '../view/analysis.ts';
import { drawNotes } from '../view/notes.ts';
import { drawReview, reviewArrows } from '../view/review.ts';
import { arrowOf, type Drawing } from '../view/shapes.ts';

const { chess, parts } = chessPage;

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
