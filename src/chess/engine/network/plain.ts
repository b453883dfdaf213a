// The network in plain TypeScript. simd/evaluate.ts does the same, eight numbers at a time.
//
// Summing every piece's row for every position would be slow. So a view remembers the board that its
// accumulator was made for, and adds or subtracts only the rows of the squares that have changed.
// Making a move therefore costs nothing, and the rules know nothing of the network.

import {
  SQUARES,
  colourOf,
  fileOf,
  opponentOf,
  ownRank,
  roleOf,
  type Colour,
  type Piece,
  type Square,
} from '../../../rules/chess/board.ts';
import type { Position } from '../../../rules/chess/position.ts';
import type { Evaluator } from '../evaluator.ts';
import {
  BIASES_AT,
  BUCKETS,
  INPUT_UNIT,
  MATERIAL,
  OUTPUTS_AT,
  OUTPUT_UNIT,
  SCALE,
  WIDTH,
} from './shape.ts';

class View {
  readonly accumulator: Int16Array;
  pieces = 0;
  material = 0;
  readonly #board = new Uint8Array(128);
  readonly #weights: Int8Array;
  readonly #colour: Colour;
  readonly #mirrored: boolean;

  constructor(weights: Int8Array, colour: Colour, mirrored: boolean) {
    this.accumulator = Int16Array.from(weights.subarray(BIASES_AT, OUTPUTS_AT));
    this.#weights = weights;
    this.#colour = colour;
    this.#mirrored = mirrored;
  }

  update(board: Uint8Array): this {
    for (const square of SQUARES) {
      if (this.#board[square] === board[square]) continue;
      if (this.#board[square]) this.#add(this.#board[square], square, -1);
      if (board[square]) this.#add(board[square], square, 1);
      this.#board[square] = board[square];
    }
    return this;
  }

  #add(piece: Piece, square: Square, sign: number): void {
    const { accumulator } = this;
    const weights = this.#weights;
    const colour = this.#colour;
    const own = colourOf(piece) === colour;
    const kind = (own ? 0 : 6) + roleOf(piece) - 1;
    const file = this.#mirrored ? 7 - fileOf(square) : fileOf(square);
    const row = (kind * 64 + ownRank(colour, square) * 8 + file) * WIDTH;
    for (let i = 0; i < WIDTH; i++) accumulator[i] += sign * weights[row + i];
    this.pieces += sign;
    this.material += (own ? sign : 0 - sign) * MATERIAL[roleOf(piece)];
  }
}

export function plainNetwork(file: Uint8Array): Evaluator {
  const inputs = new Int8Array(file.buffer, file.byteOffset, OUTPUTS_AT);
  const outputs = new Int16Array(Uint8Array.from(file.subarray(OUTPUTS_AT)).buffer);
  const views = [0, 1].map((colour) => [false, true].map((way) => new View(inputs, colour, way)));
  const viewOf = ({ board, kings }: Position, colour: Colour): View =>
    views[colour][fileOf(kings[colour]) >> 2].update(board);

  function weigh({ accumulator }: View, start: number): number {
    let sum = 0;
    for (let i = 0; i < WIDTH; i++) {
      const clipped = Math.min(Math.max(accumulator[i], 0), INPUT_UNIT);
      sum += clipped * clipped * outputs[start + i];
    }
    return sum;
  }

  return (position) => {
    const us = viewOf(position, position.turn);
    const them = viewOf(position, opponentOf(position.turn));
    const bucket = ((us.pieces - 1) * BUCKETS) >> 5;
    const sum = weigh(us, 2 * bucket * WIDTH) + weigh(them, (2 * bucket + 1) * WIDTH);
    const output = ((sum / INPUT_UNIT ** 2) | 0) + outputs[2 * BUCKETS * WIDTH + bucket];
    return (((output * SCALE) / OUTPUT_UNIT) | 0) + us.material;
  };
}
