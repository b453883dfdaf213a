import { onClicks, showRemark } from '../shared/dom.ts';
import { guardAgainstDoubleTaps } from '../shared/double-tap.ts';
import { SavedGamesPanel } from '../shared/saved-games/panel.ts';
import { PLAY_TASKS } from './controller/computer.ts';
import { ChessController } from './controller/controller.ts';
import { followTab, receiveLink } from './controller/copies.ts';
import { CHESS_FORMAT, isSlowToWrite } from './controller/format.ts';
import { newGame } from './controller/setup.ts';
import type { ChessState } from './controller/state.ts';
import { drawControls } from './view/controls.ts';
import { setUpFiles } from './view/files.ts';
import { drawBoard, makeBoard } from './view/game-board.ts';
import { setUpInput } from './view/input.ts';
import { drawMoveList, setUpMoveList } from './view/move-list.ts';
import { setUpNewGame } from './view/new-game.ts';
import { usePart, type Page } from './view/page.ts';
import { openPanel, scrollToBoard, setUpPanels } from './view/panels.ts';
import { drawPlayers, setUpClocks } from './view/players.ts';
import { playSounds } from './view/sounds.ts';
import { WorkerEngine } from './view/worker-engine.ts';

const parts: Page['parts'] = {};
const firstGame = { ...newGame(), keepsRecord: true };
const chess = new ChessController(firstGame, new WorkerEngine(), PLAY_TASKS, (state) => {
  render(state);
  // The move should be seen first.
  if (isSlowToWrite(state)) savedGames.saveSoon();
  else savedGames.save();
});

const savedGames: SavedGamesPanel<ChessState> = new SavedGamesPanel(CHESS_FORMAT, {
  game: () => chess.state,
  open(state, remark, from) {
    if (from === 'link') receiveLink(state);
    if (from === 'tab') followTab(state, chess.state);
    chess.open(state, `${remark} ${state.remark}`.trim());
    if (from !== 'tab') parts.editor?.close();
  },
  remark: (text) => chess.say(text),
});

const page: Page = {
  chess,
  savedGames,
  parts,
  board: makeBoard(chess, parts),
  use: (name, action) => void usePart(page, name, action),
  openPanel: (panel) => openPanel(page, panel),
  scrollToBoard,
};

function render(state: ChessState): void {
  if (parts.editor?.isOpen) {
    showRemark(state.answer || state.remark);
    return parts.editor.draw();
  }
  drawBoard(page, state);
  drawPlayers(state);
  drawControls(page, state);
  parts.study?.draw(state);
  parts.reader?.draw();
  // Last, because it measures the page, which is then laid out only once.
  drawMoveList(state);
  playSounds(state);
}

guardAgainstDoubleTaps();
onClicks({ 'send-offer': () => void savedGames.copyLink() });
setUpInput(page);
setUpMoveList(chess);
setUpClocks(chess);
setUpNewGame(page);
setUpFiles(page);
savedGames.start();
setUpPanels(page);
