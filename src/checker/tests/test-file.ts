// Reads a teacher's test file, and turns the module into a function that a page can evaluate.

import { parse, type AnyNode, type ImportDeclaration, type Program } from 'acorn';
import { full } from 'acorn-walk';
import { messageOf, quoted } from '../../rules/words.ts';
import { nameIn } from '../documents/script.ts';
import { AssignmentFault } from '../judge.ts';

const VITEST = ['describe', 'test', 'it', 'beforeEach', 'afterEach', 'expect', 'vi'];
const MODULES = ['vitest', '@testing-library/dom', '@testing-library/user-event'];
/** jest-dom's matchers are always on, so importing it does no harm. */
const JEST_DOM = /^@testing-library\/jest-dom(\/vitest)?$/;
/** Used inside a test and never imported, one of these would fail every student. */
const EASY_TO_FORGET = /^(expect|vi|userEvent|fireEvent|waitFor|screen(?=\.\w+By))\./;

/** Something that the file takes from a module, such as ["vitest", "vi", "spyOn"]. */
interface Use {
  path: string[];
  line: number;
}

export interface TestFile {
  name: string;
  /** An async function of the modules, with each line where it was. */
  code: string;
  /** For the runner to look up, which alone knows all that the libraries offer. */
  uses: Use[];
}

type Refuse = (node: AnyNode, words: string) => never;

const lineOf = (node: AnyNode): number => node.loc!.start.line;
const identifierOf = (node: AnyNode): string => (node.type === 'Identifier' ? node.name : '');

export function faultIn(name: string, line: number | undefined, words: string): AssignmentFault {
  return new AssignmentFault(`${name}${line ? `, line ${line}` : ''}: ${words}`);
}

export function readTestFile(name: string, text: string): TestFile {
  const refuse: Refuse = (node, words) => {
    throw faultIn(name, lineOf(node), words);
  };
  const program = parsed(name, text);
  const exported = program.body.find(({ type }) => type.startsWith('Export'));
  if (exported) refuse(exported, 'A test file exports nothing.');
  const declarations = program.body.filter((node) => node.type === 'ImportDeclaration');
  const imports = new Map(declarations.flatMap((node) => importsIn(node, refuse)));

  let body = text.replace(/^#!/, '//');
  for (const { start, end } of declarations) {
    body = body.slice(0, start) + text.slice(start, end).replace(/./g, ';') + body.slice(end);
  }
  const bindings = Array.from(imports, ([local, { path }]) => {
    const keys = path.map((key) => `[${JSON.stringify(key)}]`);
    return `const ${local} = arguments[0]${keys.join('')};`;
  });
  return {
    name,
    code: `(async function () { 'use strict'; ${bindings.join('')} { ${body}\n}})`,
    uses: [...imports.values(), ...membersUsed(program, imports, refuse)],
  };
}

function parsed(name: string, text: string): Program {
  try {
    return parse(text, { ecmaVersion: 'latest', sourceType: 'module', locations: true });
  } catch (error) {
    const line = (error as { loc?: { line: number } }).loc?.line;
    const cause = messageOf(error).replace(/ \(\d+:\d+\)$/, '');
    throw faultIn(name, line, `It does not parse: ${cause}.`);
  }
}

function importsIn(node: ImportDeclaration, refuse: Refuse): [local: string, Use][] {
  const module = String(node.source.value);
  if (!MODULES.includes(module) && !JEST_DOM.test(module)) {
    const offer = `There are ${MODULES.join(', ')}, and the student's own names need no import.`;
    refuse(node, `${quoted(module)} cannot be imported. ${offer}`);
  }
  return node.specifiers.map((specifier) => {
    const path = [module];
    if (specifier.type === 'ImportDefaultSpecifier') path.push('default');
    if (specifier.type === 'ImportSpecifier') path.push(identifierOf(specifier.imported));
    if (module === 'vitest' && path[1] && !VITEST.includes(path[1])) {
      refuse(specifier, `Of vitest there are ${VITEST.join(', ')}, but not ${quoted(path[1])}.`);
    }
    return [specifier.local.name, { path, line: lineOf(specifier) }];
  });
}

/** Such as `vi.spyOn`, and each matcher. A name that the file also declares may mean anything. */
function membersUsed(program: Program, imports: Map<string, Use>, refuse: Refuse): Use[] {
  const declared = new Set<string>();
  const reads: { node: AnyNode; owner: AnyNode; member: string }[] = [];
  full(program, (node, _, role) => {
    if (role === 'VariablePattern') declared.add(identifierOf(node));
    if (node.type === 'ImportExpression') refuse(node, 'Put each import at the top of the file.');
    if (node.type === 'CallExpression') reads.push({ node, owner: node.callee, member: '' });
    if (node.type === 'MemberExpression') {
      reads.push({ node: node.property, owner: node.object, member: nameIn(node) });
    }
  });
  return reads.flatMap(({ node, owner, member }) => {
    const name = identifierOf(owner);
    if (declared.has(name)) return [];
    if (!imports.has(name) && EASY_TO_FORGET.test(`${name}.${member}`)) {
      refuse(node, `${quoted(name)} is used, but never imported.`);
    }
    const path = isAssertion(owner) ? ['matchers'] : imports.get(name)?.path;
    return path && member ? { path: [...path, member], line: lineOf(node) } : [];
  });
}

/** Whether this is `expect(…)`, perhaps with words after it such as `.not`. */
function isAssertion(node: AnyNode): boolean {
  if (node.type === 'MemberExpression') return isAssertion(node.object);
  return node.type === 'CallExpression' && identifierOf(node.callee) === 'expect';
}
