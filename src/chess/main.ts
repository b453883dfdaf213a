import { showRemark } from '../shared/dom.ts';
import { guardAgainstDoubleTaps } from '../shared/double-tap.ts';
import { SavedGames } from '../shared/storage/saved-games.ts';
import { receiveLink } from './controller/by-link.ts';
import { PLAY_TASKS } from './controller/computer.ts';
import { ChessController } from './controller/controller.ts';
import { CHESS_FORMAT, isSlowToWrite } from './controller/format.ts';
import { followTab } from './controller/navigation.ts';
import { newGame } from './controller/setup.ts';
import { isComputersTurn, type ChessState } from './controller/state.ts';
import { drawControls } from './view/controls.ts';
import { drawBoard, makeBoard } from './view/game-board.ts';
import { setUpInput } from './view/input.ts';
import { drawMoveList, setUpMoveList } from './view/move-list.ts';
import { playComputer, setUpNewGame } from './view/new-game.ts';
import type { Page } from './view/page.ts';
import { openPanel, returnToPlay, scrollToBoard, setUpPanels } from './view/panels.ts';
import { parts, usePart } from './view/parts.ts';
import { drawPlayers, setUpClocks } from './view/players.ts';
import { setUpSharing } from './view/sharing.ts';
import { playSounds } from './view/sounds.ts';
import { WorkerEngine } from './view/worker-engine.ts';

/** In milliseconds. If the other tab's computer has not moved after so long, that tab is closed. */
const OTHER_TAB_PAUSE = 15_000;

const firstGame = { ...newGame(), keepsRecord: true };
const chess = new ChessController(firstGame, new WorkerEngine(), PLAY_TASKS, (state) => {
  render(state);
  // The move should be seen first.
  if (isSlowToWrite(state)) savedGames.saveSoon();
  else savedGames.save();
});

const savedGames: SavedGames<ChessState> = new SavedGames(CHESS_FORMAT, {
  game: () => chess.state,
  open(state, remark, from) {
    if (from === 'link') receiveLink(state);
    if (from === 'tab') followTab(state, chess.state);
    if (from === 'tab' && isComputersTurn(state)) {
      setTimeout(() => chess.update(() => (state.following = false)), OTHER_TAB_PAUSE);
    }
    chess.open(state, `${remark} ${state.remark}`.trim());
    if (from !== 'tab') parts.editor?.close();
    if (from === 'link') returnToPlay(page);
  },
  remark: (text) => chess.say(text),
  onRestored: () => void parts.reader?.reopen(),
});

const page: Page = {
  chess,
  savedGames,
  board: makeBoard(chess),
  openPanel: (panel) => openPanel(page, panel),
  openEditor: (fen) => void usePart(page, 'editor', (editor) => editor.open(fen)),
  playComputer: (fen) => playComputer(page, fen),
  scrollToBoard,
};

function render(state: ChessState): void {
  if (parts.editor?.isOpen) {
    showRemark(state.answer || state.remark);
    return parts.editor.draw();
  }
  drawBoard(page, state);
  drawPlayers(state);
  drawControls(state);
  parts.study?.draw(state);
  parts.reader?.draw();
  // Last, because it measures the page, which is then laid out only once.
  drawMoveList(state);
  playSounds(state);
}

guardAgainstDoubleTaps();
setUpInput(page);
setUpMoveList(chess);
setUpClocks(chess);
setUpNewGame(page);
setUpSharing(page);
savedGames.start();
setUpPanels(page);
