// Finds the games in a PGN text, and reads their tags. It plays no move, so it is quick and cannot
// fail. Real files have titles between games, and games without tags, results or gaps.

import { quoted } from '../../words.ts';
import { FileScanner, isTag } from './file-scanner.ts';
import { MAX_TAG_LENGTH, standardName, tagTooLong } from './tags.ts';
import { looksLikeMove } from '../san.ts';
import { Warnings } from '../warnings.ts';

/** The text of one game, or of something between games. Offsets count from the start of the file. */
export interface Stretch {
  start: number;
  end: number;
  /** The line of the first tag, or else of the first move. */
  line: number;
  tags: Map<string, string>;
  tagLines: { FEN?: number; Variant?: number };
  /** The comments above, between and below the tags. */
  comments: string[];
  annotated: boolean;
  warnings: Warnings;
  /** Why the tags could not all be read. */
  fault: string | null;
  movesStart: number;
  movesLine: number;
  /** Where the last word of the main line starts, which may be a result such as 0-0. */
  lastWord: number;
  /** These two tell a game without tags from prose. */
  words: number;
  moves: number;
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
  let aboveGame = new Warnings();
  while (scanner.kind !== 'end') {
    const trailing = scanner.breaks === 0;
    const stretch = readStretch(scanner, aboveGame);
    if (isGame(stretch)) {
      if (game) yield game;
      [game, aboveGame] = [stretch, new Warnings()];
    } else if (game && stretch.movesStart === source.length && aboveGame.list.length === 0) {
      // Comments at the end of the file have no later game to belong to.
      Object.assign(game, { end: stretch.end, annotated: true });
    } else {
      if (stretch.words > 0) prose ??= stretch;
      const text = quoted(source.slice(stretch.start, stretch.end));
      const warnings = game && trailing ? game.warnings : aboveGame;
      warnings.add(`Line ${stretch.line}: ${text} is no part of a game, and is left out.`);
    }
  }
  for (const warning of aboveGame.list) game?.warnings.add(warning);
  if (game ?? prose) yield (game ?? prose)!;
}

function readStretch(scanner: FileScanner, warnings: Warnings): Stretch {
  const stretch: Stretch = {
    start: scanner.start,
    end: 0,
    line: scanner.line,
    tags: new Map(),
    tagLines: {},
    comments: [],
    annotated: false,
    warnings,
    fault: null,
    movesStart: 0,
    movesLine: 0,
    lastWord: -1,
    words: 0,
    moves: 0,
  };
  readHeader(scanner, stretch);
  stretch.movesStart = scanner.start;
  stretch.movesLine = scanner.line;
  skipMoves(scanner, stretch);
  stretch.end = scanner.previousEnd;
  // A heading above tags may well mention a move: "The best of 1. e4".
  if (isTag(scanner.kind) && stretch.moves * 2 <= stretch.words) stretch.moves = 0;
  return stretch;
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
      stretch.warnings.add(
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
    warnings.add(
      `Line ${line}: The tag ${name} lacks a quote or a bracket, and is read as ${quoted(value)}.`,
    );
  }
  if ((tags.get(name) ?? value) !== value) {
    warnings.add(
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
