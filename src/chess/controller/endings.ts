// The endings that take a player's word: resigning, and offering, accepting or claiming a draw.

import type { Side } from '../../rules/chess/board.ts';
import type { Chess } from '../../rules/chess/game.ts';
import { moverOf } from '../../rules/chess/tree.ts';
import { status } from './messages.ts';
import { isLive, ownSide, recordEnding, type ChessState } from './state.ts';

/** With two people at one board, the caller must find out whose word it is: see `ownSide`. */
export function resign(state: ChessState, side: Side): void {
  declare(state, (game) => game.resign(side));
}

export function canClaimDraw(state: ChessState): boolean {
  return isLive(state) && state.game.claimableDraw !== null;
}

/** Claims a draw if the Laws allow it, and else offers one, by default for the side that has moved. */
export function claimOrOfferDraw(state: ChessState, side = moverOf(state.game.end)): void {
  if (canClaimDraw(state)) declare(state, (game) => game.claimDraw());
  else if (canAcceptDraw(state) && ownSide(state)) acceptDraw(state);
  else if (requireUnfinished(state)) state.drawOffer = ownSide(state) ?? side;
}

/** Nobody accepts their own offer: by link it must travel first. */
export function canAcceptDraw(state: ChessState): boolean {
  return state.drawOffer !== null && state.drawOffer !== ownSide(state);
}

/** Takes the draw that is on the table: an offer, or a claim for which the computer waits. */
export function acceptDraw(state: ChessState): void {
  if (state.mayClaim) declare(state, (game) => game.claimDraw());
  else if (canAcceptDraw(state)) agreeDraw(state);
}

export function agreeDraw(state: ChessState): void {
  declare(state, (game) => game.agreeDraw());
}

/** Declines or withdraws an offer, or lets the computer move instead of claiming. */
export function playOn(state: ChessState): void {
  if (state.drawOffer) {
    state.remark = canAcceptDraw(state) ? 'The draw is declined.' : 'The offer is withdrawn.';
  }
  state.drawOffer = null;
  state.mayClaim = false;
}

function declare(state: ChessState, ending: (game: Chess) => void): void {
  const { game } = state;
  if (!requireUnfinished(state)) return;
  game.goTo(game.end);
  ending(game);
  recordEnding(state);
}

function requireUnfinished(state: ChessState): boolean {
  const { game } = state;
  if (!game.finalOutcome) return true;
  game.goTo(game.end);
  state.answer = `The game is over. ${status(game)}`;
  return false;
}
