// A place in a game's tree, with the position that stands there. Going elsewhere unmakes and makes
// only the moves between the two places, so a step costs the same in a game of any length.

import { EMPTY, PAWN, opponentOf, pieceOf, type Piece } from './board.ts';
import { EN_PASSANT, NULL_MOVE, kindOf, toSquare, type Move } from './move.ts';
import type { Position } from './position.ts';
import { checkSign, sanWithoutCheck } from './san.ts';
import { MAX_PLIES, addChild, placeOf, type GameNode } from './tree.ts';

export class Cursor {
  readonly position: Position;
  node: GameNode;
  readonly #rootPly: number;

  constructor(position: Position, root: GameNode) {
    this.position = position;
    this.node = root;
    this.#rootPly = root.ply;
  }

  /** Adds a legal move as the node's last child, and steps into it. */
  add(move: Move): void {
    if (this.node.ply - this.#rootPly === MAX_PLIES) {
      throw new Error(`A game has at most ${MAX_PLIES} half-moves.`);
    }
    const { position } = this;
    const captured = capturedBy(position, move);
    const san = sanWithoutCheck(position, move);
    position.make(move);
    this.node = addChild(this.node, move, san + checkSign(position), captured);
  }

  enter(child: GameNode): void {
    this.position.make(child.move);
    this.node = child;
  }

  leave(): void {
    this.position.unmake(this.node.move);
    this.node = this.node.parent!;
  }

  goTo(target: GameNode): void {
    const [fork, descent] = this.routeTo(target);
    while (this.node !== fork) this.leave();
    for (const node of descent) this.enter(node);
  }

  /**
   * The last node that the ways here and to the target share, and the nodes from there down.
   * Throws if the target is not in this tree.
   */
  routeTo(target: GameNode): [fork: GameNode, descent: GameNode[]] {
    const descent: GameNode[] = [];
    let [here, there] = [this.node, target];
    while (here !== there) {
      if (here.parent && here.ply > there?.ply) {
        here = here.parent;
      } else if (there?.parent?.children && placeOf(there) >= 0) {
        descent.push(there);
        there = there.parent;
      } else {
        throw new Error('That is not a node of this game.');
      }
    }
    return [here, descent.reverse()];
  }
}

function capturedBy({ board, turn }: Position, move: Move): Piece {
  if (move === NULL_MOVE) return EMPTY;
  return kindOf(move) === EN_PASSANT ? pieceOf(opponentOf(turn), PAWN) : board[toSquare(move)];
}
