// A script, parsed but never run.

import { parse, tokTypes, type Options, type Program, type Token } from 'acorn';
import { referenceTo, urlOf, type Reference } from '../address.ts';
import type { Where } from '../result.ts';

/** A `handler` is the code in an attribute such as onclick. */
export type ScriptKind = 'classic' | 'module' | 'handler';

export interface Script {
  file: string;
  error?: Where & { message: string };
  /** Its string literals, and the fixed parts of its templates. */
  strings: (Where & { text: string })[];
  /** The places that say `.style`. */
  styleUses: Where[];
  imports: Reference[];
}

/** `firstLine` is the line of the file on which the script starts. */
export function parseScript(text: string, kind: ScriptKind, file: string, firstLine = 1): Script {
  const script: Script = { file, strings: [], styleUses: [], imports: [] };
  const at = (line = 1): Where => ({ file, line: firstLine + line - 1 });
  let followsDot = false;
  const onToken = (token: Token): void => {
    const { type, value, loc } = token as Token & { value: string };
    if (type === tokTypes.string || type === tokTypes.template) {
      script.strings.push({ ...at(loc?.start.line), text: value });
    } else if (followsDot && value === 'style') script.styleUses.push(at(loc?.start.line));
    followsDot = type === tokTypes.dot;
  };
  const options: Options = {
    ecmaVersion: 'latest',
    sourceType: kind === 'module' ? 'module' : 'script',
    allowReturnOutsideFunction: kind === 'handler',
    locations: true,
    onToken,
  };
  try {
    script.imports = importsOf(parse(text, options)).map(({ address, line }) =>
      referenceTo(address, urlOf(file), 'module', at(line)),
    );
  } catch (error) {
    const { message, loc } = error as SyntaxError & { loc?: { line: number } };
    script.error = { ...at(loc?.line), message: message.replace(/ \(\d+:\d+\)$/, '') };
  }
  return script;
}

/** Only those that name a file or a URL. A bare name is for an import map to resolve. */
function importsOf({ body }: Program): { address: string; line?: number }[] {
  return body
    .flatMap((node) => ('source' in node && node.source ? node.source : []))
    .map(({ value, loc }) => ({ address: String(value), line: loc?.start.line }))
    .filter(({ address }) => /^(\.{0,2}\/|https?:)/.test(address));
}
