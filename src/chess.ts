import { ANALYSIS_ERRAND, toggleAnalysis } from './controllers/chess/analysis.ts';
import { pauseClock } from './controllers/chess/clock.ts';
import { PLAY_ERRANDS, askForHint } from './controllers/chess/computer.ts';
import { ChessController, type Action } from './controllers/chess/controller.ts';
import { acceptDraw, claimOrOfferDraw, playOn } from './controllers/chess/endings.ts';
import { CHESS_FORMAT, isSlowToWrite } from './controllers/chess/format.ts';
import { receiveLink, sendLink } from './controllers/chess/links.ts';
import { back, flip, forward, goTo, toEnd, toStart } from './controllers/chess/navigation.ts';
import { click, enter, undo } from './controllers/chess/play.ts';
import {
  REVIEW_ERRANDS,
  endExercise,
  nextExercise,
  showAnswer,
} from './controllers/chess/review.ts';
import { newGame, rematch } from './controllers/chess/setup.ts';
import type { ChessState } from './controllers/chess/state.ts';
import { clearShapes, deleteLine, pointAt, promoteLine } from './controllers/chess/study.ts';
import { setUpAnalysis } from './views/chess/analysis.ts';
import { setUpBoard } from './views/chess/board.ts';
import { setUpClocks } from './views/chess/clocks.ts';
import { setUpDragging } from './views/chess/drag.ts';
import { setUpExport } from './views/chess/exporting.ts';
import { setUpImport } from './views/chess/importing.ts';
import { setUpKeys } from './views/chess/keys.ts';
import { setUpMoveList } from './views/chess/move-list.ts';
import { setUpNewGame } from './views/chess/new-game.ts';
import { setUpNotes } from './views/chess/notes.ts';
import { CHESS_PORTRAIT } from './views/chess/portrait.ts';
import { setUpPromotion } from './views/chess/promotion.ts';
import { render } from './views/chess/render.ts';
import { setUpResigning } from './views/chess/resigning.ts';
import { setUpReview } from './views/chess/review.ts';
import { setUpSettings } from './views/chess/settings.ts';
import { WorkerEngine } from './views/chess/worker-engine.ts';
import { onClicks } from './views/dom.ts';
import { guardAgainstDoubleTaps } from './views/double-tap.ts';
import { SavedGamesPanel } from './views/saved-games/panel.ts';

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
setUpBoard((square) => chess.act(chess.state.brush ? pointAt : click, square));
setUpPromotion((text) => chess.act(enter, text));
setUpMoveList((node) => chess.act(goTo, node));
setUpNewGame(
  () => chess.state.game.fen(),
  (state) => savedGames.openNew(state),
);
setUpDragging(chess);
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
