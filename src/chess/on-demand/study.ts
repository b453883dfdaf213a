// Becomes build/chess-study.js: analysis, the review and the tools for notes.

import { parseMove } from '../../rules/chess/san.ts';
import { byId } from '../../shared/dom.ts';
import { ANALYSIS_TASK, bestLines, toggleAnalysis } from '../controller/analysis.ts';
import { REVIEW_TASKS, reviewRemark, toggleReview } from '../controller/review.ts';
import type { ChessState } from '../controller/state.ts';
import { drawAnalysis, setUpAnalysis } from '../view/analysis.ts';
import { drawNotes, setUpNotes } from '../view/notes.ts';
import type { Page } from '../view/page.ts';
import { drawReview, reviewArrows, setUpReview } from '../view/review.ts';
import { arrowOf, type Drawing } from '../view/shapes.ts';

export class Study {
  readonly #page: Page;

  constructor(page: Page) {
    this.#page = page;
    page.chess.addTasks(ANALYSIS_TASK, ...REVIEW_TASKS);
    setUpAnalysis(page.chess);
    setUpReview(page);
    setUpNotes(page);
  }

  analyse(): void {
    this.#page.chess.act(toggleAnalysis);
  }

  review(): void {
    this.#page.chess.act(toggleReview);
    byId('report').scrollIntoView({ block: 'center' });
  }

  draw(state: ChessState): void {
    drawAnalysis(state);
    drawReview(state);
    drawNotes(state);
  }

  remark(state: ChessState): string {
    return reviewRemark(state);
  }

  /** The board's arrows: the review's, and the engine's choice. */
  drawings(state: ChessState): Drawing[] {
    const [line] = bestLines(state);
    const best = line ? [arrowOf('engine', parseMove(state.game.position, line.moves[0]))] : [];
    return [...reviewArrows(state), ...best];
  }
}

chessParts.study = Study;
