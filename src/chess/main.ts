// The chess page. Each module of view/ connects its own controls, and render() shows the state.

import { showRemark } from '../shared/dom.ts';
import { guardAgainstDoubleTaps } from '../shared/double-tap.ts';
import { isSlowToWrite } from './controller/format.ts';
import type { ChessState } from './controller/state.ts';
import { drawControls } from './view/controls.ts';
import { board, drawBoard, playSounds } from './view/game-board.ts';
import { drawMoveList } from './view/move-list.ts';
import { playComputer } from './view/new-game.ts';
import {
  chess,
  openEditor,
  openPanel,
  parts,
  reopenPanels,
  savedGames,
  scrollToBoard,
} from './view/page.ts';
import { drawPlayers } from './view/players.ts';
import { downloadPgn } from './view/sharing.ts';

function render(state: ChessState): void {
  if (parts.editor?.isOpen()) {
    showRemark(state.answer || state.remark);
    return parts.editor.draw();
  }
  drawBoard(state);
  drawPlayers(state);
  drawControls(state);
  parts.study?.draw(state);
  parts.reader?.draw();
  // Last, because it measures the page, which is then laid out only once.
  drawMoveList(state);
  playSounds(state);
}

chess.onChange = (state) => {
  render(state);
  // The move should be seen first.
  if (isSlowToWrite(state)) savedGames.saveSoon();
  else savedGames.save();
};

const page = {
  chess,
  savedGames,
  board,
  parts,
  openPanel,
  openEditor,
  playComputer,
  downloadPgn,
  scrollToBoard,
};
declare global {
  /** For the scripts of on-demand/. An import would give them copies, and not the page's own. */
  var chessPage: typeof page;
}
globalThis.chessPage = page;

guardAgainstDoubleTaps();
savedGames.start();
reopenPanels();
