// A script, parsed but never run.

import {
  parse,
  tokTypes,
  type AnyNode,
  type Node,
  type Options,
  type Program,
  type Token,
} from 'acorn';
import { simple } from 'acorn-walk';
import { referenceTo, urlOf, type Reference } from '../address.ts';
import type { Where } from '../remarks.ts';
import { isLibrary } from './library.ts';
import { explain } from './syntax-error.ts';

/** A `handler` is the code in an attribute such as onclick. */
export type ScriptKind = 'classic' | 'module' | 'handler';

export interface Script {
  file: string;
  kind: ScriptKind;
  text: string;
  isLibrary: boolean;
  /** None if it has an error. */
  program?: Program;
  whereIs(node: Node): Where;
  error?: Where & { message: string };
  /** Its string literals, and the fixed parts of its templates. */
  strings: (Where & { text: string })[];
  imports: Reference[];
}

/** `firstLine` is the line of the file on which the script starts. */
export function parseScript(text: string, kind: ScriptKind, file: string, firstLine = 1): Script {
  const at = (line = 1): Where => ({ file, line: firstLine + line - 1 });
  const whereIs = ({ loc }: Node): Where => at(loc?.start.line);
  const script: Script = {
    file,
    kind,
    text,
    isLibrary: /\.min\.js$/i.test(file) || isLibrary(text),
    whereIs,
    strings: [],
    imports: [],
  };
  const onToken = (token: Token): void => {
    const { type, value, loc } = token as Token & { value: string };
    if (type === tokTypes.string || type === tokTypes.template) {
      script.strings.push({ ...at(loc?.start.line), text: value });
    }
  };
  const options: Options = {
    ecmaVersion: 'latest',
    sourceType: kind === 'module' ? 'module' : 'script',
    allowReturnOutsideFunction: kind === 'handler',
    locations: true,
    onToken,
  };
  try {
    script.program = parse(text, options);
    script.imports = importsOf(script.program, text).map(({ address, line }) =>
      referenceTo(address, urlOf(file), 'module', at(line)),
    );
  } catch (error) {
    const { message, line } = explain(error, text);
    script.error = { ...at(line), message };
  }
  return script;
}

/** Only those that name a file or a URL. A bare name is for an import map to resolve. */
function importsOf(program: Program, text: string): { address: string; line?: number }[] {
  const sources = program.body.flatMap((node) => ('source' in node && node.source) || []);
  if (/\bimport\s*\(/.test(text)) {
    simple(program, {
      ImportExpression: ({ source }) => source.type === 'Literal' && sources.push(source),
    });
  }
  return sources
    .map(({ value, loc }) => ({ address: String(value), line: loc?.start.line }))
    .filter(({ address }) => /^(\.{0,2}\/|https?:)/.test(address));
}

/** The name in `a.name` or `a['name']`, or the text of a string. Else ''. */
export function nameIn(node?: AnyNode): string {
  if (node?.type === 'MemberExpression') {
    const { property, computed } = node;
    return property.type === 'Identifier' && !computed ? property.name : nameIn(property);
  }
  if (node?.type === 'TemplateLiteral' && node.quasis.length === 1) return node.quasis[0].value.raw;
  return node?.type === 'Literal' ? String(node.value) : '';
}
