// The part of the rule `script` that holds each onclick="start()" to a function that exists. It reads
// and does not click, since a click may do anything. Where in doubt, a name counts as defined.

import type { AnyNode } from 'acorn';
import { full, fullAncestor } from 'acorn-walk';
import type { Documents } from '../documents/documents.ts';
import type { Page } from '../documents/page.ts';
import { nameIn, type Script } from '../documents/script.ts';
import type { Result } from '../result.ts';

/** What a handler finds on its element, its form, the document and the window.  */
const BUILT_IN = new Set(
  `addEventListener after alert animate append appendChild atob back before blur btoa
  cancelAnimationFrame checkValidity clear clearInterval clearTimeout click close closest confirm
  createElement decodeURI decodeURIComponent dispatchEvent encodeURI encodeURIComponent escape eval
  execCommand exitFullscreen fetch find focus getAttribute getBoundingClientRect getComputedStyle
  getElementById getElementsByClassName getElementsByName getElementsByTagName getSelection
  hasAttribute hidePopover isFinite isNaN load matchMedia matches moveBy moveTo open parseFloat
  parseInt pause play postMessage prepend print prompt querySelector querySelectorAll queueMicrotask
  remove removeAttribute removeChild removeEventListener replaceChildren replaceWith reportValidity
  requestAnimationFrame requestFullscreen requestSubmit reset resizeBy resizeTo scroll scrollBy
  scrollIntoView scrollTo select setAttribute setCustomValidity setInterval setSelectionRange
  setTimeout show showModal showPicker showPopover stepDown stepUp stop structuredClone submit
  toggleAttribute togglePopover unescape write writeln
  Array BigInt Boolean Date Error Function Number Object RegExp String Symbol`.split(/\s+/),
);

interface Names {
  global: Set<string>;
  local: Set<string>;
  /** Those that it may put on the window. */
  shared: Set<string>;
}

/** `pages` are those whose scripts are all there, and parse. */
export function checkHandlers(pages: Page[], work: Documents, result: Result): void {
  const known = new Map<Script, Names>();
  const namesOf = (script: Script): Names =>
    known.get(script) ?? known.set(script, namesIn(script)).get(script)!;

  for (const page of pages) {
    const paths = new Set(page.references.map(({ path }) => path));
    const loaded = [...page.scripts, ...work.scripts.filter(({ file }) => paths.has(file))];
    const calls = page.scripts.filter(({ kind }) => kind === 'handler').flatMap(callsIn);
    if (calls.length === 0) continue;
    const globals = new Set(loaded.flatMap((script) => [...namesOf(script).global]));
    for (const { name, handler, node } of calls) {
      if (BUILT_IN.has(name) || globals.has(name) || namesOf(handler).local.has(name)) continue;
      if (loaded.some((script) => namesOf(script).shared.has(name))) continue;
      const problem = {
        code: 'no-function',
        name,
        nearMiss: [...globals, ...BUILT_IN].find((one) => one.toLowerCase() === name.toLowerCase()),
        isLocal: loaded.some((script) => namesOf(script).local.has(name)),
        unloaded: work.scripts.find((script) => namesOf(script).global.has(name))?.file,
      } as const;
      result.fail('script', problem, handler.whereIs(node));
    }
  }
}

function callsIn(handler: Script): { name: string; handler: Script; node: AnyNode }[] {
  const calls: ReturnType<typeof callsIn> = [];
  full(handler.program!, (node) => {
    if (node.type !== 'CallExpression' || node.callee.type !== 'Identifier') return;
    calls.push({ name: node.callee.name, handler, node });
  });
  return calls;
}

function namesIn({ program, kind }: Script): Names {
  const names: Names = { global: new Set(), local: new Set(), shared: new Set() };
  if (!program) return names;
  const declare = (pattern: AnyNode, ancestors: AnyNode[]): void => {
    const isLocal = kind !== 'classic' || ancestors.some(({ type }) => type.includes('Function'));
    const add = (node: AnyNode): unknown =>
      node.type === 'Identifier' && names[isLocal ? 'local' : 'global'].add(node.name);
    full(pattern, add);
  };
  fullAncestor(program, (node, _, ancestors) => {
    if (node.type === 'FunctionDeclaration' || node.type === 'VariableDeclarator') {
      declare(node.id!, ancestors.slice(0, -1));
    }
    names.shared.add(sharedBy(node));
  });
  return names;
}

/** The name that this code may put on the window from anywhere, or that it first asks about. */
function sharedBy(node: AnyNode): string {
  const plain = (part: AnyNode): string => (part.type === 'Identifier' ? part.name : nameIn(part));
  if (node.type === 'AssignmentExpression') return plain(node.left);
  if (node.type === 'Property') return plain(node.key);
  if (node.type === 'UnaryExpression' && node.operator === 'typeof') return plain(node.argument);
  const isDefining = node.type === 'CallExpression' && nameIn(node.callee) === 'defineProperty';
  return isDefining ? nameIn(node.arguments[1]) : '';
}
