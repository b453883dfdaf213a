// Two copies of one game. In play by link each player has one, and sends a link after each move. A
// backup holds one too.

import type { Side } from '../../rules/chess/board.ts';
import type { Chess } from '../../rules/chess/game.ts';
import { moverOf, nodeAt, pathOf, type GameNode } from '../../rules/chess/tree.ts';
import { capitalised } from '../../rules/words.ts';
import { otherSide, reviewedMoves, startTurn, type ChessState } from './state.ts';

/** A link is sent by whoever has offered a draw, or else has just moved. */
const sender = ({ game, drawOffer }: ChessState): Side => drawOffer ?? moverOf(game.end);

/** Faces the board to whoever got a link, who plays that side if the link is a move in a game. */
export function receiveLink(state: ChessState): void {
  const { game, setup, drawOffer, imported } = state;
  if (setup.computer) return;
  const side = otherSide(sender(state));
  if (side !== state.linkSide) state.flipped = side === 'black';
  const isInPlay = game.result === '*' && game.end.ply > game.root.ply + imported;
  if (!isInPlay && !drawOffer) return;
  state.linkSide = side;
  state.remark = `You play ${capitalised(side)}.`;
}

/** Adds what a link brings to the saved game that it continues. Null if it may not. */
export function extendByLink(saved: ChessState, linked: ChessState): ChessState | null {
  const { game } = saved;
  const hasMoves = linked.game.end.ply > game.end.ply;
  const ending = game.declaration ? null : linked.game.declaration;
  // Nobody else may move for the computer, or end its game.
  if (saved.setup.computer) {
    if (hasMoves || ending) return null;
    linked.drawOffer = null;
  }
  const hasOffer = linked.drawOffer && !saved.drawOffer;
  mergeTree(game, linked.game);
  if (ending) game.declare(ending);
  if (hasMoves) startTurn(saved);
  if (hasMoves || ending || hasOffer) saved.drawOffer = linked.drawOffer;
  if (!ending && (hasMoves || hasOffer)) receiveLink(saved);
  return saved;
}

/** Takes up another tab's version of a game, and goes on showing what this tab showed. */
export function followTab(state: ChessState, { game, flipped, analysis }: ChessState): void {
  Object.assign(state, { following: true, flipped, analysis });
  const shown = game.node !== game.end && nodeAt(state.game.root, pathOf(game.node));
  if (shown) state.game.goTo(shown);
}

/** The copy that has gone further, with the other's notes, tags and review. Null if they disagree. */
export function mergeCopies(ahead: ChessState, behind: ChessState): ChessState | null {
  const tags = { ...ahead.game.tags, ...behind.game.tags };
  const agree =
    JSON.stringify(ahead.setup) === JSON.stringify(behind.setup) &&
    Object.entries(ahead.game.tags).every(([name, value]) => tags[name] === value) &&
    // A result that is set aside belongs to a line of one copy alone.
    !Object.keys(behind.game.stated?.aside ?? {}).length;
  if (!agree) return null;
  mergeTree(ahead.game, behind.game);
  ahead.game.tags = tags;
  ahead.imported = Math.max(ahead.imported, behind.imported);
  if (reviewedMoves(behind).length > reviewedMoves(ahead).length) ahead.review = behind.review;
  return ahead;
}

/** Adds the moves, comments and marks that the game lacks, and takes nothing away. */
function mergeTree(game: Chess, other: Chess): void {
  const twins = new Map<GameNode | null, GameNode>();
  for (const node of other.nodes()) {
    game.goTo(twins.get(node.parent) ?? game.root);
    if (node.parent) {
      // A variation after the game's end repeats the last move, and must not join the main line.
      const alike = (parent: GameNode): GameNode[] =>
        parent.children.filter(({ move }) => move === node.move);
      const known = alike(game.node)[alike(node.parent).indexOf(node)];
      if (known) game.goTo(known);
      else game.add(node.move);
    }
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
