// Starts the WebAssembly version of the network.

import { opponentOf, type Colour, type Square } from '../../../rules/chess/board.ts';
import type { Evaluator } from '../evaluator.ts';
import code from './simd/evaluate.ts?bytes';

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
