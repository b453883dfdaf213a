// `import text from './file.ts?bundled'` gives a module and all that it imports as the text of one
// classic script. From file:// that is the only way to hand code to a worker or a sandboxed frame.

import { build, type Plugin, type Rolldown } from 'vite';
import { ariaTables } from './aria-tables.ts';

const SUFFIX = '?bundled';

/** `modules` gathers, for each such import, the files that went into it. */
export function bundledImports(modules = new Map<string, string[]>()): Plugin {
  return {
    name: 'bundled-imports',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith(SUFFIX)) return null;
      const [{ output }] = (await build({
        configFile: false,
        logLevel: 'warn',
        publicDir: false,
        plugins: [ariaTables],
        // Libraries read these, and a classic script in a browser has none of them.
        define: {
          'process.env.NODE_ENV': '"production"',
          'process.env.LANG': '""',
          'import.meta.url': '""',
        },
        build: {
          write: false,
          lib: { entry: id.slice(0, -SUFFIX.length), formats: ['iife'], name: 'bundled' },
          // Fake timers ask for this only in Node.
          rolldownOptions: { external: ['util'], output: { strict: true } },
        },
      })) as Rolldown.RolldownOutput[];
      const [{ code, moduleIds }] = output;
      modules.set(id, moduleIds);
      for (const file of moduleIds.filter((one) => one.includes('/src/'))) this.addWatchFile(file);
      return { code: `export default ${JSON.stringify(code)};`, moduleType: 'js' };
    },
  };
}
