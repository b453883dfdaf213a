// The buttons of play, the typed prompt, the keys that step through the game, and the settings.

import { SIDES } from '../../rules/chess/board.ts';
import { closeDialog, showDialog } from '../../shared/dialog.ts';
import { byId, isGameKey, onClicks, setText } from '../../shared/dom.ts';
import { loadSetting, saveSetting } from '../../shared/storage/settings.ts';
import { askForHint } from '../controller/computer.ts';
import type { Action, ChessController } from '../controller/controller.ts';
import { acceptDraw, claimOrOfferDraw, playOn, resign } from '../controller/endings.ts';
import { back, flip, forward, switchLine, toEnd, toStart } from '../controller/navigation.ts';
import { cancel, enter } from '../controller/play.ts';
import { ownSide } from '../controller/state.ts';
import { comment } from '../controller/study.ts';
import { redo, undo } from '../controller/undo.ts';
import { answerAloud } from './controls.ts';
import type { Page } from './page.ts';
import { parts } from './parts.ts';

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

export function setUpInput({ chess }: Page): void {
  for (const [id, action] of Object.entries(BUTTONS)) onClicks({ [id]: () => chess.act(action) });
  const field = byId<HTMLTextAreaElement>('comment');
  field.addEventListener('input', () => chess.act(comment, field.value));
  field.addEventListener('focus', () => (chess.state.writing = true));
  field.addEventListener('blur', () => (chess.state.writing = false));
  setUpKeys(chess);
  setUpResigning(chess);
  setUpSwitch('sound', 'chess-sound');
  setUpSwitch('letters', 'letters', (on) => document.body.classList.toggle('letters', on));
}

function setUpKeys(chess: ChessController): void {
  const entry = byId<HTMLInputElement>('entry');
  byId('prompt').addEventListener('submit', (event) => {
    event.preventDefault();
    answerAloud(chess, (state) => enter(state, entry.value));
    entry.value = '';
  });

  document.addEventListener('keydown', (event) => {
    if (parts.editor?.isOpen) return;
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
}

/** Resigning takes a second press. With two people at one board, that press also says who resigns. */
function setUpResigning(chess: ChessController): void {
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
}

function setUpSwitch(id: string, setting: string, apply?: (on: boolean) => void): void {
  const box = byId<HTMLInputElement>(id);
  box.checked = loadSetting(setting, box.defaultChecked);
  apply?.(box.checked);
  box.addEventListener('change', () => {
    saveSetting(setting, box.checked);
    apply?.(box.checked);
  });
}
