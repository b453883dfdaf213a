// npm run train -- [--data DIR] [--out FILE] [--shard-size N] [--shards N] [--steps N]
// Makes the chess network from nothing, as docs/engine.md describes. Each shard of data and each
// network is a file in DIR, and one that is there is not made again, so a run can be resumed.

import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { writeAtomically } from '../../src/shared/node/files.ts';
import { createEvaluator } from '../../src/chess/engine/evaluator.ts';
import * as shape from '../../src/chess/engine/network/shape.ts';
import { Search } from '../../src/chess/engine/search.ts';
import { FIND, howToInstall, missingOf } from '../programs.ts';
import { packWeights } from './pack.ts';
import { makeShard } from './shard.ts';

/**
 * How the shipped network was made. Each stage makes shards of data, one for each seed, and trains a
 * new network on them, and on the last stage's too if it `keepsData`. That network moves the next
 * stage's games on between labels.
 */
const RECIPE = [
  { firstSeed: 1, shards: 20, keepsData: false, steps: 2000, weightDecay: 0.02 },
  { firstSeed: 101, shards: 26, keepsData: false, steps: 14_000, weightDecay: 0.08 },
  { firstSeed: 201, shards: 34, keepsData: true, steps: 30_000, weightDecay: 0.05 },
];

const { values } = parseArgs({
  options: {
    data: { type: 'string', default: 'training' },
    out: { type: 'string', default: 'src/chess/engine/network/weights.bin' },
    'shard-size': { type: 'string', default: '500000' },
    shards: { type: 'string' },
    steps: { type: 'string' },
  },
});

function countOf(name: 'shard-size' | 'shards' | 'steps', usual = NaN): number {
  const count = Number(values[name] ?? usual);
  if (Number.isInteger(count) && count > 1) return count;
  throw new Error(`--${name} is a whole number above 1, not "${values[name]}".`);
}

/** The path of a file in the data folder, which is made unless it is there. */
async function made(name: string, make: () => Buffer | Promise<Buffer>): Promise<string> {
  const path = join(values.data, name);
  if (existsSync(path)) return path;
  console.error(`Making ${path}…`);
  writeAtomically(path, await make());
  return path;
}

function compileTrainer(): string {
  const path = join(values.data, 'fit');
  const constants = Object.entries(shape).map(([name, value]) => `-D${name}=${value}`);
  const flags = ['-O3', '-march=native', '-funroll-loops', '-ffast-math', ...constants];
  execFileSync(FIND.gcc()!, [...flags, 'tools/train/fit.c', '-o', path, '-lm'], {
    stdio: 'inherit',
  });
  return path;
}

const missing = missingOf(['stockfish', 'gcc']);
if (missing.length > 0) throw new Error(howToInstall(missing));
mkdirSync(values.data, { recursive: true });
const shardSize = countOf('shard-size');

let trainer: string | undefined;
let network: Buffer | undefined;
let paths: string[] = [];
for (const [stage, { firstSeed, shards, keepsData, steps, weightDecay }] of RECIPE.entries()) {
  if (!keepsData) paths = [];
  for (let seed = firstSeed; seed < firstSeed + countOf('shards', shards); seed++) {
    const player = network && new Search(createEvaluator(network), 1);
    paths.push(
      await made(`${seed}.bin`, () => makeShard(FIND.stockfish()!, seed, shardSize, player)),
    );
  }
  // The trainer holds out the first shard: whole games, because the positions of one game are alike.
  const args = [countOf('steps', steps), stage + 1, weightDecay, ...paths].map(String);
  const name = `network-${stage + 1}-of-${paths.length}-shards-${args[0]}-steps.bin`;
  const fit = (): Buffer => {
    trainer ??= compileTrainer();
    return packWeights(execFileSync(trainer, args, { stdio: ['ignore', 'pipe', 'inherit'] }));
  };
  network = readFileSync(await made(name, fit));
}
writeAtomically(values.out, network!);
console.log(`Wrote ${values.out}.`);
