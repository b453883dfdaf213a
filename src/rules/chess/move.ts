// A move is one integer, so that a list of moves allocates nothing:
//
//   bits  18-17  16-14      13-7  6-0
//         kind   promotion  to    from

import { ROLE_LETTERS, squareName, type Role, type Square } from './board.ts';

export type Move = number;

export const DOUBLE_STEP = 1;
export const EN_PASSANT = 2;
export const CASTLING = 3;

/** A pass. Never legal, but analysis programs write it and the search tries it. */
export const NULL_MOVE = 0;

export const moveOf = (from: Square, to: Square): Move => from | (to << 7);
export const withPromotion = (move: Move, role: Role): Move => move | (role << 14);
export const withKind = (move: Move, kind: number): Move => move | (kind << 17);

export const fromSquare = (move: Move): Square => move & 127;
export const toSquare = (move: Move): Square => (move >> 7) & 127;
export const promotionOf = (move: Move): Role => (move >> 14) & 7;
export const kindOf = (move: Move): number => move >> 17;

export function toUci(move: Move): string {
  if (move === NULL_MOVE) return '0000';
  const promotion = ROLE_LETTERS[promotionOf(move)].trim().toLowerCase();
  return squareName(fromSquare(move)) + squareName(toSquare(move)) + promotion;
}
