// A position is changed in place by `make` and restored by `unmake`, so a search copies nothing.
// Beside the board it keeps lists of where the pieces stand, so that nobody scans empty squares.

import { seeded } from '../random.ts';
import {
  BLACK,
  EMPTY,
  KING,
  NO_SQUARE,
  PAWN,
  WHITE,
  colourOf,
  forward,
  opponentOf,
  pieceOf,
  roleOf,
  type Colour,
  type Piece,
  type Square,
} from './board.ts';
import { attacks, reaches } from './geometry.ts';
import {
  CASTLING,
  DOUBLE_STEP,
  EN_PASSANT,
  NULL_MOVE,
  fromSquare,
  kindOf,
  promotionOf,
  toSquare,
  type Move,
} from './move.ts';

/** The four ways to castle, in FEN's order. The way at index i is allowed by bit i of `castling`. */
export const CASTLES = [
  { letter: 'K', colour: WHITE, king: 0x04, rook: 0x07 },
  { letter: 'Q', colour: WHITE, king: 0x04, rook: 0x00 },
  { letter: 'k', colour: BLACK, king: 0x74, rook: 0x77 },
  { letter: 'q', colour: BLACK, king: 0x74, rook: 0x70 },
] as const;

const RIGHTS_LOST = new Uint8Array(128);
CASTLES.forEach(({ king, rook }, index) => {
  RIGHTS_LOST[king] |= 1 << index;
  RIGHTS_LOST[rook] |= 1 << index;
});

// Each colour has two lists of 16 slots: its non-pawns (knights to queens) and its pawns.
export const nonPawnList = (colour: Colour): number => colour * 32;
export const pawnList = (colour: Colour): number => colour * 32 + 16;
/** By piece, the number of its list, from 0 to 3. */
const LIST_OF = Uint8Array.from(
  { length: 16 },
  (_, piece) => (roleOf(piece) === PAWN ? pawnList : nonPawnList)(colourOf(piece)) >> 4,
);

// Zobrist hashing: each fact about a position has a random key, and the position's hash is the
// exclusive-or of the keys of its facts. A hash is two 30-bit halves, each a small integer in
// every JavaScript engine. The low half of a key is at its index, and the high half follows it.
const random = seeded(1);
const KEYS = Int32Array.from({ length: 2 * 16 * 128 }, () => random() * 2 ** 30);
const pieceKey = (piece: Piece, square: Square): number => 2 * (piece * 128 + square);
// No piece has the number 0, 7 or 8, so their keys are free for the other facts.
const castlingKey = (rights: number): number => pieceKey(0, rights);
const enPassantKey = (square: Square): number => pieceKey(7, square - NO_SQUARE);
const TURN_KEY = pieceKey(8, 0);

/** Each move saves six numbers: captured, castling, enPassant, halfmoves, hashLow, hashHigh. */
const RECORD = 6;
/** In half-moves. */
const USUAL_GAME = 100;

export class Position {
  readonly board = new Uint8Array(128);
  readonly kings = new Uint8Array(2);
  /** The square in each slot of the lists, and the slot of each square. */
  readonly squareIn = new Uint8Array(64);
  readonly slotOf = new Uint8Array(128);
  /** For each list, a hash of its pieces and their squares. The king counts as a non-pawn. */
  readonly listHashes = new Int32Array(4);
  readonly #listEnds = Uint8Array.of(0, 16, 32, 48);

  turn: Colour = WHITE;
  castling = 0;
  /** Set only while the capture is legal, so that equal positions have equal hashes. */
  enPassant: Square = NO_SQUARE;
  halfmoves = 0;
  fullmoves = 1;
  hashLow = 0;
  hashHigh = 0;

  #history = new Int32Array(RECORD * 2);
  #historyEnd = 0;

  endOf(list: number): number {
    return this.#listEnds[list >> 4];
  }

  put(piece: Piece, square: Square): void {
    this.board[square] = piece;
    this.#togglePiece(piece, square);
    if (roleOf(piece) === KING) {
      this.kings[colourOf(piece)] = square;
    } else {
      const slot = this.#listEnds[LIST_OF[piece]]++;
      this.squareIn[slot] = square;
      this.slotOf[square] = slot;
    }
  }

  /** Sets who moves next and what special moves they have, keeping the hash in step. */
  setTurn(turn: Colour, castling: number, passedSquare: Square): void {
    if (turn !== this.turn) this.#toggle(TURN_KEY);
    this.turn = turn;
    if (castling !== this.castling) {
      this.#toggle(castlingKey(this.castling));
      this.#toggle(castlingKey(castling));
      this.castling = castling;
    }
    if (this.enPassant !== NO_SQUARE) this.#toggle(enPassantKey(this.enPassant));
    this.enPassant = NO_SQUARE;
    if (passedSquare === NO_SQUARE) return;
    const victim = passedSquare - forward(turn);
    if (this.canTakeEnPassant(victim - 1, victim) || this.canTakeEnPassant(victim + 1, victim)) {
      this.enPassant = passedSquare;
      this.#toggle(enPassantKey(passedSquare));
    }
  }

