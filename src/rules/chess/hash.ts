// Zobrist hashing: each fact about a position has a random key, and the position's hash is the
// exclusive-or of the keys of its facts. A hash is two 30-bit halves, each a small integer in
// every JavaScript engine. The low half of a key is at its index, and the high half follows it.

import { seeded } from '../random.ts';
import { NO_SQUARE, type Piece, type Square } from './board.ts';

const random = seeded(1);
export const KEYS = Int32Array.from({ length: 2 * 16 * 128 }, () => random() * 2 ** 30);

export const pieceKey = (piece: Piece, square: Square): number => 2 * (piece * 128 + square);

// No piece has the number 0, 7 or 8, so their keys are free for the other facts.
export const castlingKey = (rights: number): number => pieceKey(0, rights);
export const enPassantKey = (square: Square): number => pieceKey(7, square - NO_SQUARE);
export const TURN_KEY = pieceKey(8, 0);
