// Writes moves in Standard Algebraic Notation, and finds the move that a text means.

import { quoted } from '../words.ts';
import {
  FILES,
  KING,
  PAWN,
  ROLE_LETTERS,
  colourOf,
  fileOf,
  forward,
  ownRank,
  parseSquare,
  pieceOf,
  rankOf,
  roleOf,
  squareAt,
  squareName,
  type Role,
  type Square,
} from './board.ts';
import { attacks, direction } from './geometry.ts';
import {
  CASTLING,
  DOUBLE_STEP,
  NULL_MOVE,
  fromSquare,
  kindOf,
  moveOf,
  promotionOf,
  toSquare,
  withKind,
  type Move,
} from './move.ts';
import { legalMoves, legalMovesOfGroup } from './moves.ts';
import { nonPawnList, type Position } from './position.ts';

const NULL_MOVES = new Set(['--', 'Z0', '0000', '@@@@']);
/** The SAN of the commonest moves, so that the nodes of a large file share their strings. */
const plainSans = Array<string | undefined>(2 ** 11);

/** Why a text is not one legal move. A reader of files words `problem` in its own way. */
export class MoveError extends Error {
  readonly problem: string;

  constructor(text: string, problem: string) {
    super(`${quoted(text)} ${problem}.`);
    this.problem = problem;
  }
}

export function toSan(position: Position, move: Move): string {
  const text = sanWithoutCheck(position, move);
  position.make(move);
  const sign = checkSign(position);
  position.unmake(move);
  return text + sign;
}

/** What SAN adds to the move that has just been made. */
export function checkSign(position: Position): string {
  if (!position.inCheck()) return '';
  const escapes = legalMovesOfGroup(position, KING).length > 0 || legalMoves(position).length > 0;
  return escapes ? '+' : '#';
}

export function sanWithoutCheck(position: Position, move: Move): string {
  if (move === NULL_MOVE) return '--';
  const { board } = position;
  const from = fromSquare(move);
  const to = toSquare(move);
  if (kindOf(move) === CASTLING) return to > from ? 'O-O' : 'O-O-O';

  const role = roleOf(board[from]);
  if (role === PAWN) {
    const target = plainSan(PAWN, to, false);
    const san = fileOf(from) === fileOf(to) ? target : `${FILES[fileOf(from)]}x${target}`;
    return promotionOf(move) ? `${san}=${ROLE_LETTERS[promotionOf(move)]}` : san;
  }
  const san = plainSan(role, to, board[to] > 0);
  const origin = originOf(position, from, to);
  return origin ? san[0] + origin + san.slice(1) : san;
}

function plainSan(role: Role, to: Square, captures: boolean): string {
  return (plainSans[(role << 8) | (to << 1) | Number(captures)] ??=
    (role === PAWN ? '' : ROLE_LETTERS[role]) + (captures ? 'x' : '') + squareName(to));
}

/** As much of a piece's square as tells it from the others of its kind that could go there. */
function originOf(position: Position, from: Square, to: Square): string {
  const { board } = position;
  if (soleMoveOnto(position, roleOf(board[from]), to) !== null) return '';
  const rivals = legalMovesOfGroup(position, roleOf(board[from]))
    .filter((move) => toSquare(move) === to)
    .map(fromSquare)
    .filter((square) => square !== from && board[square] === board[from]);
  if (rivals.length === 0) return '';
  const [file, rank] = squareName(from);
  if (rivals.every((rival) => fileOf(rival) !== fileOf(from))) return file;
  return rivals.every((rival) => rankOf(rival) !== rankOf(from)) ? rank : file + rank;
}

/** The one legal move that the text means. */
export function parseMove(position: Position, text: string): Move {
  return moveSpelt(position, text, spellingsOf(text));
}

/** As `parseMove`, but a record may hold null moves too, and captures written as in old books. */
export function parseRecordedMove(position: Position, text: string): Move {
  const spellings = spellingsOf(text);
  if (spellings.length > 0) return moveSpelt(position, text, spellings);
  if (!NULL_MOVES.has(text)) return moveSpelt(position, text, shortCaptureSpellings(text));
  if (position.inCheck()) throw new MoveError(text, 'is a null move, which is illegal in check');
  return NULL_MOVE;
}

export function looksLikeMove(text: string): boolean {
  return spellingsOf(text).length > 0;
}

/** Those of `moves` that the text could mean. A promotion with no piece named matches all four. */
export function matchingMoves(position: Position, text: string, moves: Move[]): Move[] {
  return fitting(position, spellingsOf(text), moves);
}

