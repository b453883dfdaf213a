// Entering a move as a dialogue: source, target and perhaps a promotion. Typing, clicking and
// dragging all come here. A step gives the move once it is whole, and throws the reason for a refusal.

import {
  KING,
  NO_SQUARE,
  PAWN,
  ROLE_LETTERS,
  ROLE_NAMES,
  SQUARES,
  colourOf,
  fileOf,
  forward,
  ownRank,
  parseSquare,
  rankOf,
  roleOf,
  squareName,
  type Square,
} from '../../rules/chess/board.ts';
import { answerQuery } from '../../rules/chess/describe.ts';
import { reaches } from '../../rules/chess/geometry.ts';
import { fromSquare, promotionOf, toSquare, type Move } from '../../rules/chess/move.ts';
import { candidateMoves, legalMoves } from '../../rules/chess/moves.ts';
import { CASTLES, type Position } from '../../rules/chess/position.ts';
import { isOwn, whyNot, whyNotCastle, whyNotFrom, yourPiece } from '../../rules/chess/refusals.ts';
import {
  ANY,
  ambiguity,
  looksLikeMove,
  matchingMoves,
  spellingsOf,
} from '../../rules/chess/san.ts';
import { quoted } from '../../rules/words.ts';
import { isComputersTurn, isLive, noSelection, type ChessState } from './state.ts';

export function question({ selection }: ChessState): 'Source' | 'Target' | 'Promotion' {
  if (selection.promotions.length > 0) return 'Promotion';
  return selection.source === NO_SQUARE ? 'Source' : 'Target';
}

export function legalTargets(position: Position, source: Square): Square[] {
  return movesFrom(legalMoves(position), source).map(toSquare);
}

/** The answer to a question about the board, or ''. At a promotion, L is the knight instead. */
export function readQuery({ game, selection }: ChessState, text: string): string {
  return selection.promotions.length > 0 && /^l$/i.test(text) ? '' : answerQuery(game, text);
}

export function readEntry(state: ChessState, text: string): Move | null {
  const { selection, game } = state;
  if (selection.promotions.length > 0) return choosePromotion(selection.promotions, text);
  const square = parseSquare(text.toLowerCase());
  if (square === NO_SQUARE) return readWholeMove(state, text);
  const own = isOwn(game.position, square);
  if (selection.source === NO_SQUARE) {
    const isPawnMove =
      matchingMoves(game.position, squareName(square), candidateMoves(game.position)).length > 0;
    return isPawnMove && !own ? readWholeMove(state, squareName(square)) : select(state, square);
  }
  const startsOver =
    square === selection.source || (selection.refused && own && !castlesWith(state, square));
  return startsOver ? select(state, square) : moveBetween(state, selection.source, square);
}

/** As typing the square, but a click on another of one's own pieces picks that one up. */
export function readClick(state: ChessState, square: Square): Move | null {
  const { source } = state.selection;
  const picksUp = isOwn(state.game.position, square) && !castlesWith(state, square);
  if (source === NO_SQUARE || picksUp) return select(state, square);
  return moveBetween(state, source, square);
}

export function select(state: ChessState, square: Square): null {
  const { position } = state.game;
  state.selection = noSelection();
  const refusal = whyNotFrom(position, square);
  if (refusal) throw new Error(refusal);
  const targets = new Set(legalTargets(position, square).map(squareName).toSorted());
  state.selection.source = square;
  state.answer = `${yourPiece(position, square)} can go to ${[...targets].join(', ')}.`;
  return null;
}

export function moveBetween(state: ChessState, from: Square, to: Square): Move | null {
  const { position } = state.game;
  if (!isOwn(position, from)) throw new Error(whyNotFrom(position, from));
  return findMove(state, squareName(from) + squareName(to));
}

/** The two squares of a move that is typed as e2e4, e2 e4 or e2-e4. */
export function squaresIn(text: string): [from: Square, to: Square] | null {
  const pair = /^([a-h][1-8])[\s,x-]*([a-h][1-8])$/.exec(text.toLowerCase());
  return pair && [parseSquare(pair[1]), parseSquare(pair[2])];
}

