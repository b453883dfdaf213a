// Browsers refuse module scripts from file://, so each page gets one classic script in build/.
// Such a build takes one entry, so each is an environment of its own. So are the Node entries.

import { defineConfig, type EnvironmentOptions, type Plugin } from 'vite';
import { GAMES, writeSite } from './src/handin/site.ts';

const NODE_ENTRIES = {
  chip: 'src/library/chip.ts',
  dots: 'src/library/dots.ts',
  chess: 'src/library/chess.ts',
  parlour: 'src/terminal/parlour.ts',
  'uci-worker': 'src/terminal/uci-worker.ts',
  programs: 'src/handin/check/programs.ts',
};

// V8 compiles a `const` into the code that uses it, and must look a `var` up every time.
const KEEP_CONST = { topLevelVar: false };

const page = (game: string): EnvironmentOptions => ({
  consumer: 'client',
  build: {
    outDir: 'build',
    lib: { entry: `src/${game}.ts`, formats: ['iife'], name: game, fileName: () => `${game}.js` },
    // The turkey's script goes into its hand-in, where a marker reads it.
    minify: game !== 'turkey',
    rolldownOptions: {
      output: { strict: true, ...KEEP_CONST },
      experimental: { attachDebugInfo: 'none' },
    },
  },
});

const node = (name: string, entry: string): EnvironmentOptions => ({
  consumer: 'server',
  build: {
    outDir: 'build/node',
    rolldownOptions: {
      input: { [name]: entry },
      output: { chunkFileNames: 'parlour-[name].js', ...KEEP_CONST },
    },
  },
});

const environments = Object.fromEntries([
  ...GAMES.map((game) => [`page_${game}`, page(game)]),
  ...Object.entries(NODE_ENTRIES).map(([name, entry], i) => [`node_${i}`, node(name, entry)]),
]);

/** The dev server runs the TypeScript itself, for live reload. */
const liveScripts: Plugin = {
  name: 'live-scripts',
  transformIndexHtml: {
    order: 'pre',
    handler: (html) =>
      html.replace(/defer src="\.\.\/build\/(\w+)\.js"/, 'type="module" src="/src/$1.ts"'),
  },
};

export default defineConfig(({ command }) => ({
  plugins: [liveScripts],
  publicDir: false,
  environments: command === 'build' ? environments : {},
  build: { emptyOutDir: false },
  worker: { rolldownOptions: { output: KEEP_CONST } },
  builder: {
    async buildApp(builder) {
      for (const name of Object.keys(environments)) await builder.build(builder.environments[name]);
      writeSite();
    },
  },
}));
