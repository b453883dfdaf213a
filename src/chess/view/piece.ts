import { BLACK, colourOf, pieceLetter, type Piece } from '../../rules/chess/board.ts';
import { setOrRemove } from '../../shared/dom.ts';

/** The style sheet draws a piece on any element that names one. */
export function showPiece(element: HTMLElement, piece: Piece): HTMLElement {
  setOrRemove(element, 'data-piece', piece ? pieceLetter(piece) : null);
  element.classList.toggle('yellow', colourOf(piece) === BLACK);
  return element;
}
