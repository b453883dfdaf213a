import { createEvaluator } from '../../../src/chess/engine/evaluator.ts';
import { chooseMove, strengthOf } from '../../../src/chess/engine/levels.ts';
import { Search, finish } from '../../../src/chess/engine/search.ts';
import { Chess } from '../../../src/rules/chess/game.ts';
import { toUci } from '../../../src/rules/chess/move.ts';
import { seeded } from '../../../src/rules/random.ts';

/** A game between two players of that rating, cut off after `plies` half-moves. */
export function seededGame(rating: number, seed: number, plies: number): Chess {
  const [game, random, search] = [new Chess(), seeded(seed), new Search(createEvaluator(), 1)];
  while (!game.outcome && game.line.length < plies) {
    game.play(toUci(finish(chooseMove(search, game.position, strengthOf(rating), random)).move));
  }
  return game;
}
