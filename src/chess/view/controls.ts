// The message and the controls of play: which of them fit the moment, and what they do.

import { plainText, textOf } from '../../rules/chess/annotations.ts';
import { SIDES } from '../../rules/chess/board.ts';
import { shortened } from '../../rules/words.ts';
import { closeDialog, showDialog } from '../../shared/dialog.ts';
import {
  byId,
  enable,
  isGameKey,
  onClicks,
  setText,
  show,
  showMessage,
  showRemark,
} from '../../shared/dom.ts';
import { loadSetting, saveSetting } from '../../shared/storage/settings.ts';
import { askForHint, canHint } from '../controller/computer.ts';
import type { Action } from '../controller/controller.ts';
import { canRedo, canUndo, comment, latestEdit, redo, undo } from '../controller/edits.ts';
import { question } from '../controller/entry.ts';
import { CHESS_FORMAT } from '../controller/format.ts';
import { message, remark } from '../controller/messages.ts';
import { back, flip, forward, switchLine, toEnd, toStart } from '../controller/navigation.ts';
import {
  acceptDraw,
  canAcceptDraw,
  canClaimDraw,
  cancel,
  claimOrOfferDraw,
  enter,
  playOn,
  resign,
} from '../controller/play.ts';
import { isLive, isUnanswered, ownSide, type ChessState } from '../controller/state.ts';
import { chess, parts } from './page.ts';

/** The move list has the whole of a comment. */
const LONGEST_COMMENT = 100;

const commentField = byId<HTMLTextAreaElement>('comment');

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
  if (plainText([commentField.value]) !== textOf(game.node)) commentField.value = textOf(game.node);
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
export function answerAloud(action: Action): void {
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

// The buttons, the typed prompt, the keys that step through the game, and the settings.

const BUTTONS: Record<string, Action> = {
  first: toStart,
  back,
  forward,
  last: toEnd,
  resume: toEnd,
  flip,
  undo,
  redo,
  hint: askForHint,
  draw: claimOrOfferDraw,
  'accept-draw': acceptDraw,
  'play-on': playOn,
};
const ANYWHERE: Record<string, Action> = { ArrowLeft: back, ArrowRight: forward };
/** Elsewhere these keys scroll the page. */
const IN_THE_LIST: Record<string, Action> = {
  ...ANYWHERE,
  Home: toStart,
  End: toEnd,
  ArrowUp: (state) => switchLine(state, -1),
  ArrowDown: (state) => switchLine(state, 1),
};

function setUpSwitch(id: string, setting: string, apply?: (on: boolean) => void): void {
  const box = byId<HTMLInputElement>(id);
  box.checked = loadSetting(setting, box.defaultChecked);
  apply?.(box.checked);
  box.addEventListener('change', () => {
    saveSetting(setting, box.checked);
    apply?.(box.checked);
  });
}

for (const [id, action] of Object.entries(BUTTONS)) onClicks({ [id]: () => chess.act(action) });

commentField.addEventListener('input', () => chess.act(comment, commentField.value));
commentField.addEventListener('focus', () => (chess.state.writing = true));
commentField.addEventListener('blur', () => (chess.state.writing = false));
setUpSwitch('sound', 'chess-sound');
setUpSwitch('letters', 'letters', (on) => document.body.classList.toggle('letters', on));

const entry = byId<HTMLInputElement>('entry');
byId('prompt').addEventListener('submit', (event) => {
  event.preventDefault();
  answerAloud((state) => enter(state, entry.value));
  entry.value = '';
});

document.addEventListener('keydown', (event) => {
  if (parts.editor?.isOpen()) return;
  if (event.key === 'Escape') {
    entry.value = '';
    return chess.act(cancel);
  }
  const keys = byId('moves').contains(document.activeElement) ? IN_THE_LIST : ANYWHERE;
  // The board's own arrow keys come first.
  if (!keys[event.key] || event.defaultPrevented || !isGameKey(event)) return;
  event.preventDefault();
  chess.act(keys[event.key]);
});

// Resigning takes a second press. With two people at one board, that press also says who resigns.
const dialog = byId<HTMLDialogElement>('resign-dialog');
onClicks({
  resign() {
    const own = ownSide(chess.state);
    setText('resign-title', own ? 'Do you resign?' : 'Who resigns?');
    for (const side of SIDES) byId(`${side}-resigns`).hidden = own !== null && own !== side;
    showDialog(dialog);
  },
  'cancel-resign': () => closeDialog(dialog),
});
byId('resign-form').addEventListener('submit', (event) => {
  event.preventDefault();
  closeDialog(dialog);
  chess.act(resign, event.submitter === byId('white-resigns') ? 'white' : 'black');
});
