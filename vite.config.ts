import { defineConfig, type Plugin } from 'vite';
import { BUNDLES, CHECKS, KEEP_CONST, SCRIPTS } from './tools/build/bundles.ts';
import { bytes } from './tools/build/bytes.ts';
import { libraries } from './tools/build/licences.ts';

/** The dev server runs the TypeScript itself, for live reload. */
const liveScripts: Plugin = {
  name: 'live-scripts',
  transformIndexHtml: {
    order: 'pre',
    handler: (html) =>
      html.replace(
        /defer src="\.\.\/build\/(\w+)\.js"/,
        (_, name: string) => `type="module" src="/${SCRIPTS[name]}"`,
      ),
  },
};

export default defineConfig(({ command }) => ({
  plugins: [liveScripts, bytes, libraries()],
  publicDir: false,
  environments: command === 'build' ? BUNDLES : {},
  build: { emptyOutDir: false, rolldownOptions: { checks: CHECKS } },
  worker: { plugins: () => [bytes], rolldownOptions: { output: KEEP_CONST, checks: CHECKS } },
  builder: {
    async buildApp(builder) {
      for (const name of Object.keys(BUNDLES)) await builder.build(builder.environments[name]);
    },
  },
}));
