// The players of the matches.

import { createEvaluator } from '../../src/chess/engine/evaluator.ts';
import { chooseMove, strengthOf } from '../../src/chess/engine/levels.ts';
import { Search, finish } from '../../src/chess/engine/search.ts';
import { parsePosition } from '../../src/chess/uci/protocol.ts';
import { toUci } from '../../src/rules/chess/move.ts';
import { seeded } from '../../src/rules/random.ts';
import { FIND } from '../programs.ts';
import { UciClient, type Opinion } from './uci-client.ts';

/** A player at one board. `think` takes what follows UCI's `position` and `go`. */
export interface Contestant {
  newGame(seed: number): void | Promise<void>;
  think(position: string, limit: string): Opinion | Promise<Opinion>;
  quit(): unknown;
}

export interface Player {
  start(): Contestant | Promise<Contestant>;
  /** What follows `go` when there is no clock. */
  limit: string;
}

export const ours = (limit: string): Player => ({ limit, start: () => new UciClient() });

/** A command line, in which quotes hold a path with spaces together. */
export function program(line: string, limit: string, options = {}): Player {
  const [name, ...args] = Array.from(
    line.matchAll(/"([^"]*)"|\S+/g),
    ([word, inside]) => inside ?? word,
  );
  async function start(): Promise<UciClient> {
    const client = new UciClient(name, args);
    await client.ask('uci', /^uciok/);
    for (const [option, value] of Object.entries(options)) {
      client.send(`setoption name ${option} value ${value}`);
    }
    return client;
  }
  return { limit, start };
}

export const stockfish = (limit: string, rating?: number): Player =>
  program(`"${FIND.stockfish()}"`, limit, rating && { UCI_LimitStrength: true, UCI_Elo: rating });

/** The page's computer at a rating. It runs in this process, so that its luck can be seeded. */
export function computer(rating: number): Player {
  function start(): Contestant {
    const evaluate = createEvaluator();
    let search = new Search(evaluate);
    let random = seeded(rating);
    return {
      newGame(seed) {
        search = new Search(evaluate);
        random = seeded(10_000 * seed + rating);
      },
      think(words) {
        const { position } = parsePosition(words.trim().split(' '));
        const { move, score } = finish(chooseMove(search, position, strengthOf(rating), random));
        return { move: toUci(move), score };
      },
      quit() {},
    };
  }
  return { limit: '', start };
}
