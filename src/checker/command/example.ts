import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { quoted } from '../../rules/words.ts';
import {
  prefixErrors,
  requireName,
  wouldOverwrite,
  writeAtomically,
} from '../../shared/node/files.ts';
import { say } from '../../shared/node/output.ts';

const FOLDER = '../examples/';
const FILES = import.meta.glob<string>('../examples/**', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export const HELP = `Usage: parlour example NAME DIR [--force]

Writes an assignment, its tests and an answer into DIR, for you to change.

  chip       a class with no page: the assignment that --game chip marks
  tip        a tip calculator: a form, typing and clicks
  reaction   a reaction timer: timers and chance
  layout     a responsive layout: window sizes, styles and a real mouse
  list       a list that survives a reload: storage and steps
  shop       a module that fetches JSON, and a test that imports a function

--force replaces files of the same names that differ.`;

export function run(args: string[]): void {
  const options = { force: { type: 'boolean' } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  if (positionals.length !== 2) {
    throw new Error('Name an example and a folder: parlour example tip DIR');
  }
  const start = `${FOLDER}${positionals[0].toLowerCase()}/`;
  const folder = requireName(positionals[1], 'the folder');
  if (!FILES[`${start}assignment.json`]) {
    throw new Error(
      `${quoted(positionals[0])} is not an example. Use chip, tip, reaction, layout, list or shop.`,
    );
  }
  const files = Object.entries(FILES)
    .filter(([name]) => name.startsWith(start))
    .map(([name, text]) => [join(folder, name.slice(start.length)), Buffer.from(text)] as const);

  prefixErrors(`Cannot write to ${folder}`, () => {
    const [clash] = files.find(([path, bytes]) => wouldOverwrite(path, bytes)) ?? [];
    if (clash && !values.force) {
      throw new Error(`${clash} exists and differs. Add --force to replace it.`);
    }
    for (const [path, bytes] of files) {
      mkdirSync(dirname(path), { recursive: true });
      writeAtomically(path, bytes);
    }
  });
  const [answer, assignment] = ['answer', 'assignment.json'].map(
    (name) => `"${join(folder, name)}"`,
  );
  say(`Wrote the example. Try it:\n  parlour check ${answer} --assignment ${assignment}`);
}
