// A score is in hundredths of a pawn, for the side to move. A mate n half-moves away is MATE - n.

export const MATE = 30_000;
export const INFINITE = MATE + 1;
export const MAX_PLY = 100;
export const MAX_DEPTH = 60;
/** No evaluation may look like a mate. */
export const MAX_STATIC = 20_000;

export const isMate = (score: number): boolean => Math.abs(score) >= MATE - 2 * MAX_PLY;

/** In whole moves, and negative for the side that is being mated. */
export function movesToMate(score: number): number {
  return Math.sign(score) * Math.ceil((MATE - Math.abs(score)) / 2);
}

/** A position's score, for the side whose move led to it. */
export const scoreBefore = (score: number): number =>
  isMate(score) ? Math.sign(score) - score : 0 - score;