export function ambiguity(position: Position, text: string, matches: Move[]): Error {
  const choices = matches.map((move) => toSan(position, move)).join(' or ');
  return new MoveError(text, `is ambiguous: it could be ${choices}`);
}

function moveSpelt(position: Position, text: string, spellings: readonly Spelling[]): Move {
  if (spellings.length === 0) throw new MoveError(text, 'is not a move');
  const obvious = spellings.length === 1 ? obviousMove(position, spellings[0]) : null;
  if (obvious !== null) return obvious;
  const [{ role }] = spellings;
  const isOneRole = spellings.length === 1 && role !== ANY;
  const moves = isOneRole ? legalMovesOfGroup(position, role) : legalMoves(position);
  const matches = fitting(position, spellings, moves);
  if (matches.length === 0) throw new MoveError(text, 'is an illegal move here');
  if (matches.length > 1) throw ambiguity(position, text, matches);
  return matches[0];
}

/**
 * Nearly always just one piece could make the move that is written, and listing all the legal
 * moves to find it would take most of the time of reading a file. Null leaves it to that list.
 */
function obviousMove(position: Position, spelling: Spelling): Move | null {
  const { board, turn } = position;
  const { role, to } = spelling;
  if (role === ANY || to === ANY || (board[to] && colourOf(board[to]) === turn)) return null;
  const move =
    role === PAWN ? obviousPawnMove(position, spelling) : soleMoveOnto(position, role, to);
  return move !== null && fits(position, move, spelling) && keepsKingSafe(position, move)
    ? move
    : null;
}

function keepsKingSafe(position: Position, move: Move): boolean {
  const { kings, turn } = position;
  const from = fromSquare(move);
  const mayBePinned = from === kings[turn] || direction(kings[turn], from) !== 0;
  if (!mayBePinned && !position.inCheck()) return true;
  position.make(move);
  const isSafe = !position.isAttacked(kings[turn], position.turn);
  position.unmake(move);
  return isSafe;
}

/** Not a promotion, and not en passant. */
function obviousPawnMove({ board, turn }: Position, { file, to }: Spelling): Move | null {
  const rank = ownRank(turn, to);
  const aside = file - fileOf(to);
  if (rank < 2 || rank === 7 || Math.abs(aside) !== (board[to] ? 1 : 0)) return null;
  const from = to - forward(turn) + aside;
  if (board[from] === pieceOf(turn, PAWN)) return moveOf(from, to);
  const home = from - forward(turn);
  const jumps = rank === 3 && aside === 0 && !board[from] && board[home] === pieceOf(turn, PAWN);
  return jumps ? withKind(moveOf(home, to), DOUBLE_STEP) : null;
}

/** The move, legal or not, of the only piece of that role that attacks a square. */
function soleMoveOnto(position: Position, role: Role, to: Square): Move | null {
  const { board, squareIn, kings, turn } = position;
  if (role === KING) return attacks(board, kings[turn], to) ? moveOf(kings[turn], to) : null;
  let move: Move | null = null;
  for (let slot = nonPawnList(turn), end = position.endOf(slot); slot < end; slot++) {
    const from = squareIn[slot];
    if (roleOf(board[from]) !== role || !attacks(board, from, to)) continue;
    if (move !== null) return null;
    move = moveOf(from, to);
  }
  return move;
}

function fitting(position: Position, spellings: readonly Spelling[], moves: Move[]): Move[] {
  return moves.filter((move) => spellings.some((spelling) => fits(position, move, spelling)));
}

function fits({ board }: Position, move: Move, spelling: Spelling): boolean {
  const from = fromSquare(move);
  const to = toSquare(move);
  const castles = kindOf(move) === CASTLING;
  if (spelling.to === ANY) return castles && spelling.file === fileOf(to);
  // Programs that also play Chess960 write castling as the king's move onto its rook.
  const ontoRook = castles && spelling.to === (to > from ? to + 1 : to - 2);
  return (
    (to === spelling.to || ontoRook) &&
    (spelling.role === ANY || spelling.role === roleOf(board[from])) &&
    (spelling.file === ANY || spelling.file === fileOf(from)) &&
    (spelling.rank === ANY || spelling.rank === rankOf(from)) &&
    (spelling.promotion === ANY || spelling.promotion === promotionOf(move)) &&
    !(castles && spelling.role === KING && spelling.file === ANY)
  );
}

