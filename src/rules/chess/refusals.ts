// Why a move is refused, in a beginner's words. The chess page, the terminal and the lessons all
// ask here. A lesson's board may have no kings, so nothing here relies on the move generator.

import {
  EMPTY,
  KING,
  PAWN,
  ROLE_NAMES,
  ROOK,
  SQUARES,
  colourOf,
  fileOf,
  forward,
  opponentOf,
  ownRank,
  pieceName,
  pieceOf,
  roleOf,
  squareName,
  type Colour,
  type Square,
} from './board.ts';
import { attacks, firstObstacle, reaches } from './geometry.ts';
import { CASTLES, type Position } from './position.ts';

const HOW_IT_MOVES = [
  '',
  'one square forward, or two on its first move',
  'in an L: two squares one way, then one to the side',
  'only diagonally',
  'only up, down or sideways',
  'in a straight line: up, down, sideways or diagonally',
  'one square at a time',
];

/** As in "black rook on e8". */
const pieceOn = (board: Uint8Array, square: Square): string =>
  `${pieceName(board[square])} on ${squareName(square)}`;

export const yourPiece = ({ board }: Position, square: Square): string =>
  `The ${ROLE_NAMES[roleOf(board[square])]} on ${squareName(square)}`;

export function isOwn({ board, turn }: Position, square: Square): boolean {
  return board[square] > 0 && colourOf(board[square]) === turn;
}

/** Why the side to move cannot pick up what stands there, or '' if it can. */
export function whyNotFrom(position: Position, from: Square): string {
  if (!position.board[from]) return `There is no piece on ${squareName(from)}.`;
  if (!isOwn(position, from)) return `The ${pieceOn(position.board, from)} is not your piece.`;
  const open = SQUARES.filter((to) => !obstacle(position, from, to));
  if (open.length === 0) return `${yourPiece(position, from)} has no move. Its way is blocked.`;
  const dangers = open.map((to) => danger(position, from, to));
  return dangers.every(Boolean) ? dangers[0] : '';
}

/** Why the mover's piece on `from` cannot go to `to`, or '' if it can. */
export function whyNot(position: Position, from: Square, to: Square): string {
  const reason = obstacle(position, from, to);
  if (reason) return `${yourPiece(position, from)} cannot go to ${squareName(to)}. ${reason}`;
  return danger(position, from, to);
}

export function whyNotCastle(position: Position, kingside: boolean): string {
  const { board, castling, turn } = position;
  const way = 2 * turn + (kingside ? 0 : 1);
  const { king, rook } = CASTLES[way];
  if (!(castling & (1 << way))) return 'Castling needs a king and a rook that have not moved.';
  const blocker = firstObstacle(board, king, rook);
  if (blocker !== rook) return inTheWay(board, blocker);
  for (const [steps, word] of ['out of', 'through', 'into'].entries()) {
    const square = king + (kingside ? steps : -steps);
    const attackers = attackersOf(board, square, opponentOf(turn));
    if (attackers) {
      return `You cannot castle ${word} check: ${squareName(square)} is attacked by ${attackers}.`;
    }
  }
  return '';
}

/** As in "the black rook on e8", or '' if there are none. */
export function attackersOf(board: Uint8Array, square: Square, colour: Colour): string {
  return SQUARES.filter((from) => colourOf(board[from]) === colour && attacks(board, from, square))
    .map((from) => `the ${pieceOn(board, from)}`)
    .join(' and ');
}

/** A king that is put two squares along, or on its rook, means to castle. */
function isCastling({ board, turn }: Position, from: Square, to: Square): boolean {
  const isHome = roleOf(board[from]) === KING && from === CASTLES[2 * turn].king;
  const ontoRook = board[to] === pieceOf(turn, ROOK) && (to === from + 3 || to === from - 4);
  return isHome && (ontoRook || Math.abs(to - from) === 2);
}

/** What stops the move, apart from a check that it would leave. */
function obstacle(position: Position, from: Square, to: Square): string {
  const { board, turn } = position;
  const role = roleOf(board[from]);
  const step = forward(turn);
  if (isCastling(position, from, to)) return whyNotCastle(position, to > from);
  if (
    role === PAWN &&
    (to === from + step || (to === from + 2 * step && ownRank(turn, to) === 3))
  ) {
    const blocker = board[from + step] ? from + step : to;
    return board[blocker] ? `${inTheWay(board, blocker)} A pawn captures only diagonally.` : '';
  }
  if (!reaches(board[from], from, to)) return `A ${ROLE_NAMES[role]} moves ${HOW_IT_MOVES[role]}.`;
  const blocker = firstObstacle(board, from, to);
  if (blocker !== to || isOwn(position, to)) return inTheWay(board, blocker);
  if (role !== PAWN || board[to] || to === position.enPassant) return '';
  if (ownRank(turn, to) !== 5 || board[to - step] !== pieceOf(opponentOf(turn), PAWN)) {
    return 'A pawn moves diagonally only to capture.';
  }
  // A position forgets an en passant capture that would expose the king.
  return (
    danger(position, from, to) || 'En passant must come straight after a pawn’s two-square move.'
  );
}

function danger(position: Position, from: Square, to: Square): string {
  if (isCastling(position, from, to)) return '';
  const { turn } = position;
  const board = position.board.slice();
  const isEnPassant = roleOf(board[from]) === PAWN && fileOf(from) !== fileOf(to) && !board[to];
  if (isEnPassant) board[to - forward(turn)] = EMPTY;
  board[to] = board[from];
  board[from] = EMPTY;
  const king = board.indexOf(pieceOf(turn, KING));
  const attackers = king < 0 ? '' : attackersOf(board, king, opponentOf(turn));
  return attackers && `That would leave your king in check. It would be attacked by ${attackers}.`;
}

const inTheWay = (board: Uint8Array, square: Square): string =>
  `The ${pieceOn(board, square)} is in the way.`;
