// The network knows that a bare king is lost, but not how to mate it. So the side with the pieces
// gets a bonus for driving that king to a corner, and for bringing its own king up.

import {
  BISHOP,
  ROOK,
  fileOf,
  isLight,
  opponentOf,
  rankOf,
  roleOf,
  type Colour,
  type Square,
} from '../../rules/chess/board.ts';
import { nonPawnList, pawnList, type Position } from '../../rules/chess/position.ts';

const countIn = (position: Position, list: number): number => position.endOf(list) - list;

const isBare = (position: Position, colour: Colour): boolean =>
  countIn(position, nonPawnList(colour)) + countIn(position, pawnList(colour)) === 0;

const steps = (a: Square, b: Square): number =>
  Math.abs(fileOf(a) - fileOf(b)) + Math.abs(rankOf(a) - rankOf(b));

const CORNERS: Square[] = [0x00, 0x07, 0x70, 0x77];

/** For the side to move. */
export function matingDrive(position: Position): number {
  const them = opponentOf(position.turn);
  if (isBare(position, them)) return driveOf(position, position.turn);
  return isBare(position, position.turn) ? 0 - driveOf(position, them) : 0;
}

function driveOf(position: Position, hunter: Colour): number {
  const list = nonPawnList(hunter);
  const squares = [...position.squareIn.subarray(list, position.endOf(list))];
  const bishops = squares.filter((square) => roleOf(position.board[square]) === BISHOP);
  const heavy = squares.some((square) => roleOf(position.board[square]) >= ROOK);
  if (!heavy && (squares.length < 2 || bishops.length === 0)) return 0;

  // Bishop and knight can force mate only in a corner of the bishop's colour.
  const suits = (corner: Square): boolean =>
    heavy || bishops.some((bishop) => isLight(bishop) === isLight(corner));
  const hunted = position.kings[opponentOf(hunter)];
  const fromCorner = Math.min(...CORNERS.filter(suits).map((corner) => steps(hunted, corner)));
  return 1500 - 90 * fromCorner - 40 * steps(hunted, position.kings[hunter]);
}
