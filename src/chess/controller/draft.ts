// A position that is being set up. It may be impossible, and then it says why.

import {
  BLACK,
  EMPTY,
  KING,
  NO_SQUARE,
  PAWN,
  SQUARES,
  WHITE,
  forward,
  parseSquare,
  pieceOf,
  roleOf,
  type Colour,
  type Piece,
  type Square,
} from '../../rules/chess/board.ts';
import {
  ALL_RIGHTS,
  ImpossiblePosition,
  fieldsOf,
  parseCastling,
  parseFen,
  parseRanks,
  possibleCastling,
  possiblePassedSquare,
  toFen,
  type FenFields,
} from '../../rules/chess/fen.ts';
import { messageOf } from '../../rules/words.ts';
import { tryOrNull } from '../../shared/try-or-null.ts';

/** The side to move is null until it is chosen. Rights count only while the pieces allow them. */
export type Draft = Omit<FenFields, 'turn'> & { turn: Colour | null };

const ignore = (): void => {};

/** Takes what it can from a FEN. Throws, with the cause, if not even the pieces can be read. */
export function draftOf(fen: string): Draft {
  const [ranks, turn = '', castling = '-', passed = '-', ...counters] = fieldsOf(fen);
  const [halfmoves, fullmoves] = counters.map((field) => (/^\d{1,6}$/.test(field) ? +field : 0));
  return {
    board: parseRanks(ranks),
    turn: /^w$/i.test(turn) ? WHITE : /^b$/i.test(turn) ? BLACK : null,
    castling: tryOrNull(() => parseCastling(castling, ignore)) ?? 0,
    enPassant: parseSquare(passed),
    halfmoves: halfmoves || 0,
    fullmoves: fullmoves || 1,
  };
}

/** Without a side to move it has only the pieces. */
export function fenOf(draft: Draft): string {
  const fen = toFen({
    ...draft,
    turn: draft.turn ?? WHITE,
    castling: draft.castling & allowedCastling(draft),
    enPassant: allowedEnPassant(draft).includes(draft.enPassant) ? draft.enPassant : NO_SQUARE,
  });
  return draft.turn === null ? fen.split(' ')[0] : fen;
}

/** Why that position cannot be played, or ''. */
export function faultOf(fen: string): string {
  try {
    parseFen(fen);
    return '';
  } catch (error) {
    if (error instanceof ImpossiblePosition) return `This position is impossible: ${error.reason}.`;
    return fieldsOf(fen).length === 1 ? 'There is no side to move. Choose one.' : messageOf(error);
  }
}

export const allowedCastling = ({ board }: Draft): number =>
  possibleCastling(board, ALL_RIGHTS, ignore);

/** The squares that a pawn can just have passed, next to a pawn of the side to move. */
export function allowedEnPassant({ board, turn }: Draft): Square[] {
  if (turn === null) return [];
  return SQUARES.filter(
    (square) =>
      possiblePassedSquare(board, turn, square, ignore) === square &&
      [-1, 1].some((side) => board[square - forward(turn) + side] === pieceOf(turn, PAWN)),
  );
}

/** A side has one king, so placing it moves it. */
export function place({ board }: Draft, piece: Piece, square: Square): void {
  if (roleOf(piece) === KING && board.includes(piece)) board[board.indexOf(piece)] = EMPTY;
  board[square] = piece;
}
