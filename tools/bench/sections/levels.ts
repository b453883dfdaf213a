import { ratingOfLevel } from '../../../src/chess/engine/ratings.ts';
import { computer, ours, stockfish, type Player } from '../../match/players.ts';
import { match } from '../../match/referee.ts';
import { shareOfElo } from '../../match/sprt.ts';
import type { Program } from '../../programs.ts';
import { SCORE_HEAD, percent, scoreOf, table, target } from '../report.ts';

export const NEEDS: Program[] = ['stockfish'];

/** For each level from 2. The top levels are slow. */
const GAMES = [300, 300, 300, 300, 200, 100, 20];
/** The levels that also play Stockfish at their own rating. */
const ANCHORS = [4, 5, 6];
const ANCHOR_GAMES = 100;
/** At these ratings Stockfish has chosen its move by depth 8, however long it goes on thinking. */
const ANCHOR_LIMIT = 'depth 9';
/** From this level on, a decisive lead is not thrown away, and the game need not be played out. */
const SURE_LEVEL = 6;

export async function run(): Promise<void> {
  const rows: (string | number)[][] = [];
  async function play(level: number, name: string, other: Player, games: number): Promise<number> {
    // The top level thinks by the clock, so no seed would repeat its games.
    const player = level > GAMES.length ? ours('') : computer(ratingOfLevel(level));
    const records = await match([player, other], games, { adjudicate: level >= SURE_LEVEL });
    const { share, cells } = scoreOf(records.map(({ points }) => points));
    rows.push([level, ratingOfLevel(level), name, ...cells]);
    console.error(`Level ${level} against ${name}: ${cells.join(', ')}`);
    return share;
  }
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
