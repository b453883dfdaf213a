import { TECHNIQUES } from '../../../build/bench/internals.js';
import { match } from '../chess/referee.js';
import { SCORE_HEAD, scoreOf, table } from '../report.js';

/** A hundred games at each count of nodes a move. The search is repeatable, so each must differ. */
const NODES = [3000, 4000];

export async function run() {
  const rows = [];
  for (const technique of Object.keys(TECHNIQUES)) {
    const results = [];
    for (const nodes of NODES) {
      results.push(
        ...(await match(['without', ['', nodes]], ['without', [technique, nodes]], 100)),
      );
    }
    rows.push([`\`${technique}\``, ...scoreOf(results.map(({ points }) => points)).cells]);
  }
  table([['The full search, against itself without', ...SCORE_HEAD], ...rows]);
}
