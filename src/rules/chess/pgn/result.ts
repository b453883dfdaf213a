// A game states its result twice, in a tag and after its moves, and its last position may show a
// third. Club software adds forfeits, which PGN has no way to write.

import { quoted } from '../../words.ts';
import { WHITE } from '../board.ts';
import type { Chess } from '../game.ts';
import { legalMoves } from '../moves.ts';
import type { Result } from '../outcome.ts';
import { matchingMoves } from '../san.ts';
import { appended } from '../tree.ts';
import { warn } from '../warnings.ts';
import { MovetextReader } from './movetext.ts';

const DRAW = /^(?:(?:1\/2|½|0[.,]5|=)(?:[-:](?:1\/2|½|0[.,]5|=))?|draw)$/;
const WHITE_WINS = /^(?:1f?[-:/]0|\+[-:/]?-)(?![\d/])/;
const BLACK_WINS = /^(?:0f?[-:/]1|-[-:/]?\+)(?![\d/])/;
const DOUBLE_FORFEIT = /^(?:0f?[-:]0f?|-[-:/]-)$/;
const UNKNOWN = /^[*?-]*$/;

const tidy = (text: string): string =>
  text
    .toLowerCase()
    .replace(/\s/g, '')
    .replace(/[\p{Pd}−]/gu, '-');

const isDoubleForfeit = (text: string): boolean => DOUBLE_FORFEIT.test(tidy(text));

/** The result that a text stands for, or * if none. */
function resultOf(text: string): Result {
  const plain = tidy(text);
  if (DRAW.test(plain)) return '1/2-1/2';
  if (WHITE_WINS.test(plain)) return '1-0';
  return BLACK_WINS.test(plain) ? '0-1' : '*';
}

/** Judges the main line's last word. Forfeits look like other things: 0-0 is castling, +/- a mark. */
export function isForfeit(reader: MovetextReader, resultTag = '*'): boolean {
  const { kind, text, start, source } = reader.scanner;
  const { position, node } = reader.cursor;
  if (!isDoubleForfeit(text)) {
    const isMark = kind === 'signs' && node.parent !== null;
    return text === resultTag || (resultOf(text) !== '*' && !isMark);
  }
  const isNumbered = reader.numberLead !== null;
  const numberIsMissing = position.turn === WHITE && isNumbered;
  const mayCastle = matchingMoves(position, text, legalMoves(position)).length > 0;
  if (isDoubleForfeit(resultTag) || numberIsMissing || !mayCastle) return true;
  if (isNumbered && source.indexOf(text) === start) {
    reader.warn(`The last ${text} is read as castling, but could be a double forfeit.`);
  }
  return false;
}

/** Gives a game, which stands at its end, one Result tag. `closing` is the result after its moves. */
export function settleResult(game: Chess, closing: string | null, warnings: string[]): void {
  const tag: string | undefined = game.tags.Result;
  if (tag === undefined && closing === null) return;
  const said = [tag ?? '*', closing ?? '*'].filter(
    (text) => isDoubleForfeit(text) || !UNKNOWN.test(text.trim()),
  );
  const [written = '*', other = written] = said;
  const result =
    resultOf(written) === '*' && !isDoubleForfeit(written) ? resultOf(other) : resultOf(written);
  game.tags.Result = result;

  // What the standard's four results cannot say is kept in words.
  if (said.length > 0 && (resultOf(written) === '*' || /[+a-z]/i.test(written))) {
    game.end.comments = appended(game.end.comments, `Result: ${written.trim()}`);
    if (resultOf(written) === '*') {
      const what = isDoubleForfeit(written)
        ? 'a double forfeit, which PGN cannot write'
        : 'unknown';
      warn(warnings, `The result ${quoted(written)} is ${what}. It is kept as a comment.`);
    }
  }
  if (resultOf(other) !== result || (tag && closing === '*' && result !== '*')) {
    warn(
      warnings,
      `The Result tag says ${quoted(tag)}, but the moves end in ${quoted(closing)}. The tag is kept.`,
    );
  }
  if (closing === null && game.end !== game.root) {
    warn(warnings, 'No result follows the moves, so the game may have been cut off.');
  }
  const { outcome } = game;
  const final = outcome?.reason === 'checkmate' || outcome?.reason === 'stalemate';
  if (final && result !== '*' && result !== outcome.result) {
    warn(warnings, `The result is given as ${result}, but the game ends in ${outcome.reason}.`);
  }
}
