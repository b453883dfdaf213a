// What makes a position a puzzle. Our engine asks first, because it is quick, and then Stockfish.

import { losesMaterial } from '../../src/chess/engine/exchange.ts';
import { materialAfter, materialLead } from '../../src/chess/engine/material.ts';
import { MAX_STATIC, isMate, movesToMate } from '../../src/chess/engine/score.ts';
import {
  FIRST_PLACE,
  RUN,
  USUAL,
  orderedMoves,
  type Puzzle,
} from '../../src/chess/learn/puzzle-format.ts';
import { parseFen } from '../../src/rules/chess/fen.ts';
import { NULL_MOVE, toSquare, toUci, type Move } from '../../src/rules/chess/move.ts';
import { legalMoves } from '../../src/rules/chess/moves.ts';
import type { Position } from '../../src/rules/chess/position.ts';
import { parseMove, toSan } from '../../src/rules/chess/san.ts';

/** The best of these moves, with its score in hundredths of a pawn. */
export type Judge = (position: Position, moves: Move[]) => Promise<{ move: Move; score: number }>;

export const MOST_TURNS = 3;
/** Beside a mate, no other move scores more. At the last turn of a longer one, none forces mate. */
const BESIDE_MATE = 300;
/** A combination scores at least `best` and gains `gain`. No other move scores over `other`. */
export const COMBINATION = { best: 300, other: 80, gain: 180 };
/** How much worse than the best reply the usual one may be. */
const SLACK = 100;
/** So many replies can be written. Later ones would be small letters, which stand for runs of dots. */
const PLACES = RUN + 1 - FIRST_PLACE;

/** The one solution, if the position has one of at most three moves. */
export async function solve(fen: string, judge: Judge): Promise<Puzzle | null> {
  const position = parseFen(fen);
  const lead = materialLead(position);
  const solution: string[] = [];
  let mateIn = 0;
  for (let turn = 1; turn <= MOST_TURNS; turn++) {
    const moves = legalMoves(position);
    const mates = moves.filter((move) => toSan(position, move).endsWith('#'));
    const { move, score } = await judge(position, mates.length > 0 ? mates : moves);
    const distance = isMate(score) ? turn - 1 + movesToMate(score) : 0;
    if (turn === 1) mateIn = distance;
    if (score < COMBINATION.best || distance !== mateIn || mateIn > MOST_TURNS) return null;

    const gain = materialAfter(position, [move]) - lead;
    const wins = !mateIn && position.board[toSquare(move)] > 0 && gain >= COMBINATION.gain;
    // Taking a piece that was left hanging is no combination.
    if (wins && turn === 1) return null;
    const others = moves.filter((other) => other !== move && !mates.includes(other));
    if (others.length === 0) return null;
    const second = await judge(position, others);
    const limit =
      mates.length > 0 && turn > 1 ? MAX_STATIC : mateIn ? BESIDE_MATE : COMBINATION.other;
    if (second.score > limit) return null;

    solution.push(toUci(move));
    position.make(move);
    if (mates.length > 0) return { fen, goal: 'mate', solution, refutations: [] };
    const { move: reply } = await judge(position, legalMoves(position));
    if (wins) {
      const isKept = -materialAfter(position, [reply]) - lead >= COMBINATION.gain;
      return isKept ? { fen, goal: 'material', solution, refutations: [] } : null;
    }
    // A reply that gives a piece away would hide what the combination is about.
    if (!mateIn && losesMaterial(position, reply, 100)) return null;
    solution.push(toUci(reply));
    position.make(reply);
  }
  return null;
}

export async function addRefutations(puzzle: Puzzle, judge: Judge): Promise<void> {
  const position = parseFen(puzzle.fen);
  const plies = puzzle.goal === 'mate' ? puzzle.solution.slice(0, -1) : puzzle.solution;
  for (const [ply, played] of plies.entries()) {
    if (ply % 2 === 0) puzzle.refutations.push(await refute(position, played, judge));
    position.make(parseMove(position, played));
  }
}

/** One reply answers most wrong moves nearly as well as the best, and that keeps the page small. */
async function refute(position: Position, right: string, judge: Judge): Promise<string> {
  const answers = [];
  for (const move of orderedMoves(position)) {
    position.make(move);
    const replies = orderedMoves(position).slice(0, PLACES);
    const best =
      replies.length > 0 ? await judge(position, replies) : { move: NULL_MOVE, score: 0 };
    const isQuiet = replies.length > 0 && !position.board[toSquare(best.move)];
    answers.push({ move, replies, best, isQuiet });
    position.unmake(move);
  }
  const bests = answers.map(({ best }) => best.move);
  const count = (reply: Move): number => bests.filter((best) => best === reply).length;
  const [usual] = bests.toSorted((a, b) => count(b) - count(a));
  let word = `${toUci(usual)}:`;
  for (const { move, replies, best, isQuiet } of answers) {
    position.make(move);
    const mayDo = isQuiet && !isMate(best.score) && replies.includes(usual);
    const isUsual =
      toUci(move) === right ||
      best.move === usual ||
      (mayDo && (await judge(position, [usual])).score > best.score - SLACK);
    word += isUsual ? USUAL : String.fromCharCode(FIRST_PLACE + replies.indexOf(best.move));
    position.unmake(move);
  }
  return word;
}

export function writePuzzle({ fen, goal, solution, refutations }: Puzzle): string {
  const words = refutations.map((word) =>
    word.replace(/\.+$/, '').replace(/\.{1,26}/g, (run) => String.fromCharCode(RUN + run.length)),
  );
  return [fen, goal, solution.join(' '), words.join(' ')].join(',');
}
