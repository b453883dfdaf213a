import { ratingOfLevel } from '../../../src/chess/engine/ratings.ts';
import { NOVICE, computer, ours, stockfish, type Player } from '../../match/players.ts';
import { match } from '../../match/referee.ts';
import { shareOfElo } from '../../match/sprt.ts';
import type { Program } from '../../programs.ts';
import { SCORE_HEAD, percent, scoreOf, table, target } from '../report.ts';

export const NEEDS: Program[] = ['stockfish'];

/** For each level from 2. The top levels are slow. */
const GAMES = [200, 200, 200, 200, 100, 60, 8];
const NOVICE_GAMES = 200;
/** The levels that also play Stockfish at their own rating. */
const ANCHORS = [4, 5, 6];
const ANCHOR_GAMES = 60;
/** About 100 ms, however busy the machine is. */
const ANCHOR_LIMIT = 'nodes 100000';
/** From this level on, a decisive lead is not thrown away, and the game need not be played out. */
const SURE_LEVEL = 5;

export async function run(): Promise<void> {
  const rows: (string | number)[][] = [];
  async function play(level: number, name: string, other: Player, games: number): Promise<number> {
    // The top level thinks by the clock, so no seed would repeat its games.
    const player = level > GAMES.length ? ours('') : computer(ratingOfLevel(level));
    const adjudicate = level >= SURE_LEVEL || other === NOVICE;
    const records = await match([player, other], games, { adjudicate });
    const { share, cells } = scoreOf(records.map(({ points }) => points));
    rows.push([level, ratingOfLevel(level), name, ...cells]);
    console.error(`Level ${level} against ${name}: ${cells.join(', ')}`);
    return share;
  }
  const beatable = await play(1, 'a novice', NOVICE, NOVICE_GAMES);
  target('level 1 loses to a novice more often than not', beatable < 0.5);
  for (const level of ANCHORS) {
    const rating = ratingOfLevel(level);
    const name = `Stockfish at UCI_Elo ${rating}`;
    const share = await play(level, name, stockfish(ANCHOR_LIMIT, rating), ANCHOR_GAMES);
    target(`level ${level} scores 35% to 65% against ${name}`, share >= 0.35 && share <= 0.65);
  }
  for (const [index, games] of GAMES.entries()) {
    const [below, level] = [index + 1, index + 2];
    const share = await play(level, `level ${below}`, computer(ratingOfLevel(below)), games);
    const predicted = shareOfElo(ratingOfLevel(level) - ratingOfLevel(below));
    const isNear = Math.abs(share - predicted) <= 0.07;
    target(`level ${level} scores within 7 points of ${percent(predicted)}`, isNear);
  }
  table([['Level', 'Rating', 'Against', ...SCORE_HEAD], ...rows]);
}
