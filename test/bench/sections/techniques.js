import { TECHNIQUES } from '../../../build/bench/internals.js';
import { match } from '../chess/referee.js';
import { SCORE_HEAD, scoreOf, table } from '../report.js';

/** A hundred games at each count of nodes a move. The search is repeatable, so each must differ. */
const SHALLOW = [3000, 4000];
const DEEP = [18_000, 24_000];

/** Deep matches are slow, so they are only for what a shallow search has little use for. */
const TRIALS = [
  ...Object.keys(TECHNIQUES).map((technique) => [technique, SHALLOW]),
  ['nullMove', DEEP],
  ['corrections', DEEP],
];

export async function run() {
  const rows = [];
  for (const [technique, counts] of TRIALS) {
    const results = [];
    for (const nodes of counts) {
      results.push(
        ...(await match(['without', ['', nodes]], ['without', [technique, nodes]], 100)),
      );
    }
    const { cells } = scoreOf(results.map(({ points }) => points));
    rows.push([`\`${technique}\``, counts.join(', '), ...cells]);
  }
  table([['The full search, against itself without', 'Nodes a move', ...SCORE_HEAD], ...rows]);
}