// What a written move says, before any position is asked. People and programs write Nf3, nf3,
// Ngf3, Ng1-f3, g1f3, ♘f3, 0-0, e8Q, e8(Q) and exd6 e.p.

/** A part that is left open is ANY. Only castling names no target: `file` is where its king lands. */
export interface Spelling {
  role: Role;
  file: number;
  rank: number;
  to: Square;
  promotion: Role;
}

export const ANY = -1;
export const MAX_MOVE_LENGTH = 40;
const MOVE = /^([KQRBNP])?([a-h])?([1-8])?[-x:]?([a-h][1-8]):?(?:[=/]?\(?([QRBNqrbn])\)?)?[+#]?$/;
const CASTLE = /^[O0]-?[O0](-?[O0])?$/i;
const MARKS = /(?:e\.?p\.?|[+#!?†‡‼⁇⁈⁉])+$/i;
const FIGURINES = '♙♘♗♖♕♔♟♞♝♜♛♚';

/** The ways to understand a text as a move: none, one, or rarely two. */
export function spellingsOf(text: string): Spelling[] {
  if (text.length > MAX_MOVE_LENGTH) return [];
  const exact = readCommonest(text) ?? read(text);
  return exact ? [exact] : readLoosely(text);
}

/** A pawn's capture by its two files alone, such as ed, exd or cd=Q, may be on any rank. */
function shortCaptureSpellings(text: string): Spelling[] {
  const [, from, to, promotion] = /^([a-h])[x:]?([a-h])=?([QRBN]?)$/.exec(text) ?? [];
  return from
    ? [...'12345678'].flatMap((rank) => spellingsOf(`${from}x${to}${rank}${promotion}`))
    : [];
}

/** The forms e4, exd5, Nf3 and Nxf3+ are nine moves in ten, and quickest read letter by letter. */
function readCommonest(text: string): Spelling | null {
  const length = text.length - (text[text.length - 1] === '+' ? 1 : 0);
  const file = text.charCodeAt(length - 2) - 0x61;
  const rank = text.charCodeAt(length - 1) - 0x31;
  if (!(file >= 0 && file < 8 && rank >= 0 && rank < 8)) return null;
  const to = squareAt(file, rank);
  const role = ROLE_LETTERS.indexOf(text[0]);
  const captures = length === 4 && text[1] === 'x';
  if (role > PAWN && (length === 3 || captures)) {
    return { role, file: ANY, rank: ANY, to, promotion: ANY };
  }
  const from = text.charCodeAt(0) - 0x61;
  const isPawn = length === 2 || (captures && from >= 0 && from < 8 && from !== file);
  return isPawn ? { role: PAWN, file: from, rank: ANY, to, promotion: ANY } : null;
}

function readLoosely(text: string): Spelling[] {
  const plain = text
    .replace(/[\s\p{Variation_Selector}]/gu, '')
    .replace(/[♔-♟]/g, (figurine) => ROLE_LETTERS[1 + (FIGURINES.indexOf(figurine) % 6)])
    .replace(/[\p{Pd}−]/gu, '-')
    .replace('×', 'x')
    .replace(MARKS, '');
  const exact = read(plain);
  if (exact) return [exact];
  // The case is wrong, so a leading B may be the bishop or the b-pawn. Both stand.
  const lower = plain.toLowerCase();
  const cases = [lower, lower.charAt(0).toUpperCase() + lower.slice(1)];
  return cases.map(read).filter((spelling) => spelling !== null);
}

function read(text: string): Spelling | null {
  const parts = MOVE.exec(text);
  if (!parts) {
    const castle = CASTLE.exec(text);
    const file = FILES.indexOf(castle?.[1] ? 'c' : 'g');
    return castle && { role: KING, file, rank: ANY, to: ANY, promotion: ANY };
  }
  const [, letter, file, rank, target, promotion] = parts;
  const role = letter ? ROLE_LETTERS.indexOf(letter) : file && rank ? ANY : PAWN;
  const to = parseSquare(target);
  if (role === PAWN && !rank && (file ? file === target[0] : /[-x:]/.test(text))) return null;
  if (role === PAWN && rank && !file) return null;
  return {
    role,
    file: file ? FILES.indexOf(file) : role === PAWN ? fileOf(to) : ANY,
    rank: rank ? Number(rank) - 1 : ANY,
    to,
    promotion: promotion ? ROLE_LETTERS.indexOf(promotion.toUpperCase()) : ANY,
  };
}
