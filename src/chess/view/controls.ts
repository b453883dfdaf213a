// The message, and the controls that fit the moment.

import { plainText, textOf } from '../../rules/chess/annotations.ts';
import { shortened } from '../../rules/words.ts';
import { byId, enable, setText, show, showMessage, showRemark } from '../../shared/dom.ts';
import { canHint } from '../controller/computer.ts';
import type { Action, ChessController } from '../controller/controller.ts';
import { canAcceptDraw, canClaimDraw } from '../controller/endings.ts';
import { question } from '../controller/entry.ts';
import { CHESS_FORMAT } from '../controller/format.ts';
import { message, remark } from '../controller/messages.ts';
import { isLive, isUnanswered, ownSide, type ChessState } from '../controller/state.ts';
import { canRedo, canUndo, latestEdit } from '../controller/undo.ts';
import { parts } from './parts.ts';

/** The move list has the whole of a comment. */
const LONGEST_COMMENT = 100;

type Moment = 'welcome' | 'play' | 'offer' | 'looking back' | 'over' | 'study' | 'exercise';

function momentOf(state: ChessState): Moment {
  const { game, setup, drawOffer, mayClaim } = state;
  if (state.exercise) return 'exercise';
  if (isLive(state) && (mayClaim || (drawOffer && !setup.computer))) return 'offer';
  if (state.studying) return 'study';
  if (game.result !== '*' && !isUnanswered(state)) return 'over';
  if (!isLive(state)) return 'looking back';
  // A newcomer may well make a move, and only then wonder who will answer it.
  const hasBegun = ownSide(state) || setup.timeControl || game.end.ply > game.root.ply + 1;
  return hasBegun ? 'play' : 'welcome';
}

export function drawControls(state: ChessState): void {
  const { game, drawOffer, mayClaim, studying, setup, linkSide } = state;
  const moment = momentOf(state);
  const edit = latestEdit(state);
  const reviewRemark = parts.study?.remark(state) ?? '';
  const isExplaining = !state.answer && (reviewRemark !== '' || moment === 'exercise');
  const mayAccept = mayClaim || canAcceptDraw(state);

  showMessage(message(state));
  showRemark(remark(state) || reviewRemark || standingRemark(state));
  setText('question', question(state));
  setText('draw', canClaimDraw(state) ? 'Claim draw' : 'Draw');
  setText('accept-draw', mayClaim ? 'Claim the draw' : 'Accept the draw');
  setText('play-here', studying ? 'Play computer' : 'Play on from here');
  setText('result', game.result.replaceAll('1/2', '½').replace('-', '–'));
  // What is stored is tidied, and putting it back would swallow a space that has just been typed.
  const field = byId<HTMLTextAreaElement>('comment');
  if (plainText([field.value]) !== textOf(game.node)) field.value = textOf(game.node);
  byId('undo').title = edit ? `Undo ${edit.name}` : 'Take back the last move';
  document.body.classList.toggle('studying', studying);
  document.body.classList.toggle('actions-first', linkSide !== null || isUnanswered(state));
  document.body.classList.toggle('exercising', moment === 'exercise');
  document.body.classList.toggle('explaining', isExplaining);
  // In a game by link this button stands beside the board. Until then it is under Share.
  const place = byId(linkSide && !studying ? 'actions' : 'by-link');
  if (!place.contains(byId('send-move'))) place.prepend(byId('send-move'));
  enable({
    'play-here': !game.outcome,
    first: game.node !== game.root,
    back: game.node !== game.root,
    forward: game.node.children.length > 0,
    last: !isLive(state),
    undo: canUndo(state),
    redo: canRedo(state),
    hint: canHint(state),
    draw: canClaimDraw(state) || !drawOffer,
    review: game.end !== game.root,
  });
  show({
    first: studying,
    last: studying,
    'play-computer': moment === 'welcome',
    welcome: moment === 'welcome',
    playing: moment === 'play',
    offer: moment === 'offer',
    'accept-draw': mayAccept,
    'by-link': !setup.computer,
    'play-here': moment === 'study' || (moment === 'looking back' && isUnanswered(state)),
    resume: moment === 'looking back',
    ending: moment === 'over',
    tools: moment === 'study',
    review: moment === 'over' || moment === 'study',
    exercise: moment === 'exercise',
  });
}

/** Runs a try at a move. An answer that stays the same is written anew, for a screen reader to say. */
export function answerAloud(chess: ChessController, action: Action): void {
  const before = chess.state.answer;
  chess.act(action);
  if (before && chess.state.answer === before) byId('message').textContent = before;
}

function standingRemark(state: ChessState): string {
  if (state.brush) return 'Drawing: choose two squares for an arrow, or one twice for a ring.';
  if (isUnanswered(state) && !state.studying) return 'The computer does not answer in a variation.';
  const isFresh = !ownSide(state) && CHESS_FORMAT.status(state) === 'empty';
  if (isFresh) return 'Two can play at this board.';
  return shortened(textOf(state.game.node), LONGEST_COMMENT);
}
