// The picker that asks what a pawn becomes.

import type { ChessState } from '../controller/state.ts';
import { ROLE_LETTERS, pieceOf } from '../../rules/chess/board.ts';
import { byId, isGameKey } from '../../shared/dom.ts';
import { focusGrid } from '../../shared/grid.ts';
import { showPiece } from './piece.ts';

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

const picker = byId('promotion');
const choices = [...picker.querySelectorAll<HTMLButtonElement>('.buttons button')];

/** `enter` is given a piece's letter, or '' to cancel, as if it had been typed. */
export function setUpPromotion(enter: (text: string) => void): void {
  for (const button of picker.querySelectorAll('button')) {
    button.addEventListener('click', () => enter(button.value));
  }
  // Before any other listener, so that the keys work wherever a tap has left the focus.
  const onKey = (event: KeyboardEvent): void => {
    if (picker.hidden || !isGameKey(event)) return;
    const step = STEPS[event.key];
    const at = choices.findIndex((choice) => choice === document.activeElement);
    if (step) choices.at((at + step) % choices.length)!.focus();
    else if (/^[qrbnl]$/i.test(event.key)) enter(event.key);
    else return;
    event.preventDefault();
    event.stopPropagation();
  };
  document.addEventListener('keydown', onKey, true);
}

export function drawPromotion({ game, selection }: ChessState): void {
  const wanted = selection.promotions.length > 0;
  const focused = document.activeElement;
  if (!wanted && picker.contains(focused)) focusGrid(byId('board'));
  picker.hidden = !wanted;
  for (const choice of choices) {
    showPiece(choice, wanted ? pieceOf(game.position.turn, ROLE_LETTERS.indexOf(choice.value)) : 0);
  }
  // Somebody who types their moves stays in the text field.
  if (wanted && !focused?.closest('input, textarea, #promotion')) choices[0].focus();
}
