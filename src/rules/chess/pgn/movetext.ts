// Builds a game's tree from its movetext. Where a line cannot be read on, the rest of that line is
// kept as a comment, and reading goes on after it.

import { capitalised, messageOf, quoted } from '../../words.ts';
import { NOT_READ, tidyComment } from '../annotations.ts';
import { SIDES } from '../board.ts';
import type { Cursor } from '../cursor.ts';
import { parseMarks } from '../marks.ts';
import type { Move } from '../move.ts';
import { MAX_MOVE_LENGTH, MoveError, parseRecordedMove } from '../san.ts';
import { appended, checkNesting, type GameNode } from '../tree.ts';
import { warn } from '../warnings.ts';
import type { Scanner } from './scanner.ts';

/** A move, and the signs joined to its end. An N there marks a novelty, unless a pawn promotes. */
const SIGNED_MOVE =
  /^(--|@@@@|.*?[\p{L}\p{N}]\)?)(?:e\.?p\.?)?([^\p{L}\p{N}]*(?:(?<=[2-7!?+]|^[KQRBN].+)N)?)$/u;

export interface MovetextOptions {
  /** Gives a written move with the English piece letters. */
  translate?(written: string): string;
  /** Whether the main line's token is a result that looks like a move or a mark. */
  isForfeit?(reader: MovetextReader): boolean;
}

/** The main line or a variation, while it is being read. */
interface Line {
  depth: number;
  /** The node that takes comments: the latest move, or else the one that this line replaces. */
  node: GameNode;
  hasMoves: boolean;
  afterNumber: boolean;
  /** What waits for the next move. */
  comments: string[];
  marks: number[];
}

export class MovetextReader {
  readonly warnings: string[] = [];
  /** The first thing that stopped the main line. */
  fault: { line: number; reason: string } | null = null;
  /** The result that closes the moves, as it is written. */
  result: string | null = null;
  movesRead = 0;
  /** Whether any move, in the main line or not, could not be played. */
  hasBadMove = false;
  /** How far the written move numbers run ahead of the true ones. Null before the first. */
  numberLead: number | null = null;

  readonly cursor: Cursor;
  readonly scanner: Scanner;
  readonly #options: MovetextOptions;

  /** Reads all that the scanner holds into the tree, from where the cursor stands. */
  constructor(cursor: Cursor, scanner: Scanner, options: MovetextOptions = {}) {
    this.cursor = cursor;
    this.scanner = scanner;
    this.#options = options;
    this.#readLine(cursor.node, 0);
  }

  /** Stops at the end of the text, or at the bracket that closes a variation. */
  #readLine(node: GameNode, depth: number): void {
    const scanner = this.scanner;
    const line: Line = {
      depth,
      node,
      hasMoves: false,
      afterNumber: false,
      comments: [],
      marks: [],
    };
    while (scanner.kind !== 'end' && (scanner.kind !== 'close' || depth === 0)) {
      try {
        if (this.#isResult(line)) this.result = scanner.text;
        else this.#readToken(line);
        scanner.next();
      } catch (error) {
        this.#keepRest(line, messageOf(error));
      }
    }
    this.#keepWaiting(line);
  }

