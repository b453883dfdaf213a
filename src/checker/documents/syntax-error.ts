// A parser stops where a script first makes no sense, which is often not where the slip is.

import { tokenizer } from 'acorn';

interface Explanation {
  message: string;
  line?: number;
}

interface Bracket {
  mark: string;
  line: number;
}

const CLOSERS: Record<string, string> = { '{': '}', '${': '}', '(': ')', '[': ']' };

/** Turns the parser's error into advice, and the line that needs it. */
export function explain(error: unknown, text: string): Explanation {
  const { message, pos = 0, loc } = error as Error & { pos?: number; loc?: { line: number } };
  const cause = message.replace(/ \(\d+:\d+\)$/, '');
  const here = (advice: string): Explanation => ({ message: advice, line: loc?.line });
  const rest = text.slice(pos, pos + 40);
  if (/^[“”‘’]/.test(rest)) return here(`${rest[0]} is a curly quote. Type a straight " or '.`);
  if (/^<\/?script/i.test(rest)) return here('A script file takes no <script> tags. Delete them.');
  if (cause.startsWith('Unterminated string')) return here('A quote on this line is never closed.');
  if (/^'import' and 'export'.*module/.test(cause)) {
    return here('Only a module may import or export. Add type="module" to its <script> tag.');
  }
  if (!cause.startsWith('Unexpected token')) return here(`${cause}.`);
  const found = /^(\w+|\S)/.exec(rest)?.[0];
  const unexpected = found
    ? `"${found}" cannot stand here. Look at what comes just before it.`
    : 'The script ends in the middle of a statement.';
  return unmatchedBracket(text) ?? here(unexpected);
}

/** Any } closes the nearest {, so only the indentation shows which of them lacks its partner. */
function unmatchedBracket(text: string): Explanation | undefined {
  const lines = text.split(/\r\n?|\n/);
  const indentOf = (line: number): number => lines[line - 1].search(/\S/);
  const unclosed = ({ mark, line }: Bracket): Explanation => ({
    message: `The ${mark} on this line is never closed. Add the ${CLOSERS[mark]} that is missing.`,
    line,
  });
  const open: Bracket[] = [];
  let suspect: Bracket | undefined;
  try {
    for (const { type, loc } of tokenizer(text, { ecmaVersion: 'latest', locations: true })) {
      const { label: mark } = type;
      const { line, column } = loc!.start;
      if (Object.hasOwn(CLOSERS, mark)) open.push({ mark, line });
      if (!/^[)\]}]$/.test(mark)) continue;
      const opener = open.pop();
      if (!opener || (mark !== '}' && opener.mark === '{' && !open.some(isClosedBy(mark)))) {
        const message = `This ${mark} closes nothing. Delete it, or add its partner further up.`;
        return { message, line };
      }
      if (CLOSERS[opener.mark] !== mark) return unclosed((mark !== '}' && suspect) || opener);
      if (column === indentOf(line) && column < indentOf(opener.line)) suspect ??= opener;
    }
  } catch {
    return undefined;
  }
  return open.length > 0 ? unclosed(suspect ?? open.at(-1)!) : undefined;
}

const isClosedBy =
  (closer: string) =>
  ({ mark }: Bracket): boolean =>
    CLOSERS[mark] === closer;
