// The typed prompt, and the keys that step through the game.

import type { Action, ChessController } from '../controller/controller.ts';
import { back, forward, switchLine, toEnd, toStart } from '../controller/navigation.ts';
import { cancel, enter } from '../controller/play.ts';
import { byId, isGameKey } from '../../shared/dom.ts';

const ANYWHERE: Record<string, Action> = { ArrowLeft: back, ArrowRight: forward };
/** Elsewhere these keys scroll the page. */
const IN_THE_LIST: Record<string, Action> = {
  ...ANYWHERE,
  Home: toStart,
  End: toEnd,
  ArrowUp: (state) => switchLine(state, -1),
  ArrowDown: (state) => switchLine(state, 1),
};

export function setUpKeys(chess: ChessController): void {
  const entry = byId<HTMLInputElement>('entry');
  byId('prompt').addEventListener('submit', (event) => {
    event.preventDefault();
    chess.act(enter, entry.value);
    entry.value = '';
  });

  document.addEventListener('keydown', (event) => {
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