  #readToken(line: Line): void {
    const { kind, text } = this.scanner;
    switch (kind) {
      case 'word':
        return this.#readMove(line, text);
      case 'number':
        return this.#readNumber(line, this.scanner.number);
      case 'comment':
        if (text.includes('{') && !text.includes('}')) {
          this.warn('A comment holds a {, so a } may be missing before it.');
        }
        return this.#addComment(line, text);
      case 'mark':
        return this.#addMarks(line, [Number(text.slice(1))]);
      case 'signs':
        return this.#readSigns(line, text);
      case 'open':
        return this.#readVariation(line);
      case 'result':
        // Only a variation's result comes here, and PGN has no place for it.
        return this.#addComment(line, text === '*' ? '' : text);
      case 'unclosed comment':
        throw new Error('A comment is opened with { and never closed.');
      default:
        return this.#readStray(line, text);
    }
  }

  #readMove(line: Line, word: string): void {
    const mayBeSigned = !this.scanner.isPlain && word.length <= MAX_MOVE_LENGTH;
    const signed = mayBeSigned ? SIGNED_MOVE.exec(word) : null;
    const written = signed ? signed[1] : word;
    this.cursor.add(this.#parse(written, word));
    this.movesRead++;
    const node = (line.node = this.cursor.node);
    line.hasMoves = true;
    line.afterNumber = false;
    if (line.comments.length > 0) node.commentsBefore = line.comments.splice(0);
    if (line.marks.length > 0) node.marks = line.marks.splice(0);
    if (signed) this.#readSigns(line, withoutCheckSign(signed[2], node));
  }

  /** `written` is the move in `word`, without its signs. */
  #parse(written: string, word: string): Move {
    const { position } = this.cursor;
    const english = this.#options.translate?.(written) ?? written;
    try {
      return parseRecordedMove(position, english);
    } catch (error) {
      if (!(error instanceof MoveError)) throw error;
      this.hasBadMove = true;
      const where = `move ${position.fullmoves} for ${capitalised(SIDES[position.turn])}`;
      throw new Error(`${quoted(word)} ${error.problem} (${where}).`, { cause: error });
    }
  }

  #readNumber(line: Line, number: number): void {
    line.afterNumber = true;
    if (line.depth > 0) return;
    const lead = number - this.cursor.position.fullmoves;
    if (lead > (this.numberLead ?? lead)) {
      this.warn(`The move numbers jump to ${number}, so moves may be missing.`);
    }
    this.numberLead = lead;
  }

  #readSigns(line: Line, signs: string): void {
    const marks = parseMarks(signs.replace(/[\p{Pd}−]/gu, '-'));
    if (marks) this.#addMarks(line, marks);
    else this.#addComment(line, signs);
  }

  #readStray(line: Line, text: string): void {
    // Some people number their moves 1) e4 e5 2) Nf3.
    if (text === ')' && line.afterNumber) return;
    if (text.length > 1) this.#addComment(line, text);
    this.warn(`A stray ${quoted(text)} is ${text.length > 1 ? 'kept as a comment' : 'left out'}.`);
  }

  #readVariation(line: Line): void {
    const cursor = this.cursor;
    const scanner = this.scanner;
    const opened = scanner.line;
    if (!line.hasMoves) {
      this.warn('A variation comes before any move, and is kept as a comment.');
      const { start } = scanner;
      scanner.next();
      this.#skipLine(1);
      this.#addUnread(line, `${scanner.source.slice(start, scanner.previousEnd)})`);
    } else {
      checkNesting(line.depth + 1);
      cursor.leave();
      scanner.next();
      this.#readLine(line.node, line.depth + 1);
      while (cursor.node !== line.node.parent) cursor.leave();
      cursor.enter(line.node);
    }
    if (scanner.kind === 'end') {
      this.#fail('A variation is opened with ( and never closed.', opened);
    }
  }

  #addComment(line: Line, written: string): void {
    const text = tidyComment(written);
    if (!text) return;
    if (line.afterNumber || (line.depth > 0 && !line.hasMoves)) line.comments.push(text);
    else line.node.comments = appended(line.node.comments, text);
  }

  #addMarks(line: Line, marks: number[]): void {
    for (const mark of marks) {
      if (line.afterNumber || !line.hasMoves) line.marks.push(mark);
      else line.node.marks = appended(line.node.marks, mark);
    }
  }

  /** Keeps what waits for a move that does not come. */
  #keepWaiting({ node, comments, marks }: Line): void {
    for (const text of comments.splice(0)) node.comments = appended(node.comments, text);
    for (const mark of marks.splice(0)) node.marks = appended(node.marks, mark);
  }

  #keepRest(line: Line, reason: string): void {
    const scanner = this.scanner;
    const { start, kind } = scanner;
    const { fullmoves, turn } = this.cursor.position;
    if (line.depth === 0 || kind === 'unclosed comment') this.#fail(reason);
    else this.warn(`${reason} The rest of this variation is kept as a comment.`);
    this.#skipLine(line.depth);
    const number = kind === 'word' ? `${fullmoves}${['.', '...'][turn]} ` : '';
    this.#addUnread(line, number + scanner.source.slice(start, scanner.previousEnd));
  }

  #addUnread(line: Line, text: string): void {
    const withoutBraces = text.replaceAll('{', '<').replaceAll('}', '>');
    line.comments.push(tidyComment(`${NOT_READ} ${withoutBraces}`));
    line.afterNumber = false;
    this.#keepWaiting(line);
  }

  /** Goes on to the result of the main line, or to the bracket that closes a variation. */
  #skipLine(depth: number): void {
    const scanner = this.scanner;
    const last = depth === 0 ? 'result' : 'close';
    for (let inner = 0; scanner.kind !== 'end'; scanner.next()) {
      if (scanner.kind === last && inner === 0) return;
      if (scanner.kind === 'open') inner++;
      if (scanner.kind === 'close' && inner > 0) inner--;
    }
  }

  #isResult({ depth, afterNumber }: Line): boolean {
    if (depth > 0) return false;
    return this.scanner.kind === 'result' || (!afterNumber && !!this.#options.isForfeit?.(this));
  }

  warn(message: string): void {
    warn(this.warnings, `Line ${this.scanner.line}: ${message}`);
  }

  #fail(reason: string, line = this.scanner.line): void {
    this.fault ??= { line, reason };
  }
}

/** After a move that gives check, += is a check and a mark, but +- is still one mark. */
function withoutCheckSign(signs: string, { san }: GameNode): string {
  const rest = signs.replace(/^(?:\+\+|[+#†‡:])(?![-/\p{Pd}−](?!\/?\+))/u, '');
  const isMark = !/[+#]$/.test(san) && signs.startsWith('+=');
  return isMark ? signs : rest.replace(/(?<=[!?])[+#]$|[.…]+$/, '');
}
