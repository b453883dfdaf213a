import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';
import { quoted } from '../rules/words.ts';
import {
  prefixErrors,
  requireName,
  wouldOverwrite,
  writeAtomically,
} from '../shared/node/files.ts';
import { say } from '../shared/node/output.ts';
import { siteFile } from '../shared/node/site.ts';
import { BESIDE_SITE, SMALL_GAMES } from './site.ts';

const GAMES = 'turkey, chip, dots or chess';

export const HELP = `Usage: parlour pack GAME [--starter] [--out FILE] [--force]

Writes one game as a zip that plays by double-click: GAME.zip, unless --out names a file.
For turkey, chip and dots, the zip is the model answer. For chess, it is only for playing.

  --starter  write what a teacher hands out instead: the task, the pictures and a skeleton
  --force    replace a different file of that name`;

const OPTIONS = {
  out: { type: 'string' },
  starter: { type: 'boolean' },
  force: { type: 'boolean' },
} as const;

export function run(args: string[]): void {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  if (positionals.length !== 1) throw new Error(`Name one game: ${GAMES}.`);
  const game = positionals[0].toLowerCase();
  if (!SMALL_GAMES.includes(game)) {
    if (game !== 'chess') throw new Error(`${quoted(positionals[0])} is not a game. Use ${GAMES}.`);
    if (values.starter) throw new Error('Chess has no starter. Use turkey, chip or dots.');
  }
  // The build has made the zips, so packing needs no tools and always gives the same bytes.
  const name = values.starter ? `${game}-starter.zip` : `${game}.zip`;
  const zip = siteFile(values.starter ? `${BESIDE_SITE}/${name}` : name);

  const path = requireName(values.out, 'the file after --out') ?? name;
  prefixErrors(`Cannot write ${path}`, () => {
    if (!values.force && wouldOverwrite(path, zip)) {
      throw new Error('it exists and differs. Add --force to replace it.');
    }
    mkdirSync(dirname(path), { recursive: true });
    writeAtomically(path, zip);
  });
  say(`Wrote ${path}`);
}
