import { formatTime, hasFlagFallen, pauseClock, timeShown } from '../controller/clock.ts';
import type { ChessController } from '../controller/controller.ts';
import { sideToMove, type ChessState } from '../controller/state.ts';
import { SIDES } from '../../rules/chess/board.ts';
import { byId, setText } from '../../shared/dom.ts';

const TICK = 100;
const LOW = 20_000;

let tick: () => void;
let timer: ReturnType<typeof setTimeout>;

export function setUpClocks(chess: ChessController): void {
  tick = () => (hasFlagFallen(chess.state) ? chess.update() : drawClocks(chess.state));
  const pause = (paused: boolean): void => chess.update((state) => pauseClock(state, paused));
  addEventListener('pagehide', () => pause(true));
  addEventListener('pageshow', ({ persisted }) => persisted && pause(false));
  // A phone may close a hidden page without a word, so the time is saved on the way out of sight.
  document.addEventListener('visibilitychange', () => chess.update());
}

export function drawClocks(state: ChessState): void {
  const ticking = state.clock.since !== null;
  for (const side of SIDES) {
    const clock = byId(`${side}-clock`);
    const time = timeShown(state, side);
    const running = ticking && side === sideToMove(state);
    clock.hidden = time === null;
    setText(clock.id, formatTime(time ?? 0));
    clock.classList.toggle('running', running);
    clock.classList.toggle('low', time === 0 || (running && time! < LOW));
  }
  clearTimeout(timer);
  if (ticking) timer = setTimeout(tick, TICK);
}
