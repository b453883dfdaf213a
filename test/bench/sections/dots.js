import { Dots, chooseMove, perfectWinner } from '../../../build/node/dots.js';
import { pick, seeded } from '../../../build/bench/internals.js';
import { exhaustiveWinner } from '../../helpers/exhaustive-dots.js';
import { SCORE_HEAD, median, scoreOf, table, target, timed } from '../report.js';

const LADDER = ['random', 'easy', 'medium', 'hard', 'perfect'];
const LADDER_GAMES = 400;
const GAMES_FOR_A_SIZE = 20;

const moveOf = (game, level, random) =>
  level === 'random' ? pick(game.freeSpots(), random) : chooseMove(game, level, random);

/** Plays `level` as X in even rounds and O in odd ones. Times its moves. */
function playGame(size, level, opponent, round) {
  const [game, random, side] = [new Dots(size), seeded(round), 'XO'[round % 2]];
  const times = [];
  while (!game.winner) {
    const ours = game.turn === side;
    const [milliseconds, move] = timed(() => moveOf(game, ours ? level : opponent, random));
    if (ours) times.push(milliseconds);
    game.play(move);
  }
  return { points: Number(game.winner === side), times };
}

const games = (length, play) => Array.from({ length }, (_, round) => play(round));

function ladder() {
  const scores = LADDER.slice(1).map((level, below) =>
    scoreOf(games(LADDER_GAMES, (round) => playGame(5, level, LADDER[below], round).points)),
  );
  const rows = scores.map(({ cells }, below) => [LADDER[below + 1], LADDER[below], ...cells]);
  table([['Level', 'Against', ...SCORE_HEAD], ...rows]);
  target(
    'each level wins 70% against the one below',
    scores.every(({ share }) => share >= 0.7),
  );
}

function speed() {
  const [baseline, winner] = timed(() => exhaustiveWinner(new Dots(3)));
  const slowest = {};
  const rows = [];
  for (let size = 2; size <= 12; size++) {
    const play = (round) => playGame(size, 'perfect', LADDER[(round >> 1) % 5], round).times;
    const times = games(GAMES_FOR_A_SIZE, play).flat();
    slowest[size] = Math.max(...times);
    const ratio = (slowest[size] / baseline).toFixed(3);
    rows.push([size, median(times).toFixed(2), slowest[size].toFixed(1), ratio]);
  }
  console.log(`\nBaseline: exhaustive search of size 3 takes ${baseline.toFixed(0)} ms.`);
  table([['Size', 'Median move, ms', 'Slowest move, ms', 'Slowest ÷ baseline'], ...rows]);
  target('the baseline agrees with the solver', winner === perfectWinner(new Dots(3)));
  target('16 ms at size 5', slowest[5] <= 16);
  target('100 ms at size 12', slowest[12] <= 100);
}

export function run() {
  ladder();
  speed();
}
