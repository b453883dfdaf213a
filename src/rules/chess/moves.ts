// The one move generator, for the games, the PGN reader and the engine.
//
// It first lists the moves that the pieces could make, then drops those that leave the king in
// check. Most positions have no check and no pin, so most moves need no second look.
// Each function writes to MOVE_STACK from `start`, and returns the end of what it has left there.
// `start | 0` tells V8 once that this is an integer, which it would else check in every loop.

import {
  EMPTY,
  KING,
  NO_SQUARE,
  PAWN,
  QUEEN,
  colourOf,
  forward,
  opponentOf,
  ownRank,
  pieceOf,
  roleOf,
  type Colour,
  type Role,
  type Square,
} from './board.ts';
import { direction, firstObstacle, reaches, targetAt, targetsOf } from './geometry.ts';
import {
  CASTLING,
  DOUBLE_STEP,
  EN_PASSANT,
  fromSquare,
  kindOf,
  moveOf,
  toSquare,
  withKind,
  withPromotion,
  type Move,
} from './move.ts';
import { nonPawnList, pawnList, type Position } from './position.ts';

/** Room for every candidate move of any position. */
export const MAX_MOVES = 320;
/**
 * All moves are listed here, because V8 reaches a constant array much sooner than one that is passed
 * in. The first MAX_MOVES places are for lists that are copied at once. A search keeps its own above.
 */
export const MOVE_STACK = new Int32Array(MAX_MOVES * 256);
export const moveAt = (index: number): Move => MOVE_STACK[index];

// The moves that are `wanted` are a set of bits: one for each thing that may stand on their target.
export const QUIETS = 1 << EMPTY;
/** These include the promotions. */
export const capturesBy = (turn: Colour): number => 0x7e00 >> (8 * turn);
export const allMovesBy = (turn: Colour): number => capturesBy(turn) | QUIETS;

export function legalMoves(position: Position): Move[] {
  return listed(addLegalMoves(position, 0, allMovesBy(position.turn)));
}

/** Only the legal moves of the role's group: the pawns, the non-pawns or the king. */
export function legalMovesOfGroup(position: Position, role: Role): Move[] {
  const add = role === PAWN ? addPawnMoves : role === KING ? addKingMoves : addNonPawnMoves;
  const drop = role === KING ? dropUnsafeKingMoves : dropExposingMoves;
  return listed(drop(position, 0, add(position, 0, allMovesBy(position.turn))));
}

/** Every move that would be legal if a king could be left in check, but only a legal en passant. */
export function candidateMoves(position: Position): Move[] {
  const wanted = allMovesBy(position.turn);
  const end = addNonPawnMoves(position, addPawnMoves(position, 0, wanted), wanted);
  return listed(addKingMoves(position, end, wanted));
}

function listed(length: number): Move[] {
  const moves = Array<Move>(length);
  for (let i = 0; i < length; i++) moves[i] = moveAt(i);
  return moves;
}

export function addLegalMoves(position: Position, start: number, wanted: number): number {
  let end = addNonPawnMoves(position, addPawnMoves(position, start, wanted), wanted);
  end = dropExposingMoves(position, start, end);
  return dropUnsafeKingMoves(position, end, addKingMoves(position, end, wanted));
}

/** Writing the move first, and keeping it by arithmetic, leaves the processor no branch to guess. */
const addIfWanted = (end: number, move: Move, occupant: number, wanted: number): number => {
  MOVE_STACK[end] = move;
  return end + ((wanted >> occupant) & 1);
};

function addPawnMoves(position: Position, start: number, wanted: number): number {
  let end = start | 0;
  const { board, squareIn, turn, enPassant } = position;
  const step = forward(turn);
  const victims = wanted & ~QUIETS;
  for (let slot = pawnList(turn), last = position.endOf(slot); slot < last; slot++) {
    const from = squareIn[slot];
    const ahead = from + step;
    const rank = ownRank(turn, from);
    const first = end;
    if ((victims >> board[(ahead - 1) & 127]) & 1) MOVE_STACK[end++] = moveOf(from, ahead - 1);
    if ((victims >> board[ahead + 1]) & 1) MOVE_STACK[end++] = moveOf(from, ahead + 1);
    if (rank === 6) {
      if (victims && !board[ahead]) MOVE_STACK[end++] = moveOf(from, ahead);
      end = addPromotions(first, end);
    } else if (wanted & QUIETS && !board[ahead]) {
      MOVE_STACK[end++] = moveOf(from, ahead);
      if (rank === 1 && !board[ahead + step]) {
        MOVE_STACK[end++] = withKind(moveOf(from, ahead + step), DOUBLE_STEP);
      }
    }
  }
  if (enPassant === NO_SQUARE || !victims) return end;
  for (let victim = enPassant - step, from = victim - 1; from <= victim + 1; from += 2) {
    if (position.canTakeEnPassant(from, victim)) {
      MOVE_STACK[end++] = withKind(moveOf(from, enPassant), EN_PASSANT);
    }
  }
  return end;
}

