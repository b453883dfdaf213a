import type { ChessState } from '../controller/state.ts';
import { drawAnalysis } from './analysis.ts';
import { drawBoard } from './game-board.ts';
import { drawClocks } from './clocks.ts';
import { drawControls } from './controls.ts';
import { drawMoveList } from './move-list.ts';
import { drawNotes } from './notes.ts';
import { drawPlayers } from './players.ts';
import { drawReview } from './review.ts';
import { playSounds } from './sounds.ts';

export function render(state: ChessState): void {
  drawBoard(state);
  drawPlayers(state);
  drawClocks(state);
  drawControls(state);
  drawAnalysis(state);
  drawReview(state);
  drawNotes(state);
  // Last, because it measures the page, which is then laid out only once.
  drawMoveList(state);
  playSounds(state);
}
