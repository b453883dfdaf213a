// The guesses that let the search look at fewer moves, or less deeply, and the positions in which
// they are unsafe. `improving` is 1 if the side to move stands better than on its last turn, else 0.
// `swing` is what the opponent's last move has cost it, by the evaluation alone.
//
// Margins are in hundredths of a pawn. The search's numbers were tuned by matches, so change one only
// if `npm run match` then passes.

import { ROOK, roleOf } from '../../rules/chess/board.ts';
import type { Move } from '../../rules/chess/move.ts';
import { MAX_MOVES } from '../../rules/chess/moves.ts';
import { nonPawnList, type Position } from '../../rules/chess/position.ts';
import { prizeOf } from './exchange.ts';

const LOG = Uint8Array.from({ length: MAX_MOVES }, (_, n) => 41 * Math.log(Math.max(1, n)));

/** With only pawns, having to move can be the trouble (zugzwang), and guesses go wrong. */
export function hasNonPawns(position: Position): boolean {
  const list = nonPawnList(position.turn);
  return position.endOf(list) > list;
}

/** A lone knight or bishop may have no harmless move either, so a null move would prove nothing. */
export function canWait(position: Position): boolean {
  const list = nonPawnList(position.turn);
  const count = position.endOf(list) - list;
  return count > 1 || (count === 1 && roleOf(position.board[position.squareIn[list]]) >= ROOK);
}

/** With such a score it is mates that matter, and the sacrifices that lead to them look hopeless. */
export function isDecided(score: number): boolean {
  return Math.abs(score) >= 600;
}

/** Reverse futility: so far above beta that no quiet play is likely to bring the score back. */
export function isFarAhead(lead: number, depth: number, improving: number, swing: number): boolean {
  const credit = 40 * improving + (swing > 40 ? 18 : 0);
  return depth <= 8 && lead + credit >= 75 * depth;
}

/** Razoring: so far below alpha that only a capture could help. */
export function isFarBehind(deficit: number, depth: number): boolean {
  return depth <= 3 && deficit >= 100 + 220 * depth;
}

/** Null move pruning: the lead that the evaluation must show, for a null move to be worth trying. */
export function nullMoveMargin(depth: number): number {
  return 110 - 18 * depth;
}

/** How deeply to look at what the opponent could do with two moves in a row. */
export function nullMoveDepth(lead: number, depth: number): number {
  return depth - 4 - (depth >> 2) - Math.min(3, lead >> 7);
}

/** Late move pruning: how many moves deserve a look before the other quiet ones are dropped. */
export function lateMoveCount(depth: number, improving: number): number {
  return (5 + depth * depth) >> (1 - improving);
}

/** Futility: too far below alpha for a quiet move to help. */
export function isFutile(deficit: number, depth: number): boolean {
  return depth <= 8 && deficit >= 135 + 75 * depth;
}

/** A quiet move that has failed too often. */
export function hasBadHistory(history: number, depth: number): boolean {
  return history < -4500 * depth;
}

/** The material that a move may lose in the exchange on its square, and still be searched. */
export function exchangeAllowance(quiet: boolean, depth: number, reducedDepth: number): number {
  return quiet ? 55 + 25 * reducedDepth * reducedDepth : 112 * depth;
}

/** Reductions are counted in parts of a half-move, so that they stay small integers. */
export const PLY = 256;

/** Late move reduction: a late move seldom turns out best, so it first gets a shallower look. */
export function lateMoveReduction(depth: number, tried: number, history: number): number {
  const growth = 14 * LOG[depth] * LOG[tried + 1];
  return 300 + ((growth - 13 * history) >> 8);
}

/** More where a cutoff is expected or the best move is a capture, and less on the expected line. */
export function extraReduction(
  zeroWindow: boolean,
  cutNode: boolean,
  improving: number,
  tactical: boolean,
): number {
  return (
    (zeroWindow ? 0 : -230) + (cutNode ? 270 : 0) + (improving ? 0 : 170) + (tactical ? 150 : 0)
  );
}

/** More once several moves have been refuted already, since the next is likely to be as well. */
export function cutoffReduction(cutoffs: number): number {
  return cutoffs > 2 ? 240 : 0;
}

/** A reduced move that passes is searched again: deeper if it beat the best by far, less if barely. */
export function secondLookDepth(depth: number, reduction: number, gain: number): number {
  if (gain > 40 + 2 * depth) return depth + 1;
  return gain < 8 && reduction > 1 ? depth - 1 : depth;
}

/** The evaluation's first opinion of a quiet move, for its history. */
export function swingBonus(swing: number): number {
  const bonus = 150 - 5 * swing;
  return Math.max(-600, Math.min(600, bonus));
}

export function historyBonus(depth: number): number {
  return Math.min(370 * depth - 100, 2000);
}

/** Delta pruning: the most that a capture can be hoped to add to the score. */
export function utmostGain(position: Position, move: Move): number {
  return 2 * prizeOf(position, move) + 100;
}
