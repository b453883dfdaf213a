import { ratingOfLevel } from '../../../src/chess/engine/ratings.ts';
import type { Program } from '../../programs.ts';
import { oursAt, stockfish, type Player } from '../chess/players.ts';
import { match } from '../chess/referee.ts';
import { SCORE_HEAD, scoreOf, table, target } from '../report.ts';

export const NEEDS: Program[] = ['stockfish'];

/** For each level from 2. The top levels are slow. */
const GAMES = [200, 200, 200, 100, 60, 40, 16];
/** The levels that also play Stockfish at their own rating. */
const ANCHORS = [4, 6];
const ANCHOR_GAMES = 30;
/** From this level on, a decisive lead is not thrown away, and the game need not be played out. */
const SURE_LEVEL = 5;

export async function run(): Promise<void> {
  const rows: (string | number)[][] = [];
  const play = async (
    level: number,
    name: string,
    opponent: Player,
    games: number,
  ): Promise<number> => {
    const records = await match([oursAt(ratingOfLevel(level)), opponent], games, {
      adjudicate: level >= SURE_LEVEL,
    });
    const { share, cells } = scoreOf(records.map(({ points }) => points));
    rows.push([level, ratingOfLevel(level), name, ...cells]);
    console.error(`Level ${level} against ${name}: ${cells.join(', ')}`);
    return share;
  };
  for (const level of ANCHORS) {
    const rating = ratingOfLevel(level);
    await play(level, `Stockfish at UCI_Elo ${rating}`, stockfish(rating), ANCHOR_GAMES);
  }
  const steps = [];
  for (const [index, games] of GAMES.entries()) {
    const below = index + 1;
    steps.push(await play(below + 1, `level ${below}`, oursAt(ratingOfLevel(below)), games));
  }
  table([['Level', 'Rating', 'Against', ...SCORE_HEAD], ...rows]);
  target(
    'each step scores from 75% to 95%',
    steps.every((share) => share >= 0.75 && share <= 0.95),
  );
}
