// Turns TypeScript modules into JavaScript that shares one scope, and still reads as it was written.
// Vite prints code anew, without its comments and blank lines. Sucrase and Rollup only cut from it.

import { relative, sep } from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { rollup, type Plugin } from 'rollup';
import { transform } from 'sucrase';
import { parseAst } from 'vite';

export interface Module {
  /** From the project's folder. */
  path: string;
  code: string;
  imports: string[];
}

const ENTRY = '\0entry';
/** Rollup would drop it together with the first import. */
const HEAD_COMMENT = /^(\/\/.*\n)+(?=\n|import )/;
const pathOf = (id: string): string => relative('.', id).replaceAll(sep, '/');

/**
 * The entries and all that they import, each after its imports. `special` gives the code for an
 * import with a query, such as `./file?bytes`.
 */
export async function link(
  entries: string[],
  special: (path: string, query: string) => Promise<string>,
): Promise<Module[]> {
  const heads = new Map<string, string>();
  const imports = new Map<string, string[]>();
  const sources: Plugin = {
    name: 'sources',
    resolveId: (id) => (id === ENTRY ? id : null),
    load(id) {
      if (id === ENTRY) return entries.map((entry) => `import './${entry}';`).join('');
      const [path, query] = id.split('?');
      return query ? special(pathOf(path), query) : null;
    },
    transform(source, id) {
      if (id.endsWith('.json')) return `export default ${source};`;
      if (!id.endsWith('.ts')) return null;
      heads.set(id, HEAD_COMMENT.exec(source)?.[0] ?? '');
      const code = withTypesAsComments(source.replace(HEAD_COMMENT, ''));
      return transform(code, { transforms: ['typescript'], disableESTransforms: true }).code;
    },
    moduleParsed: ({ id, importedIds }) => void imports.set(id, importedIds.map(pathOf)),
  };
  const bundle = await rollup({
    input: ENTRY,
    plugins: [sources, nodeResolve({ browser: true })],
    // Shaking would also cut a branch that today's rules never take, and a student's might.
    treeshake: false,
    onwarn: (warning, warn) => warning.code === 'CIRCULAR_DEPENDENCY' || warn(warning),
  });
  const [{ modules }] = (await bundle.generate({ generatedCode: 'es2015' })).output;
  return withoutUnusedFunctions(
    Object.entries(modules)
      .filter(([id]) => id !== ENTRY)
      .map(([id, { code }]) => ({
        path: pathOf(id),
        code: `${heads.get(id) ?? ''}\n${code ?? ''}`,
        imports: imports.get(id)!,
      })),
  );
}

/** A type tells a reader what an object holds, and its comments would go with it. */
function withTypesAsComments(source: string): string {
  return parseAst(source, { lang: 'ts' }).body.reduceRight((text, statement) => {
    const { start, end } = statement;
    const node = ('declaration' in statement && statement.declaration) || statement;
    if (!node.type.startsWith('TS') && !('declare' in node && node.declare)) return text;
    const comment = source.slice(node.start, end).replace(/^/gm, '// ');
    return text.slice(0, start) + comment + text.slice(end);
  }, source);
}

/** The shared modules hold helpers for other games too. */
function withoutUnusedFunctions(modules: Module[]): Module[] {
  const uses = new Map<string, number>();
  for (const word of modules.flatMap(({ code }) => code.match(/[\w$]+/g) ?? [])) {
    uses.set(word, (uses.get(word) ?? 0) + 1);
  }
  const cut = modules.map((module) => ({
    ...module,
    code: parseAst(module.code).body.reduceRight((text, node) => {
      if (node.type !== 'FunctionDeclaration' || uses.get(node.id!.name)! > 1) return text;
      const before = text.slice(0, node.start);
      const start = before.endsWith('*/\n') ? before.lastIndexOf('/*') : node.start;
      return text.slice(0, start) + text.slice(node.end);
    }, module.code),
  }));
  return cut.some(({ code }, i) => code !== modules[i].code) ? withoutUnusedFunctions(cut) : cut;
}
