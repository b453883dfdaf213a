// Entering a move as a dialogue: source, target and perhaps a promotion. Typing, clicking and
// dragging all come here. A step gives the move once it is whole, and throws the reason for a refusal.

import {
  NO_SQUARE,
  ROLE_LETTERS,
  ROLE_NAMES,
  colourOf,
  parseSquare,
  pieceName,
  roleOf,
  squareName,
  type Square,
} from '../../rules/chess/board.ts';
import { fromSquare, promotionOf, toSquare, toUci, type Move } from '../../rules/chess/move.ts';
import { candidateMoves, legalMoves } from '../../rules/chess/moves.ts';
import type { Position } from '../../rules/chess/position.ts';
import { ambiguity, looksLikeMove, matchingMoves } from '../../rules/chess/san.ts';
import { quoted } from '../../rules/words.ts';
import { noSelection, type ChessState } from './state.ts';

const KING_IN_CHECK = 'That would leave your king in check.';

export function question({ selection }: ChessState): 'Source' | 'Target' | 'Promotion' {
  if (selection.promotions.length > 0) return 'Promotion';
  return selection.source === NO_SQUARE ? 'Source' : 'Target';
}

export function legalTargets(position: Position, source: Square): Square[] {
  return movesFrom(legalMoves(position), source).map(toSquare);
}

export function readEntry(state: ChessState, text: string): Move | null {
  const { selection, game } = state;
  if (selection.promotions.length > 0) return choosePromotion(selection.promotions, text);
  const square = parseSquare(text.toLowerCase());
  if (square === NO_SQUARE) return readWholeMove(state, text);
  const isOwn = belongsToMover(game.position, square);
  if (selection.source === NO_SQUARE) {
    return state.algebraic && !isOwn ? readWholeMove(state, text) : select(state, square);
  }
  const startsOver =
    square === selection.source || (selection.refused && isOwn && !castlesWith(state, square));
  return startsOver ? select(state, square) : moveBetween(state, selection.source, square);
}

/** As typing the square, but a click on another of one's own pieces picks that one up. */
export function readClick(state: ChessState, square: Square): Move | null {
  const { source } = state.selection;
  const picksUp = belongsToMover(state.game.position, square) && !castlesWith(state, square);
  if (source === NO_SQUARE || picksUp) return select(state, square);
  return moveBetween(state, source, square);
}

export function select(state: ChessState, square: Square): null {
  const { position } = state.game;
  state.selection = noSelection();
  requireOwn(position, square);
  const targets = new Set(legalTargets(position, square).map(squareName).toSorted());
  if (targets.size === 0) {
    const held = movesFrom(candidateMoves(position), square).length > 0;
    throw new Error(held ? KING_IN_CHECK : `${nameAt(position, square)} has no move.`);
  }
  state.selection.source = square;
  state.answer = `${nameAt(position, square)} can go to ${[...targets].join(', ')}.`;
  return null;
}

export function moveBetween(state: ChessState, from: Square, to: Square): Move | null {
  const { position } = state.game;
  requireOwn(position, from);
  const refusal = `${nameAt(position, from)} cannot go to ${squareName(to)}.`;
  return findMove(state, squareName(from) + squareName(to), refusal);
}

/** The two squares of a move that is typed as e2e4, e2 e4 or e2-e4. */
export function squaresIn(text: string): [from: Square, to: Square] | null {
  const pair = /^([a-h][1-8])[\s,x-]*([a-h][1-8])$/.exec(text.toLowerCase());
  return pair && [parseSquare(pair[1]), parseSquare(pair[2])];
}

/** The text with the original's L for a knight put right. Throws unless it has a move's form. */
export function asMove(text: string): string {
  const move = text.replace(/(?<=[18]=?)l$/i, 'N');
  if (looksLikeMove(move)) return move;
  throw new Error(`${quoted(text)} is not a square. Type one such as e2, or a move such as Nf3.`);
}

function readWholeMove(state: ChessState, text: string): Move | null {
  const squares = squaresIn(text);
  if (squares) return moveBetween(state, ...squares);
  const { position } = state.game;
  let move = asMove(text);
  // A small b is the pawn if a pawn could do it, and else the bishop.
  if (matchingMoves(position, move, candidateMoves(position)).length === 0) {
    move = move.replace(/^b(?=x?[a-h][1-8])/, 'B');
  }
  return findMove(state, move, `${quoted(text)} is not possible: that piece cannot go there.`);
}

function findMove(state: ChessState, text: string, refusal: string): Move | null {
  const { position } = state.game;
  const matches = matchingMoves(position, text, legalMoves(position));
  if (matches.length === 0) {
    const held = matchingMoves(position, text, candidateMoves(position)).length > 0;
    throw new Error(held ? KING_IN_CHECK : refusal);
  }
  if (matches.length === 1) return matches[0];
  const source = fromSquare(matches[0]);
  if (movesFrom(matches, source).length < matches.length) throw ambiguity(position, text, matches);
  state.selection = { source, promotions: matches, refused: false };
  return null;
}

function choosePromotion(promotions: Move[], text: string): Move {
  // The original's manual once calls the knight L.
  const wanted = text.toLowerCase().replace(/^l$/, 'n');
  const move = promotions.find((choice) => {
    const role = promotionOf(choice);
    return wanted === ROLE_LETTERS[role].toLowerCase() || wanted === ROLE_NAMES[role];
  });
  if (!move) throw new Error(`A pawn cannot become ${quoted(text)}. Choose Q, R, B or N.`);
  return move;
}

/** Castling is the only move whose target may be one's own piece: the king is put on the rook. */
function castlesWith({ game: { position }, selection }: ChessState, own: Square): boolean {
  if (selection.source !== position.kings[position.turn]) return false;
  const text = squareName(selection.source) + squareName(own);
  return matchingMoves(position, text, legalMoves(position)).length > 0;
}

function belongsToMover({ board, turn }: Position, square: Square): boolean {
  return board[square] !== 0 && colourOf(board[square]) === turn;
}

function requireOwn(position: Position, square: Square): void {
  const piece = position.board[square];
  const name = squareName(square);
  if (!piece) {
    // Whoever is used to writing "e4" for a pawn's move needs to hear what to type instead.
    const [push] = matchingMoves(position, name, legalMoves(position));
    const advice = push ? ` To move a pawn there, type ${toUci(push).slice(0, 4)}.` : '';
    throw new Error(`There is no piece on ${name}.${advice}`);
  }
  if (!belongsToMover(position, square)) {
    throw new Error(`The ${pieceName(piece)} on ${name} is not your piece.`);
  }
}

function nameAt({ board }: Position, square: Square): string {
  return `The ${ROLE_NAMES[roleOf(board[square])]} on ${squareName(square)}`;
}

function movesFrom(moves: Move[], square: Square): Move[] {
  return moves.filter((move) => fromSquare(move) === square);
}
