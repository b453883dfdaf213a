// Alpha-beta is fast only if the best move comes first. The order is: the table's move, captures
// that do not lose material, the killer, safe checks, the other quiet moves by their history and by
// the danger that they leave or enter, and losing captures. Most positions are settled by an early
// move, so each stage is generated only when it is reached.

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
  roleOf,
} from '../../rules/chess/board.ts';
import { attacks, firstObstacle, reaches } from '../../rules/chess/geometry.ts';
import {
  EN_PASSANT,
  NULL_MOVE,
  fromSquare,
  kindOf,
  moveOf,
  promotionOf,
  toSquare,
  type Move,
} from '../../rules/chess/move.ts';
import {
  MAX_MOVES,
  MOVE_STACK,
  QUIETS,
  addLegalMoves,
  capturesBy,
  legalMoves,
  moveAt,
} from '../../rules/chess/moves.ts';
import type { Position } from '../../rules/chess/position.ts';
import { isEndangered, losesMaterial, prizeOf } from './exchange.ts';
import type { History } from './history.ts';

const TABLE_MOVE = 0;
const LIST_CAPTURES = 1;
const GOOD_CAPTURES = 2;
const QUIET_MOVES = 3;
const BAD_CAPTURES = 4;

const GOOD_CAPTURE_LOSS = 60;
// What adds to a move's rank, or for danger, takes from it.
const RANK_PER_PRIZE = 24;
const DANGER = 8000;
const ESCAPE = 10_000;
const CHECK = 13_000;
const KILLER = 100_000;
/** Beside MOVE_STACK: the higher a move's rank, the sooner it is tried. */
const RANKS = new Int32Array(MOVE_STACK.length);
const rankAt = (index: number): number => RANKS[index];
const list = (index: number, move: Move, rank: number): void => {
  MOVE_STACK[index] = move;
  RANKS[index] = rank;
};

export const isQuiet = ({ board }: Position, move: Move): boolean =>
  !board[toSquare(move)] && !promotionOf(move) && kindOf(move) !== EN_PASSANT;

/** Each ply has one, which is used again for every position at that ply. */
export class MovePicker {
  /** May be set at any time, to end the quiet moves. */
  skipQuiets = false;
  /** If set after `start`, a check comes early even when it gives material away. */
  seeksMate = false;
  readonly #history: History;
  readonly #ply: number;
  /** Where its part of MOVE_STACK starts. The losing captures wait there for their turn. */
  readonly #start: number = 0;
  #tableMove: Move = NULL_MOVE;
  #stage = TABLE_MOVE;
  #index = 0;
  #end = 0;
  #badEnd = 0;

  constructor(history: History, ply: number) {
    this.#history = history;
    this.#ply = ply;
    this.#start = (ply + 1) * MAX_MOVES;
  }

  start(tableMove: Move, skipQuiets: boolean): this {
    this.#tableMove = tableMove;
    this.skipQuiets = skipQuiets;
    this.seeksMate = false;
    this.#stage = TABLE_MOVE;
    return this;
  }

  /** Whether the latest move came after the good captures. */
  get isLate(): boolean {
    return this.#stage >= QUIET_MOVES;
  }

