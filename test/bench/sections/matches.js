import { match } from '../chess/referee.js';
import { SCORE_HEAD, median, scoreOf, table, target } from '../report.js';

const STOCKFISH = ['stockfish', 2400];
const MATCHES = [
  ['Stockfish at UCI_Elo 2400, 100 ms a move', STOCKFISH, 100, 0.5],
  ['Stockfish at UCI_Elo 1900, 100 ms a move', ['stockfish', 1900], 40, 0],
  ['js-chess-engine at level 5, ours at 100 ms', ['jsChessEngine', 5], 40, 0.95],
  ['Stockfish at 2400, 2 s + 20 ms on the clock', STOCKFISH, 10, 0, { time: 2000, increment: 20 }],
  ['Stockfish at 2400, 3 s for the whole game', STOCKFISH, 10, 0, { time: 3000, increment: 0 }],
];

export async function run() {
  const rows = [];
  let lossesOnTime = 0;
  for (const [name, opponent, games, wanted, clock] of MATCHES) {
    const results = await match(['parlour'], opponent, games, clock);
    const { share, cells } = scoreOf(results.map(({ points }) => points));
    const typical = (seat) => median(results.flatMap(({ replies }) => replies[seat])).toFixed(0);
    const flags = (seat) => results.filter((game) => game.flagged && game.points === seat).length;
    rows.push([name, ...cells, `${typical(0)}, ${typical(1)}`, `${flags(0)}, ${flags(1)}`]);
    lossesOnTime += flags(0);
    if (wanted > 0) target(`at least ${100 * wanted}% against ${name}`, share >= wanted);
  }
  target('no loss on time', lossesOnTime === 0);
  table([
    ['Opponent', ...SCORE_HEAD, 'Median ms a move (we, they)', 'Lost on time (we, they)'],
    ...rows,
  ]);
}
