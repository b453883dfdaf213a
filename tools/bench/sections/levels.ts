import { TOP_LEVEL, ratingOfLevel } from '../../../src/chess/engine/ratings.ts';
import { NOVICE, computer, ours, stockfish, type Player } from '../../match/players.ts';
import { match } from '../../match/referee.ts';
import type { Program } from '../../programs.ts';
import { SCORE_HEAD, scoreOf, table, target } from '../report.ts';

export const NEEDS: Program[] = ['stockfish'];

const NOVICE_GAMES = 200;
/** By level. Stockfish cannot play as weakly as level 3, and the top level is slow. */
const GAMES = { 4: 60, 5: 60, 6: 60, 7: 40, 8: 20 };
/** About 100 ms, however busy the machine is. */
const LIMIT = 'nodes 100000';

export async function run(): Promise<void> {
  const rows: (string | number)[][] = [];
  async function play(level: number, name: string, other: Player, games: number): Promise<number> {
    // The top level thinks by the clock, so no seed would repeat its games.
    const player = level === TOP_LEVEL ? ours('') : computer(ratingOfLevel(level));
    // Level 4 can still throw away a decisive lead, so its games are played out.
    const records = await match([player, other], games, { adjudicate: level !== 4 });
    const { share, cells } = scoreOf(records.map(({ points }) => points));
    rows.push([level, name, ...cells]);
    console.error(`Level ${level} against ${name}: ${cells.join(', ')}`);
    return share;
  }
  const beatable = await play(1, 'a novice', NOVICE, NOVICE_GAMES);
  target('level 1 loses to a novice more often than not', beatable < 0.5);
  for (const [level, games] of Object.entries(GAMES)) {
    const rating = ratingOfLevel(Number(level));
    const name = `Stockfish at UCI_Elo ${rating}`;
    const share = await play(Number(level), name, stockfish(LIMIT, rating), games);
    target(`level ${level} scores 35% to 65% against ${name}`, share >= 0.35 && share <= 0.65);
  }
  table([['Level', 'Against', ...SCORE_HEAD], ...rows]);
}
