// A CSS file, parsed as forgivingly as a browser does.

import type { ChildNode, Root } from 'postcss';
import parseCss from 'postcss-safe-parser';
import valueParser from 'postcss-value-parser';
import { decodeText } from '../../rules/decode.ts';
import { referenceTo, urlOf, type Reference } from '../address.ts';
import { isLibrary } from './library.ts';

export interface Sheet {
  file: string;
  /** Without any <style> tags, so that they do not spoil the rules next to them. */
  text: string;
  /** The line of the first such tag. */
  tagLine?: number;
  isLibrary: boolean;
  root: Root;
  references: Reference[];
}

const COMMENT_STRING_OR_TAG = /\/\*[^]*?(?:\*\/|$)|"[^"\n]*"|'[^'\n]*'|(<\/?style\b[^<>\n]*>)/gi;

export function parseSheet(file: string, bytes: Uint8Array): Sheet {
  const written = decodeText(bytes).replace(/\r\n?/g, '\n');
  let tagLine: number | undefined;
  const text = written.replace(COMMENT_STRING_OR_TAG, (match, tag, offset) => {
    if (tag) tagLine ??= written.slice(0, offset).split('\n').length;
    return tag ? '' : match;
  });
  // Without `map: false`, a comment in the CSS could name a file on this disk to be read.
  const root = parseCss(text, { map: false }) as Root;
  const references: Reference[] = [];
  root.walk((node) => {
    const use = isImport(node) ? 'stylesheet' : 'resource';
    const where = { file, line: node.source?.start?.line };
    for (const address of addressesIn(node)) {
      references.push(referenceTo(address, urlOf(file), use, where));
    }
  });
  return { file, text, tagLine, isLibrary: isLibrary(text), root, references };
}

export function isImport(node: ChildNode): boolean {
  return node.type === 'atrule' && node.name.toLowerCase() === 'import';
}

function addressesIn(node: ChildNode): string[] {
  const imported = node.type === 'atrule' && isImport(node) ? node.params : '';
  const { nodes } = valueParser(node.type === 'decl' ? node.value : imported);
  const addresses = imported && nodes[0].type === 'string' ? [nodes[0].value] : [];
  valueParser.walk(nodes, (part) => {
    if (part.type !== 'function') return;
    if (/^url$/i.test(part.value)) addresses.push(part.nodes[0]?.value ?? '');
    if (!/image-set$/i.test(part.value)) return;
    for (const { type, value } of part.nodes) if (type === 'string') addresses.push(value);
  });
  return addresses.map((address) => address.trim().replace(/\\([ '"()])/g, '$1'));
}
