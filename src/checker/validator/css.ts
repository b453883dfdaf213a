// PostCSS finds the rules and declarations, and css-tree knows the grammar of each part.

import { CssSyntaxError, parse, type ChildNode, type Root } from 'postcss';
import parseLeniently from 'postcss-safe-parser';
import { quoted } from '../../rules/words.ts';
import { checkAtRule, checkDeclaration, checkRule } from './css-grammar.ts';
import { error, firstOnEachLine, notice, type Message } from './message.ts';

/** What to say about PostCSS's reasons. */
const ADVICE = new Map([
  ['Missed semicolon', 'A semicolon is missing at the end of this declaration.'],
  ['Unexpected }', 'This } closes nothing. Remove it, or add the { that is missing above.'],
  ['Unclosed bracket', 'This ( is never closed. Add a ).'],
  ['Unclosed string', 'A quotation mark has no partner, on this line or above.'],
  ['Double colon', 'A declaration has only one colon.'],
]);
/** The standard closes these at the end of the file, so the Nu checker lets them pass. */
const CLOSED_BY_THE_END = new Map([
  ['Unclosed block', 'This { is never closed. Add a }.'],
  ['Unclosed comment', 'This comment is never closed, so it hides the rest of the file. Add */.'],
]);
// Without this, PostCSS would look for the source map that a comment names.
const OPTIONS = { map: false };

export function validateCss(source: string): Message[] {
  const text = source.replace(/\r\n?/g, '\n');
  const [root, messages] = parsed(text);
  root.walk((node) => void messages.push(...checkNode(node)));
  return firstOnEachLine(messages);
}

/** The lenient parser is for what the strict one refuses, since it mends some faults in silence. */
function parsed(text: string): [Root, Message[]] {
  try {
    return [parse(text, OPTIONS), []];
  } catch (thrown) {
    if (!(thrown instanceof CssSyntaxError)) throw thrown;
    return [parseLeniently(text, OPTIONS) as Root, [messageOn(thrown, text)]];
  }
}

function messageOn({ reason, line = 1 }: CssSyntaxError, text: string): Message {
  const source = text.split('\n')[line - 1];
  const unclosed = CLOSED_BY_THE_END.get(reason);
  // The Nu checker does not let an at-rule stay open.
  if (unclosed) return (/^\s*@/.test(source) ? error : notice)(line, unclosed);
  return error(line, ADVICE.get(reason) ?? adviceOnLine(source));
}

function adviceOnLine(line: string): string {
  if (/(^|\s|;)\/\//.test(line)) return 'CSS has no // comments. Write /* comment */.';
  if (/<\/?[a-z!]/i.test(line)) return 'A CSS file holds no HTML tags. Remove this one.';
  const form = 'selector { property: value; }';
  return `${quoted(line.trim())} cannot be read. Is a : or a { missing? The form is: ${form}`;
}

function* checkNode(node: ChildNode): Generator<Message> {
  const line = node.source?.start?.line ?? 1;
  const head = node.type === 'rule' ? node.selector : node.type === 'decl' ? node.prop : '';
  if (/^(\/\/|<)/.test(head)) yield error(line, adviceOnLine(head));
  else if (node.type === 'decl') yield* checkDeclaration(node, line);
  else if (node.type === 'rule') yield* checkRule(node, line);
  else if (node.type === 'atrule') yield* checkAtRule(node, line);

  if (node.type === 'rule' && node.raws.ownSemicolon && node.parent?.type === 'root') {
    yield error(node.source?.end?.line ?? line, 'Remove the semicolon after }.');
  }
}
