// Each move notes its player's time in the tree, as [%clk], so only the present turn needs a timer.
// That timer is a difference of two dates and counts no ticks, which a background tab would miss.

import { clockOf, setClock } from '../../rules/chess/annotations.ts';
import type { Side } from '../../rules/chess/board.ts';
import { moverOf, type GameNode } from '../../rules/chess/tree.ts';
import { atEnd, isComputersTurn, recordEnding, sideToMove, type ChessState } from './state.ts';

/** The milliseconds that a side had on its clock at that node, or null if the game does not say. */
function timeAt({ setup }: ChessState, node: GameNode, side: Side): number | null {
  for (let earlier = node; earlier.parent; earlier = earlier.parent) {
    if (moverOf(earlier) !== side) continue;
    const seconds = clockOf(earlier);
    if (seconds !== null) return seconds * 1000;
    if (!setup.timeControl) return null;
  }
  return setup.timeControl && setup.timeControl.base * 1000;
}

export function timeSpent({ clock: { spent, since } }: ChessState): number {
  return spent + (since === null ? 0 : Math.max(0, Date.now() - since));
}

/** The milliseconds that a side has now, in a game with a clock. */
export function timeLeft(state: ChessState, side: Side): number {
  if (state.game.declaration === `${side}-timeout`) return 0;
  const spent = side === sideToMove(state) ? timeSpent(state) : 0;
  return Math.max(0, timeAt(state, state.game.end, side)! - spent);
}

/** A running clock shows the present. Otherwise it shows the time at the move on the board. */
export function timeShown(state: ChessState, side: Side): number | null {
  const { game, setup } = state;
  const showsPresent = setup.timeControl && (game.node === game.end || !game.finalOutcome);
  return showsPresent ? timeLeft(state, side) : timeAt(state, game.node, side);
}

/** The first move starts the clocks, so it costs no time and earns none. */
export function pressClock(state: ChessState, played: GameNode): void {
  const { timeControl } = state.setup;
  if (!timeControl || state.linkSide) return;
  const left = timeAt(state, played.parent!, moverOf(played))! - timeSpent(state);
  const increment = played.parent === state.game.root ? 0 : timeControl.increment;
  setClock(played, Math.max(1, Math.round(left / 100) + increment * 10) / 10);
}

export function runOrStopClock(state: ChessState): void {
  const { clock, game, setup } = state;
  if (!setup.timeControl) return;
  const computerIsHeld = isComputersTurn(state) && (state.mayClaim || state.engineFailed);
  // By link, whoever is away from their device would lose on time.
  const isHeld = clock.paused || state.following || state.linkSide || computerIsHeld;
  const runs = game.end !== game.root && !game.finalOutcome && !isHeld;
  clock.spent = timeSpent(state);
  clock.since = runs ? Date.now() : null;
}

export function pauseClock(state: ChessState, paused: boolean): void {
  state.clock.paused = paused;
}

export function hasFlagFallen(state: ChessState): boolean {
  return state.clock.since !== null && timeLeft(state, sideToMove(state)) === 0;
}

export function checkFlag(state: ChessState): void {
  if (!hasFlagFallen(state)) return;
  atEnd(state, (game) => game.timeOut(sideToMove(state)));
  recordEnding(state);
}

/** As in 1:05:00 and 4:07, with tenths in the last ten seconds. */
export function formatTime(milliseconds: number): string {
  const tenths = Math.floor(milliseconds / 100);
  const seconds = Math.floor(tenths / 10);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (count: number): string => String(count).padStart(2, '0');
  const start = hours > 0 ? `${hours}:${padded(minutes)}` : minutes;
  return `${start}:${padded(seconds % 60)}${seconds < 10 ? `.${tenths % 10}` : ''}`;
}
