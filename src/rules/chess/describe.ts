// Moves and positions in words, for a player who cannot see the board.

import { capitalised } from '../words.ts';
import {
  PAWN,
  ROLE_LETTERS,
  ROLE_NAMES,
  SIDES,
  SQUARES,
  colourOf,
  fileOf,
  opponentOf,
  pieceName,
  rankOf,
  roleOf,
  squareAt,
  squareName,
  type Piece,
  type Square,
} from './board.ts';
import type { Chess } from './game.ts';
import {
  CASTLING,
  EN_PASSANT,
  NULL_MOVE,
  fromSquare,
  kindOf,
  promotionOf,
  toSquare,
  type Move,
} from './move.ts';
import type { Position } from './position.ts';

/** A move that is about to be played, as one would say it aloud. */
export function spokenMove({ board }: Position, move: Move): string {
  return spoken(move, board[fromSquare(move)], board[toSquare(move)]);
}

/** The move that led to the position on the board, with its side. At the start it is ''. */
export function spokenLastMove({ node: { parent, move, captured }, position }: Chess): string {
  if (!parent) return '';
  const piece = promotionOf(move) ? PAWN : position.board[toSquare(move)];
  return `${capitalised(SIDES[opponentOf(position.turn)])}: ${spoken(move, piece, captured)}.`;
}

function spoken(move: Move, mover: Piece, captured: Piece): string {
  const [from, to] = [fromSquare(move), toSquare(move)];
  if (move === NULL_MOVE) return 'no move';
  if (kindOf(move) === CASTLING) return `castles ${to > from ? 'kingside' : 'queenside'}`;
  const piece = `${ROLE_NAMES[roleOf(mover)]} ${squareName(from)}`;
  if (kindOf(move) === EN_PASSANT) {
    const victim = squareName(squareAt(fileOf(to), rankOf(from)));
    return `${piece} takes pawn ${victim} en passant, landing on ${squareName(to)}`;
  }
  const verb = captured ? `takes ${ROLE_NAMES[roleOf(captured)]}` : 'to';
  const promotion = promotionOf(move) ? `, becomes a ${ROLE_NAMES[promotionOf(move)]}` : '';
  return `${piece} ${verb} ${squareName(to)}${promotion}`;
}

/**
 * Answers the commands of Lichess's blind mode, or gives '' for any other text. None reads as a move.
 *
 *   l          the last move
 *   p N, p n   the white knights, the black ones; p A and p a a whole side; p alone every piece
 *   s a, s 1   the pieces on a file or a rank
 */
export function answerQuery(game: Chess, text: string): string {
  const [, command, letter = ''] = /^\/?(l|last|p|pieces?|s|scan)(?:\s+(\S))?$/i.exec(text) ?? [];
  const { board } = game.position;
  switch (command?.[0].toLowerCase()) {
    case 'l':
      return spokenLastMove(game) || 'No move has been played.';
    case 'p': {
      if (!/^[pnbrqka]?$/i.test(letter)) return 'Type p and K, Q, R, B, N or P, small for Black.';
      const role = ROLE_LETTERS.indexOf(letter.toUpperCase());
      const colour = Number(letter === letter.toLowerCase());
      const isAsked = (piece: Piece): boolean =>
        !letter || (colourOf(piece) === colour && (role < 0 || roleOf(piece) === role));
      const squares = SQUARES.filter((square) => isAsked(board[square]));
      return listPieces(board, squares) || `There is no ${SIDES[colour]} ${ROLE_NAMES[role]}.`;
    }
    case 's': {
      const line = letter.toLowerCase();
      if (!/[a-h1-8]/.test(line)) return 'Type s and a file or a rank, as in: s a';
      const squares = SQUARES.filter((square) => squareName(square).includes(line));
      return listPieces(board, squares) || `${line < 'a' ? 'Rank' : 'File'} ${line} is empty.`;
    }
    default:
      return '';
  }
}

/** As in "White king: e1. White rooks: a1, h1." White comes first, and the king first of a side. */
function listPieces(board: Uint8Array, squares: Square[]): string {
  return [...new Set(squares.map((square) => board[square]))]
    .filter(Boolean)
    .sort((a, b) => colourOf(a) - colourOf(b) || b - a)
    .map((piece) => {
      const names = squares.filter((square) => board[square] === piece).map(squareName);
      return `${capitalised(pieceName(piece))}${names[1] ? 's' : ''}: ${names.sort().join(', ')}.`;
    })
    .join(' ');
}
