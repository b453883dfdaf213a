// Refuses, with the reason, a set-up that no game can reach. These are the tests that need no
// backward search, and they cover all that the move generator takes for granted.

import { plural } from '../words.ts';
import {
  BISHOP,
  BLACK,
  KING,
  KNIGHT,
  NO_SQUARE,
  PAWN,
  QUEEN,
  ROOK,
  SIDES,
  SQUARES,
  WHITE,
  colourOf,
  forward,
  isLight,
  opponentOf,
  ownRank,
  pieceOf,
  rankOf,
  roleOf,
  squareName,
  type Colour,
  type Role,
  type Square,
} from './board.ts';
import { attacks, direction } from './geometry.ts';
import { CASTLES, type Position } from './position.ts';

export class ImpossiblePosition extends Error {
  readonly reason: string;

  constructor(reason: string) {
    super(`The FEN's position is impossible: ${reason}.`);
    this.reason = reason;
  }
}

export function refuse(reason: string): never {
  throw new ImpossiblePosition(reason);
}

export function checkPieces(board: Uint8Array): void {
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

export function checkThreats(position: Position): void {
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
