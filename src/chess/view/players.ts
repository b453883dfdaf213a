// Each player's bar: the name, the captures and the lead in material. clocks.ts adds the clock.

import { playerName, playerRating } from '../controller/setup.ts';
import type { ChessState } from '../controller/state.ts';
import { SIDES, SQUARES, colourOf, pieceName, roleOf } from '../../rules/chess/board.ts';
import { byId, make, setText } from '../../shared/dom.ts';
import { showPiece } from './board.ts';

/** In pawns, by role. */
const VALUES = [0, 1, 3, 3, 5, 9, 0];

export function drawPlayers(state: ChessState): void {
  const { game } = state;
  const { board } = game.position;
  const material = [0, 0];
  for (const square of SQUARES) material[colourOf(board[square])] += VALUES[roleOf(board[square])];

  SIDES.forEach((side, colour) => {
    const rating = playerRating(state, side);
    setText(`${side}-name`, playerName(state, side) + (rating && ` (${rating})`));
    byId(`${side}-player`).classList.toggle('to-move', game.turn === side && !game.outcome);
    const taken = game.captures.filter((piece) => colourOf(piece) !== colour).sort((a, b) => b - a);
    drawCaptures(byId(`${side}-captures`), taken, material[colour] - material[1 - colour]);
  });
}

function drawCaptures(element: HTMLElement, taken: number[], lead: number): void {
  const list = taken.map(pieceName).join(', ') || 'nothing';
  const label = `Has captured ${list}${lead > 0 ? `, and leads by ${lead}` : ''}`;
  if (element.getAttribute('aria-label') === label) return;
  element.setAttribute('aria-label', label);
  element.replaceChildren(...taken.map((piece) => showPiece(make('span'), piece)));
  if (lead > 0) element.append(make('span', { className: 'lead' }, `+${lead}`));
}
