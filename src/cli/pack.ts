import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';
import { quoted } from '../rules/words.ts';
import { attempt, requireName, wouldOverwrite, writeAtomically } from '../shared/node/files.ts';
import { say } from '../shared/node/output.ts';
import { siteFiles } from '../shared/node/site.ts';

const GAMES = 'turkey, chip, dots or chess';

export const HELP = `Usage: parlour pack GAME [--out FILE] [--force]

Writes the hand-in zip of ${GAMES}, to GAME.zip unless --out names a file.
--force replaces a different file of that name.`;

export function run(args: string[]): void {
  const options = { out: { type: 'string' }, force: { type: 'boolean' } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  if (positionals.length !== 1) throw new Error(`Name one game: ${GAMES}.`);
  const name = `${positionals[0].toLowerCase()}.zip`;
  // The build has made the zips, so packing needs no tools and always gives the same bytes.
  const zip = siteFiles().get(name);
  if (!zip) throw new Error(`${quoted(positionals[0])} is not a game. Use ${GAMES}.`);

  const path = requireName(values.out, 'the file after --out') ?? name;
  attempt(`Cannot write ${path}`, () => {
    if (!values.force && wouldOverwrite(path, zip)) {
      throw new Error('it exists and differs. Add --force to replace it.');
    }
    mkdirSync(dirname(path), { recursive: true });
    writeAtomically(path, zip);
  });
  say(`Wrote ${path}`);
}
