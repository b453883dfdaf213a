import { match } from '../chess/referee.js';
import { SCORE_HEAD, scoreOf, table, target } from '../report.js';

/** For each level from 1. The top levels are slow. */
const GAMES = [100, 100, 100, 100, 100, 60, 30, 12];

export async function run() {
  const rows = [];
  const scores = [];
  for (const [below, games] of GAMES.entries()) {
    const results = await match(['level', below + 1], ['level', below], games);
    scores.push(scoreOf(results.map(({ points }) => points)));
    rows.push([below + 1, below || 'random moves', ...scores[below].cells]);
  }
  table([['Level', 'Against', ...SCORE_HEAD], ...rows]);
  target(
    'each level beats the one below',
    scores.every(({ share }) => share > 0.5),
  );
}
