import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { bundledImports } from './tools/build/bundled.ts';
import { bytes } from './tools/build/bytes.ts';
import { FIND } from './tools/programs.ts';
import { bundleTests } from './tools/test/bundle.ts';
import { PROJECTS } from './tools/test/projects.ts';
import { SlowestFirst } from './tools/test/slowest-first.ts';

/** Chromium without its windows starts a page in a third of the time. It is used where there is one. */
const CHROME_PATH = process.env.CHROME_PATH || FIND['chromium-headless-shell']();

const filesOf = (name: string): string => `test/${PROJECTS[name].files}.test.ts`;
const names = Object.keys(PROJECTS);

export default defineConfig({
  test: {
    globalSetup: 'tools/test/fresh-build.ts',
    // Much of the time is spent waiting for other programs.
    maxWorkers: availableParallelism() + 1,
    sequence: { sequencer: SlowestFirst },
    projects: names.map((name) => ({
      plugins: name === 'games' ? [bundleTests] : [bytes, bundledImports()],
      test: {
        name,
        include: [filesOf(name)],
        // So the files of one worker share one Chromium, and load Playwright only once.
        isolate: !PROJECTS[name].needs.includes('chromium'),
        exclude: name === 'node' ? names.filter((other) => other !== name).map(filesOf) : [],
        // No test may depend on what the shell that starts it says about colour.
        env: { PROJECT: name, NO_COLOR: '', FORCE_COLOR: '0', ...(CHROME_PATH && { CHROME_PATH }) },
        unstubEnvs: true,
        testTimeout: 120_000,
        hookTimeout: 240_000,
        expect: { requireAssertions: true, poll: { timeout: 20_000 } },
      },
    })),
  },
});
