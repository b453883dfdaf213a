// Faults in how tags are written and paired. parse5 reports the first kind. The second kind it mends
// in silence, as browsers do, so these are found by comparing the tags with the tree that they made.

import { Parser, type DefaultTreeAdapterMap, type ParserError, type Token } from 'parse5';
import { toUtf8 } from '../bytes.ts';
import type { Element } from '../documents/page.ts';
import { charsetOf } from '../rules/html.ts';
import { error, warning, type Message } from './message.ts';
import { VOID, hasWords, isElement, isHtml, lineOf, lineOfWords, names } from './tree.ts';

/** What to say about parse5's error codes. */
const ADVICE: [codes: RegExp, advice: string][] = [
  [/doctype/, 'The page must begin with <!DOCTYPE html>, written just so, and only once.'],
  [/eof-in-comment/, 'A comment is never closed. End it with -->.'],
  [/comment|cdata|question-mark/, 'Write a comment as <!-- text -->, and not inside another.'],
  [/eof-/, 'The file ends inside a tag. Look for a missing > or quotation mark before this.'],
  [/semicolon/, 'A character reference, such as &copy;, must end with a semicolon.'],
  [/character-reference/, 'This character reference does not exist. Write a plain & as &amp;.'],
  [/input-stream|null/, 'There is an invisible control character here. Type the line again.'],
  [/tag-name/, 'A < begins a tag, and its name must follow at once. Write a plain < as &lt;.'],
  [/non-void/, 'This element cannot close itself with />. Give it an end tag.'],
  [/end-tag-with-(attr|trail)/, 'An end tag holds its name and nothing else.'],
  [/duplicate-attribute/, 'This tag has the same attribute twice.'],
  [/solidus/, 'There is a / in the middle of a tag. Is a > missing before it?'],
  [/attribute/, 'Write each attribute as name="value", with spaces between. Check the quotes.'],
  [/head/, 'This belongs between <head> and </head>, which a page has only once.'],
];
/** The comparison of tags and tree finds these too, and can name the element. */
const FOUND_BELOW = /open-element|open-child|only-text/;

const END_TAG_OPTIONAL = names(`body caption colgroup dd dt head html li optgroup option p rb rp rt
  rtc tbody td tfoot th thead tr`);

interface Tag {
  name: string;
  isEnd: boolean;
  location: Token.Location;
}

const isPageEnd = ({ name, isEnd }: Tag): boolean => isEnd && /^(body|html)$/.test(name);

/** A page that has been parsed, with the tags, comments and errors that its tree does not show. */
export class Markup extends Parser<DefaultTreeAdapterMap> {
  readonly text: string;
  /** By offset, as the parser may take up one tag several times. */
  readonly tags = new Map<number, Tag>();
  readonly comments = new Set<Token.CommentToken>();
  readonly errors: ParserError[] = [];

  constructor(text: string) {
    super({ scriptingEnabled: false, onParseError: (found) => this.errors.push(found) });
    this.text = text;
    this.tokenizer.write(text, true);
  }

  override onComment(token: Token.CommentToken): void {
    this.comments.add(token);
    super.onComment(token);
  }

  override onStartTag(token: Token.TagToken): void {
    this.#record(token, false);
    super.onStartTag(token);
  }

  override onEndTag(token: Token.TagToken): void {
    this.#record(token, true);
    super.onEndTag(token);
  }

  #record({ tagName: name, location }: Token.TagToken, isEnd: boolean): void {
    if (location) this.tags.set(location.startOffset, { name, isEnd, location });
  }
}

export function* checkSyntax(page: Markup, elements: Element[]): Generator<Message> {
  for (const { code, startLine } of page.errors) {
    // The standard forbids the likes of &nsbp;, but the Nu checker takes them for text.
    if (FOUND_BELOW.test(code) || code === 'unknown-named-character-reference') continue;
    const advice = ADVICE.find(([codes]) => codes.test(code))?.[1];
    yield error(startLine, advice ?? `This is not valid HTML (${code}).`);
  }
  yield* checkPairs(page, elements);
  yield* elements.flatMap((element) => [...checkTableContent(element)]);
  yield* checkEnd(page);
  for (const { data, location } of page.comments) {
    if (!/--|-$/.test(data)) continue;
    const line = location!.startLine + data.slice(0, data.search(/--|-$/)).split('\n').length - 1;
    yield warning(line, 'A comment cannot hold two hyphens in a row. Draw lines with = instead.');
  }
  const meta = elements.find(charsetOf);
  if (meta && toUtf8(page.text.slice(0, meta.sourceCodeLocation!.endOffset)).length > 1024) {
    const advice = 'Move it to the top of the head, and long comments below it.';
    yield error(lineOf(meta), `The charset must be in the first 1024 bytes. ${advice}`);
  }
}

export function isUnclosed(element: Element): boolean {
  const { tagName, sourceCodeLocation: at } = element;
  if (!at || at.endTag) return false;
  if (isHtml(element)) return !VOID.has(tagName) && !END_TAG_OPTIONAL.has(tagName);
  // In SVG and MathML a tag may close itself.
  return at.endOffset > at.startTag!.endOffset;
}

