// Playing by link: each player has a copy of the game, and sends a link after each move.

import type { Side } from '../../rules/chess/board.ts';
import type { Chess } from '../../rules/chess/game.ts';
import { toUci } from '../../rules/chess/move.ts';
import { moverOf, type GameNode } from '../../rules/chess/tree.ts';
import { otherSide, startTurn, type ChessState } from './state.ts';

/** A link is sent by whoever has offered a draw, or else has just moved. */
const sender = ({ game, drawOffer }: ChessState): Side => drawOffer ?? moverOf(game.end);

export function sendLink(state: ChessState): void {
  if (!state.setup.computer) state.seat ??= sender(state);
}

/** Seats the player opposite the sender, unless this is a link of their own. */
export function receiveLink(state: ChessState): void {
  if (state.setup.computer || state.seat) return;
  state.seat = otherSide(sender(state));
  state.flipped = state.seat === 'black';
}

/** Adds what a link brings to the saved game that it continues. Null if it may not. */
export function extendByLink(saved: ChessState, linked: ChessState): ChessState | null {
  const { game } = saved;
  const hasMoves = linked.game.end.ply > game.end.ply;
  const ending = game.declaration ? null : linked.game.declaration;
  // Nobody else may move for the computer, or end its game.
  if (saved.setup.computer && (hasMoves || ending)) return null;
  mergeTree(game, linked.game);
  if (ending) game.declare(ending);
  if (hasMoves) startTurn(saved);
  if (hasMoves && saved.seat === sender(linked)) saved.seat = null;
  if (hasMoves || ending) saved.drawOffer = linked.drawOffer;
  else if (!saved.setup.computer) saved.drawOffer ??= linked.drawOffer;
  return saved;
}

/** Adds the moves, comments and marks that the game lacks, and takes nothing away. */
function mergeTree(game: Chess, other: Chess): void {
  const twins = new Map<GameNode | null, GameNode>();
  for (const node of other.nodes()) {
    game.goTo(twins.get(node.parent) ?? game.root);
    if (node.parent) game.replay(toUci(node.move));
    const twin = game.node;
    twins.set(node, twin);
    twin.comments = union(twin.comments, node.comments);
    twin.commentsBefore = union(twin.commentsBefore, node.commentsBefore);
    twin.marks = union(twin.marks, node.marks);
  }
  game.goTo(game.end);
}

function union<Item>(own: readonly Item[], others: readonly Item[]): Item[] {
  return [...own, ...others.filter((item) => !own.includes(item))];
}
