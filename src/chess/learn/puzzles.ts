// A puzzle as an exercise. Progress is stored by a puzzle's number, so add new ones at the end.

import lines from './puzzles.json' with { type: 'json' };
import { toUci, type Move } from '../../rules/chess/move.ts';
import { legalMoves } from '../../rules/chess/moves.ts';
import { capitalised, plural } from '../../rules/words.ts';
import { after } from '../engine/material.ts';
import {
  findMove,
  judgeMate,
  replyInWords,
  setUp,
  solved,
  wrong,
  type Exercise,
  type Verdict,
} from './exercise.ts';
import { orderedMoves, readPuzzle, readRefutation, turnsOf, type Puzzle } from './puzzle-format.ts';

const SIDE_NAMES = ['White', 'Black (yellow)'];

export const PUZZLES = lines.map(readPuzzle);

export function puzzleExercise(puzzle: Puzzle): Exercise {
  const { fen, goal, solution, refutations } = puzzle;
  const position = setUp(fen);
  const turns = turnsOf(puzzle);
  const aim = goal === 'mate' ? 'Give checkmate' : 'Win material';

  /** In the position after a wrong move. */
  function refute(reply: Move, turn: number): Verdict {
    const isMated = after(position, [reply], () => judgeMate(position).kind === 'solved');
    // The last move of a combination takes the piece that it is about.
    const saves = toUci(reply).slice(0, 2) === solution.at(-1)!.slice(2, 4);
    const words = replyInWords(
      position,
      reply,
      saves && goal !== 'mate' ? 'gets away to' : undefined,
    );
    const outcome = isMated
      ? 'you are checkmated'
      : goal === 'mate'
        ? `you have no mate in ${plural(turns - turn - 1, 'more move')}`
        : 'your chance is gone';
    const fault = position.inCheck() ? 'That check leads nowhere' : 'That is too slow';
    const loses = isMated || words.includes(' takes ');
    return wrong(`${loses ? 'That fails' : fault}: ${words}, and ${outcome}.`, reply);
  }

  return {
    ask: `You play ${SIDE_NAMES[position.turn]}. ${aim} in ${plural(turns, 'move')}.`,
    position,
    moves: () => legalMoves(position),
    hint: (played) => findMove(position, solution[2 * played.length]),
    judge(move, { length: turn }) {
      const place = orderedMoves(position).indexOf(move);
      return after(position, [move], (): Verdict => {
        if (legalMoves(position).length === 0 || !refutations[turn]) return judgeMate(position);
        if (toUci(move) !== solution[2 * turn]) {
          return refute(readRefutation(refutations[turn], place, position), turn);
        }
        if (turn + 1 === turns) return solved('Solved! You have won material.');
        const reply = findMove(position, solution[2 * turn + 1]);
        const text = `Right! ${capitalised(replyInWords(position, reply))}. Go on.`;
        return { kind: 'right', text, reply };
      });
    },
  };
}
