// Grades a move by comparing what it leads to with what the best move would have.

import { winningChances } from './accuracy.ts';
import { evaluationOf } from './analysis.ts';
import type { MoveReview, Verdict } from './jobs.ts';
import { isMate, movesToMate } from './score.ts';

export type Grade = Pick<MoveReview, 'verdict' | 'reason'>;
export const SOUND: Grade = { verdict: null, reason: null };

/** Points of winning chance lost, out of 100. These are Lichess's thresholds. */
const INACCURACY = 5;
const MISTAKE = 10;
const BLUNDER = 15;
/** In moves. */
const SHORT_MATE = 3;
/** So far behind, a mate is usually on its way whatever is played. */
const HOPELESS = 1200;
/**
 * A search makes errors, so a move gets the benefit of the doubt: a twentieth of a pawn, or a share of
 * the lead if that is more. Without it, we would mark many moves that Stockfish accepts.
 */
const DOUBT = { least: 5, shareOfLead: 0.1 };
/** A piece for at most a pawn, in hundredths of a pawn. */
const PIECE = 200;

export const chancesOf = (score: number): number => winningChances(evaluationOf(score));

/** The moves to mate for the side with this score, or Infinity. */
const mateIn = (score: number): number =>
  score > 0 && isMate(score) ? movesToMate(score) : Infinity;

/** Putting off one's own mate by a single move is no miss. */
export const missesMate = (best: number, played: number): boolean =>
  mateIn(best) <= SHORT_MATE && mateIn(played) > mateIn(best) + 1;

export function verdictFor(loss: number): Verdict | null {
  if (loss >= BLUNDER) return 'blunder';
  if (loss >= MISTAKE) return 'mistake';
  return loss >= INACCURACY ? 'inaccuracy' : null;
}

/**
 * Both scores are the mover's. `materialLost` counts how much less the played line keeps than the best,
 * which is slow. In a decided game the chances hardly move, so a move is also marked for a mate
 * or for lost material.
 */
export function grade(best: number, played: number, materialLost: () => number): Grade {
  const verdict = verdictFor(chancesOf(best) - chancesOf(played));
  const atLeastMistake = verdict === 'blunder' ? verdict : 'mistake';
  if (mateIn(-played) <= SHORT_MATE && best > -HOPELESS) {
    return { verdict: atLeastMistake, reason: 'allowed mate' };
  }
  if (missesMate(best, played)) return { verdict: atLeastMistake, reason: 'missed mate' };
  if (best - played >= PIECE && !isMate(played) && materialLost() >= PIECE) {
    return { verdict: 'blunder', reason: 'material' };
  }
  const lead = Math.min(Math.abs(best), Math.abs(played));
  const doubt = isMate(played) ? 0 : Math.max(DOUBT.least, DOUBT.shareOfLead * lead);
  const isSure = verdictFor(chancesOf(best) - chancesOf(played + doubt)) !== null;
  return isSure ? { verdict, reason: 'chances' } : SOUND;
}
