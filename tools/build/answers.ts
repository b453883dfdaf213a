// The script of a model answer: a game's main.ts and the files that it imports, without their types.
// A page that is opened by double-click cannot load modules, so they become one plain script.

import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { format } from 'oxfmt';
import { transform } from 'sucrase';
import { parseAst } from 'vite';

export async function answerScript(game: string): Promise<string> {
  const parts = [...withImports(`src/${game}/main.ts`)].map((path) => {
    const title = `// ${`--- ${path.replace(/^src\/|\.ts$/g, '')} `.padEnd(77, '-')}`;
    return `${title}\n\n${asScript(readFileSync(path, 'utf8'))}`;
  });
  const script = ["'use strict';", ...parts].join('\n\n');
  const { code, errors } = await format('a.js', script, { singleQuote: true, printWidth: 100 });
  if (errors.length > 0) {
    throw new Error(`The answer to ${game} does not parse: ${errors[0].message}`);
  }
  // This throws if two of the files declare the same name.
  new Function(code);
  return code;
}

/** Each file comes after the files that it imports. */
function withImports(path: string, found = new Set<string>()): Set<string> {
  for (const statement of parseAst(readFileSync(path, 'utf8'), { lang: 'ts' }).body) {
    if (statement.type !== 'ImportDeclaration' || statement.importKind === 'type') continue;
    withImports(posix.join(posix.dirname(path), statement.source.value), found);
  }
  return found.add(path);
}

/** Sucrase only cuts the types out, so the comments and the blank lines stay. */
function asScript(source: string): string {
  let code = source;
  for (const statement of parseAst(source, { lang: 'ts' }).body.toReversed()) {
    const node = ('declaration' in statement && statement.declaration) || statement;
    const before = code.slice(0, statement.start);
    if (node.type === 'ImportDeclaration') {
      code = before + code.slice(statement.end);
    } else if (node.type.startsWith('TS') || ('declare' in node && node.declare)) {
      // The comment just above a type goes with it.
      code = before.replace(/(^(\/\/|\/\*| \*).*\n)+$(?![^])/m, '') + code.slice(statement.end + 1);
    } else code = before + code.slice(node.start);
  }
  return transform(code, { transforms: ['typescript'], disableESTransforms: true }).code;
}