  /** Plays a move, which must be legal or the null move. */
  make(move: Move): void {
    const us = this.turn;
    const from = fromSquare(move);
    const to = toSquare(move);
    const kind = kindOf(move);
    const victim = kind === EN_PASSANT ? to - forward(us) : to;
    const captured = move === NULL_MOVE ? EMPTY : this.board[victim];
    let castling = this.castling;

    this.#remember(captured);
    this.halfmoves++;
    this.fullmoves += us;
    if (move !== NULL_MOVE) {
      if (captured || roleOf(this.board[from]) === PAWN) this.halfmoves = 0;
      if (captured) this.#remove(victim);
      if (promotionOf(move)) {
        this.#remove(from);
        this.put(pieceOf(us, promotionOf(move)), to);
      } else {
        this.#shift(from, to);
      }
      if (kind === CASTLING) this.#shift(to > from ? to + 1 : to - 2, (from + to) >> 1);
      castling &= ~(RIGHTS_LOST[from] | RIGHTS_LOST[to]);
    }
    this.setTurn(opponentOf(us), castling, kind === DOUBLE_STEP ? (from + to) >> 1 : NO_SQUARE);
  }

  /** Takes back the latest move, and returns the piece that it had captured. */
  unmake(move: Move): Piece {
    const us = opponentOf(this.turn);
    const from = fromSquare(move);
    const to = toSquare(move);
    const at = (this.#historyEnd -= RECORD);
    const captured = this.#history[at];

    if (promotionOf(move)) {
      this.#remove(to);
      this.put(pieceOf(us, PAWN), from);
    } else if (move !== NULL_MOVE) {
      this.#shift(to, from);
    }
    if (captured) this.put(captured, kindOf(move) === EN_PASSANT ? to - forward(us) : to);
    if (kindOf(move) === CASTLING) this.#shift((from + to) >> 1, to > from ? to + 1 : to - 2);

    this.turn = us;
    this.fullmoves -= us;
    this.castling = this.#history[at + 1];
    this.enPassant = this.#history[at + 2];
    this.halfmoves = this.#history[at + 3];
    this.hashLow = this.#history[at + 4];
    this.hashHigh = this.#history[at + 5];
    return captured;
  }

  isAttacked(square: Square, by: Colour): boolean {
    const { board, squareIn } = this;
    for (let slot = nonPawnList(by), end = this.endOf(slot); slot < end; slot++) {
      if (attacks(board, squareIn[slot], square)) return true;
    }
    return this.attackingPawn(square, by) !== NO_SQUARE || reaches(KING, this.kings[by], square);
  }

  attackingPawn(square: Square, by: Colour): Square {
    const behind = square - forward(by);
    const pawn = pieceOf(by, PAWN);
    // A step off the board wraps, by the mask, to a square where no pawn ever stands.
    if (this.board[(behind - 1) & 127] === pawn) return behind - 1;
    return this.board[(behind + 1) & 127] === pawn ? behind + 1 : NO_SQUARE;
  }

  inCheck(): boolean {
    return this.isAttacked(this.kings[this.turn], opponentOf(this.turn));
  }

  /** The capture empties two squares of one rank, which no test for pins sees. So try it. */
  canTakeEnPassant(from: Square, victim: Square): boolean {
    const { board, turn } = this;
    const pawn = pieceOf(turn, PAWN);
    if (board[from] !== pawn) return false;
    const to = victim + forward(turn);
    board[from] = board[victim] = EMPTY;
    board[to] = pawn;
    const safe = !this.inCheck();
    board[to] = EMPTY;
    board[from] = pawn;
    board[victim] = pieceOf(opponentOf(turn), PAWN);
    return safe;
  }

  /** How often this position has stood on the board within that many half-moves, counting now. */
  occurrences(plies = this.halfmoves): number {
    const history = this.#history;
    const historyEnd = this.#historyEnd;
    const earliest = Math.max(0, historyEnd - plies * RECORD);
    let count = 1;
    for (let at = historyEnd - 4 * RECORD; at >= earliest; at -= 2 * RECORD) {
      if (history[at + 4] === this.hashLow && history[at + 5] === this.hashHigh) count++;
    }
    return count;
  }

  #remember(captured: Piece): void {
    const at = this.#historyEnd;
    if (at === this.#history.length) {
      const longer = new Int32Array(Math.max(2 * at, RECORD * USUAL_GAME));
      longer.set(this.#history);
      this.#history = longer;
    }
    const history = this.#history;
    history[at] = captured;
    history[at + 1] = this.castling;
    history[at + 2] = this.enPassant;
    history[at + 3] = this.halfmoves;
    history[at + 4] = this.hashLow;
    history[at + 5] = this.hashHigh;
    this.#historyEnd = at + RECORD;
  }

  #remove(square: Square): void {
    const piece = this.board[square];
    const last = this.squareIn[--this.#listEnds[LIST_OF[piece]]];
    this.squareIn[this.slotOf[square]] = last;
    this.slotOf[last] = this.slotOf[square];
    this.board[square] = EMPTY;
    this.#togglePiece(piece, square);
  }

  #shift(from: Square, to: Square): void {
    const piece = this.board[from];
    this.board[from] = EMPTY;
    this.board[to] = piece;
    // This is `togglePiece` for both squares at once, which makes perft some 2% faster.
    const left = pieceKey(piece, from);
    const reached = pieceKey(piece, to);
    const low = KEYS[left] ^ KEYS[reached];
    this.listHashes[LIST_OF[piece]] ^= low;
    this.hashLow ^= low;
    this.hashHigh ^= KEYS[left + 1] ^ KEYS[reached + 1];
    if (roleOf(piece) === KING) {
      this.kings[colourOf(piece)] = to;
    } else {
      this.slotOf[to] = this.slotOf[from];
      this.squareIn[this.slotOf[to]] = to;
    }
  }

  #togglePiece(piece: Piece, square: Square): void {
    const key = pieceKey(piece, square);
    this.listHashes[LIST_OF[piece]] ^= KEYS[key];
    this.#toggle(key);
  }

  #toggle(key: number): void {
    this.hashLow ^= KEYS[key];
    this.hashHigh ^= KEYS[key + 1];
  }
}
