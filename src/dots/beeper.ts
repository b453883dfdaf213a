import type { Cue, DotsState } from './controller.ts';
import { playTones, silence, type Tone } from '../shared/audio.ts';

const BEEP: Tone = { pitch: 880, length: 0.09 };
const LOW_BEEP: Tone = { pitch: 196, length: 0.18 };

/** One beep for X and two for O, after a low one if a tap was refused. */
export function beep({ match: { game, quit }, sound }: DotsState, cue: Cue): void {
  if (!sound || quit || game.winner) return silence();
  const turn = game.turn === 'X' ? [BEEP] : [BEEP, BEEP];
  playTones(cue === 'refusal' ? [LOW_BEEP, ...turn] : turn);
}
