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
  // Nobody else may move for the computer, end its game, or change a result.
  if ((saved.setup.computer || game.result !== '*') && (hasMoves || ending)) return null;
  if (saved.setup.computer) linked.drawOffer = null;
  const hasOffer = linked.drawOffer && !saved.drawOffer;
  mergeTree(game, linked.game);
  if (ending) game.declare(ending);
  if (hasMoves) startTurn(saved);
  if (hasMoves || ending || hasOffer) saved.drawOffer = linked.drawOffer;
  if (!ending && (hasMoves || hasOffer)) receiveLink(saved);
  return saved;
}

/** Takes up another tab's version of a game, at the move shown here. Nothing that is saved changes. */
export function followTab(state: ChessState, { game, analysis }: ChessState): void {
  Object.assign(state, { following: true, analysis });
  const shown = game.node !== game.end && nodeAt(state.game.root, pathOf(game.node));
  if (shown) state.game.goTo(shown);
}

/** The copy that has gone further, with the other's notes, tags and review. Null if they disagree. */
export function mergeCopies(ahead: ChessState, behind: ChessState): ChessState | null {
  const tags = { ...ahead.game.tags, ...behind.game.tags };
  const agree =
    JSON.stringify(ahead.setup) === JSON.stringify(behind.setup) &&
    Object.entries(ahead.game.tags).every(([name, value]) => tags[name] === value) &&
    // A game has room for one result that is set aside.
    ['*', resultAside(ahead)].includes(resultAside(behind));
  if (!agree) return null;
  mergeTree(ahead.game, behind.game);
  ahead.game.tags = tags;
  ahead.imported = Math.max(ahead.imported, behind.imported);
  if (reviewedMoves(behind).length > reviewedMoves(ahead).length) ahead.review = behind.review;
  return ahead;
}

const resultAside = ({ game }: ChessState): string => game.stated?.aside?.Result ?? '*';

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
    twin.marks = [...new Set([...twin.marks, ...node.marks])];
  }
  game.goTo(game.end);
}

/** A comment that has been written on, in either copy, stands only in its longer form. */
function union(own: readonly string[], others: readonly string[]): string[] {
  const added = others.filter((text) => !own.some((one) => `${one} `.startsWith(`${text} `)));
  return [...own.filter((one) => !added.some((text) => text.startsWith(`${one} `))), ...added];
}
