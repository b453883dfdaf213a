import { Chess, Search, isQuiet, pick, seeded, toUci } from '../../../build/bench/internals.js';

const POINTS = { '1-0': 1, '0-1': 0, '1/2-1/2': 0.5 };
const DECIDED = 1000;

/** Plays one game from a random opening. Returns `FEN;score;points` for its quiet positions. */
export function playGame({ seed, nodes }) {
  const random = seeded(seed);
  const game = new Chess();
  const search = new Search(1);
  const samples = [];
  for (let ply = 0; ply < 6 + (seed % 4) && !game.outcome; ply++) {
    game.play(pick(game.legalMoves(), random));
  }
  let points;
  while (points === undefined) {
    if (game.claimableDraw) game.claimDraw();
    if (game.outcome) points = POINTS[game.outcome.result];
    else {
      const { move, score } = search.run(game.position, { nodes });
      const forWhite = game.turn === 'white' ? score : -score;
      const quiet = isQuiet(game.position, move) && !game.position.inCheck();
      if (Math.abs(score) > DECIDED) points = forWhite > 0 ? 1 : 0;
      else if (quiet && game.position.halfmoves < 30) samples.push(`${game.fen()};${forWhite}`);
      game.play(toUci(move));
    }
  }
  return samples.map((sample) => `${sample};${points}\n`).join('');
}
