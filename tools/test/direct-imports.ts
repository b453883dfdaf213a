// vitest reaches each imported name through a getter, which makes a search some twenty times slower.
// The rules and engines have no cycle of imports and no export that changes, so under test they can
// take each name once, into a constant.

import type { Plugin } from 'vite';

const HOT = /\/src\/(rules|chess\/engine|dots\/computer)\/.*\.ts$/;
const NAMED_IMPORT = /^import (\{[^}]*\}) from (".+");/gm;

export const directImports: Plugin = {
  name: 'direct-imports',
  // By now the types are gone. Each line stays where it is, so the source map still holds.
  enforce: 'post',
  transform(code, id) {
    if (!HOT.test(id)) return null;
    const direct = code.replace(
      NAMED_IMPORT,
      (_, names: string, path: string, at: number) =>
        `import * as module${at} from ${path}; const ${names.replaceAll(' as ', ': ')} = module${at};`,
    );
    return { code: direct, map: null };
  },
};
