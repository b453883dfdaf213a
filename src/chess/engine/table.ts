// The transposition table remembers what the search found in a position, because other orders of
// moves lead there again. An entry is four integers:
//
//   the hash's high half | best move, age (8 bits) | score, depth (8 bits), bound (2) | static score
//
// A position may be in either of two neighbouring entries. The first is kept for deep results.

import { NULL_MOVE, type Move } from '../../rules/chess/move.ts';
import type { Position } from '../../rules/chess/position.ts';
import { isMate } from './score.ts';

const NO_BOUND = 0;
export const LOWER_BOUND = 1;
export const UPPER_BOUND = 2;
export const EXACT = LOWER_BOUND | UPPER_BOUND;
const ENTRY = 4;

export class TranspositionTable {
  // What the latest `probe` found. The next one replaces it, so copy it before searching on.
  move: Move = NULL_MOVE;
  score = 0;
  depth = 0;
  bound = NO_BOUND;
  staticScore = 0;

  readonly #entries: Int32Array;
  readonly #mask: number;
  #age = 0;

  constructor(megabytes: number) {
    const pairs = 2 ** Math.floor(Math.log2((megabytes * 2 ** 20) / (2 * ENTRY * 4)));
    this.#entries = new Int32Array(pairs * 2 * ENTRY);
    this.#mask = pairs - 1;
  }

  /** From now on, the entries of earlier searches give way to new ones, however deep they are. */
  newSearch(): void {
    this.#age = (this.#age + 1) & 255;
  }

  probe({ hashLow, hashHigh }: Position, ply: number): boolean {
    const entries = this.#entries;
    let at = (hashLow & this.#mask) * 2 * ENTRY;
    if (entries[at] !== hashHigh && entries[(at += ENTRY)] !== hashHigh) {
      this.move = NULL_MOVE;
      this.bound = NO_BOUND;
      return false;
    }
    // A mate is stored as seen from its own position, and read back as seen from the root.
    const score = entries[at + 2] >> 10;
    this.score = isMate(score) ? score - Math.sign(score) * ply : score;
    this.move = entries[at + 1] >> 8;
    this.depth = (entries[at + 2] >> 2) & 255;
    this.bound = entries[at + 2] & EXACT;
    this.staticScore = entries[at + 3];
    return true;
  }

  /** Whether the probed score can stand in for a search of that depth, with a window below `beta`. */
  settles(depth: number, beta: number): boolean {
    return this.depth >= depth && this.#proves(this.score >= beta);
  }

  /** The probed score, if it proves the estimate too high or too low, and else the estimate. */
  refine(estimate: number): number {
    return this.#proves(this.score > estimate) && !isMate(this.score) ? this.score : estimate;
  }

  store(
    { hashLow, hashHigh }: Position,
    ply: number,
    depth: number,
    move: Move,
    score: number,
    bound: number,
    staticScore: number,
  ): void {
    const entries = this.#entries;
    const age = this.#age;
    let at = (hashLow & this.#mask) * 2 * ENTRY;
    if (entries[at] !== hashHigh) {
      if (entries[at + ENTRY] === hashHigh || this.#outranks(at, depth)) at += ENTRY;
    }
    const known = entries[at] === hashHigh;
    if (known && bound !== EXACT && this.#outranks(at, depth + 3)) return;
    const kept = known && move === NULL_MOVE ? entries[at + 1] >> 8 : move;
    const stored = isMate(score) ? score + Math.sign(score) * ply : score;
    entries[at] = hashHigh;
    entries[at + 1] = (kept << 8) | age;
    entries[at + 2] = (stored << 10) | (depth << 2) | bound;
    entries[at + 3] = staticScore;
  }

  #proves(atLeast: boolean): boolean {
    return (this.bound & (atLeast ? LOWER_BOUND : UPPER_BOUND)) !== 0;
  }

  #outranks(at: number, depth: number): boolean {
    const entries = this.#entries;
    return (entries[at + 1] & 255) === this.#age && ((entries[at + 2] >> 2) & 255) > depth;
  }
}