  /** NULL_MOVE when none is left. */
  next(position: Position): Move {
    const tableMove = this.#tableMove;
    if (this.#stage === TABLE_MOVE) {
      this.#stage = LIST_CAPTURES;
      if (tableMove !== NULL_MOVE && isLegal(position, tableMove)) return tableMove;
    }
    if (this.#stage === LIST_CAPTURES) this.#listCaptures(position);
    if (this.#stage === GOOD_CAPTURES) {
      while (this.#index < this.#end) {
        const move = takeBest(this.#index++, this.#end);
        if (move === tableMove) continue;
        const underpromotes = promotionOf(move) !== 0 && promotionOf(move) !== QUEEN;
        if (!underpromotes && !losesMaterial(position, move, GOOD_CAPTURE_LOSS)) return move;
        MOVE_STACK[this.#badEnd++] = move;
      }
      this.#stage = QUIET_MOVES;
      if (!this.skipQuiets) this.#listQuiets(position);
    }
    if (this.#stage === QUIET_MOVES) {
      if (!this.skipQuiets && this.#index < this.#end) return takeBest(this.#index++, this.#end);
      this.#stage = BAD_CAPTURES;
      this.#index = this.#start;
    }
    return this.#index < this.#badEnd ? moveAt(this.#index++) : NULL_MOVE;
  }

  /** The most valuable victim first. */
  #listCaptures(position: Position): void {
    const end = addLegalMoves(position, this.#start, capturesBy(position.turn));
    for (let i = this.#start; i < end; i++) {
      const move = moveAt(i);
      const prize = prizeOf(position, move);
      list(i, move, RANK_PER_PRIZE * prize + this.#history.ofCapture(position, move));
    }
    this.#stage = GOOD_CAPTURES;
    this.#index = this.#badEnd = this.#start;
    this.#end = end;
  }

  #listQuiets(position: Position): void {
    const last = addLegalMoves(position, this.#index, QUIETS);
    const killer = this.#history.killers[this.#ply];
    let end = this.#index;
    // A piece's moves mostly come together, so its danger is seldom worked out twice.
    let piece = NO_SQUARE;
    let urgency = 0;
    for (let i = end; i < last; i++) {
      const move = moveAt(i);
      if (move === this.#tableMove) continue;
      if (piece !== fromSquare(move)) {
        piece = fromSquare(move);
        urgency = isEndangered(position, piece) ? ESCAPE : 0;
      }
      let rank = this.#history.ofQuiet(position, move, this.#ply);
      if (move === killer) rank = KILLER;
      else if (this.#isGoodCheck(position, move)) rank += urgency + CHECK;
      else rank += walksIntoPawn(position, move) ? 0 - DANGER : urgency;
      list(end++, move, rank);
    }
    this.#end = end;
  }

  #isGoodCheck(position: Position, move: Move): boolean {
    return (
      givesDirectCheck(position, move) && (this.seeksMate || !losesMaterial(position, move, 0))
    );
  }
}

/** Takes the best move out of a list. That is quicker than sorting, as few moves are ever tried. */
function takeBest(start: number, end: number): Move {
  let best = start;
  let bestRank = rankAt(start);
  for (let i = start + 1; i < end; i++) {
    if (rankAt(i) <= bestRank) continue;
    best = i;
    bestRank = rankAt(i);
  }
  const move = moveAt(best);
  list(best, moveAt(start), rankAt(start));
  return move;
}

/** Only a check by the piece that moves, and not one that it uncovers. */
export function givesDirectCheck({ board, kings, turn }: Position, move: Move): boolean {
  const to = toSquare(move);
  const king = kings[opponentOf(turn)];
  return reaches(board[fromSquare(move)], to, king) && firstObstacle(board, to, king) === king;
}

function walksIntoPawn(position: Position, move: Move): boolean {
  if (roleOf(position.board[fromSquare(move)]) === PAWN) return false;
  return position.attackingPawn(toSquare(move), opponentOf(position.turn)) !== NO_SQUARE;
}

/** No piece has this number, so it stands in the way and attacks nothing. */
const OBSTACLE = 7;

/** Two positions can share a hash, so a move from the table is tested, mostly without listing all. */
export function isLegal(position: Position, move: Move): boolean {
  const { board, turn } = position;
  const from = fromSquare(move);
  const to = toSquare(move);
  const piece = board[from];
  const victim = board[to];
  if (!piece || colourOf(piece) !== turn || (victim && colourOf(victim) === turn)) return false;
  const isPawn = roleOf(piece) === PAWN;
  const special = move !== moveOf(from, to) || (isPawn && ownRank(turn, to) === 7);
  if (special) return legalMoves(position).includes(move);
  if (isPawn && !victim ? to !== from + forward(turn) : !attacks(board, from, to)) return false;

  board[from] = EMPTY;
  board[to] = OBSTACLE;
  const king = roleOf(piece) === KING ? to : position.kings[turn];
  const safe = !position.isAttacked(king, opponentOf(turn));
  board[from] = piece;
  board[to] = victim;
  return safe;
}
