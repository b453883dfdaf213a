// Each player's bar: the name, the captures, the lead in material and the clock.

import { SIDES, SQUARES, colourOf, pieceName, roleOf } from '../../rules/chess/board.ts';
import { byId, make, setText } from '../../shared/dom.ts';
import { formatTime, hasFlagFallen, pauseClock, timeShown } from '../controller/clock.ts';
import { playerName, playerRating } from '../controller/setup.ts';
import { sideToMove, type ChessState } from '../controller/state.ts';
import { showPiece } from './board.ts';
import { chess } from './page.ts';

/** In pawns, by role. */
const VALUES = [0, 1, 3, 3, 5, 9, 0];
/** In milliseconds. */
const TICK = 100;
const LOW = 20_000;

let timer: ReturnType<typeof setTimeout>;

export function drawPlayers(state: ChessState): void {
  const { game } = state;
  const { board } = game.position;
  const material = [0, 0];
  for (const square of SQUARES) material[colourOf(board[square])] += VALUES[roleOf(board[square])];
  const captures = game.captures.sort((a, b) => b - a);

  SIDES.forEach((side, colour) => {
    const rating = playerRating(state, side);
    setText(`${side}-name`, playerName(state, side) + (rating && ` (${rating})`));
    byId(`${side}-player`).classList.toggle('to-move', game.turn === side && !game.outcome);
    const taken = captures.filter((piece) => colourOf(piece) !== colour);
    drawCaptures(byId(`${side}-captures`), taken, material[colour] - material[1 - colour]);
  });
  drawClocks(state);
}

function drawCaptures(element: HTMLElement, taken: number[], lead: number): void {
  const list = taken.map(pieceName).join(', ') || 'nothing';
  const label = `Has captured ${list}${lead > 0 ? `, and leads by ${lead}` : ''}`;
  if (element.getAttribute('aria-label') === label) return;
  element.setAttribute('aria-label', label);
  element.replaceChildren(...taken.map((piece) => showPiece(make('span'), piece)));
  if (lead > 0) element.append(make('span', { className: 'lead' }, `+${lead}`));
}

function drawClocks(state: ChessState): void {
  const ticking = state.clock.since !== null;
  for (const side of SIDES) {
    const clock = byId(`${side}-clock`);
    const time = timeShown(state, side);
    const running = ticking && side === sideToMove(state);
    clock.hidden = time === null || state.linkSide !== null;
    setText(clock.id, formatTime(time ?? 0));
    clock.classList.toggle('running', running);
    clock.classList.toggle('low', time === 0 || (running && time! < LOW));
  }
  clearTimeout(timer);
  const tick = (): void => (hasFlagFallen(chess.state) ? chess.update() : drawClocks(chess.state));
  if (ticking) timer = setTimeout(tick, TICK);
}

const pause = (paused: boolean): void => chess.update((state) => pauseClock(state, paused));
addEventListener('pagehide', () => pause(true));
addEventListener('pageshow', ({ persisted }) => persisted && pause(false));
// A phone may close a hidden page without a word, so the time is saved on the way out of sight.
document.addEventListener('visibilitychange', () => chess.update());
