// Playing by link. Each player keeps a game of their own, and sends only its moves to the other.

import type { Side } from '../../rules/chess/board.ts';
import { toFields } from '../../rules/chess/fields.ts';
import { moverOf } from '../../rules/chess/tree.ts';
import { capitalised } from '../../rules/words.ts';
import { otherSide, startTurn, type ChessState } from './state.ts';

/** A link is sent by whoever has offered a draw, or else has just moved. */
const sender = ({ game, drawOffer }: ChessState): Side => drawOffer ?? moverOf(game.end);

/** The first link that is sent makes a game at one board into a game by link. */
export function prepareToSend(state: ChessState): void {
  state.linkSide ??= sender(state);
}

/** Tells whoever has got a link which side they play. A link of an earlier release does not say. */
export function receiveLink(state: ChessState): void {
  const { game, setup, drawOffer, imported } = state;
  if (setup.computer || game.result !== '*') return;
  if (!state.linkSide && (drawOffer || game.end.ply > game.root.ply + imported)) {
    state.linkSide = otherSide(sender(state));
    state.flipped = state.linkSide === 'black';
  }
  if (state.linkSide) state.remark = `You play ${capitalised(state.linkSide)}.`;
}

export const hasNotes = ({ game }: ChessState): boolean =>
  toFields(game).moves !== toFields(game, { bare: true }).moves;

/** Plays the link's further moves, ending and offer onto the saved game. Null if it may not. */
export function playLinkedMoves(saved: ChessState, linked: ChessState): ChessState | null {
  const { game, setup } = saved;
  const moves = linked.game.mainLine().slice(game.end.ply - game.root.ply);
  const ending = game.declaration ? null : linked.game.declaration;
  const goesOn = moves.length > 0 || ending !== null;
  // Nobody else may move for the computer, end its game, or change a result.
  if (goesOn && (setup.computer || game.result !== '*')) return null;
  for (const { move } of moves) game.add(move);
  // A link of an earlier release may bring notes too, and then it is a copy of its own.
  if (hasNotes(linked) && toFields(linked.game).moves !== toFields(game).moves) return null;
  if (ending) game.declare(ending);
  if (goesOn) startTurn(saved);
  if (goesOn || (!saved.drawOffer && !setup.computer && game.result === '*')) {
    saved.drawOffer = linked.drawOffer;
  }
  return saved;
}
