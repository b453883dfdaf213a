// A script that holds libraries gets their licences beside it, as build/NAME-licences.txt.

import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { bundledImports } from './bundled.ts';

/** The plug-ins for a page that bundles libraries. */
export function libraries(): Plugin[] {
  const inner = new Map<string, string[]>();
  const licences: Plugin = {
    name: 'licences',
    generateBundle(_, bundle) {
      for (const chunk of Object.values(bundle).filter((file) => file.type === 'chunk')) {
        const source = licencesOf(chunk.moduleIds.flatMap((id) => inner.get(id) ?? id));
        const fileName = chunk.fileName.replace(/\.js$/, '-licences.txt');
        if (source) this.emitFile({ type: 'asset', fileName, source });
      }
    },
  };
  return [bundledImports(inner), licences];
}

function licencesOf(modules: string[]): string {
  const folders = modules.flatMap((id) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(id) ?? []);
  return [...new Set(folders)]
    .toSorted()
    .map(licenceOf)
    .join(`\n${'='.repeat(80)}\n\n`);
}

function licenceOf(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8').trim();
  const { name, version, license, main } = JSON.parse(read('package.json'));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  // Without such a file, the licence is the comment at the head of the code.
  const text = files.map(read).join('\n\n') || /^(\/\/.*\n)+/.exec(read(main))?.[0];
  if (!text) throw new Error(`${name} has no licence to ship, so it cannot be bundled.`);
  return `${name} ${version} (${license})\n\n${text}\n`;
}
