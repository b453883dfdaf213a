import { quoted } from '../words.ts';
import {
  BLACK,
  DIAGRAM,
  NO_SQUARE,
  ROLE_LETTERS,
  WHITE,
  parseSquare,
  pieceLetter,
  pieceOf,
  squareAt,
  squareName,
  type Square,
} from './board.ts';
import {
  checkPieces,
  checkThreats,
  possibleCastling,
  possiblePassedSquare,
  refuse,
} from './validate-position.ts';
import { CASTLES, Position } from './position.ts';

export const START_FEN = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';
const START_BOARD = parseRanks(START_FEN.split(' ')[0]);
const ALL_RIGHTS = parseCastling('KQkq');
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

function positionOf(board: Uint8Array): Position {
  const position = new Position();
  for (let square = 0; square < board.length; square++) {
    if (board[square]) position.put(board[square], square);
  }
  return position;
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
      const role = ROLE_LETTERS.indexOf(letter.toUpperCase());
      const colour = letter === letter.toUpperCase() ? WHITE : BLACK;
      if (/[1-9]/.test(letter)) file += Number(letter);
      else if (role > 0) board[squareAt(file++, rank)] = pieceOf(colour, role);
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
