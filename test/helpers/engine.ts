import { createEvaluator } from '../../src/chess/engine/evaluator.ts';
import { Search } from '../../src/chess/engine/search.ts';
import { Chess } from '../../src/rules/chess/game.ts';
import { pick, seeded } from '../../src/rules/random.ts';

export const evaluate = createEvaluator();
export const newSearch = () => new Search(evaluate, 1);

/** The positions of seeded random games. Each is the game's own, which the next step changes. */
export function* randomPositions(games, plies) {
  for (let seed = 0; seed < games; seed++) {
    const [game, random] = [new Chess(), seeded(seed)];
    while (!game.outcome && game.line.length < plies) {
      yield game.position;
      game.play(pick(game.legalMoves(), random));
    }
  }
}
