import type { Position } from '../../rules/chess/position.ts';
import { matingDrive } from './endings.ts';
import { fastNetwork } from './network/fast.ts';
import { plainNetwork } from './network/plain.ts';
import weights from './network/weights.bin?bytes';

/** What a quiet position is worth to the side to move, in hundredths of a pawn. */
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
