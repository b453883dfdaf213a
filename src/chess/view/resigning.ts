// Resigning takes a second press. With two people at one board, that press also says who resigns.

import type { ChessController } from '../controller/controller.ts';
import { resign } from '../controller/endings.ts';
import { ownSide } from '../controller/state.ts';
import { SIDES } from '../../rules/chess/board.ts';
import { closeDialog, showDialog } from '../../shared/dialog.ts';
import { byId, onClicks, setText } from '../../shared/dom.ts';

export function setUpResigning(chess: ChessController): void {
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
