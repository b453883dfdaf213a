// Slips that raise no error, so that a page just does the wrong thing. They cost nothing by
// themselves. A judge that has seen the page misbehave names them, as the place to start.

import type { AnyNode } from 'acorn';
import { ancestor } from 'acorn-walk';
import { ownScripts, type Documents } from '../documents/documents.ts';
import { nameIn, type Script } from '../documents/script.ts';
import type { Problem } from '../problem.ts';
import type { Where } from '../remarks.ts';
import { identifierOf, nodesOf } from './handlers.ts';

export interface Slip {
  problem: Extract<Problem, { code: 'called-at-once' | 'misspelt' }>;
  where: Where;
}

const PROPERTIES = 'innerHTML innerText textContent className onclick onchange onsubmit onload';

export function slipsIn(work: Documents): Slip[] {
  const scripts = ownScripts(work).filter(({ program }) => program);
  const procedures = new Set(scripts.flatMap(proceduresIn));
  return scripts.flatMap((script) =>
    nodesOf(script).flatMap((node) => {
      const problem = misspelt(node) ?? calledAtOnce(node, procedures);
      return problem ? { problem, where: script.whereIs(node) } : [];
    }),
  );
}

/** The names of the functions that return nothing. A call of one cannot give a callback. */
function proceduresIn(script: Script): string[] {
  const returning = new Set<AnyNode | undefined>();
  ancestor(script.program!, {
    ReturnStatement({ argument }, _, ancestors) {
      if (argument) returning.add((ancestors as AnyNode[]).findLast((node) => 'params' in node));
    },
  });
  return nodesOf(script).flatMap((node) => {
    if (node.type !== 'FunctionDeclaration' && node.type !== 'VariableDeclarator') return [];
    const value = node.type === 'VariableDeclarator' ? node.init : node;
    const hasBlock = value && 'params' in value && value.body.type === 'BlockStatement';
    return hasBlock && !returning.has(value) ? identifierOf(node.id) : [];
  });
}

function misspelt(node: AnyNode): Slip['problem'] | undefined {
  const [written, due] = spellingOf(node) ?? [];
  return written && due && due !== written ? { code: 'misspelt', written, due } : undefined;
}

/** A word that JavaScript takes in any spelling, though only one does anything. */
function spellingOf(node: AnyNode): [written: string, due?: string] | undefined {
  switch (node.type) {
    case 'AssignmentExpression': {
      const name = nameIn(node.left);
      return [name, PROPERTIES.split(' ').find((one) => one.toLowerCase() === name.toLowerCase())];
    }
    case 'ExpressionStatement':
      return nameIn(node.expression) === 'preventDefault'
        ? ['preventDefault', 'preventDefault()']
        : undefined;
    case 'MethodDefinition': {
      const name = identifierOf(node.key);
      return /^con?s?tr?u?c?t[eo]r$/i.test(name) ? [name, 'constructor'] : undefined;
    }
    case 'CallExpression': {
      const type = nameIn(node.callee) === 'addEventListener' ? nameIn(node.arguments[0]) : '';
      const due = /^(?:on)?(click|submit|change|input|load|keydown|keyup)$/i.exec(type)?.[1];
      return due ? [`"${type}"`, `"${due.toLowerCase()}"`] : undefined;
    }
    default:
      return undefined;
  }
}

function calledAtOnce(node: AnyNode, procedures: Set<string>): Slip['problem'] | undefined {
  const [by, callback] = callbackIn(node) ?? [''];
  const name = callback?.type === 'CallExpression' ? identifierOf(callback.callee) : '';
  return name && procedures.has(name) ? { code: 'called-at-once', name, by } : undefined;
}

/** What is to call a function later, and the code that should be that function. */
function callbackIn(node: AnyNode): [by: string, callback?: AnyNode] | undefined {
  if (node.type === 'AssignmentExpression' && /^on[a-z]+$/.test(nameIn(node.left))) {
    return [nameIn(node.left), node.right];
  }
  if (node.type !== 'CallExpression') return undefined;
  const by = identifierOf(node.callee) || nameIn(node.callee);
  if (by === 'addEventListener') return [by, node.arguments[1]];
  return /^set(Timeout|Interval)$/.test(by) ? [by, node.arguments[0]] : undefined;
}
