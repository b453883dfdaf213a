import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import {
  prefixErrors,
  requireName,
  wouldOverwrite,
  writeAtomically,
} from '../shared/node/files.ts';
import { say } from '../shared/node/output.ts';
import { siteFile, siteFiles } from '../shared/node/site.ts';
import { BESIDE_SITE } from './site.ts';

export const HELP = `Usage: parlour export DIR [--no-answers] [--force]

Writes the static site into DIR. It plays by double-click, and from any static host.
--no-answers leaves out the model answers, and the menu's links to them.
Other files in DIR stay. --force replaces files of the same names that differ.`;

const OPTIONS = { force: { type: 'boolean' }, 'no-answers': { type: 'boolean' } } as const;

type Site = Map<string, Buffer>;

export function run(args: string[]): void {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  if (positionals.length !== 1) throw new Error('Name one folder: parlour export DIR');
  const folder = requireName(positionals[0], 'the folder');
  const whole = siteFiles();
  const editions = [whole, withoutAnswers(whole)];
  const site = editions[values['no-answers'] ? 1 : 0];

  prefixErrors(`Cannot write to ${folder}`, () => {
    // A file of either edition is ours to replace, or to take away.
    const isForeign = (name: string): boolean =>
      editions.every(
        (files) => !files.has(name) || wouldOverwrite(join(folder, name), files.get(name)!),
      );
    const clash = !values.force && [...site.keys()].find(isForeign);
    if (clash) {
      throw new Error(`${join(folder, clash)} exists and differs. Add --force to replace it.`);
    }
    for (const [name, bytes] of site) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeAtomically(join(folder, name), bytes);
    }
    for (const name of whole.keys()) {
      const path = join(folder, name);
      if (site.has(name) || !existsSync(path)) continue;
      if (isForeign(name)) say(`${path} is still there. Delete it if it is an answer.`);
      else rmSync(path);
    }
  });
  say(`Wrote the site. Open ${join(folder, 'index.html')}`);
}

function withoutAnswers(whole: Site): Site {
  const site = new Map([...whole].filter(([name]) => !name.endsWith('.zip')));
  for (const name of ['index.html', 'service-worker.js']) {
    site.set(name, siteFile(`${BESIDE_SITE}/no-answers/${name}`));
  }
  return site;
}
