// A move that is entered while the computer thinks. Nobody can tell yet whether it will be legal, so
// it is kept as text, and a piece may aim wherever it could go on an empty board.

import {
  KING,
  NO_SQUARE,
  PAWN,
  SQUARES,
  colourOf,
  forward,
  ownRank,
  parseSquare,
  roleOf,
  squareName,
  type Square,
} from '../../rules/chess/board.ts';
import { reaches } from '../../rules/chess/geometry.ts';
import { CASTLES, type Position } from '../../rules/chess/position.ts';
import { asMove, squaresIn } from './entry.ts';
import { isComputersTurn, isLive, noSelection, type ChessState } from './state.ts';

export const takesPremoves = (state: ChessState): boolean =>
  isLive(state) && isComputersTurn(state);

export function premoveTargets({ board, castling }: Position, from: Square): Square[] {
  const piece = board[from];
  if (!piece) return [];
  const colour = colourOf(piece);
  if (roleOf(piece) === PAWN) {
    const ahead = from + forward(colour);
    const steps = [ahead - 1, ahead, ahead + 1];
    if (ownRank(colour, from) === 1) steps.push(ahead + forward(colour));
    return SQUARES.filter((to) => steps.includes(to));
  }
  const castles = CASTLES.filter(({ king }, way) => king === from && castling & (1 << way))
    .filter(() => roleOf(piece) === KING)
    .flatMap(({ rook }) => [rook, from + 2 * Math.sign(rook - from)]);
  return SQUARES.filter((to) => reaches(piece, from, to) || castles.includes(to));
}

export function enterPremove(state: ChessState, text: string): void {
  const square = parseSquare(text.toLowerCase());
  const isPawnMove = state.selection.source === NO_SQUARE && !isWaitingPiece(state, square);
  if (square !== NO_SQUARE && !isPawnMove) return aimPremove(state, square);
  state.premove = squaresIn(text) ? text : asMove(text);
  state.selection = noSelection();
}

/** Takes a square as the target if it can be one, and else as a new source, or to cancel. */
export function aimPremove(state: ChessState, square: Square): void {
  const { source } = state.selection;
  const isTarget = premoveTargets(state.game.position, source).includes(square);
  state.premove = isTarget ? squareName(source) + squareName(square) : '';
  state.selection = noSelection();
  if (!isTarget && isWaitingPiece(state, square)) state.selection.source = square;
}

function isWaitingPiece({ game }: ChessState, square: Square): boolean {
  const { board, turn } = game.position;
  return board[square] > 0 && colourOf(board[square]) !== turn;
}
