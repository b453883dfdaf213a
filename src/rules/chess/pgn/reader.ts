// Reads PGN in two steps. Finding the games and their tags is quick and keeps no moves. Building a
// game's tree is left until somebody asks for that game.

import { messageOf, quoted } from '../../words.ts';
import { tidyComment } from '../annotations.ts';
import { fenIn, repairFen } from '../fen.ts';
import { Chess } from '../game.ts';
import { ENGLISH, inEnglish, languagesOf, mayBeForeign, type Language } from '../piece-letters.ts';
import { warn } from '../warnings.ts';
import { pgnText } from './file.ts';
import { MovetextReader } from './movetext.ts';
import { isForfeit, settleResult } from './result.ts';
import { FileScanner, isGame, splitGames, type Stretch } from './splitter.ts';
import { standardDate, type Tags } from './tags.ts';

const STANDARD = /^(|\?|standard|normal|chess|classical|from ?position)$/i;

export interface PgnGame {
  tags: Tags;
  /** The line on which the game starts, counted from 1. */
  line: number;
  /** Whether it has comments or variations. */
  annotated: boolean;
  /** The game as it is written. */
  text: string;
  /** @internal Where that text starts in the whole. */
  start: number;
  /** The game at the end of its main line. Throws if the game is bad. */
  load(): Chess;
  /** As `load`, but opens a game up to its first bad move, and keeps the rest as a comment. */
  recover(): Chess;
}

/** A game's moves as they read in one language. */
interface Reading {
  language: Language;
  game: Chess;
  movetext: MovetextReader;
}

/** Each game at the end of its main line. Throws at the first bad game. */
export function readPgn(pgn: string | Uint8Array | ArrayBuffer): Chess[] {
  return Array.from(pgnGames(pgn), (game) => game.load());
}

/** The games of a PGN text or file, found one at a time. */
export function* pgnGames(pgn: string | Uint8Array | ArrayBuffer): Generator<PgnGame, void> {
  const text = pgnText(pgn);
  const fen = fenIn(text);
  const source = fen ? `[FEN "${fen}"]` : withNewlines(text);
  let count = 0;
  for (const stretch of splitGames(source)) {
    const number = ++count;
    const [start, end] = fen ? [0, text.length] : [stretch.start, stretch.end];
    yield {
      tags: Object.fromEntries(stretch.tags),
      line: stretch.line,
      annotated: stretch.annotated,
      text: text.slice(start, end),
      start,
      load: () => open(source, stretch, number, false),
      recover: () => open(source, stretch, number, true),
    };
  }
}

/** Every line break becomes one that holds \n, and no offset moves. */
function withNewlines(text: string): string {
  const hasOthers = [...'\r\u0085\u2028\u2029'].some((character) => text.includes(character));
  return hasOthers ? text.replace(/\r(?!\r?\n)|[\u0085\u2028\u2029]/g, '\n') : text;
}

function open(source: string, stretch: Stretch, number: number, recovering: boolean): Chess {
  const refuse = (fault: string): never => {
    throw new Error(`Game ${number}, ${fault}`);
  };
  const warnings = [...stretch.warnings];
  const text = source.slice(stretch.movesStart, stretch.end);
  const fen = startOf(stretch, text, warnings, refuse);
  const { game, movetext } = bestReading(fen, ownCopy(text), stretch, warnings);

  const report = (line: number, reason: string, remedy: string): void => {
    if (!recovering || !isGame(stretch)) refuse(`line ${line}: ${reason}`);
    warnings.unshift(`Line ${line}: ${reason} ${remedy}`);
  };
  if (stretch.fault) report(stretch.line, stretch.fault, 'It is left out.');
  if (movetext.fault) {
    const { line, reason } = movetext.fault;
    report(line, reason, 'The game is read up to there, and the rest is kept.');
  }
  if (!isGame(stretch)) refuse(`line ${stretch.line}: ${quoted(text)} is not a game.`);
  for (const warning of movetext.warnings) warn(warnings, warning);

  const opening = stretch.comments.map(tidyComment).filter(Boolean);
  if (opening.length > 0) game.root.comments = [...opening, ...game.root.comments];
  game.adoptTags(Object.fromEntries(stretch.tags));
  settleResult(game, movetext.result, warnings);
  const { Date: date = '' } = game.tags;
  if (!standardDate(date).whole) warn(warnings, `The date ${quoted(date)} is not clear.`);
  game.warnings = warnings;
  return game;
}

/** A slice is slower to read than a string of its own, and keeps the whole file in memory. */
const ownCopy = (text: string): string => [text, '\n'].join('');

/** The FEN that a game starts from, unless it is the usual one. Without a start there is no game. */
function startOf(
  { tags, tagLines, moves, movesLine }: Stretch,
  movetext: string,
  warnings: string[],
  refuse: (fault: string) => never,
): string | undefined {
  const [variant, fen] = [tags.get('Variant') ?? '', tags.get('FEN')?.trim()];
  if (!STANDARD.test(variant.trim())) {
    refuse(
      `line ${tagLines.Variant}: The variant ${quoted(variant)} is not supported, only standard chess.`,
    );
  }
  const first = moves > 0 ? new FileScanner(movetext) : null;
  if (first?.kind === 'number' && first.number > 1) {
    refuse(
      `line ${movesLine}: The moves start at ${quoted(first.written)}, with no FEN tag to start from.`,
    );
  }
  try {
    return fen ? repairFen(fen, (repair) => warn(warnings, repair)) : undefined;
  } catch (error) {
    return refuse(`line ${tagLines.FEN}: ${messageOf(error)}`);
  }
}

/** The moves in the language of piece letters that gets furthest, and in English if it is one. */
function bestReading(
  fen: string | undefined,
  text: string,
  stretch: Stretch,
  warnings: string[],
): Reading {
  let looksForeign = false;
  const read = (language: Language): Reading => {
    const game = new Chess(fen);
    const movetext = new MovetextReader(game.cursor, new FileScanner(text, stretch.movesLine), {
      translate(written) {
        looksForeign ||= mayBeForeign(written);
        return inEnglish(written, language);
      },
      isForfeit: (reader) =>
        reader.scanner.start === stretch.lastWord - stretch.movesStart &&
        isForfeit(reader, stretch.tags.get('Result')),
    });
    return { language, game, movetext };
  };
  const english = read(ENGLISH);
  if (!looksForeign && !english.movetext.hasBadMove) return english;

  const languages = languagesOf(wordsOf(text));
  const readings = languages.map((language) => (language === ENGLISH ? english : read(language)));
  if (!languages.includes(ENGLISH)) readings.push(english);
  const most = Math.max(...readings.map(({ movetext }) => movetext.movesRead));
  const [best, ...rivals] = readings.filter(({ movetext }) => movetext.movesRead === most);

  // In a game whose letters are all English ones too, another language may be hiding a bad move.
  const hidesEnglish = best !== english && languages.includes(ENGLISH);
  if (hidesEnglish && best.movetext.fault) return english;
  const rival = hidesEnglish ? english : rivals.find(({ game }) => game.fen() !== best.game.fen());
  if (rival) {
    warn(
      warnings,
      `The piece letters are read as ${best.language.name}, but could be ${rival.language.name}.`,
    );
  }
  return best;
}

function* wordsOf(text: string): Generator<string, void> {
  for (const scanner = new FileScanner(text); scanner.kind !== 'end'; scanner.next()) {
    if (scanner.kind === 'word') yield scanner.text;
  }
}
