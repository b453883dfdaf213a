// What vite builds. Browsers refuse module scripts from file://, so each page gets one classic
// script in build/. Such a build takes one entry, so each bundle is an environment of its own.

import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, sep } from 'node:path';
import type { EnvironmentOptions } from 'vite';
import manifest from '../../package.json' with { type: 'json' };

// V8 compiles a `const` into the code that uses it, and must look a `var` up every time.
export const KEEP_CONST = { topLevelVar: false };
/** The build is to warn of faults in the code, and not of a busy machine. */
export const CHECKS = { bundlerTimings: false };

const modulesIn = (folder: string): string[] =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.ts'))
    .map((name) => `${folder}/${name}`);

const MAINS = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((path) => basename(path) === 'main.ts')
  .map((path) => `src/${path.replaceAll(sep, '/')}`)
  .filter((main) => !existsSync(`${dirname(main)}/extras`));
const pageOf = (main: string): string =>
  main.includes('/checker/') ? 'check' : basename(dirname(main.replace('/extras/', '/')));

/** The module that each script in build/ is made from. A page's is the main.ts of its folder, or of its extras. */
export const SCRIPTS: Record<string, string> = Object.fromEntries([
  ...MAINS.map((main) => [pageOf(main), main]),
  ['check-class', 'src/checker/class-page/script.ts'],
  ['check-tests', 'src/checker/tests/runner/script.ts'],
  ...modulesIn('src/chess/on-demand').map((entry) => [`chess-${basename(entry, '.ts')}`, entry]),
  ['service-worker', 'src/shared/offline/service-worker.ts'],
]);
const ENGINE = 'src/library/chess-engine.ts';
const NODE_BUNDLES = {
  library: modulesIn('src/library').filter((entry) => entry !== ENGINE),
  engine: [ENGINE],
  parlour: ['src/cli/parlour.ts'],
  uci: ['src/chess/uci/uci-worker.ts'],
};

function script([name, entry]: [string, string]): EnvironmentOptions {
  return {
    consumer: 'client',
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      outDir: 'build',
      lib: { entry, formats: ['iife'], name: 'page', fileName: () => `${name}.js` },
      minify: true,
      rolldownOptions: {
        output: { strict: true, ...KEEP_CONST },
      },
    },
  };
}

/**
 * V8 is slower to call a function that one chunk exports to another. So the library's engine has its
 * own copy of the move generator, and takes only the class of games from the library's chess.js.
 */
const isGameClass = (id: string): boolean => id.endsWith('/chess/game.ts');

function nodeBundle([name, input]: [string, string[]]): EnvironmentOptions {
  return {
    consumer: 'server',
    // The checking page's validator needs packages that an install does not fetch, so they are bundled.
    resolve: {
      external: Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies }),
      noExternal: true,
      mainFields: ['browser', 'module', 'main'],
    },
    build: {
      outDir: 'build/node',
      rolldownOptions: {
        input,
        external: name === 'engine' ? isGameClass : [],
        makeAbsoluteExternalsRelative: false,
        output: {
          chunkFileNames: `${name}-[name].js`,
          paths: (id) => (isGameClass(id) ? './chess.js' : id),
          ...KEEP_CONST,
        },
      },
    },
  };
}

export const BUNDLES: Record<string, EnvironmentOptions> = Object.fromEntries(
  [...Object.entries(SCRIPTS).map(script), ...Object.entries(NODE_BUNDLES).map(nodeBundle)].map(
    (one, i) => [`bundle_${i}`, one],
  ),
);