function* checkPairs({ tags }: Markup, elements: Element[]): Generator<Message> {
  const used = new Map<number | undefined, string>();
  const implied = new Set<string>();
  const unclosed: Element[] = [];
  for (const element of elements) {
    const { tagName, sourceCodeLocation: at } = element;
    if (!at) implied.add(tagName);
    // The parser copies an unclosed <b> or <a> into all that follows.
    else if (isUnclosed(element) && !used.has(at.startOffset)) unclosed.push(element);
    for (const tag of [at?.startTag, at?.endTag]) used.set(tag?.startOffset, tagName.toLowerCase());
  }
  const options = elements.filter(({ tagName }) => tagName === 'option');
  for (const tag of tags.values()) {
    const { name, isEnd, location } = tag;
    if (used.get(location.startOffset) === name.toLowerCase()) continue;
    if (isPageEnd(tag) && unclosed.length > 0) continue;
    if (isEnd && implied.has(name) && /^(html|body|tbody|colgroup)$/.test(name)) continue;
    if (isEnd && name === 'head' && implied.has(name) && isHeadOpenAt(location, elements)) continue;
    if (isInOption(tag, options)) continue;
    const crossed = isEnd ? unclosed.findLastIndex((one) => isClosedLate(one, tag)) : -1;
    if (crossed < 0) {
      yield error(location.startLine, adviceOnStray(tag));
    } else {
      const since = `the <${name}> of line ${lineOf(unclosed.splice(crossed, 1)[0])}`;
      const order = 'Close tags in the reverse order of opening them.';
      yield error(location.startLine, `</${name}> comes too late for ${since}. ${order}`);
    }
  }
  for (const element of unclosed) {
    const { tagName } = element;
    yield error(lineOf(element), `This <${tagName}> is never closed. Add </${tagName}>.`);
  }
}

function isHeadOpenAt({ startOffset }: Token.Location, elements: Element[]): boolean {
  const body = elements.find(({ tagName }) => tagName === 'body');
  const first = body?.sourceCodeLocation ?? body?.childNodes[0]?.sourceCodeLocation;
  return !first || first.startOffset > startOffset;
}

/** The standard has come to allow markup in an option, which parse5 still drops. */
function isInOption({ location }: Tag, options: Element[]): boolean {
  return options.some(
    ({ sourceCodeLocation: at }) =>
      at!.startOffset < location.startOffset && location.endOffset < at!.endOffset,
  );
}

function isClosedLate({ tagName, sourceCodeLocation: at }: Element, tag: Tag): boolean {
  return tagName === tag.name && at!.startOffset < tag.location.startOffset;
}

function adviceOnStray({ name, isEnd }: Tag): string {
  if (isEnd && VOID.has(name)) return `<${name}> has no end tag. Remove </${name}>.`;
  if (isEnd && name === 'p') {
    return '</p> has no paragraph to close. A list, table, heading or <div> ends a paragraph by itself.';
  }
  if (isEnd && name === 'head') {
    return 'The head had ended before </head>: something above belongs in the body.';
  }
  if (isEnd) return `</${name}> has no open <${name}> to close.`;
  if (name === 'body') return 'The body had begun before this <body>. Look at what is above it.';
  if (name === 'form') return 'A <form> cannot be inside another <form>.';
  if (name === 'image') return 'There is no <image> element. Write <img>.';
  return `<${name}> cannot stand here, so browsers ignore it.`;
}

/** The parser moves whatever is loose in a table to just before it, and supplies a missing row. */
function* checkTableContent(element: Element): Generator<Message> {
  const { tagName, sourceCodeLocation: at, parentNode } = element;
  if (tagName === 'tr' && !at) yield error(lineOf(element), 'A cell must be inside a <tr>.');
  if (tagName !== 'table') return;
  const siblings = parentNode!.childNodes;
  const before = siblings[siblings.indexOf(element) - 1];
  if ((before?.sourceCodeLocation?.endOffset ?? 0) <= at!.startOffset) return;
  const advice = 'is loose in the table. Put it in a <td>, or close the table first.';
  if (hasWords(before)) yield error(lineOfWords(before), `Text ${advice}`);
  else if (isElement(before) && before.sourceCodeLocation!.startOffset > at!.startOffset) {
    yield error(lineOf(before), `<${before.tagName}> ${advice}`);
  }
}

function* checkEnd({ text, tags }: Markup): Generator<Message> {
  const end = [...tags.values()].find(isPageEnd);
  if (!end) return;
  const rest = text.slice(end.location.endOffset);
  const [harmless] = /^(?:\s+|<!--.*?-->|<\/html\s*>)*/is.exec(rest)!;
  if (harmless === rest) return;
  const line = end.location.endLine + harmless.split('\n').length - 1;
  yield error(line, `This comes after </${end.name}>. Move it to before </body>.`);
}
