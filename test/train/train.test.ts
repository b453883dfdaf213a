import { readFileSync, rmSync } from 'node:fs';
import { expect, it } from 'vitest';
import { createEvaluator } from '../../src/chess/engine/evaluator.ts';
import { parseFen } from '../../src/rules/chess/fen.ts';
import { run, scratchFolder } from '../helpers/command.ts';

const { folder, path } = scratchFolder();
const SHORT = ['--shard-size', '1500', '--shards', '2', '--steps', '20'];
const train = () =>
  run(process.execPath, [
    'tools/run.js',
    'train',
    '--data',
    folder,
    '--out',
    path('out.bin'),
    ...SHORT,
  ]);

it('trains a network that the engine can use, and resumes with the same data', async () => {
  const { status, stderr } = await train();
  const errors = Array.from(stderr.matchAll(/batch (\S+)/g), ([, error]) => Number(error));
  expect([status, errors.length]).toEqual([0, 10]);
  // It starts from the shipped network, whose error is small already.
  expect(errors[9]).toBeLessThan(0.8 * errors[0]);
  const evaluate = createEvaluator(readFileSync(path('out.bin')));
  expect(evaluate(parseFen('4k3/pppp4/8/8/8/8/PPPP4/R2QK3 w'))).toBeGreaterThan(300);

  const shard = readFileSync(path('2.bin'));
  rmSync(path('2.bin'));
  expect((await train()).stderr.match(/Making/g)).toHaveLength(1);
  expect(readFileSync(path('2.bin')).equals(shard)).toBe(true);
});
