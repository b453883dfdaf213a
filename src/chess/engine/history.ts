// The history heuristic: a move that has refuted other positions is likely to refute this one.

import { roleOf } from '../../rules/chess/board.ts';
import { NULL_MOVE, fromSquare, moveOf, toSquare, type Move } from '../../rules/chess/move.ts';
import type { Position } from '../../rules/chess/position.ts';
import { MAX_PLY } from './score.ts';

const MAX_HISTORY = 8192;
/** The capture and continuation histories know a move by its piece and its target. */
const KINDS_OF_MOVE = 16 * 64;

function indexOf({ board }: Position, move: Move): number {
  const to = toSquare(move);
  return board[fromSquare(move)] * 64 + ((to + (to & 7)) >> 1);
}

/** The quiet history knows a move by its side and both its squares: a "butterfly board". */
const butterflyOf = ({ turn }: Position, move: Move): number =>
  2 * moveOf(fromSquare(move), toSquare(move)) + turn;

const captureIndexOf = (position: Position, move: Move): number =>
  indexOf(position, move) * 8 + roleOf(position.board[toSquare(move)]);

export class History {
  /** The quiet move that last refuted a position at each ply. */
  readonly killers = new Int32Array(MAX_PLY + 3);
  readonly #quietHistory = new Int16Array(2 * 128 * 128);
  readonly #captureHistory = new Int16Array(8 * KINDS_OF_MOVE);
  /** How well each quiet move has done after each other move. */
  readonly #continuationHistory = new Int16Array(KINDS_OF_MOVE * KINDS_OF_MOVE);
  /** Its rows for the moves that led here: the move made at a ply is at ply + 2. */
  readonly #rows = new Int32Array(MAX_PLY + 3);
  /** Where the quiet history has the move made at each ply, or 0 for a capture or a null move. */
  readonly #butterflies = new Int32Array(MAX_PLY + 1);

  /** Call before making a move, so that the replies are judged as its continuations. */
  enter(position: Position, move: Move, ply: number): void {
    this.#rows[ply + 2] = move === NULL_MOVE ? 0 : indexOf(position, move) * KINDS_OF_MOVE;
    this.killers[ply + 2] = NULL_MOVE;
    const quiet = move !== NULL_MOVE && !position.board[toSquare(move)];
    this.#butterflies[ply] = quiet ? butterflyOf(position, move) : 0;
  }

  /** A hash of the two moves that led here, or 0 unless there were two. */
  lastMoves(ply: number): number {
    const last = this.#rows[ply + 1];
    const before = this.#rows[ply];
    return last && before ? Math.imul(last + (before >> 10), 0x9e3779b1) >>> 16 : 0;
  }

  ofQuiet(position: Position, move: Move, ply: number): number {
    const index = indexOf(position, move);
    const after = this.#continuationHistory;
    const rows = this.#rows;
    return (
      this.#quietHistory[butterflyOf(position, move)] +
      after[rows[ply + 1] + index] +
      after[rows[ply] + index]
    );
  }

  ofCapture(position: Position, move: Move): number {
    return this.#captureHistory[captureIndexOf(position, move)];
  }

  creditQuiet(position: Position, move: Move, ply: number, bonus: number): void {
    const index = indexOf(position, move);
    nudge(this.#quietHistory, butterflyOf(position, move), bonus);
    nudge(this.#continuationHistory, this.#rows[ply + 1] + index, bonus);
    nudge(this.#continuationHistory, this.#rows[ply] + index, bonus);
  }

  /** For the move that led here, if it was quiet. */
  creditLast(ply: number, bonus: number): void {
    nudge(this.#quietHistory, this.#butterflies[ply - 1], bonus);
  }

  creditCapture(position: Position, move: Move, bonus: number): void {
    nudge(this.#captureHistory, captureIndexOf(position, move), bonus);
  }
}

/** Old results fade as new ones come in, which keeps a history within MAX_HISTORY. */
function nudge(history: Int16Array, index: number, bonus: number): void {
  history[index] += bonus - (((history[index] * Math.abs(bonus)) / MAX_HISTORY) | 0);
}
