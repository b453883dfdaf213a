// What moves a game on: making moves, resigning, and offering, accepting or claiming a draw.

import { NO_SQUARE, type Side, type Square } from '../../rules/chess/board.ts';
import type { Chess } from '../../rules/chess/game.ts';
import { toSquare, toUci, type Move } from '../../rules/chess/move.ts';
import { moverOf } from '../../rules/chess/tree.ts';
import { capitalised, messageOf } from '../../rules/words.ts';
import { pressClock } from './clock.ts';
import { addVariation, goOnAfterEnd } from './edits.ts';
import {
  aimPremove,
  enterPremove,
  legalTargets,
  moveBetween,
  premoveTargets,
  readClick,
  readEntry,
  readQuery,
  select,
  takesPremoves,
} from './entry.ts';
import { status } from './messages.ts';
import {
  isComputersTurn,
  isLive,
  isOver,
  noSelection,
  ownSide,
  recordEnding,
  recordStep,
  startTurn,
  type ChessState,
} from './state.ts';

const ESCAPE = '\u001b';

/** The squares to highlight for the selected piece. */
export function targets(state: ChessState): Square[] {
  const { game, selection } = state;
  if (selection.source === NO_SQUARE) return [];
  return (takesPremoves(state) ? premoveTargets : legalTargets)(game.position, selection.source);
}

/** Takes what the player typed. A wrong choice leaves the game as it was. */
export function enter(state: ChessState, typed: string): void {
  const text = typed.trim();
  if (text === '' || text === ESCAPE) return cancel(state);
  state.answer = readQuery(state, text);
  if (state.answer) return;
  tryMove(state, () => (takesPremoves(state) ? enterPremove : readEntry)(state, text));
}

export function click(state: ChessState, square: Square): void {
  const { source, promotions } = state.selection;
  if (promotions.length > 0) {
    // The second half of a double tap must not close the picker that the first half opened.
    if (square !== toSquare(promotions[0])) cancel(state);
  } else if (square === source) cancel(state);
  else tryMove(state, () => (takesPremoves(state) ? aimPremove : readClick)(state, square));
}

export function pickUp(state: ChessState, square: Square): void {
  cancel(state);
  tryMove(state, () => (takesPremoves(state) ? aimPremove : select)(state, square));
}

/** Ends a drag. A piece that is put back stays selected, and one that is refused is let go. */
export function drop(state: ChessState, square: Square): void {
  const { source } = state.selection;
  if (source === NO_SQUARE) return;
  if (square === source) return pickUp(state, square);
  tryMove(state, () =>
    takesPremoves(state) ? aimPremove(state, square) : moveBetween(state, source, square),
  );
  if (state.selection.promotions.length === 0) state.selection = noSelection();
}

export function cancel(state: ChessState): void {
  state.selection = noSelection();
  state.premove = '';
}

function tryMove(state: ChessState, step: () => Move | null | void): void {
  try {
    if (isOver(state)) throw new Error(`The game is over. ${status(state.game)}`);
    const move = step();
    if (move) play(state, move);
  } catch (error) {
    state.selection.refused = true;
    state.answer = messageOf(error);
  }
}

/** The player's move: in the game if the board is live, and otherwise in a variation. */
export function play(state: ChessState, move: Move): void {
  const { game } = state;
  state.selection = noSelection();
  state.writing = false;
  if (!isLive(state)) return addVariation(state, move);
  if (state.keepsRecord && game.result !== '*') {
    return goOnAfterEnd(state, move, `The result ${game.result} stays.`);
  }
  if (state.linkSide && state.linkSide !== game.turn) {
    const waiting = `${capitalised(game.turn)}’s move comes by link`;
    if (game.end === game.root) throw new Error(`${waiting}, so wait for it.`);
    return goOnAfterEnd(state, move, `${waiting}, so this is only a variation.`);
  }
  const claimedBefore = game.claimableDraw;
  if (game.result !== '*') {
    state.remark = `The game goes on, so its result ${game.result} is removed.`;
  }
  advance(state, move);
  recordStep(state);
  // After fifty quiet moves every further one allows the claim, and once is enough to ask.
  const claim = game.claimableDraw;
  const isNews = claim === 'threefold repetition' || claim !== claimedBefore;
  state.mayClaim = claim !== null && isNews && isComputersTurn(state);
}

/** Adds a move to the game, whose end must be on the board. */
export function advance(state: ChessState, move: Move): void {
  const { game } = state;
  const declinesDraw = state.drawOffer !== game.turn;
  game.play(toUci(move));
  if (declinesDraw || game.outcome) state.drawOffer = null;
  pressClock(state, game.node);
  startTurn(state);
}

// The endings that take a player's word.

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
