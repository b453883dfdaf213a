// npm run match -- "PROGRAM" [--limit "nodes 10000"] [--gain 20] [--games 20000]
// Tests a change to the engine: this build plays a UCI program, such as a copy built before the
// change, until the sequential test decides. A count of nodes is fair on a busy machine, but is
// blind to speed, for which there is "movetime 20".

import { parseArgs } from 'node:util';
import { scoreOf } from '../bench/report.ts';
import { ours, program } from './players.ts';
import { match, type GameRecord } from './referee.ts';
import { eloOfShare, sprt } from './sprt.ts';

const { values, positionals } = parseArgs({
  options: {
    limit: { type: 'string', default: 'nodes 10000' },
    gain: { type: 'string', default: '20' },
    games: { type: 'string', default: '20000' },
  },
  allowPositionals: true,
});
const [gain, games] = [values.gain, values.games].map(Number);
if (positionals.length !== 1 || !(gain > 0 && games >= 2)) {
  console.error('Name one UCI program, in quotes. --gain is above 0, and --games is 2 or more.');
  process.exit(2);
}

let verdict: string | undefined;
function isDecided(records: GameRecord[]): boolean {
  if (verdict) return true;
  const points = records.map((record) => record.points);
  const evidence = sprt(points, gain);
  verdict = evidence.verdict;
  if (verdict || points.length % 50 === 0 || points.length >= games) {
    const { share, cells } = scoreOf(points);
    const elo = eloOfShare(share).toFixed(0);
    console.log(`${cells.join(', ')}: ${elo} Elo, log-likelihood ${evidence.ratio.toFixed(2)}`);
  }
  return verdict !== undefined;
}

const players = [ours(values.limit), program(positionals[0], values.limit)];
await match(players, games, { adjudicate: true, randomPlies: 2, until: isDecided });
console.log(`The test for a gain of ${gain} Elo has ${verdict ?? 'not decided'}.`);
process.exitCode = verdict === 'passed' ? 0 : 1;
