import { build } from 'vite';

export async function bundleInternals() {
  await build({
    configFile: false,
    logLevel: 'warn',
    build: {
      ssr: 'test/bench/internals.ts',
      outDir: 'build/bench',
      rolldownOptions: { output: { topLevelVar: false } },
    },
  });
}
