// The message, and the buttons of play.

import { canHint } from '../controller/computer.ts';
import { canAcceptDraw, canClaimDraw } from '../controller/endings.ts';
import { question } from '../controller/entry.ts';
import { CHESS_FORMAT } from '../controller/format.ts';
import { message, remark } from '../controller/messages.ts';
import { canUndo } from '../controller/play.ts';
import { currentExercise, reviewRemark } from '../controller/review.ts';
import { isLive, type ChessState } from '../controller/state.ts';
import { latestEdit } from '../controller/study.ts';
import { textOf } from '../../rules/chess/annotations.ts';
import { shortened } from '../../rules/words.ts';
import { byId, enable, setText, showMessage, showRemark } from '../../shared/dom.ts';
import { show } from './show.ts';

/** The move list has the whole of a comment. */
const LONGEST_COMMENT = 100;

export function drawControls(state: ChessState): void {
  const { game, drawOffer, mayClaim, setup } = state;
  const { result } = game;
  const playing = result === '*';
  const edit = latestEdit(state);

  showMessage(message(state));
  showRemark(remark(state) || reviewRemark(state) || standingRemark(state));
  setText('question', question(state));
  setText('draw', canClaimDraw(state) ? 'Claim draw' : 'Draw');
  setText('accept-draw', mayClaim ? 'Claim the draw' : 'Accept the draw');
  setText('result', result.replaceAll('1/2', '½').replace('-', '–'));
  byId('undo').title = edit ? `Undo ${edit.name}` : 'Take back the last move';
  byId('last').classList.toggle('wanted', playing && !isLive(state));
  enable({
    first: game.node !== game.root,
    back: game.node !== game.root,
    forward: game.node.children.length > 0,
    last: !isLive(state),
    undo: canUndo(state),
    hint: canHint(state),
    draw: playing && (canClaimDraw(state) || !drawOffer || canAcceptDraw(state)),
    resign: playing,
  });
  show({
    ending: !playing && !currentExercise(state),
    offer: isLive(state) && (mayClaim || (drawOffer !== null && !setup.computer)),
    'accept-draw': mayClaim || canAcceptDraw(state),
    'send-offer': !mayClaim && !canAcceptDraw(state),
  });
}

function standingRemark(state: ChessState): string {
  if (state.brush) return 'Drawing: choose two squares for an arrow, or one twice for a ring.';
  const isFresh = !state.setup.computer && CHESS_FORMAT.stage(state) === 'empty';
  if (isFresh) return 'To play the computer, press New game.';
  return shortened(textOf(state.game.node), LONGEST_COMMENT);
}
