import { quoted } from '../words.ts';
import { parseFen } from './fen.ts';
import { addLegalMoves, allMovesBy, moveAt } from './moves.ts';
import type { Position } from './position.ts';

const MAX_DEPTH = 20;

/** Counts the ways to play `depth` half-moves: the standard test of a move generator. */
export function perft(fen: string, depth: number): number {
  if (!Number.isInteger(depth) || depth < 0 || depth > MAX_DEPTH) {
    throw new Error(
      `The depth must be a whole number from 0 to ${MAX_DEPTH}, not ${quoted(depth)}.`,
    );
  }
  const position = parseFen(fen);
  return depth === 0 ? 1 : countLeaves(position, depth, 0);
}

function countLeaves(position: Position, depth: number, start: number): number {
  const end = addLegalMoves(position, start, allMovesBy(position.turn));
  if (depth === 1) return end - start;
  let leaves = 0;
  for (let i = start; i < end; i++) {
    position.make(moveAt(i));
    leaves += countLeaves(position, depth - 1, end);
    position.unmake(moveAt(i));
  }
  return leaves;
}