/** Makes four moves of each, the queen's first. It works from the last, so that none is overwritten. */
function addPromotions(start: number, end: number): number {
  const count = 4 * (end - start);
  for (let i = count - 1; i >= 0; i--) {
    MOVE_STACK[start + i] = withPromotion(moveAt(start + (i >> 2)), QUEEN - (i & 3));
  }
  return start + count;
}

function addNonPawnMoves(position: Position, start: number, wanted: number): number {
  let end = start | 0;
  const { board, squareIn, turn } = position;
  for (let slot = nonPawnList(turn), last = position.endOf(slot); slot < last; slot++) {
    const from = squareIn[slot];
    let at = targetsOf(roleOf(board[from]), from);
    for (let target = targetAt(at); target; target = targetAt(at)) {
      const to = target & 127;
      const occupant = board[to];
      end = addIfWanted(end, moveOf(from, to), occupant, wanted);
      at += occupant ? target >> 7 : 1;
    }
  }
  return end;
}

function addKingMoves(position: Position, start: number, wanted: number): number {
  let end = start | 0;
  const { board, turn } = position;
  const from = position.kings[turn];
  for (let at = targetsOf(KING, from); targetAt(at); at++) {
    const to = targetAt(at) & 127;
    end = addIfWanted(end, moveOf(from, to), board[to], wanted);
  }
  const rights = wanted & QUIETS ? position.castling >> (2 * turn) : 0;
  if (rights & 1 && !board[from + 1] && !board[from + 2]) {
    MOVE_STACK[end++] = withKind(moveOf(from, from + 2), CASTLING);
  }
  if (rights & 2 && !board[from - 1] && !board[from - 2] && !board[from - 3]) {
    MOVE_STACK[end++] = withKind(moveOf(from, from - 2), CASTLING);
  }
  return end;
}

/** Drops the moves of pawns and non-pawns that ignore a check or leave the line of a pin. */
function dropExposingMoves(position: Position, start: number, end: number): number {
  const { board, squareIn, turn } = position;
  const king = position.kings[turn];
  const them = opponentOf(turn);
  if (end === start) return end;
  for (let slot = nonPawnList(them), last = position.endOf(slot); slot < last; slot++) {
    const attacker = squareIn[slot];
    if (!reaches(board[attacker], attacker, king)) continue;
    const shield = firstObstacle(board, attacker, king);
    if (
      shield === king ||
      (colourOf(board[shield]) === turn && firstObstacle(board, shield, king) === king)
    ) {
      end = keepToLine(start, end, king, shield, attacker);
    }
  }
  const pawn = position.attackingPawn(king, them);
  return pawn === NO_SQUARE ? end : keepToLine(start, end, king, king, pawn);
}

/** A pinned `shield` must take the attacker or stand in its way. In check, every piece must. */
function keepToLine(
  start: number,
  end: number,
  king: Square,
  shield: Square,
  attacker: Square,
): number {
  const step = direction(king, attacker);
  let kept = start | 0;
  for (let i = kept; i < end; i++) {
    const move = moveAt(i);
    const to = toSquare(move);
    const isFree = shield !== king && fromSquare(move) !== shield;
    if (
      isFree ||
      (direction(king, to) === step && direction(attacker, to) !== step) ||
      kindOf(move) === EN_PASSANT
    ) {
      MOVE_STACK[kept++] = move;
    }
  }
  return kept;
}

function dropUnsafeKingMoves(position: Position, start: number, end: number): number {
  const { board, turn } = position;
  const king = position.kings[turn];
  const them = opponentOf(turn);
  let kept = start | 0;
  board[king] = EMPTY; // Lifted, so that the king cannot shelter behind itself.
  for (let i = kept; i < end; i++) {
    const move = moveAt(i);
    const to = toSquare(move);
    if (position.isAttacked(to, them)) continue;
    if (kindOf(move) === CASTLING) {
      if (position.isAttacked(king, them) || position.isAttacked((king + to) >> 1, them)) continue;
    }
    MOVE_STACK[kept++] = move;
  }
  board[king] = pieceOf(turn, KING);
  return kept;
}
