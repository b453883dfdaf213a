import { readFileSync, readdirSync } from 'node:fs';
import { posix, sep } from 'node:path';
import { describe, expect, it } from 'vitest';

const GAMES = ['turkey', 'chip', 'dots', 'chess'];
/** What each folder of src/ may import besides itself. */
const MAY_IMPORT = {
  rules: [],
  shared: ['rules'],
  ...Object.fromEntries([...GAMES, 'checker'].map((name) => [name, ['rules', 'shared']])),
  library: ['rules', 'dots', 'chess'],
  cli: ['rules', 'shared', 'chip', 'chess', 'checker'],
};
/** The code that runs in Node, and never in a page. */
const FOR_NODE = /^src\/cli\/|\/(node|command|terminal|uci)[/.]/;

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file.replaceAll(sep, '/')}`);
const sources = filesIn('src').filter((file) => file.endsWith('.ts'));
const folderOf = (file) => /^src\/(\w+)\//.exec(file)?.[1];

/** Each import, as the file that has it, what it names, and whether it takes only types. */
const imports = sources.flatMap((file) =>
  Array.from(
    readFileSync(file, 'utf8').matchAll(
      /(?:(^import type [^;]*)?\bfrom |^import |\bimport\()'([^'?\s]+)/gm,
    ),
    ([, type, name]) => [
      file,
      name.startsWith('.') ? posix.join(posix.dirname(file), name) : name,
      !!type,
    ],
  ),
);
const isOurs = (name) => /^(src|tools|test)\//.test(name);

describe('the imports', () => {
  it('lead from a game or the checker only to rules/ and shared/', () => {
    const allowed = ([from, to]) =>
      [folderOf(from), ...MAY_IMPORT[folderOf(from)]].includes(folderOf(to));
    expect(new Set(sources.map(folderOf))).toEqual(new Set(Object.keys(MAY_IMPORT)));
    expect(imports).toContainEqual(['src/turkey/main.ts', 'src/rules/turkey.ts', false]);
    expect(imports.filter(([, to]) => isOurs(to)).filter((one) => !allowed(one))).toEqual([]);
  });

  it('keep each game’s rules out of shared/', () => {
    const fromShared = imports.filter(([from]) => folderOf(from) === 'shared');
    const ofGame = ([, to]) => GAMES.some((game) => to.startsWith(`src/rules/${game}`));
    expect(fromShared.filter(ofGame)).toEqual([]);
  });

  it('leave the turkey out of the checker’s core', () => {
    const isHost = (file) => /^src\/checker\/(turkey\/|command\/|page\/|built-in)/.test(file);
    const codeOf = (file) => readFileSync(file, 'utf8').replace(/^\s*(\/[/*]|\*).*/gm, '');
    const core = sources.filter((file) => folderOf(file) === 'checker' && !isHost(file));
    expect(core).toContain('src/checker/play.ts');
    expect(core.filter((file) => /turkey|built-in\.ts/i.test(codeOf(file)))).toEqual([]);
  });

  it('never lead round in a ring in the checker', () => {
    const reachedFrom = (start) => {
      const reached = new Set(imports.filter(([from]) => from === start).map(([, to]) => to));
      for (const file of reached) {
        for (const [from, to] of imports) if (from === file) reached.add(to);
      }
      return reached;
    };
    const files = sources.filter((file) => folderOf(file) === 'checker');
    expect(files.filter((file) => reachedFrom(file).has(file))).toEqual([]);
  });

  it('bring Node only into the commands', () => {
    const needsNode = imports.filter(([, to]) => to.startsWith('node:') || FOR_NODE.test(to));
    expect(needsNode).toContainEqual(['src/cli/serve.ts', 'node:http', false]);
    expect(needsNode.filter(([from]) => !FOR_NODE.test(from))).toEqual([]);
  });

  it('never lead from an assignment to its extras', () => {
    const ofAssignments = imports.filter(([from]) => /^src\/(rules\/.*|\w+\/main\.ts)$/.test(from));
    expect(ofAssignments.filter(([, to]) => to.includes('/extras/'))).toEqual([]);
  });

  it.each(GAMES)('bring no package into the page of %s', (game) => {
    const reached = new Set([`src/${game}/main.ts`, `src/${game}/extras/main.ts`]);
    for (const file of reached) {
      for (const [from, to, isType] of imports) if (from === file && !isType) reached.add(to);
    }
    expect(reached).toContain('src/rules/words.ts');
    expect([...reached].filter((name) => !isOurs(name))).toEqual([]);
  });
});

it('has JavaScript only in the examples and starters, and where it must run before the install', () => {
  const files = ['src', 'tools', 'test', 'assets', '.ci'].flatMap(filesIn);
  const ours = files.filter((file) => !/\/(examples|starters)\//.test(file));
  expect(ours.filter((file) => /\.[cm]?js$/.test(file))).toEqual([
    'src/cli/launch.js',
    'tools/run.js',
  ]);
  expect(filesIn('.ci')).toEqual(['.ci/run']);
});
