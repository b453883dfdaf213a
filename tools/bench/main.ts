// npm run bench -- [SECTION…] [--engine PROGRAM]
// Measures the product beside its peers, and fails if a target is missed. Each file in sections/ is
// one section, and docs/performance.md gives its method.

import { availableParallelism, cpus } from 'node:os';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { howToInstall, missingOf, type Program } from '../programs.ts';

export interface BenchOptions {
  /** The command of a UCI program to play against. */
  engine?: string;
}

interface Section {
  NEEDS?: Program[];
  run(options: BenchOptions): void | Promise<void>;
}

const SECTIONS = new Map(
  Object.entries(import.meta.glob<Section>('./sections/*.ts')).map(([path, load]) => [
    basename(path, '.ts'),
    load,
  ]),
);

function stop(message: string): never {
  console.error(message);
  process.exit(2);
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    options: { engine: { type: 'string' } },
    allowPositionals: true,
  });
  const all = [...SECTIONS.keys()];
  const usual = values.engine ? ['matches'] : all;
  const wanted = positionals.length > 0 ? positionals : usual;
  const sections = await Promise.all(
    wanted.map(
      (name) =>
        SECTIONS.get(name)?.() ??
        stop(`There is no section "${name}". Choose from ${all.join(', ')}.`),
    ),
  );
  const missing = missingOf(sections.flatMap(({ NEEDS = [] }) => NEEDS));
  if (missing.length > 0) stop(howToInstall(missing));

  console.log(`Node ${process.version} on ${availableParallelism()} cores of ${cpus()[0].model}`);
  for (const [index, section] of sections.entries()) {
    console.log(`\n## ${wanted[index]}`);
    await section.run(values);
  }
}

// Not awaited here: a section's bundle may import from this one, which must have finished loading.
void main();
