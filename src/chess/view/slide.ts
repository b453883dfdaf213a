// Each piece that has arrived on a square slides in from the nearest square that such a piece has
// left. That one rule serves a move, castling, a step back and a jump across the game.

import type { ChessState } from '../controller/state.ts';
import { SQUARES, fileOf, rankOf, type Square } from '../../rules/chess/board.ts';
import { setPosition } from '../../shared/dom.ts';

let shown: { state: ChessState; board: Uint8Array } | undefined;

const distance = (from: Square, to: Square): number =>
  Math.hypot(fileOf(from) - fileOf(to), rankOf(from) - rankOf(to));

export function slidePieces(buttons: HTMLElement[], state: ChessState): void {
  const { board } = state.game.position;
  const before = shown?.state === state ? shown.board : board;
  shown = { state, board: board.slice() };
  const changed = SQUARES.filter((square) => board[square] !== before[square]);
  const way = state.flipped ? -1 : 1;

  for (const to of changed) {
    const button = buttons[to];
    const wasSliding = button.classList.contains('sliding');
    button.classList.remove('sliding');
    const [from] = changed
      .filter((square) => board[to] && before[square] === board[to])
      .sort((a, b) => distance(a, to) - distance(b, to));
    // A dragged piece is already there.
    if (from === undefined || buttons[from].classList.contains('dragged')) continue;
    // An animation starts again only if the browser has seen the square without it.
    if (wasSliding) button.getAnimations?.({ subtree: true });
    setPosition(button, {
      'slide-x': way * (fileOf(from) - fileOf(to)),
      'slide-y': way * (rankOf(to) - rankOf(from)),
    });
    button.classList.add('sliding');
    button.onanimationend = () => button.classList.remove('sliding');
  }
}
