import { describe, expect, it } from 'vitest';
import { after } from '../../../src/chess/engine/material.ts';
import { findMove } from '../../../src/chess/learn/exercise.ts';
import { turnsOf } from '../../../src/chess/learn/puzzle-format.ts';
import lines from '../../../src/chess/learn/puzzles.json';
import { PUZZLES, puzzleExercise } from '../../../src/chess/learn/puzzles.ts';
import { Chess } from '../../../src/rules/chess/game.ts';
import { toUci } from '../../../src/rules/chess/move.ts';
import { legalMoves } from '../../../src/rules/chess/moves.ts';
import { writePuzzle } from '../../../tools/puzzles/solve.ts';
import { solver } from '../../helpers/learn.ts';

const worthOf = (piece) => ({ p: 1, n: 3, b: 3, r: 5, q: 9 })[piece?.toLowerCase()] ?? 0;

function matesIn(position, turns) {
  return legalMoves(position).some((move) =>
    after(position, [move], () => isMatedIn(position, turns)),
  );
}

/** Whether the side to move is mated in so many moves, counting the one that was just made. */
function isMatedIn(position, turns) {
  if (turns === 1) return position.inCheck() && legalMoves(position).length === 0;
  const replies = legalMoves(position);
  if (replies.length === 0) return position.inCheck();
  return replies.every((reply) => after(position, [reply], () => matesIn(position, turns - 1)));
}

describe('the puzzles', () => {
  it('are 300 different ones, from one move up to three', () => {
    const turns = PUZZLES.map(turnsOf);
    expect(new Set(PUZZLES.map(({ fen }) => fen)).size).toBe(300);
    expect([turns[0], turns.at(-1), turns]).toEqual([1, 3, turns.toSorted()]);
  });

  it('are written as they are read', () => {
    expect(PUZZLES.map(writePuzzle)).toEqual(lines);
  });

  it('are each solved by their moves, which give mate or win material as they say', () => {
    for (const puzzle of PUZZLES) {
      const { fen, goal, solution } = puzzle;
      const game = new Chess(fen);
      const gain = solution
        .map((move) => game.play(move))
        .map(({ captured, promotion = 'p' }) => worthOf(captured) + worthOf(promotion) - 1)
        .reduce((sum, worth, ply) => sum + (ply % 2 ? -worth : worth));
      const { play, settled } = solver(puzzleExercise(puzzle));
      const verdicts = solution.filter((_, ply) => ply % 2 === 0).map((move) => play(move)[0]);
      expect([verdicts.indexOf('solved'), settled()]).toEqual([
        turnsOf(puzzle) - 1,
        game.fen().split(' ')[0],
      ]);
      const isReached = goal === 'mate' ? game.outcome.reason === 'checkmate' : gain >= 2;
      expect([fen, isReached]).toEqual([fen, true]);
    }
  });

  it('force the mates that they ask for, and no quicker ones', () => {
    const unsound = PUZZLES.filter(({ goal }) => goal === 'mate').filter((puzzle) => {
      const [{ position }, turns] = [puzzleExercise(puzzle), turnsOf(puzzle)];
      const forces = after(position, [findMove(position, puzzle.solution[0])], () =>
        isMatedIn(position, turns),
      );
      return !forces || (turns > 1 && matesIn(position, turns - 1));
    });
    expect(unsound).toEqual([]);
  });

  it('accept any mate, and answer every other wrong move with a reply that holds', () => {
    const faults = [];
    for (const puzzle of PUZZLES) {
      const { position, judge } = puzzleExercise(puzzle);
      const played = [];
      for (const [ply, right] of puzzle.solution.entries()) {
        const left = turnsOf(puzzle) - played.length - 1;
        for (const move of ply % 2
          ? []
          : legalMoves(position).filter((one) => toUci(one) !== right)) {
          const { kind, reply } = judge(move, played);
          const holds = after(position, [move], () => {
            if (isMatedIn(position, 1)) return kind === 'solved';
            const replies = legalMoves(position);
            if (kind !== 'wrong') return false;
            if (replies.length === 0 || (puzzle.goal === 'mate' && left === 0)) return true;
            if (!replies.includes(reply)) return false;
            return (
              left === 0 ||
              !after(position, [reply], () => matesIn(position, puzzle.goal === 'mate' ? left : 1))
            );
          });
          if (!holds) faults.push([puzzle.fen, ply, toUci(move)]);
        }
        if (ply % 2 === 0) played.push(findMove(position, right));
        position.make(findMove(position, right));
      }
    }
    expect(faults).toEqual([]);
  });
});
