// Finds the games in a PGN text, and reads their tags. It plays no move, so it is quick and cannot
// fail. Real files have titles between games, and games without tags, results or gaps.

import { quoted } from '../../words.ts';
import { looksLikeMove } from '../san.ts';
import { warn } from '../warnings.ts';
import { Scanner, type TokenKind } from './scanner.ts';
import { MAX_TAG_LENGTH, standardName, tagTooLong } from './tags.ts';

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

const isTag = (kind: TokenKind): boolean => kind === 'tag' || kind === 'broken tag';

/** A whole file has tags between its movetexts, and its games are found without reading each move. */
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

/** The text of one game, or of something between games. Offsets count from the start of the file. */
export class Stretch {
  readonly start: number;
  end = 0;
  /** The line of the first tag, or else of the first move. */
  line: number;
  readonly tags = new Map<string, string>();
  readonly tagLines: { FEN?: number; Variant?: number } = {};
  /** The comments above, between and below the tags. */
  readonly comments: string[] = [];
  annotated = false;
  readonly warnings: string[];
  /** Why the tags could not all be read. */
  fault: string | null = null;
  readonly movesStart: number;
  readonly movesLine: number;
  /** Where the last word of the main line starts, which may be a result such as 0-0. */
  lastWord = -1;
  /** These two tell a game without tags from prose. */
  words = 0;
  moves = 0;

  /** Reads the stretch that starts at the scanner's token. */
  constructor(scanner: FileScanner, warnings: string[]) {
    this.start = scanner.start;
    this.line = scanner.line;
    this.warnings = warnings;
    readHeader(scanner, this);
    this.movesStart = scanner.start;
    this.movesLine = scanner.line;
    skipMoves(scanner, this);
    this.end = scanner.previousEnd;
    // A heading above tags may well mention a move: "The best of 1. e4".
    if (isTag(scanner.kind) && this.moves * 2 <= this.words) this.moves = 0;
  }
}

/** Also with marks joined to it, or with the piece letter of another language. */
const resemblesMove = (word: string): boolean =>
  looksLikeMove(word) || /^[A-Z]?[a-h]?x?[a-h][1-8]\W*$/.test(word);

const isTagged = ({ tags, fault }: Stretch): boolean => tags.size > 0 || fault !== null;
export const isGame = (stretch: Stretch): boolean => isTagged(stretch) || stretch.moves > 0;

/** The games. If there is none, the first prose, so that it does not pass for an empty file. */
export function* splitGames(source: string): Generator<Stretch, void> {
  const scanner = new FileScanner(source);
  let game: Stretch | undefined;
  let prose: Stretch | undefined;
  let aboveGame: string[] = [];
  while (scanner.kind !== 'end') {
    const trailing = scanner.breaks === 0;
    const stretch = new Stretch(scanner, aboveGame);
    if (isGame(stretch)) {
      if (game) yield game;
      [game, aboveGame] = [stretch, []];
    } else if (game && stretch.movesStart === source.length && aboveGame.length === 0) {
      // Comments at the end of the file have no later game to belong to.
      Object.assign(game, { end: stretch.end, annotated: true });
    } else {
      if (stretch.words > 0) prose ??= stretch;
      const text = quoted(source.slice(stretch.start, stretch.end));
      const warnings = game && trailing ? game.warnings : aboveGame;
      warn(warnings, `Line ${stretch.line}: ${text} is no part of a game, and is left out.`);
    }
  }
  for (const warning of aboveGame) warn(game?.warnings ?? [], warning);
  if (game ?? prose) yield (game ?? prose)!;
}

function readHeader(scanner: FileScanner, stretch: Stretch): void {
  for (; ; scanner.next()) {
    const { kind, text, line } = scanner;
    if (kind === 'comment') {
      stretch.comments.push(text);
      stretch.annotated = true;
    } else if (isTag(kind)) {
      const name = standardName(text);
      // After a game with no moves and no result, the same tag comes again.
      if (stretch.tags.has(name) && (name === 'Event' || scanner.breaks > 2)) return;
      if (!isTagged(stretch)) stretch.line = line;
      readTag(scanner, name, stretch);
    } else if (isTagged(stretch) && isJunk(scanner) && scanner.takeUpToTag()) {
      stretch.comments.push(scanner.text);
      warn(
        stretch.warnings,
        `Line ${line}: ${quoted(scanner.text)} stands among the tags, and is kept as a comment.`,
      );
    } else {
      return;
    }
  }
}

/** Whether a token that follows a tag is unlikely to be the start of the moves. */
function isJunk({ kind, text, breaks }: FileScanner): boolean {
  if (kind === 'signs') return breaks === 0;
  if (breaks > 1) return false;
  return kind === 'word' ? !resemblesMove(text) : kind === 'stray' || kind === 'close';
}

function readTag({ kind, value, line }: FileScanner, name: string, stretch: Stretch): void {
  const { tags, warnings } = stretch;
  if (value.length > MAX_TAG_LENGTH) {
    stretch.fault = tagTooLong(name);
    return;
  }
  if (kind === 'broken tag') {
    warn(
      warnings,
      `Line ${line}: The tag ${name} lacks a quote or a bracket, and is read as ${quoted(value)}.`,
    );
  }
  if ((tags.get(name) ?? value) !== value) {
    warn(
      warnings,
      `Line ${line}: The tag ${name} comes twice, and ${quoted(tags.get(name))} is left out.`,
    );
  }
  if (name === 'FEN' || name === 'Variant') stretch.tagLines[name] = line;
  tags.set(name, value);
}

/** Leaves the scanner at the first token after the stretch. */
function skipMoves(scanner: FileScanner, stretch: Stretch): void {
  const tagged = isTagged(stretch);
  let depth = 0;
  let ended = false;
  for (; scanner.kind !== 'end' && !isTag(scanner.kind); scanner.next()) {
    const { kind, text, breaks } = scanner;
    if (depth === 0 && ended && !trailsResult(scanner)) return;
    if (depth === 0 && breaks > 0 && stretch.words > 0) {
      const wasTitle = !tagged && stretch.moves === 0;
      const startsAgain = kind === 'number' && scanner.written === '1.' && stretch.words > 1;
      if (wasTitle || startsAgain) return;
    }
    if (kind === 'comment' || kind === 'open') stretch.annotated = true;
    if (kind === 'open') depth++;
    if (kind === 'close' && depth > 0) depth--;
    if (depth > 0) continue;
    if (kind === 'result') ended = true;
    // Some programs close a double forfeit's 0-0 with a * as well.
    const isLast = kind === 'result' && !(text === '*' && stretch.tags.get('Result') === '0-0');
    if (kind === 'word' || kind === 'signs' || isLast) stretch.lastWord = scanner.start;
    if (kind === 'word' || kind === 'unclosed comment' || (kind === 'stray' && !tagged)) {
      stretch.words++;
    }
    if (kind === 'word' && !tagged && resemblesMove(text)) stretch.moves++;
    // Nothing in a run of ordinary moves can end a game, so they need not be looked at one by one.
    if (kind === 'word' && tagged && stretch.words > 1 && scanner.isPlain) {
      if (scanner.skipOrdinary()) stretch.annotated = true;
    }
  }
}

/** A comment after an empty line introduces the next game. */
function trailsResult({ kind, breaks }: FileScanner): boolean {
  return kind === 'comment' ? breaks < 2 : breaks === 0 && (kind === 'open' || kind === 'mark');
}
