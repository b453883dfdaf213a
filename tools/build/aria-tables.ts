// A vite plugin. Testing Library learns what each element's role is from aria-query, which works its
// tables out whenever it is loaded. The checker loads it anew for every test, and that took half of the
// runner's start. So the build works the tables out once, and bundles the result in its place.

import { createRequire } from 'node:module';
import type { Plugin } from 'vite';

/** All that Testing Library and jest-dom import. The build fails if they come to want another. */
const TABLES = ['roles', 'elementRoles', 'roleElements'];

const READER = `function table(json) {
  let rows;
  const entries = () => (rows ??= JSON.parse(json));
  const keys = () => entries().map(([key]) => key);
  return { entries, keys, get: (wanted) => entries().find(([key]) => key === wanted)?.[1] };
}`;

export const ariaTables: Plugin = {
  name: 'aria-tables',
  enforce: 'pre',
  load(id) {
    if (!id.endsWith('/aria-query/lib/index.js')) return null;
    const library = createRequire(id)(id);
    const tables = TABLES.map((name) => {
      const json = JSON.stringify(library[name].entries());
      return `export const ${name} = table(${JSON.stringify(json)});`;
    });
    return [READER, ...tables].join('\n');
  },
};
