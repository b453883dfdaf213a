// The players of the matches.

import { createEvaluator } from '../../src/chess/engine/evaluator.ts';
import { losesMaterial, prizeOf } from '../../src/chess/engine/exchange.ts';
import { chooseMove, strengthOf } from '../../src/chess/engine/levels.ts';
import { ratingOfLevel } from '../../src/chess/engine/ratings.ts';
import { Search, finish } from '../../src/chess/engine/search.ts';
import { materialAfter } from '../../src/chess/engine/material.ts';
import { parsePosition } from '../../src/chess/uci/protocol.ts';
import { Chess } from '../../src/rules/chess/game.ts';
import { toUci, type Move } from '../../src/rules/chess/move.ts';
import { legalMoves } from '../../src/rules/chess/moves.ts';
import type { Position } from '../../src/rules/chess/position.ts';
import { seeded, type Random } from '../../src/rules/random.ts';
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

type Choice = (position: Position) => { move: Move; score: number };

/** A player in this process, so that its luck can be seeded. */
function seededPlayer(salt: number, forGame: (random: Random) => Choice): Player {
  function start(): Contestant {
    let choose: Choice;
    return {
      newGame: (seed) => void (choose = forGame(seeded(10_000 * seed + salt))),
      think(words) {
        const { move, score } = choose(parsePosition(words.trim().split(' ')).position);
        return { move: toUci(move), score };
      },
      quit() {},
    };
  }
  return { limit: '', start };
}

const evaluate = createEvaluator();

/** The page's computer at a rating. */
export const computer = (rating: number): Player =>
  seededPlayer(rating, (random) => {
    const search = new Search(evaluate);
    return (position) => finish(chooseMove(search, position, strengthOf(rating), random));
  });

/** The first 40 moves of a game between White's level and Black's. */
export function seededGame(levels: number[], seed: number): Chess {
  const [game, random, search] = [new Chess(), seeded(seed), new Search(evaluate, 1)];
  while (!game.outcome && game.line.length < 80) {
    const strength = strengthOf(ratingOfLevel(levels[game.position.turn]));
    game.play(toUci(finish(chooseMove(search, game.position, strength, random)).move));
  }
  return game;
}

/** Mates in one, takes what it can, tries to leave nothing to be won, and else moves at random. */
export const NOVICE = seededPlayer(0, (random) => (position) => {
  function appealOf(move: Move): number {
    const prize = prizeOf(position, move);
    position.make(move);
    const replies = legalMoves(position);
    const wins = replies.filter((reply) => !losesMaterial(position, reply, -1));
    const danger = Math.max(0, ...wins.map((reply) => prizeOf(position, reply)));
    const mates = replies.length === 0 && position.inCheck();
    position.unmake(move);
    return mates ? Infinity : prize - danger + random();
  }
  const moves = legalMoves(position);
  const appeals = moves.map(appealOf);
  return { move: moves[appeals.indexOf(Math.max(...appeals))], score: materialAfter(position, []) };
});
