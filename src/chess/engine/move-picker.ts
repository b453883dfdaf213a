// Alpha-beta is fast only if the best move comes first. The order is: the table's move, captures
// that do not lose material, the killer, safe checks, the other quiet moves by their history and by
// the danger that they leave or enter, and losing captures. Most positions are settled by an early
// move, so each stage is generated only when it is reached.

import { NO_SQUARE, PAWN, QUEEN, opponentOf, roleOf } from '../../rules/chess/board.ts';
import { firstObstacle, reaches } from '../../rules/chess/geometry.ts';
import {
  EN_PASSANT,
  NULL_MOVE,
  fromSquare,
  kindOf,
  promotionOf,
  toSquare,
  type Move,
} from '../../rules/chess/move.ts';
import { MAX_MOVES, addLegalMoves } from '../../rules/chess/moves.ts';
import type { Position } from '../../rules/chess/position.ts';
import { WORTH, isEndangered, losesMaterial } from './exchange.ts';
import type { History } from './history.ts';
import { isLegal } from './legality.ts';

const TABLE_MOVE = 0;
const LIST_CAPTURES = 1;
const GOOD_CAPTURES = 2;
const QUIETS = 3;
const BAD_CAPTURES = 4;

const KILLER = 100_000;
const CHECK = 12_000;
const ESCAPE = 7000;
const INTO_DANGER = -8000;

export function isQuiet({ board }: Position, move: Move): boolean {
  return !board[toSquare(move)] && !promotionOf(move) && kindOf(move) !== EN_PASSANT;
}

/** Each ply has one, which is used again for every position at that ply. */
export class MovePicker {
  /** May be set at any time, to end the quiet moves. */
  skipQuiets = false;
  /** The losing captures are put by at the start of the list. */
  private readonly moves = new Int32Array(2 * MAX_MOVES);
  private readonly ranks = new Int32Array(2 * MAX_MOVES);
  private readonly history: History;
  private readonly ply: number;
  private tableMove: Move = NULL_MOVE;
  private stage = TABLE_MOVE;
  private index = 0;
  private end = 0;
  private badEnd = 0;

  constructor(history: History, ply: number) {
    this.history = history;
    this.ply = ply;
  }

  start(tableMove: Move, skipQuiets: boolean): this {
    this.tableMove = tableMove;
    this.skipQuiets = skipQuiets;
    this.stage = TABLE_MOVE;
    return this;
  }

  /** Whether the latest move came after the good captures. */
  get isLate(): boolean {
    return this.stage >= QUIETS;
  }

  /** NULL_MOVE when none is left. */
  next(position: Position): Move {
    const { moves, tableMove } = this;
    if (this.stage === TABLE_MOVE) {
      this.stage = LIST_CAPTURES;
      if (tableMove !== NULL_MOVE && isLegal(position, tableMove)) return tableMove;
    }
    if (this.stage === LIST_CAPTURES) this.listCaptures(position);
    if (this.stage === GOOD_CAPTURES) {
      while (this.index < this.end) {
        const move = this.takeBest();
        if (move === tableMove) continue;
        const underpromotes = promotionOf(move) !== 0 && promotionOf(move) !== QUEEN;
        if (!underpromotes && !losesMaterial(position, move, 30)) return move;
        moves[this.badEnd++] = move;
      }
      this.stage = QUIETS;
      if (!this.skipQuiets) this.listQuiets(position);
    }
    if (this.stage === QUIETS) {
      if (!this.skipQuiets && this.index < this.end) return this.takeBest();
      this.stage = BAD_CAPTURES;
      this.index = 0;
    }
    return this.index < this.badEnd ? moves[this.index++] : NULL_MOVE;
  }

  /** The dearest victim first. */
  private listCaptures(position: Position): void {
    const { moves, ranks } = this;
    this.stage = GOOD_CAPTURES;
    this.index = this.badEnd = 0;
    this.end = addLegalMoves(position, moves, 0, false);
    for (let i = 0; i < this.end; i++) {
      const move = moves[i];
      const prize = WORTH[roleOf(position.board[toSquare(move)])] + WORTH[promotionOf(move)];
      ranks[i] = 24 * prize + this.history.ofCapture(position, move);
    }
  }

  private listQuiets(position: Position): void {
    const { moves, ranks, history, ply, tableMove } = this;
    const last = addLegalMoves(position, moves, this.index, true);
    const killer = history.killers[ply];
    let end = this.index;
    // A piece's moves come together, so its danger is worked out once.
    let piece = NO_SQUARE;
    let urgency = 0;
    for (let i = this.index; i < last; i++) {
      const move = moves[i];
      if (move === tableMove || !isQuiet(position, move)) continue;
      if (piece !== fromSquare(move)) {
        piece = fromSquare(move);
        urgency = isEndangered(position, piece) ? ESCAPE : 0;
      }
      let rank = history.ofQuiet(position, move, ply);
      if (move === killer) rank = KILLER;
      else if (walksIntoPawn(position, move)) rank += INTO_DANGER;
      else rank += isSafeCheck(position, move) ? urgency + CHECK : urgency;
      moves[end] = move;
      ranks[end++] = rank;
    }
    this.end = end;
  }

  /** Most lists are cut off long before they would be sorted. */
  private takeBest(): Move {
    const { moves, ranks, index, end } = this;
    let best = index;
    let bestRank = ranks[index];
    for (let i = index + 1; i < end; i++) {
      if (ranks[i] <= bestRank) continue;
      best = i;
      bestRank = ranks[i];
    }
    const move = moves[best];
    moves[best] = moves[index];
    ranks[best] = ranks[index];
    this.index++;
    return move;
  }
}

/** Only a check by the piece that moves, and not one that it uncovers. */
export function givesDirectCheck({ board, kings, turn }: Position, move: Move): boolean {
  const to = toSquare(move);
  const king = kings[opponentOf(turn)];
  return reaches(board[fromSquare(move)], to, king) && firstObstacle(board, to, king) === king;
}

function isSafeCheck(position: Position, move: Move): boolean {
  return givesDirectCheck(position, move) && !losesMaterial(position, move, 0);
}

function walksIntoPawn(position: Position, move: Move): boolean {
  if (roleOf(position.board[fromSquare(move)]) === PAWN) return false;
  return position.isAttackedByPawn(toSquare(move), opponentOf(position.turn));
}
