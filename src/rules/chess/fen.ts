// Reads and writes a position in Forsyth-Edwards Notation.

import { plural, quoted } from '../words.ts';
import {
  BISHOP,
  BLACK,
  DIAGRAM,
  EMPTY,
  KING,
  KNIGHT,
  NO_SQUARE,
  PAWN,
  QUEEN,
  ROLE_LETTERS,
  ROOK,
  SIDES,
  SQUARES,
  WHITE,
  colourOf,
  forward,
  isLight,
  opponentOf,
  ownRank,
  parseSquare,
  pieceLetter,
  pieceOf,
  rankOf,
  roleOf,
  squareAt,
  squareName,
  type Colour,
  type Piece,
  type Role,
  type Square,
} from './board.ts';
import { attacks, direction } from './geometry.ts';
import { CASTLES, Position } from './position.ts';

export const START_FEN = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';
const START_BOARD = parseRanks(START_FEN.split(' ')[0]);
export const ALL_RIGHTS = 0b1111;
const MAX_LENGTH = 1000;

/** Four or more ranks, sound or not, perhaps labelled and quoted, on a line of their own. */
const LONE_FEN = /^(?:FEN:?\s*)?["“]?((?:\w*\/){3}[^\n"”\\]*)["”]?$/i;

/** The FEN, sound or broken, if a text holds nothing else. */
export function fenIn(text: string): string | null {
  return (text.length <= 2 * MAX_LENGTH && LONE_FEN.exec(text.trim())?.[1]) || null;
}

/** Drops a castling or en passant right that the pieces do not allow. Games at odds often have one. */
export function repairFen(fen: string, onRepair: (repair: string) => void): string {
  return toFen(parseFen(fen, (reason) => onRepair(`The FEN is repaired: ${reason}.`)));
}

/** Reads a FEN. The fields after the side to move may be left out. */
export function parseFen(fen: string, onStaleRight: (reason: string) => void = refuse): Position {
  if (fen === START_FEN) return startPosition();
  if (typeof fen !== 'string') throw new Error(`A FEN must be text, not ${quoted(fen)}.`);
  if (fen.length > MAX_LENGTH) throw new Error(`A FEN has at most ${MAX_LENGTH} characters.`);
  const fields = fieldsOf(fen);
  const [ranks, turn, castling = '-', passed = '-', halfmoves = '0', fullmoves = '1'] = fields;
  if (fields.length > 6) throw new Error(`A FEN has six fields, so ${quoted(fields[6])} is extra.`);

  const board = parseRanks(ranks);
  checkPieces(board);
  if (!turn) throw new Error('The FEN does not say who moves: add w or b after the pieces.');
  if (!/^[wb]$/i.test(turn)) {
    throw new Error(`The FEN's side to move is w or b, not ${quoted(turn)}.`);
  }
  const colour = turn.toLowerCase() === 'w' ? WHITE : BLACK;
  const rights = parseCastling(castling, onStaleRight);
  const passedSquare = parseSquare(passed);
  if (passed !== '-' && passedSquare === NO_SQUARE) {
    throw new Error(`The FEN's en passant field is a square or -, not ${quoted(passed)}.`);
  }

  const position = positionOf(board);
  position.setTurn(
    colour,
    possibleCastling(board, rights, onStaleRight),
    possiblePassedSquare(board, colour, passedSquare, onStaleRight),
  );
  position.halfmoves = parseCounter(halfmoves, 'half-move clock');
  position.fullmoves = Math.max(1, parseCounter(fullmoves, 'move number'));
  checkThreats(position);
  return position;
}

/** A web address has underscores for the spaces, and a word processor has dashes for the hyphens. */
export function fieldsOf(fen: string): string[] {
  return fen
    .replace(/\p{Pd}/gu, '-')
    .replaceAll('_', ' ')
    .trim()
    .split(/\s+/);
}

/** Most games start here, and a file may hold thousands. */
function startPosition(): Position {
  const position = positionOf(START_BOARD);
  position.setTurn(WHITE, ALL_RIGHTS, NO_SQUARE);
  return position;
}

export function positionOf(board: Uint8Array): Position {
  const position = new Position();
  for (let square = 0; square < board.length; square++) {
    if (board[square]) position.put(board[square], square);
  }
  return position;
}

/** A capital is White's. Gives EMPTY for anything but a piece's letter. */
export function pieceOfLetter(letter: string): Piece {
  if (!/^[pnbrqk]$/i.test(letter)) return EMPTY;
  return pieceOf(letter < 'a' ? WHITE : BLACK, ROLE_LETTERS.indexOf(letter.toUpperCase()));
}

export function parseRanks(field: string): Uint8Array<ArrayBuffer> {
  const board = new Uint8Array(128);
  const ranks = field.split('/');
  if (ranks.length !== 8) {
    throw new Error(`A FEN has 8 ranks, parted by /, but ${quoted(field)} has ${ranks.length}.`);
  }
  ranks.toReversed().forEach((text, rank) => {
    let file = 0;
    for (const letter of text) {
      if (/[1-9]/.test(letter)) file += Number(letter);
      else if (pieceOfLetter(letter)) board[squareAt(file++, rank)] = pieceOfLetter(letter);
      else throw new Error(`The FEN's rank ${rank + 1} holds an unknown piece, ${quoted(letter)}.`);
    }
    if (file !== 8) throw new Error(`The FEN's rank ${rank + 1} has ${file} squares instead of 8.`);
  });
  return board;
}

/** A right may be named by its rook's file, as in HAha. */
export function parseCastling(field: string, onStale: (reason: string) => void = refuse): number {
  if (!/^(-|[KQA-H]{1,4})$/i.test(field)) {
    throw new Error(`The FEN's castling field holds K, Q, k and q, or -, not ${quoted(field)}.`);
  }
  let rights = 0;
  for (const letter of field.replace('-', '')) {
    const way = Math.max('KQkq'.indexOf(letter), 'HAha'.indexOf(letter));
    if (way >= 0) rights |= 1 << way;
    else onStale(`the castling right ${letter} is for a rook that is not in a corner`);
  }
  return rights;
}

function parseCounter(field: string, name: string): number {
  if (/^\d{1,6}$/.test(field)) return Number(field);
  throw new Error(
    `The FEN's ${name} must be a whole number below a million, not ${quoted(field)}.`,
  );
}

/** What a FEN tells of a position, be that possible or not. */
export type FenFields = Pick<
  Position,
  'board' | 'turn' | 'castling' | 'enPassant' | 'halfmoves' | 'fullmoves'
>;

export function toFen(position: FenFields): string {
  const { board, turn, castling, enPassant, halfmoves, fullmoves } = position;
  const ranks = DIAGRAM.map((rank) => writeRank(board, rank));
  const rights = CASTLES.filter((_, i) => castling & (1 << i)).map(({ letter }) => letter);
  const passed = enPassant === NO_SQUARE ? '-' : squareName(enPassant);
  return `${ranks.join('/')} ${'wb'[turn]} ${rights.join('') || '-'} ${passed} ${halfmoves} ${fullmoves}`;
}

function writeRank(board: Uint8Array, squares: readonly Square[]): string {
  let text = '';
  let gap = 0;
  for (const square of squares) {
    if (board[square]) {
      text += (gap || '') + pieceLetter(board[square]);
      gap = 0;
    } else {
      gap++;
    }
  }
  return text + (gap || '');
}

// A set-up that no game can reach is refused, with the reason. These are the tests that need no
// backward search, and they cover all that the move generator takes for granted.

export class ImpossiblePosition extends Error {
  readonly reason: string;

  constructor(reason: string) {
    super(`The FEN's position is impossible: ${reason}.`);
    this.reason = reason;
  }
}

function refuse(reason: string): never {
  throw new ImpossiblePosition(reason);
}

function checkPieces(board: Uint8Array): void {
  for (const colour of [WHITE, BLACK]) {
    const side = SIDES[colour];
    const find = (role: Role): Square[] =>
      SQUARES.filter((square) => board[square] === pieceOf(colour, role));
    const [kings, pawns, bishops] = [find(KING), find(PAWN), find(BISHOP)];

    if (kings.length === 0) refuse(`there is no ${side} king`);
    if (kings.length > 1) refuse(`there are ${kings.length} ${side} kings`);
    if (pawns.length > 8) refuse(`there are ${pawns.length} ${side} pawns`);
    for (const pawn of pawns.filter((square) => rankOf(square) % 7 === 0)) {
      refuse(`a pawn stands on ${squareName(pawn)}, on the first or last rank`);
    }
    const lightBishops = bishops.filter(isLight).length;
    const promoted = [
      find(QUEEN).length - 1,
      find(ROOK).length - 2,
      find(KNIGHT).length - 2,
      lightBishops - 1,
      bishops.length - lightBishops - 1,
    ].reduce((sum, extra) => sum + Math.max(0, extra), 0);
    if (promoted + pawns.length > 8) {
      refuse(
        `${side} has too many pieces: ${promoted} promoted, beside ${plural(pawns.length, 'pawn')}`,
      );
    }
  }
}

type OnStale = (reason: string) => void;

/** The castling rights whose king and rook are at home. */
export function possibleCastling(board: Uint8Array, rights: number, onStale: OnStale): number {
  let possible = 0;
  CASTLES.forEach(({ letter, colour, king, rook }, index) => {
    if (!(rights & (1 << index))) return;
    if (board[king] === pieceOf(colour, KING) && board[rook] === pieceOf(colour, ROOK)) {
      possible |= 1 << index;
    } else {
      const homes = `${SIDES[colour]} king on ${squareName(king)} and a rook on ${squareName(rook)}`;
      onStale(`the castling right ${letter} needs the ${homes}`);
    }
  });
  return possible;
}

/** The en passant square, if a pawn can just have passed it. */
export function possiblePassedSquare(
  board: Uint8Array,
  turn: Colour,
  passed: Square,
  onStale: OnStale,
): Square {
  if (passed === NO_SQUARE) return passed;
  const pawnArrived = board[passed - forward(turn)] === pieceOf(opponentOf(turn), PAWN);
  const wayIsClear = !board[passed] && !board[passed + forward(turn)];
  if (ownRank(turn, passed) === 5 && pawnArrived && wayIsClear) return passed;
  onStale(`no pawn has just passed the en passant square ${squareName(passed)}`);
  return NO_SQUARE;
}

function checkThreats(position: Position): void {
  const { board, kings, turn } = position;
  const them = opponentOf(turn);
  if (attacks(board, kings[turn], kings[them])) refuse('the kings stand side by side, in check');
  if (position.isAttacked(kings[them], turn)) {
    refuse(`${SIDES[them]} is in check, but ${SIDES[turn]} is to move`);
  }
  const king = kings[turn];
  const checkers = SQUARES.filter(
    (square) => colourOf(board[square]) === them && attacks(board, square, king),
  );
  // In a double check, one attacker was uncovered, and the other has come from its line.
  const [first, second] = checkers;
  const uncovered = checkers.some((square) => roleOf(board[square]) >= BISHOP);
  const facing = checkers.length === 2 && direction(first, king) === direction(king, second);
  if (checkers.length > 2 || (checkers.length === 2 && (!uncovered || facing))) {
    refuse(`no one move gives check from ${checkers.map(squareName).join(' and ')}`);
  }
}
