// npm run tune -- [--games N] [--nodes N]
// Adds self-play games to build/self-play.txt, fits the weights to all of it, and rewrites them.
import { appendFileSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { bundleInternals } from '../bundle.js';
import { inParallel } from '../parallel.js';
import { writeWeights } from './write-weights.js';

const SAMPLES = 'build/self-play.txt';
const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '5000' },
    nodes: { type: 'string', default: '4000' },
  },
});

await bundleInternals();
const firstSeed = Date.now() % 2 ** 30;
const jobs = Array.from({ length: Number(values.games) }, (_, game) => ({
  seed: firstSeed + game,
  nodes: Number(values.nodes),
}));
const games = await inParallel(import.meta.resolve('./self-play.js'), 'playGame', jobs);
appendFileSync(SAMPLES, games.join(''));

const { fit } = await import('./fit.js');
writeWeights(...fit(readFileSync(SAMPLES, 'utf8').trim().split('\n')));
