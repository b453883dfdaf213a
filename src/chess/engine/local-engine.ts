// The engine in the caller's own thread. Its jobs run in slices, between which the thread can hear
// messages and signals. So a job can be cancelled with no shared memory, and the table stays.

import { SIDES } from '../../rules/chess/board.ts';
import { parseFen } from '../../rules/chess/fen.ts';
import type { Move } from '../../rules/chess/move.ts';
import type { Position } from '../../rules/chess/position.ts';
import type { Random } from '../../rules/random.ts';
import { messageOf } from '../../rules/words.ts';
import { analysePosition } from './analysis.ts';
import { createEvaluator } from './evaluator.ts';
import type { Engine, Job, Listener, Task, Tasks } from './jobs.ts';
import { acceptsDraw, chooseMove, strengthOf } from './levels.ts';
import { reviewMoves } from './review.ts';
import { Search, type Sliced } from './search.ts';

// The engine is compiled without any host's types.
declare const setTimeout: (task: () => void) => void;

type Workers = {
  [Kind in Task]: (
    request: Tasks[Kind]['request'],
    onProgress: (progress: Tasks[Kind]['progress']) => void,
  ) => Sliced<Tasks[Kind]['result']>;
};

function positionAfter(fen: string, moves: Move[]): Position {
  const position = parseFen(fen);
  for (const move of moves) position.make(move);
  return position;
}

export class LocalEngine implements Engine {
  readonly #workers: Workers;

  constructor(random: Random = Math.random) {
    const evaluate = createEvaluator();
    // The computer has a table of its own, so that a hint or an analysis does not make it stronger.
    let player: Search | undefined;
    let analyst: Search | undefined;
    this.#workers = {
      *move({ fen, moves, rating, clock }) {
        player ??= new Search(evaluate);
        const position = positionAfter(fen, moves);
        return (yield* chooseMove(player, position, strengthOf(rating), random, clock)).move;
      },
      *draw({ fen, moves, side }) {
        const position = positionAfter(fen, moves);
        analyst ??= new Search(evaluate);
        return yield* acceptsDraw(analyst, position, SIDES[position.turn] === side);
      },
      *analyse({ fen, moves, ...limits }, onProgress) {
        analyst ??= new Search(evaluate);
        return yield* analysePosition(analyst, positionAfter(fen, moves), limits, onProgress);
      },
      *review({ fen, moves, from = 0 }, onProgress) {
        const position = positionAfter(fen, moves.slice(0, from));
        return yield* reviewMoves(evaluate, position, moves.slice(from), onProgress);
      },
    };
  }

  start<Kind extends Task>(
    task: Kind,
    request: Tasks[Kind]['request'],
    listener: Listener<Kind>,
  ): Job {
    let cancelled = false;
    const work = this.#workers[task]({ ...request, moves: [...request.moves] }, (progress) => {
      if (!cancelled) listener.onProgress?.(progress);
    });
    const runSlice = (): void => {
      if (cancelled) return;
      let step: IteratorResult<void, Tasks[Kind]['result']>;
      try {
        step = work.next();
      } catch (error) {
        return listener.onError(messageOf(error));
      }
      if (!step.done) setTimeout(runSlice);
      else if (!cancelled) listener.onResult(step.value);
    };
    setTimeout(runSlice);
    return { cancel: () => void (cancelled = true) };
  }
}
