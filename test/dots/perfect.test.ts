// Whole games run on the built library, which is several times faster than unbundled source.
import { Dots, chooseMove, perfectWinner } from 'parlour-games/dots';
import { describe, expect, it } from 'vitest';
import { pick, seeded } from '../../src/rules/random.ts';

const OPPONENTS = ['random', 'easy', 'medium', 'hard', 'perfect'];
/** Every size, and the small ones more often, because a game's cost grows steeply with its size. */
const SIZES = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].flatMap((size) =>
  Array(size < 5 ? 52 : size < 6 ? 34 : size < 7 ? 4 : 1).fill(size),
);

/** A perfect move in a lost game costs a solution for each spot, so a large board has only one. */
function moveOf(game, level, random) {
  if (level === 'random') return pick(game.freeSpots(), random);
  const costly = game.size > 7 && game.moves.length > 1 && perfectWinner(game) !== game.turn;
  return chooseMove(game, costly && level !== 'easy' ? 'medium' : level, random);
}

describe('the perfect level', () => {
  it('wins all of 1,000 games when it moves first', () => {
    for (let seed = 0; seed < 1000; seed++) {
      const [game, random] = [new Dots(SIZES[Math.floor(seed / 5) % SIZES.length]), seeded(seed)];
      while (!game.winner) {
        game.play(moveOf(game, game.turn === 'X' ? 'perfect' : OPPONENTS[seed % 5], random));
      }
      expect(game.winner, `seed ${seed}`).toBe('X');
    }
  });

  it('punishes one mistake when it moves second', () => {
    let punished = 0;
    for (let seed = 0; seed < SIZES.length; seed++) {
      const [game, random] = [new Dots(SIZES[seed % SIZES.length]), seeded(seed)];
      const slipAt = 2 * Math.floor(random() * game.size);
      let turned = false;
      while (!game.winner) {
        const slips = game.turn === 'X' && !turned && game.moves.length >= slipAt;
        game.play(moveOf(game, slips ? 'random' : 'perfect', random));
        turned ||= perfectWinner(game) === 'O';
      }
      expect(game.winner, `seed ${seed}`).toBe(turned ? 'O' : 'X');
      if (turned) punished++;
    }
    expect(punished).toBeGreaterThan(SIZES.length / 2);
  });
});
