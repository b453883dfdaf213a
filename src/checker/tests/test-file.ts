// Reads a teacher's test file, and turns the module into a function that a page can evaluate.

import { parse, type AnyNode, type ImportDeclaration, type Program } from 'acorn';
import { full } from 'acorn-walk';
import { messageOf, quoted } from '../../rules/words.ts';
import { AssignmentFault } from '../judge.ts';

const VITEST = ['describe', 'test', 'it', 'beforeEach', 'afterEach', 'expect', 'vi'];
const MODULES = ['vitest', '@testing-library/dom', '@testing-library/user-event'];
/** jest-dom's matchers are always on, so importing it does no harm. */
const JEST_DOM = /^@testing-library\/jest-dom(\/vitest)?$/;
/** Used inside a test and never imported, one of these would fail every student. */
const EASY_TO_FORGET = ['expect', 'vi', 'userEvent', 'fireEvent', 'waitFor', 'within'];

export interface TestFile {
  name: string;
  /** An async function of the modules, with each line where it was. */
  code: string;
  /** What it takes from the modules, such as ["vitest", "vi", "spyOn"], for the runner to look up. */
  uses: { path: string[]; line: number }[];
}

export function faultIn(name: string, line: number | undefined, words: string): AssignmentFault {
  return new AssignmentFault(`${name}${line ? `, line ${line}` : ''}: ${words}`);
}

export function readTestFile(name: string, text: string): TestFile {
  const refuse = (node: AnyNode, words: string): never => {
    throw faultIn(name, node.loc!.start.line, words);
  };
  const program = parsed(name, text);
  const uses: TestFile['uses'] = [];
  const use = (node: AnyNode, path: string[]): void =>
    void uses.push({ path, line: node.loc!.start.line });
  const imported = new Map<string, string[]>();
  let body = text.replace(/^#!/, '//');

  for (const node of program.body) {
    if (node.type.startsWith('Export')) refuse(node, 'A test file exports nothing.');
    if (node.type !== 'ImportDeclaration') continue;
    const module = String(node.source.value);
    if (!MODULES.includes(module) && !JEST_DOM.test(module)) {
      refuse(
        node,
        `${quoted(module)} cannot be imported. There are ${MODULES.join(', ')}, and the student's own names need no import.`,
      );
    }
    for (const specifier of node.specifiers) {
      const path = [module, ...exportOf(specifier)];
      if (module === 'vitest' && path[1] && !VITEST.includes(path[1])) {
        refuse(specifier, `Of vitest there are ${VITEST.join(', ')}, but not ${quoted(path[1])}.`);
      }
      imported.set(specifier.local.name, path);
      use(specifier, path);
    }
    const blank = `;${text.slice(node.start + 1, node.end).replace(/./g, (mark) => ' '.repeat(mark.length))}`;
    body = body.slice(0, node.start) + blank + body.slice(node.end);
  }

  const declared = new Set(imported.keys());
  const objects: AnyNode[] = [];
  full(program, (node, _, role) => {
    if (node.type === 'Identifier' && role === 'VariablePattern') declared.add(node.name);
    if (node.type === 'ImportExpression') refuse(node, 'Put each import at the top of the file.');
    if (node.type === 'CallExpression') objects.push(node.callee);
    if (node.type !== 'MemberExpression' || node.computed) return;
    const { object, property } = node;
    const member = 'name' in property ? property.name : '';
    objects.push(object);
    if (object.type === 'Identifier' && imported.has(object.name)) {
      use(node, [...imported.get(object.name)!, member]);
    } else if (isAssertion(object)) use(property, ['matchers', member]);
    else if (nameOf(object) === 'screen' && member.includes('By') && !declared.has('screen')) {
      refuse(node, '"screen" is used, but never imported.');
    }
  });
  const forgotten = objects.find(
    (node) => EASY_TO_FORGET.includes(nameOf(node)) && !declared.has(nameOf(node)),
  );
  if (forgotten) refuse(forgotten, `${quoted(nameOf(forgotten))} is used, but never imported.`);

  const bindings = [...imported].map(
    ([local, path]) =>
      `const ${local} = arguments[0]${path.map((key) => `[${JSON.stringify(key)}]`).join('')};`,
  );
  return {
    name,
    uses,
    code: `(async function () { 'use strict'; ${bindings.join('')} { ${body}\n}})`,
  };
}

function parsed(name: string, text: string): Program {
  try {
    return parse(text, { ecmaVersion: 'latest', sourceType: 'module', locations: true });
  } catch (error) {
    const line = (error as { loc?: { line: number } }).loc?.line;
    throw faultIn(
      name,
      line,
      `It does not parse: ${messageOf(error).replace(/ \(\d+:\d+\)$/, '')}.`,
    );
  }
}

const nameOf = (node: AnyNode): string => (node.type === 'Identifier' ? node.name : '');

/** Nothing for `* as name`, which takes the whole module. */
function exportOf(specifier: ImportDeclaration['specifiers'][number]): string[] {
  if (specifier.type === 'ImportNamespaceSpecifier') return [];
  return [specifier.type === 'ImportSpecifier' ? nameOf(specifier.imported) : 'default'];
}

/** Whether this is `expect(…)`, perhaps with words after it such as `.not`. */
function isAssertion(node: AnyNode): boolean {
  if (node.type === 'MemberExpression') return isAssertion(node.object);
  return node.type === 'CallExpression' && nameOf(node.callee) === 'expect';
}
