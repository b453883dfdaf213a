// The part of the rule `script` that holds each onclick="start()" to a function that exists. A click
// may do anything, so nothing is clicked: the loaded page is asked which of the names it lacks.

import type { AnyNode } from 'acorn';
import { full } from 'acorn-walk';
import type { Page } from '../documents/page.ts';
import { nameIn, type Script } from '../documents/script.ts';
import type { Reading } from '../judge.ts';
import { finding, type Remark, type Where } from '../remarks.ts';

/** Each call of a function by its bare name, unless the handler makes that function itself. */
export function handlerCallsIn({ scripts }: Page): (Where & { name: string })[] {
  return scripts.flatMap((handler) => {
    if (handler.kind !== 'handler') return [];
    const own = namesIn([handler], declaredBy);
    return nodesOf(handler).flatMap((node) => {
      const name = node.type === 'CallExpression' ? identifierOf(node.callee) : '';
      return name && !own.has(name) ? { ...handler.whereIs(node), name } : [];
    });
  });
}

/** `lacked` are the names that the page did not know once it had loaded. */
export function checkHandlers(page: Page, lacked: string[], { work, unloaded }: Reading): Remark[] {
  if (lacked.length === 0) return [];
  const paths = new Set(page.references.map(({ path }) => path));
  const loaded = [...page.scripts, ...work.scripts.filter(({ file }) => paths.has(file))];
  const declared = namesIn(loaded, declaredBy);
  const later = namesIn(loaded, providedBy);
  const calls = handlerCallsIn(page).filter(
    ({ name }) => lacked.includes(name) && !later.has(name),
  );
  if (calls.length > 0 && unloaded && loaded.every(({ kind }) => kind === 'handler')) {
    return [finding('script', unloaded, page)];
  }
  return calls.map(({ name, ...where }) => {
    const isLocal = declared.has(name);
    const nearMiss = [...declared].find((one) => one.toLowerCase() === name.toLowerCase());
    const holder = work.scripts.find((script) => namesIn([script], declaredBy).has(name));
    const hints = isLocal ? { isLocal } : { nearMiss, unloaded: holder?.file };
    return finding('script', { code: 'no-function', name, ...hints }, where);
  });
}

export function nodesOf({ program }: Script): AnyNode[] {
  const nodes: AnyNode[] = [];
  if (program) full(program, (node) => nodes.push(node));
  return nodes;
}

export function identifierOf(node?: AnyNode | null): string {
  return node?.type === 'Identifier' ? node.name : '';
}

function namesIn(scripts: Script[], nameOf: (node: AnyNode) => string): Set<string> {
  return new Set(scripts.flatMap(nodesOf).map(nameOf));
}

function declaredBy(node: AnyNode): string {
  const isDeclaration = node.type === 'FunctionDeclaration' || node.type === 'VariableDeclarator';
  return isDeclaration ? identifierOf(node.id) : '';
}

/** The name that this code may put on the window later, or that it asks about before calling it. */
function providedBy(node: AnyNode): string {
  if (node.type === 'AssignmentExpression') return identifierOf(node.left) || nameIn(node.left);
  const isQuestion = node.type === 'UnaryExpression' && node.operator === 'typeof';
  return isQuestion ? identifierOf(node.argument) : '';
}
