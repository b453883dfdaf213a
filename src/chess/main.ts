import { ANALYSIS_ERRAND, toggleAnalysis } from './controller/analysis.ts';
import { pauseClock } from './controller/clock.ts';
import { PLAY_ERRANDS, askForHint } from './controller/computer.ts';
import { ChessController, type Action } from './controller/controller.ts';
import { acceptDraw, claimOrOfferDraw, playOn } from './controller/endings.ts';
import { CHESS_FORMAT, isSlowToWrite } from './controller/format.ts';
import { receiveLink, sendLink } from './controller/links.ts';
import { back, flip, forward, goTo, toEnd, toStart } from './controller/navigation.ts';
import { undo } from './controller/play.ts';
import { REVIEW_ERRANDS, endExercise, nextExercise, showAnswer } from './controller/review.ts';
import { newGame, rematch } from './controller/setup.ts';
import type { ChessState } from './controller/state.ts';
import { clearShapes, deleteLine, promoteLine } from './controller/study.ts';
import { setUpAnalysis } from './view/analysis.ts';
import { setUpBoard } from './view/game-board.ts';
import { setUpClocks } from './view/clocks.ts';
import { setUpExport } from './view/exporting.ts';
import { setUpImport } from './view/importing.ts';
import { setUpKeys } from './view/keys.ts';
import { setUpMoveList } from './view/move-list.ts';
import { setUpNewGame } from './view/new-game.ts';
import { setUpNotes } from './view/notes.ts';
import { CHESS_PORTRAIT } from './view/portrait.ts';
import { render } from './view/render.ts';
import { setUpResigning } from './view/resigning.ts';
import { setUpReview } from './view/review.ts';
import { setUpSettings } from './view/settings.ts';
import { WorkerEngine } from './view/worker-engine.ts';
import { onClicks } from '../shared/dom.ts';
import { guardAgainstDoubleTaps } from '../shared/double-tap.ts';
import { SavedGamesPanel } from '../shared/saved-games/panel.ts';

const BUTTONS: Record<string, Action> = {
  first: toStart,
  back,
  forward,
  last: toEnd,
  flip,
  undo,
  hint: askForHint,
  draw: claimOrOfferDraw,
  'accept-draw': acceptDraw,
  'play-on': playOn,
  analyse: toggleAnalysis,
  'show-answer': showAnswer,
  'next-exercise': nextExercise,
  'end-exercise': endExercise,
  'promote-line': promoteLine,
  'delete-line': deleteLine,
  'clear-shapes': clearShapes,
};

const errands = [...PLAY_ERRANDS, ANALYSIS_ERRAND, ...REVIEW_ERRANDS];
const chess = new ChessController(newGame(), new WorkerEngine(), errands, (state) => {
  render(state);
  // The move should be seen first.
  if (isSlowToWrite(state)) savedGames.saveSoon();
  else savedGames.save();
});

const savedGames: SavedGamesPanel<ChessState> = new SavedGamesPanel(CHESS_FORMAT, {
  ...CHESS_PORTRAIT,
  game: () => chess.state,
  open(state, remark, from) {
    if (from === 'link') receiveLink(state);
    chess.open(state, remark);
  },
  remark: (text) => chess.say(text),
  sharing: () => chess.update(sendLink),
  // This tab's clock would run out on a move that the other tab has made.
  overtaken: () => chess.update((state) => pauseClock(state, true)),
});

for (const [id, action] of Object.entries(BUTTONS)) onClicks({ [id]: () => chess.act(action) });
onClicks({
  rematch: () => savedGames.openNew(rematch(chess.state)),
  'send-offer': () => void savedGames.copyLink(),
});
guardAgainstDoubleTaps();
setUpBoard(chess);
setUpMoveList((node) => chess.act(goTo, node));
setUpNewGame(
  () => chess.state.game.fen(),
  (state) => savedGames.openNew(state),
);
setUpKeys(chess);
setUpClocks(chess);
setUpResigning(chess);
setUpAnalysis(chess);
setUpReview(chess);
setUpNotes(chess);
setUpSettings(chess);
setUpExport(chess);
setUpImport(chess, savedGames);
savedGames.start();
