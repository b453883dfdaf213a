// Squares and pieces are small integers, because the engine looks at millions of them a second.
//
// A square is rank * 16 + file (the "0x88" layout): a1 is 0, h1 is 7, a2 is 16. The eight unused
// files mean that one test tells whether a step has left the board, and that the difference of two
// squares tells their direction. A piece is colour * 8 + role.

import { quoted } from '../words.ts';

export type Square = number;
export type Piece = number;
export type Role = number;
export type Colour = number;
export type Side = 'white' | 'black';

export const WHITE = 0;
export const BLACK = 1;
export const SIDES: readonly Side[] = ['white', 'black'];

export const EMPTY = 0;
export const PAWN = 1;
export const KNIGHT = 2;
export const BISHOP = 3;
export const ROOK = 4;
export const QUEEN = 5;
export const KING = 6;

export const ROLE_LETTERS = ' PNBRQK';
export const ROLE_NAMES = ['', 'pawn', 'knight', 'bishop', 'rook', 'queen', 'king'];
export const FILES = 'abcdefgh';
export const NO_SQUARE = -1;

export const pieceOf = (colour: Colour, role: Role): Piece => (colour << 3) | role;
export const roleOf = (piece: Piece): Role => piece & 7;
export const colourOf = (piece: Piece): Colour => piece >> 3;
export const opponentOf = (colour: Colour): Colour => colour ^ 1;

export const squareAt = (file: number, rank: number): Square => rank * 16 + file;
export const fileOf = (square: Square): number => square & 7;
export const rankOf = (square: Square): number => square >> 4;
export const onBoard = (square: Square): boolean => (square & 0x88) === 0;
export const isLight = (square: Square): boolean => (fileOf(square) + rankOf(square)) % 2 === 1;

/** The step of that colour's pawns. */
export const forward = (colour: Colour): number => 16 - colour * 32;
/** The rank as its owner counts it: 0 is the back rank and 7 promotes. */
export const ownRank = (colour: Colour, square: Square): number => rankOf(square) ^ (colour * 7);

/** The ranks as a diagram shows them, from a8 at the top left. */
export const DIAGRAM: readonly Square[][] = [7, 6, 5, 4, 3, 2, 1, 0].map((rank) =>
  [0, 1, 2, 3, 4, 5, 6, 7].map((file) => squareAt(file, rank)),
);
export const SQUARES: readonly Square[] = DIAGRAM.flat();

export function squareName(square: Square): string {
  return FILES[fileOf(square)] + (rankOf(square) + 1);
}

export function parseSquare(name: string): Square {
  if (!/^[a-h][1-8]$/.test(name)) return NO_SQUARE;
  return squareAt(name.charCodeAt(0) - 97, name.charCodeAt(1) - 49);
}

/** The FEN letter: a capital for White. */
export function pieceLetter(piece: Piece): string {
  const letter = ROLE_LETTERS[roleOf(piece)];
  return colourOf(piece) === WHITE ? letter : letter.toLowerCase();
}

export function pieceName(piece: Piece): string {
  return `${SIDES[colourOf(piece)]} ${ROLE_NAMES[roleOf(piece)]}`;
}

export function checkedSide(side: Side): Side {
  if (!SIDES.includes(side)) throw new Error(`A side is white or black, not ${quoted(side)}.`);
  return side;
}
