// Bundles the tool that run.js names as the mode. So the benchmarks time a bundle, as users run one.

import { defineConfig } from 'vite';
import { CHECKS, KEEP_CONST } from './build/bundles.ts';
import { bundledImports } from './build/bundled.ts';
import { bytes } from './build/bytes.ts';

export default defineConfig(({ mode: tool }) => ({
  plugins: [bytes, bundledImports()],
  logLevel: 'warn',
  publicDir: false,
  build: {
    ssr: `tools/${tool}/main.ts`,
    outDir: `build/tools/${tool}`,
    rolldownOptions: { output: KEEP_CONST, checks: CHECKS },
  },
}));
