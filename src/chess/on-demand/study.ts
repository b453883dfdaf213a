// Becomes build/chess-study.js: analysis, the review and the tools for notes.

import type { Move } from '../../rules/chess/move.ts';
import { parseMove } from '../../rules/chess/san.ts';
import { byId } from '../../shared/dom.ts';
import { ANALYSIS_TASK, bestLines, toggleAnalysis } from '../controller/analysis.ts';
import { REVIEW_TASKS, currentExercise, reviewRemark, toggleReview } from '../controller/review.ts';
import type { ChessState } from '../controller/state.ts';
import { drawAnalysis, setUpAnalysis } from '../view/analysis.ts';
import { drawNotes, setUpNotes } from '../view/notes.ts';
import type { Page } from '../view/page.ts';
import { drawReview, setUpReview } from '../view/review.ts';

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

  /** For the board's arrows: the engine's choice, and the move that an exercise asks to better. */
  movesToShow(state: ChessState): { best?: Move; fault?: Move } {
    const { position, node } = state.game;
    const [line] = bestLines(state);
    const fault = currentExercise(state)?.node;
    return {
      best: line && parseMove(position, line.moves[0]),
      fault: fault?.parent === node ? fault.move : undefined,
    };
  }
}

chessParts.study = Study;
