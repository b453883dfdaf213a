// A lesson's task and a puzzle are both exercises: a position, and a judge of the moves made in it.

import {
  BLACK,
  KING,
  NO_SQUARE,
  ROLE_NAMES,
  WHITE,
  roleOf,
  squareName,
  type Square,
} from '../../rules/chess/board.ts';
import { parseCastling, parseRanks, positionOf } from '../../rules/chess/fen.ts';
import {
  CASTLING,
  EN_PASSANT,
  fromSquare,
  kindOf,
  toSquare,
  toUci,
  type Move,
} from '../../rules/chess/move.ts';
import { legalMoves } from '../../rules/chess/moves.ts';
import type { Position } from '../../rules/chess/position.ts';
import { orderedMoves } from './puzzle-format.ts';

export interface Verdict {
  /** A wrong move is shown with its reply, and then both are taken back. */
  kind: 'solved' | 'right' | 'wrong';
  text: string;
  reply?: Move;
}

export interface Exercise {
  readonly ask: string;
  readonly position: Position;
  /** The opponent's move that opens it. */
  readonly opening?: Move;
  /** What is still to be collected after the solver's moves so far, which are `played`. */
  stars?(played: Move[]): Square[];
  moves(): Move[];
  /** Says what a move would do, and leaves the position as it is. */
  judge(move: Move, played: Move[]): Verdict;
  /** Without this, the engine gives the hints and the opponent's replies. */
  hint?(played: Move[]): Move;
}

export const solved = (text: string): Verdict => ({ kind: 'solved', text });
export const wrong = (text: string, reply?: Move): Verdict => ({ kind: 'wrong', text, reply });

/** Reads one of our own FENs. Tests check those, so the page need not carry the whole `parseFen`. */
export function setUp(fen: string): Position {
  const [ranks, turn, castling = '-'] = fen.split(' ');
  const position = positionOf(parseRanks(ranks));
  position.setTurn(turn === 'w' ? WHITE : BLACK, parseCastling(castling), NO_SQUARE);
  return position;
}

export const findMove = (position: Position, uci: string): Move =>
  legalMoves(position).find((move) => toUci(move) === uci)!;

/** The pieces are named by their colours on the screen. */
const COLOURS = ['white', 'yellow'];

/** As in "the yellow rook takes your knight on d4". */
export function replyInWords({ board, turn }: Position, reply: Move, verb = 'moves to'): string {
  const [from, to] = [fromSquare(reply), toSquare(reply)];
  const piece = `the ${COLOURS[turn]} ${ROLE_NAMES[roleOf(board[from])]}`;
  if (kindOf(reply) === CASTLING) return `${piece} castles`;
  if (kindOf(reply) === EN_PASSANT) return `${piece} takes your pawn en passant`;
  const action = board[to] ? `takes your ${ROLE_NAMES[roleOf(board[to])]} on` : verb;
  return `${piece} ${action} ${squareName(to)}`;
}

/** Whether the move that has just been made is mate, and if not, why not. */
export function judgeMate(position: Position): Verdict {
  const [reply] = orderedMoves(position);
  if (!position.inCheck()) {
    return wrong(
      reply
        ? 'That does not attack the king, so it is not mate.'
        : 'The king has no move, but is not in check. That is called stalemate, and nobody wins.',
    );
  }
  if (!reply) return solved('Checkmate! The king is attacked, and has no way out.');
  const verb = roleOf(position.board[fromSquare(reply)]) === KING ? 'escapes to' : 'blocks on';
  return wrong(`Check, but not mate: ${replyInWords(position, reply, verb)}.`, reply);
}
