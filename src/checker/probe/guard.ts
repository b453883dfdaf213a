// Makes each loop and each function of a hand-in call a guard, which throws when time is up. That
// turns an endless loop into an error at the student's own line. watchdog.ts is the guard.

import { parse, type AnyNode, type Program } from 'acorn';
import { full } from 'acorn-walk';
import { GUARD } from './watchdog.ts';

const TICK = `${GUARD}.tick()`;

/** The same script, with every line where it was. One that does not parse is left as it is. */
export function guarded(script: string): string {
  const program = parsed(script);
  if (!program) return script;
  const splices: Splice[] = [];
  // The walk takes children first, so inner brackets close first.
  full(program, (node) => splices.push(...splicesFor(node)));
  return spliced(script, splices);
}

export function parsed(script: string): Program | null {
  for (const sourceType of ['script', 'module'] as const) {
    try {
      return parse(script, { ecmaVersion: 'latest', sourceType, allowReturnOutsideFunction: true });
    } catch {
      // If it is no module either, the browser will report the mistake.
    }
  }
  return null;
}

function splicesFor(node: AnyNode): Splice[] {
  switch (node.type) {
    case 'ForStatement':
    case 'ForInStatement':
    case 'ForOfStatement':
    case 'WhileStatement':
    case 'DoWhileStatement': {
      // The condition is the line to show to the student, if there is one.
      const tick = `${GUARD}.tick(${node.start + 1})`;
      const test = 'test' in node && node.test;
      return test ? around(test, `(${tick},`, ')') : around(node.body, `{${tick};`, '}');
    }
    case 'FunctionDeclaration':
    case 'FunctionExpression':
    case 'ArrowFunctionExpression': {
      const { body } = node;
      if (body.type !== 'BlockStatement') return around(body, `(${TICK},`, ')');
      // "use strict" counts only while it comes first.
      const directive = body.body.findLast((statement) => 'directive' in statement);
      const at = directive?.end ?? body.start + 1;
      return [[at, at, `;${TICK};`]];
    }
    case 'CallExpression': {
      // A replacement for eval itself would not see the caller's variables.
      const name = node.callee.type === 'MemberExpression' ? node.callee.property : node.callee;
      const [text] = node.arguments;
      const isEval = name.type === 'Identifier' && name.name === 'eval' && text !== undefined;
      return isEval ? around(text, `${GUARD}.code(`, ')') : [];
    }
    default:
      return [];
  }
}

export function around({ start, end }: AnyNode, before: string, after: string): Splice[] {
  return [
    [start, start, before],
    [end, end, after],
  ];
}

/** A text to put in place of a range, which may be empty. */
export type Splice = [start: number, end: number, text: string];

/** Splices at one place keep their order. */
export function spliced(text: string, splices: Splice[]): string {
  let [result, done] = ['', 0];
  for (const [start, end, insert] of splices.toSorted(([a], [b]) => a - b)) {
    result += text.slice(done, start) + insert;
    done = end;
  }
  return result + text.slice(done);
}
