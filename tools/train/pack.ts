// Turns the trainer's floating-point weights into the engine's file, which shape.ts lays out.

import {
  FILE_SIZE,
  INPUTS,
  INPUT_UNIT,
  OUTPUTS_AT,
  OUTPUT_UNIT,
  WIDTH,
} from '../../src/chess/engine/network/shape.ts';
import { KING, PAWN } from '../../src/rules/chess/board.ts';

/** No pawn stands on an end rank, and a view's own king is never on files e to h. */
function isUnused(input: number): boolean {
  const [kind, rank, file] = [input >> 6, (input >> 3) & 7, input & 7];
  return (
    input < INPUTS && ((kind % 6 === PAWN - 1 && rank % 7 === 0) || (kind === KING - 1 && file > 3))
  );
}

export function packWeights(floats: Buffer): Buffer {
  const file = Buffer.alloc(FILE_SIZE);
  for (let i = 0; i < floats.length / 4; i++) {
    const weight = floats.readFloatLE(4 * i);
    if (i >= OUTPUTS_AT) file.writeInt16LE(Math.round(weight * OUTPUT_UNIT), 2 * i - OUTPUTS_AT);
    // Zeros compress best.
    else if (!isUnused(Math.floor(i / WIDTH))) file.writeInt8(Math.round(weight * INPUT_UNIT), i);
  }
  return file;
}