/** The text with the original's L for a knight put right. Throws unless it has a move's form. */
function asMove(text: string): string {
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
  return findMove(state, move);
}

function findMove(state: ChessState, text: string): Move | null {
  const { position } = state.game;
  const matches = matchingMoves(position, text, legalMoves(position));
  if (matches.length === 0) {
    throw new Error(whyNotPlayable(position, text) || `${quoted(text)} is not possible here.`);
  }
  if (matches.length === 1) return matches[0];
  const source = fromSquare(matches[0]);
  if (movesFrom(matches, source).length < matches.length) throw ambiguity(position, text, matches);
  state.selection = { source, promotions: matches, refused: false };
  return null;
}

/** A written move may fit several pieces. The reason is that of the one that comes closest. */
function whyNotPlayable(position: Position, text: string): string {
  const { board } = position;
  const [{ role, file, rank, to }] = spellingsOf(text);
  if (to === ANY) return whyNotCastle(position, file > fileOf(parseSquare('e1')));
  const fits = (wanted: number, actual: number): boolean => wanted === ANY || wanted === actual;
  const held = matchingMoves(position, text, candidateMoves(position)).map(fromSquare);
  const remoteness = (from: Square): number =>
    held.includes(from) ? 0 : reaches(board[from], from, to) ? 1 : 2 + Math.abs(to - from);
  const [source] = SQUARES.filter(
    (from) =>
      isOwn(position, from) &&
      fits(role, roleOf(board[from])) &&
      fits(file, fileOf(from)) &&
      fits(rank, rankOf(from)),
  ).sort((a, b) => remoteness(a) - remoteness(b));
  return source === undefined
    ? `${quoted(text)} is not possible: you have no such piece.`
    : whyNot(position, source, to);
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

function movesFrom(moves: Move[], square: Square): Move[] {
  return moves.filter((move) => fromSquare(move) === square);
}

// A premove is entered while the computer thinks. Nobody can tell yet whether it will be legal, so
// it is kept as text, and a piece may aim wherever it could go on an empty board.

export const takesPremoves = (state: ChessState): boolean =>
  isLive(state) && isComputersTurn(state);

export function premoveTargets({ board, castling }: Position, from: Square): Square[] {
  const piece = board[from];
  if (!piece) return [];
  const colour = colourOf(piece);
  if (roleOf(piece) === PAWN) {
    const ahead = from + forward(colour);
    const steps = [ahead - 1, ahead, ahead + 1];
    if (ownRank(colour, from) === 1) steps.push(ahead + forward(colour));
    return SQUARES.filter((to) => steps.includes(to));
  }
  const castles = CASTLES.filter(({ king }, way) => king === from && castling & (1 << way))
    .filter(() => roleOf(piece) === KING)
    .flatMap(({ rook }) => [rook, from + 2 * Math.sign(rook - from)]);
  return SQUARES.filter((to) => reaches(piece, from, to) || castles.includes(to));
}

export function enterPremove(state: ChessState, text: string): void {
  const square = parseSquare(text.toLowerCase());
  const isPawnMove = state.selection.source === NO_SQUARE && !isWaitingPiece(state, square);
  if (square !== NO_SQUARE && !isPawnMove) return aimPremove(state, square);
  state.premove = squaresIn(text) ? text : asMove(text);
  state.selection = noSelection();
}

/** Takes a square as the target if it can be one, and else as a new source, or to cancel. */
export function aimPremove(state: ChessState, square: Square): void {
  const { source } = state.selection;
  const isTarget = premoveTargets(state.game.position, source).includes(square);
  state.premove = isTarget ? squareName(source) + squareName(square) : '';
  state.selection = noSelection();
  if (!isTarget && isWaitingPiece(state, square)) state.selection.source = square;
}

function isWaitingPiece({ game }: ChessState, square: Square): boolean {
  const { board, turn } = game.position;
  return board[square] > 0 && colourOf(board[square]) !== turn;
}
