// What a quiet position is worth: the network's opinion, with some help in mating a bare king.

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
import { plainNetwork } from './network/plain.ts';
import code from './network/simd/evaluate.ts?bytes';
import weights from './network/weights.bin?bytes';

/** For the side to move, in hundredths of a pawn. */
export type Evaluator = (position: Position) => number;

export function createEvaluator(file: Uint8Array = weights): Evaluator {
  const network = bestNetwork(file);
  return (position) => network(position) + matingDrive(position);
}

function bestNetwork(file: Uint8Array): Evaluator {
  try {
    return fastNetwork(file);
  } catch {
    return plainNetwork(file);
  }
}

interface Exports {
  memory: { buffer: ArrayBuffer };
  WEIGHTS: { value: number };
  BOARD: { value: number };
  reset(): void;
  evaluate(turn: Colour, ourKing: Square, theirKing: Square): number;
}

// The engine is compiled without any host's types.
declare const WebAssembly: {
  Module: new (code: Uint8Array) => object;
  Instance: new (module: object) => { exports: Exports };
};

/** Throws where WebAssembly or its SIMD is missing, or a security policy forbids it. */
export function fastNetwork(file: Uint8Array): Evaluator {
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(code));
  const { memory, WEIGHTS, BOARD, reset, evaluate } = exports;
  const sharedBoard = new Uint8Array(memory.buffer, BOARD.value, 128);
  new Uint8Array(memory.buffer, WEIGHTS.value).set(file);
  reset();
  return ({ board, kings, turn }) => {
    sharedBoard.set(board);
    return evaluate(turn, kings[turn], kings[opponentOf(turn)]);
  };
}

const countIn = (position: Position, list: number): number => position.endOf(list) - list;

const isBare = (position: Position, colour: Colour): boolean =>
  countIn(position, nonPawnList(colour)) + countIn(position, pawnList(colour)) === 0;

const steps = (a: Square, b: Square): number =>
  Math.abs(fileOf(a) - fileOf(b)) + Math.abs(rankOf(a) - rankOf(b));

const CORNERS: Square[] = [0x00, 0x07, 0x70, 0x77];

/**
 * The network knows that a bare king is lost, but not how to mate it. So the side with the pieces
 * gets a bonus for driving that king to a corner, and for bringing its own king up.
 */
function matingDrive(position: Position): number {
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
