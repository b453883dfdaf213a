// npm run train -- [--data DIR] [--out FILE] [--shard-size N] [--shards N] [--steps N]
// Trains the engine's network further on new data, as docs/engine.md describes. Each shard of data is
// a file in DIR, and one that is there is not made again, so a run can be resumed.

import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { createEvaluator } from '../../src/chess/engine/evaluator.ts';
import * as shape from '../../src/chess/engine/network/shape.ts';
import weights from '../../src/chess/engine/network/weights.bin?bytes';
import { Search } from '../../src/chess/engine/search.ts';
import { writeAtomically } from '../../src/shared/node/files.ts';
import { FIND, howToInstall, missingOf } from '../programs.ts';
import { makeShard } from './shard.ts';

const { values } = parseArgs({
  options: {
    data: { type: 'string', default: 'training' },
    out: { type: 'string', default: 'src/chess/engine/network/weights.bin' },
    'shard-size': { type: 'string', default: '500000' },
    shards: { type: 'string', default: '132' },
    steps: { type: 'string', default: '56000' },
  },
});

const [shardSize, shards, steps] = (['shard-size', 'shards', 'steps'] as const).map((name) => {
  const count = Number(values[name]);
  if (Number.isInteger(count) && count > 1) return count;
  throw new Error(`--${name} is a whole number above 1, not "${values[name]}".`);
});
const missing = missingOf(['stockfish', 'gcc']);
if (missing.length > 0) throw new Error(howToInstall(missing));
mkdirSync(values.data, { recursive: true });

const paths = Array.from({ length: shards }, (_, index) => join(values.data, `${index + 1}.bin`));
for (const [index, path] of paths.entries()) {
  if (existsSync(path)) continue;
  console.error(`Making ${path}…`);
  const player = new Search(createEvaluator(), 1);
  writeAtomically(path, await makeShard(FIND.stockfish()!, index + 1, shardSize, player));
}

const trainer = join(values.data, 'fit');
const constants = Object.entries(shape).map(([name, value]) => `-D${name}=${value}`);
const flags = ['-O3', '-march=native', '-funroll-loops', '-ffast-math', ...constants];
execFileSync(FIND.gcc()!, [...flags, 'tools/train/fit.c', '-o', trainer, '-lm']);
// The trainer holds out the first shard: whole games, because the positions of one game are alike.
const network = execFileSync(trainer, [steps, ...paths].map(String), {
  input: weights,
  stdio: ['pipe', 'pipe', 'inherit'],
});
writeAtomically(values.out, network);
console.log(`Wrote ${values.out}.`);
