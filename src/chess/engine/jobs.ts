// What a controller can ask of the engine. It is all plain data, so that it can travel to a worker,
// and this file has only types, so that a page which imports it carries none of the engine.

import type { Evaluation } from '../../rules/chess/annotations.ts';
import type { Move } from '../../rules/chess/move.ts';

/** A starting position and the moves since, which the engine needs to see repetitions. */
export interface GameLine {
  fen: string;
  moves: Move[];
}

/** One line of play, with its evaluation for the side to move. */
export type AnalysisLine = Evaluation & {
  /** In UCI notation, and the same moves in SAN. */
  moves: string[];
  san: string[];
  depth: number;
};

export interface AnalysisLimits {
  lines?: number;
  depth?: number;
  nodes?: number;
  /** In milliseconds. */
  time?: number;
}

export type Verdict = 'inaccuracy' | 'mistake' | 'blunder';

export interface MoveReview {
  side: 'white' | 'black';
  san: string;
  verdict: Verdict | null;
  /** With a verdict: what it is for. */
  reason: 'chances' | 'material' | 'missed mate' | 'allowed mate' | null;
  /** With a verdict: the better move, and the line that it starts, in SAN. */
  better: string | null;
  line: string[];
  /** With a verdict: the opponent's best answer, and the line that it starts. */
  refutation: string[];
  /** White's winning chances before and after the move, from 0 to 100. */
  chancesBefore: number;
  chances: number;
  /** For White, after the move. A checkmate on the board is a mate in 0. */
  evaluation: Evaluation;
}

export interface ReviewProgress {
  done: number;
  total: number;
}

export interface Tasks {
  /** The computer's move. With a clock, in milliseconds, it manages its own time. */
  move: {
    request: GameLine & { rating: number; clock?: { timeLeft: number; increment: number } };
    progress: never;
    result: Move;
  };
  /** Whether the computer, playing `side`, accepts a draw. */
  draw: { request: GameLine & { side: 'white' | 'black' }; progress: never; result: boolean };
  /** The best lines first, at each depth. With no limit it goes on until it is cancelled. */
  analyse: { request: GameLine & AnalysisLimits; progress: AnalysisLine[]; result: AnalysisLine[] };
  /** A review of each move, or of those after the first `from` half-moves. */
  review: {
    request: GameLine & { from?: number };
    progress: ReviewProgress;
    result: MoveReview[];
  };
}

export type Task = keyof Tasks;

export interface Listener<Kind extends Task> {
  onProgress?(progress: Tasks[Kind]['progress']): void;
  onResult(result: Tasks[Kind]['result']): void;
  /** The message is in the player's words. */
  onError(message: string): void;
}

export interface Job {
  /** After this, the listener hears nothing more. */
  cancel(): void;
}

/** Jobs take turns, so a review and an analysis can run together. No listener is called at once. */
export interface Engine {
  start<Kind extends Task>(
    task: Kind,
    request: Tasks[Kind]['request'],
    listener: Listener<Kind>,
  ): Job;
}
