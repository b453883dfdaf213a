// The network of ../plain.ts in AssemblyScript, which the build compiles to WebAssembly. A `v128`
// holds sixteen squares or eight of an accumulator's numbers, and one instruction works on them all.

import {
  BIASES_AT,
  BUCKETS,
  FILE_SIZE,
  INPUT_UNIT,
  MATERIAL,
  OUTPUTS_AT,
  OUTPUT_BIASES_AT,
  OUTPUT_UNIT,
  SCALE,
  WIDTH,
} from '../shape';

// A view is an accumulator, the board that it was made for, its count of pieces and its material.
const VIEW_BOARD = 2 * WIDTH;
const VIEW_PIECES = VIEW_BOARD + 128;
const VIEW_MATERIAL = VIEW_PIECES + 4;
const VIEW_SIZE = VIEW_PIECES + 16;

/** The caller writes the weights here once, and the board before each evaluation. */
export const WEIGHTS = memory.data(FILE_SIZE, 16);
export const BOARD = memory.data(128, 16);
const VIEWS = memory.data(4 * VIEW_SIZE, 16);
const EMPTY_ROW = memory.data(WIDTH, 16);
/** The addresses of the rows that one update adds, and of those that it subtracts. */
const ADDED = memory.data(4 * 32, 16);
const REMOVED = memory.data(4 * 32, 16);

export function reset(): void {
  memory.fill(VIEWS, 0, 4 * VIEW_SIZE);
  for (let i = 0; i < 4; i++) swapRows(VIEWS + i * VIEW_SIZE, EMPTY_ROW, WEIGHTS + BIASES_AT);
}

export function evaluate(turn: i32, ourKing: i32, theirKing: i32): i32 {
  const us = update(turn, (ourKing >> 2) & 1);
  const them = update(turn ^ 1, (theirKing >> 2) & 1);
  const bucket = ((load<i32>(us, VIEW_PIECES) - 1) * BUCKETS) >> 5;
  const weights = WEIGHTS + OUTPUTS_AT + bucket * 4 * WIDTH;
  const sum = weigh(us, weights) + weigh(them, weights + 2 * WIDTH);
  const bias = load<i16>(WEIGHTS + OUTPUT_BIASES_AT + 2 * bucket);
  const output = sum / (INPUT_UNIT * INPUT_UNIT) + bias;
  return (output * SCALE) / OUTPUT_UNIT + load<i32>(us, VIEW_MATERIAL);
}

/** Brings a view up to date with the board, and returns it. */
function update(colour: i32, mirrored: i32): usize {
  const view = VIEWS + (2 * colour + mirrored) * VIEW_SIZE;
  let changed: u64 = 0;
  for (let rank = 0; rank < 8; rank++) {
    const differs = i8x16.ne(v128.load(BOARD + 16 * rank), v128.load(view + 16 * rank, VIEW_BOARD));
    changed |= u64(i8x16.bitmask(differs)) << (8 * rank);
  }

  let added = 0;
  let removed = 0;
  let material = load<i32>(view, VIEW_MATERIAL);
  for (; changed !== 0; changed &= changed - 1) {
    const index = i32(ctz(changed));
    const square = index + (index & 56);
    const seenAt = index ^ (56 * colour) ^ (7 * mirrored);
    const before = load<u8>(view + square, VIEW_BOARD);
    const after = load<u8>(BOARD + square);
    if (before) store<usize>(REMOVED + 4 * removed++, rowOf(before, colour, seenAt));
    if (after) store<usize>(ADDED + 4 * added++, rowOf(after, colour, seenAt));
    material += materialOf(after, colour) - materialOf(before, colour);
    store<u8>(view + square, after, VIEW_BOARD);
  }
  store<i32>(view, load<i32>(view, VIEW_PIECES) + added - removed, VIEW_PIECES);
  store<i32>(view, material, VIEW_MATERIAL);

  // In pairs, so that a piece which has moved costs one pass over the accumulator.
  for (let i = 0; i < max(added, removed); i++) {
    swapRows(
      view,
      i < removed ? load<usize>(REMOVED + 4 * i) : EMPTY_ROW,
      i < added ? load<usize>(ADDED + 4 * i) : EMPTY_ROW,
    );
  }
  return view;
}

function rowOf(piece: i32, colour: i32, seenAt: i32): usize {
  const kind = ((piece >> 3) ^ colour) * 6 + (piece & 7) - 1;
  return WEIGHTS + (kind * 64 + seenAt) * WIDTH;
}

function materialOf(piece: i32, colour: i32): i32 {
  return unchecked(MATERIAL[piece & 7]) * (1 - 2 * ((piece >> 3) ^ colour));
}

function swapRows(accumulator: usize, removed: usize, added: usize): void {
  for (let i: usize = 0; i < usize(WIDTH); i += 16) {
    const at = accumulator + 2 * i;
    const low = i16x8.sub(v128.load8x8_s(added + i), v128.load8x8_s(removed + i));
    const high = i16x8.sub(v128.load8x8_s(added + i, 8), v128.load8x8_s(removed + i, 8));
    v128.store(at, i16x8.add(v128.load(at), low));
    v128.store(at, i16x8.add(v128.load(at, 16), high), 16);
  }
}

function weigh(accumulator: usize, weights: usize): i32 {
  const zero = i16x8.splat(0);
  const one = i16x8.splat(i16(INPUT_UNIT));
  let sums = i32x4.splat(0);
  for (let at: usize = 0; at < usize(2 * WIDTH); at += 16) {
    const clipped = i16x8.min_s(i16x8.max_s(v128.load(accumulator + at), zero), one);
    // One factor of the square goes into the weight first, which still fits 16 bits.
    sums = i32x4.add(sums, i32x4.dot_i16x8_s(i16x8.mul(clipped, v128.load(weights + at)), clipped));
  }
  const low = i32x4.extract_lane(sums, 0) + i32x4.extract_lane(sums, 1);
  return low + i32x4.extract_lane(sums, 2) + i32x4.extract_lane(sums, 3);
}
