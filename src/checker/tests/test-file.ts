// Reads a teacher's test file, and turns it into a function that a page can evaluate. The file may be
// written for Vitest or for Jest, in JavaScript or TypeScript.

import { parse, type AnyNode, type ImportDeclaration, type Program } from 'acorn';
import { full } from 'acorn-walk';
import { transform } from 'sucrase';
import { messageOf, quoted } from '../../rules/words.ts';
import { nameIn } from '../documents/script.ts';
import { AssignmentFault } from '../judge.ts';
import { identifierOf } from '../rules/handlers.ts';
import { GLOBALS, type TestFile, type Use } from './protocol.ts';

const LIBRARIES = [
  'vitest',
  'vitest/browser',
  '@jest/globals',
  '@testing-library/dom',
  '@testing-library/user-event',
  'parlour-games/test',
];
/** jest-dom's matchers are always on, so importing it does no harm. */
const JEST_DOM = /^@testing-library\/jest-dom(\/|$)/;
/** Used inside a test and never imported, one of these would fail every student. */
const EASY_TO_FORGET = /^(expect|vi|userEvent|fireEvent|waitFor|within|screen(?=\.\w+By))\./;

type Refuse = (node: AnyNode, words: string) => never;

const lineOf = (node: AnyNode): number => node.loc!.start.line;
const isStudents = (address: string): boolean => /^\.\.?\//.test(address);

export function faultIn(name: string, line: number | undefined, words: string): AssignmentFault {
  return new AssignmentFault(`${name}${line ? `, line ${line}` : ''}: ${words}`);
}

export function readTestFile(name: string, written: string): TestFile {
  const refuse: Refuse = (node, words) => {
    throw faultIn(name, lineOf(node), words);
  };
  const { program, code } = compiled(name, written.replace(/^#!/, '//'));
  const declarations = program.body.filter((node) => node.type === 'ImportDeclaration');
  const imports = new Map(declarations.flatMap(importsIn));
  // A file that imports `test` takes nothing for granted, so a student may have a `describe` too.
  const globals = imports.has('test') || imports.has('it') ? [] : GLOBALS;
  const known = new Map([
    ...globals.map((one): [string, Use] => [one, { path: ['@jest/globals', one] }]),
    ...imports,
  ]);
  const strictness = declarations.length > 0 ? "'use strict';" : '';
  return {
    name,
    code: `(async function (require, module, exports, global) { ${strictness} const { ${globals} } = arguments[4]; { ${code}\n}})`,
    studentFiles: studentFilesIn(program, refuse),
    uses: [...imports.values(), ...membersUsed(program, known, refuse)].filter(
      ({ path }) => !isStudents(path[0]),
    ),
    ownNames: [...known.keys(), ...program.body.flatMap(functionsIn)],
  };
}

/** Sucrase keeps each line where it was. It turns each import into a call of `require`. */
function compiled(name: string, written: string): { program: Program; code: string } {
  try {
    const options = { disableESTransforms: true, keepUnusedImports: !name.endsWith('ts') };
    const { code: text } = name.endsWith('ts')
      ? transform(written, { transforms: ['typescript'], ...options })
      : { code: written };
    const program = parse(text, { ecmaVersion: 'latest', sourceType: 'module', locations: true });
    return { program, code: transform(text, { transforms: ['imports'], ...options }).code };
  } catch (error) {
    const line = (error as { loc?: { line: number } }).loc?.line;
    const cause = messageOf(error).replace(/ \(\d+:\d+\)$/, '');
    throw faultIn(name, line, `It does not parse: ${cause}.`);
  }
}

function importsIn({ source, specifiers }: ImportDeclaration): [local: string, Use][] {
  return specifiers.map((specifier) => {
    const path = [String(source.value)];
    if (specifier.type === 'ImportDefaultSpecifier') path.push('default');
    if (specifier.type === 'ImportSpecifier') path.push(identifierOf(specifier.imported));
    return [specifier.local.name, { path, line: lineOf(specifier) }];
  });
}

function functionsIn(node: AnyNode): string[] {
  if (node.type === 'FunctionDeclaration') return [identifierOf(node.id)];
  const declarations = node.type === 'VariableDeclaration' ? node.declarations : [];
  return declarations
    .filter(({ init }) => init && 'params' in init)
    .map(({ id }) => identifierOf(id));
}

function studentFilesIn(program: Program, refuse: Refuse): TestFile['studentFiles'] {
  const files: TestFile['studentFiles'] = {};
  full(program, (node) => {
    const isRequire = node.type === 'CallExpression' && identifierOf(node.callee) === 'require';
    const source = isRequire ? node.arguments[0] : 'source' in node && node.source;
    if (!source) return;
    const address = nameIn(source);
    if (isStudents(address)) files[address] = isRequire ? 'require' : 'import';
    else if (!LIBRARIES.includes(address) && !JEST_DOM.test(address)) {
      const offer = `There are ${LIBRARIES.join(', ')}, and the student's files, such as "./game.js".`;
      refuse(
        node,
        `${address ? quoted(address) : 'A name that is not in quotes'} cannot be imported. ${offer}`,
      );
    }
  });
  return files;
}

/** Such as `vi.spyOn`, and each matcher. A name that the file also declares may mean anything. */
function membersUsed(program: Program, known: Map<string, Use>, refuse: Refuse): Use[] {
  const declared = new Set<string>();
  const reads: { node: AnyNode; owner: AnyNode; member: string }[] = [];
  full(program, (node, _, role) => {
    if (role === 'VariablePattern') declared.add(identifierOf(node));
    if (node.type === 'CallExpression') reads.push({ node, owner: node.callee, member: '' });
    if (node.type === 'MemberExpression') {
      reads.push({ node: node.property, owner: node.object, member: nameIn(node) });
    }
  });
  return reads.flatMap(({ node, owner, member }) => {
    const name = identifierOf(owner);
    if (declared.has(name)) return [];
    if (!known.has(name) && EASY_TO_FORGET.test(`${name}.${member}`)) {
      refuse(node, `${quoted(name)} is used, but never imported.`);
    }
    const path = isAssertion(owner) ? ['matchers'] : known.get(name)?.path;
    return path && member ? { path: [...path, member], line: lineOf(node) } : [];
  });
}

/** Whether this is `expect(…)`, perhaps with words after it such as `.not`. */
function isAssertion(node: AnyNode): boolean {
  if (node.type === 'MemberExpression') return isAssertion(node.object);
  return node.type === 'CallExpression' && identifierOf(node.callee) === 'expect';
}
