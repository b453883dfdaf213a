// Vitest reaches each name that one module takes from another through a getter, which makes a search
// some twenty times slower. So a test of the games is bundled with the sources that it imports, as
// the build bundles them for users.

import { dirname, resolve } from 'node:path';
import { build, type Plugin, type Rolldown } from 'vite';
import { CHECKS, KEEP_CONST } from '../build/bundles.ts';
import { bytes } from '../build/bytes.ts';

export const bundleTests: Plugin = {
  name: 'bundle-tests',
  enforce: 'pre',
  async load(id) {
    if (!id.endsWith('.test.ts')) return null;
    const { output } = (await build({
      configFile: false,
      logLevel: 'warn',
      plugins: [bytes],
      build: {
        ssr: id,
        write: false,
        sourcemap: 'hidden',
        rolldownOptions: {
          output: { codeSplitting: false, sourcemapPathTransform: absolute, ...KEEP_CONST },
          checks: CHECKS,
        },
      },
    })) as Rolldown.RolldownOutput;
    const [{ code, map, moduleIds }] = output;
    for (const file of moduleIds.filter((one) => one.endsWith('.ts'))) this.addWatchFile(file);
    return { code, map };
  },
};

function absolute(source: string, map: string): string {
  return resolve(dirname(map), source);
}
