// A whole file has tags between its movetexts, and its games must be found without reading each move.

import { Scanner, type TokenKind } from './scanner.ts';
import { MAX_TAG_LENGTH } from './tags.ts';

/** Room for a value in which every character is escaped. */
const TAG_WINDOW = 2 * MAX_TAG_LENGTH + 1000;
const TAG = /^\[+\s*(\w[\w-]*)\s*"([^"\\\n]*(?:\\.[^"\\\n]*)*)"\s*\](?: ?\])*/;
/** As typed by hand or in a word processor: other quotes, unescaped quotes, or a wrapped line. */
const LOOSE_TAG =
  /^\[+\s*(\w[\w-]*)\s*["'“”„‘«]((?:(?!\[\w+\s*["'“”„‘«])[^]){0,1000}?)["'“”’»]\s*\]+/;
/** A quote or the bracket is missing. */
const BROKEN_TAG =
  /^\[\s*(\w+(?=\s*["“])|(?:Event|Site|Date|Round|White|Black|Result|FEN|Variant|ECO|\w+Elo)(?= ))\s*["“]?([^\n\]]*)\]*/i;
const BEFORE_TAG = /[^\n[]{0,200}(?=\[\w+ ["“])|[^\n]{0,200}(?=\n[ \t]*\[\w+ ["“])/y;

/** What may stand before an ordinary move: a number but 1, a comment, a mark or a flat variation. */
const ORDINARY_LEAD =
  /(?:[2-9]|\d{2,6})\.+|\{[^{}\n]*(?:\n[^{}[\n]*){0,99}\}|\$\d{1,4}|\(\d[\w\s.+#=$-]*\)/;
/** A run that ends in a move, and holds nothing that could end a game. */
const ORDINARY = new RegExp(
  String.raw`(?:(?:\s+(?:${ORDINARY_LEAD.source})){0,9}\s+[A-Za-z][\w-]{0,4}[1-8O][+#]?(?=\s)){1,200}`,
  'y',
);

export const isTag = (kind: TokenKind): boolean => kind === 'tag' || kind === 'broken tag';

export class FileScanner extends Scanner {
  /** Passes over the ordinary moves, numbers and notes that follow. True if it met a note. */
  skipOrdinary(): boolean {
    return this.take(ORDINARY) && /[{(]/.test(this.text);
  }

  /** Makes one token of all up to the next tag, if that is on this line or opens the next. */
  takeUpToTag(): boolean {
    if (!this.take(BEFORE_TAG)) return false;
    this.text = this.source.slice(this.start, this.at).trim();
    return true;
  }

  protected override readBracketed(): TokenKind {
    const ahead = this.source.slice(this.at, this.at + TAG_WINDOW);
    const sound = TAG.exec(ahead) ?? LOOSE_TAG.exec(ahead);
    const tag = sound ?? BROKEN_TAG.exec(ahead);
    if (!tag) return super.readBracketed();
    const [whole, name, value] = tag;
    this.text = name;
    this.value = sound ? value : value.trim().replace(/["”]$/, '');
    if (/[\\\n]/.test(value)) {
      this.value = this.value.replace(/\\(["\\])/g, '$1').replace(/\r*\n/g, ' ');
    }
    this.at =
      whole.length < TAG_WINDOW ? this.at + whole.length : this.find('\n', this.at + TAG_WINDOW);
    return sound ? 'tag' : 'broken tag';
  }
}
