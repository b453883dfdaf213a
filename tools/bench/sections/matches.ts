import { ours, program, stockfish, type Player } from '../../match/players.ts';
import { match, type TimeControl } from '../../match/referee.ts';
import type { Program } from '../../programs.ts';
import type { BenchOptions } from '../main.ts';
import { SCORE_HEAD, median, scoreOf, table, target } from '../report.ts';

export const NEEDS: Program[] = ['stockfish'];

type Match = [name: string, opponent: Player, games: number, wanted: number, clock?: TimeControl];

const LIMIT = 'movetime 100';
const usualMatches = (peer = stockfish(LIMIT, 2400)): Match[] => [
  ['Stockfish at UCI_Elo 2400, 100 ms a move', peer, 200, 0.55],
  ['the same, 2 s + 20 ms a move', peer, 10, 0, { time: 2000, increment: 20 }],
  ['the same, 3 s for the game', peer, 10, 0, { time: 3000, increment: 0 }],
];

export async function run({ engine }: BenchOptions): Promise<void> {
  const matches: Match[] = engine
    ? [[`${engine}, 100 ms a move`, program(engine, LIMIT), 100, 0]]
    : usualMatches();
  const rows = [];
  let ourLossesOnTime = 0;
  for (const [name, opponent, games, wanted, clock] of matches) {
    const records = await match([ours(LIMIT), opponent], games, { clock, adjudicate: !clock });
    const { share, cells } = scoreOf(records.map(({ points }) => points));
    const typical = [0, 1].map((player) =>
      median(records.flatMap(({ times }) => times[player])).toFixed(0),
    );
    const flags = [0, 1].map(
      (player) => records.filter((game) => game.lostOnTime && game.points === player).length,
    );
    rows.push([name, ...cells, typical.join(', '), flags.join(', ')]);
    console.error(rows.at(-1)!.join('; '));
    ourLossesOnTime += flags[0];
    if (wanted > 0) {
      target(`at least ${Math.round(100 * wanted)}% against ${name}: ${cells[1]}`, share >= wanted);
    }
  }
  target('no loss on time', ourLossesOnTime === 0);
  table([
    ['Opponent', ...SCORE_HEAD, 'Median ms a move (we, they)', 'Lost on time (we, they)'],
    ...rows,
  ]);
}
