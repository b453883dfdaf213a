// Cuts PGN movetext into tokens in one pass. It never throws: what is wrong becomes a token too, so
// that one bad game does not hide the games after it.

export type TokenKind =
  | 'tag'
  | 'broken tag'
  | 'number'
  | 'word'
  | 'signs'
  | 'mark'
  | 'result'
  | 'comment'
  | 'unclosed comment'
  | 'open'
  | 'close'
  | 'stray'
  | 'end';

const BRACKETED = /\[[^[\]\n]{0,200}\]|\[/y;
/** After the } of a comment within a comment, the rest of the outer one. */
const OUTER_COMMENT = /[^{};[]{0,2000}\}/y;
const TAG_LINE = /\n[ \t]*\[\w+ "/;

const SPACE = /[\s\p{Cc}\p{Cf}]/u;
/** Nearly every move is written like this, and needs no further thought. */
const PLAIN_WORD = /[A-Za-z]{1,4}[1-8][+#]?(?=[\s)])/y;
const RESULT =
  /(?:\*|1 ?[-–—‑−:] ?0|0 ?[-–—‑−:] ?1|(?:1\/2|½|0[.,]5)(?: ?[-–—‑−:] ?(?:1\/2|½|0[.,]5))?)(?![\w/-])/y;
const NUMBER = /(?!0000)\d{1,7}(?:[.…]+|(?![\w/:\p{Pd}−]))/uy;
const MARK = /\$\d{1,4}/y;
const DIAGRAM = /\(D\)/y;
/** Brackets end a word, except round the piece of a promotion: e8(Q). So does a result after #. */
const WORD = /(?:(?!(?<=#)[01]-)[^\s\p{Cc}\p{Cf}(){}[\];$*,]|(?<=[a-h][18]=?)\([A-Z]\)){1,1000}/uy;
const SIGNS = /^(?!--[!?]*$|@@@@)(?:[^\p{L}\p{N}]+|[NDΔ]|TN|RR)$/u;
/** What may stand between moves and adds nothing to them. */
const FILLER = /[.,…]+|(?:e\.?p\b\.?|mate\b)[+#]?|[+#\p{Pd}](?![^\s)])/uy;

const NEWLINE = 0x0a;
const BLANK = 0x20;
const ZERO = 0x30;

export class Scanner {
  readonly source: string;
  /** The latest token. A tag's text is its name, a comment's is what it says, and a number has none. */
  kind: TokenKind = 'end';
  text = '';
  value = '';
  number = 0;
  /** Whether it is a word that ends as a move does, with no marks. */
  isPlain = false;
  /** Where the token starts, and on which line. */
  start = 0;
  line: number;
  /** Where the token before it ended, and how many line breaks lie between the two. */
  previousEnd = 0;
  breaks = 0;

  protected at = 0;
  #nextBreak: number;
  /** Remembered, so that many unclosed comments cost one search. */
  #closingBrace = -1;

  /** The lines of `source` must end in \n. */
  constructor(source: string, line = 1) {
    this.source = source;
    this.line = line;
    this.#nextBreak = this.find('\n', 0);
    this.next();
  }

  /** The whole token, as the source has it. */
  get written(): string {
    return this.source.slice(this.start, this.at);
  }

  next(): void {
    this.previousEnd = this.at;
    this.breaks = 0;
    let kind: TokenKind | null;
    do {
      this.#skipSpace();
      kind = this.#read();
    } while (!kind);
    this.kind = kind;
  }

  #skipSpace(): void {
    const { source } = this;
    let { at } = this;
    for (; at < source.length; at++) {
      const code = source.charCodeAt(at);
      if (code > BLANK && (code < 127 || !SPACE.test(source[at]))) break;
      if (code === NEWLINE) this.breaks++;
    }
    this.start = this.at = at;
    for (; this.#nextBreak < at; this.line++) {
      this.#nextBreak = this.find('\n', this.#nextBreak + 1);
    }
  }

  /** The next token, or null after text that means nothing. */
  #read(): TokenKind | null {
    const { source, at } = this;
    if (at >= source.length) return 'end';
    if (this.#takePlainNumber()) return 'number';
    this.isPlain = this.take(PLAIN_WORD);
    if (this.isPlain) return 'word';
    switch (source[at]) {
      case '[':
        return this.readBracketed();
      case '{':
        return this.#readComment();
      case ';':
        this.text = source.slice(at + 1, (this.at = this.#nextBreak));
        return 'comment';
      case '(':
        return this.take(DIAGRAM) ? 'signs' : this.#takeCharacter('open');
      case ')':
        return this.#takeCharacter('close');
      case '%':
        if (at > 0 && source[at - 1] !== '\n') break;
        this.at = this.#nextBreak;
        return null;
    }
    if (this.take(RESULT)) return 'result';
    if (this.take(NUMBER)) {
      this.number = parseInt(this.text);
      return 'number';
    }
    if (this.take(MARK)) return 'mark';
    if (this.take(FILLER)) return null;
    if (this.take(WORD)) return SIGNS.test(this.text) ? 'signs' : 'word';
    return this.#takeCharacter('stray');
  }

  /** Up to half of all tokens are move numbers with their dots, which are quickest read by hand. */
  #takePlainNumber(): boolean {
    const { source } = this;
    let { at } = this;
    let number = 0;
    for (; at < this.at + 6; at++) {
      const digit = source.charCodeAt(at) - ZERO;
      if (!(digit >= 0 && digit <= 9)) break;
      number = 10 * number + digit;
    }
    if (number === 0 || source[at] !== '.') return false;
    while (source[at] === '.') at++;
    this.number = number;
    this.at = at;
    return true;
  }

  protected readBracketed(): TokenKind {
    this.take(BRACKETED);
    if (this.text === '[#]') return 'signs';
    return this.text.startsWith('[%') ? 'comment' : 'stray';
  }

  #readComment(): TokenKind {
    const { source, at } = this;
    if (this.#closingBrace < at) this.#closingBrace = this.find('}', at);
    const inside = source.slice(at + 1, this.#closingBrace);
    const nextGame = this.#nextBreak < this.#closingBrace ? inside.search(TAG_LINE) : -1;
    // A brace that comes after more tags and another opening brace belongs to a later game.
    const closed =
      this.#closingBrace < source.length && (nextGame < 0 || !inside.includes('{', nextGame));
    this.text = closed || nextGame < 0 ? inside : inside.slice(0, nextGame);
    this.at += this.text.length + 1;
    if (!closed) return 'unclosed comment';
    this.at++;
    if (inside.includes('{')) this.#takeOuterComments(inside.split('{').length - 1);
    return 'comment';
  }

  /** PGN's comments do not nest, but people nest them. */
  #takeOuterComments(count: number): void {
    let left = count;
    while (left > 0 && this.take(OUTER_COMMENT)) left--;
    this.text = this.source.slice(this.start + 1, this.at - 1);
  }

  protected take(pattern: RegExp): boolean {
    pattern.lastIndex = this.at;
    if (!pattern.test(this.source)) return false;
    this.text = this.source.slice(this.at, pattern.lastIndex);
    this.at = pattern.lastIndex;
    return true;
  }

  #takeCharacter(kind: TokenKind): TokenKind {
    this.text = this.source[this.at++];
    return kind;
  }

  /** Where a character next stands, or else the end. */
  protected find(character: string, from: number): number {
    const found = this.source.indexOf(character, from);
    return found < 0 ? this.source.length : found;
  }
}
