import type { Player } from '../../rules/dots/layout.ts';

const PITCH = { turn: 880, refusal: 196 };
const BEEP = 0.09;
const PAUSE = 0.08;

let audio: AudioContext | undefined;
let sounding: OscillatorNode[] = [];

/** One beep for X and two for O, after a low one if a tap was refused. */
export function beep(turn: Player, refused = false): void {
  silence();
  // Before a first gesture the browser would hold the beeps back, and play them all later.
  if (typeof AudioContext === 'undefined' || navigator.userActivation?.hasBeenActive === false) {
    return;
  }
  audio ??= new AudioContext();
  if (audio.state === 'suspended') void audio.resume();

  let time = audio.currentTime;
  if (refused) time = tone(audio, PITCH.refusal, time, 2 * BEEP) + PAUSE;
  time = tone(audio, PITCH.turn, time, BEEP);
  if (turn === 'O') tone(audio, PITCH.turn, time, BEEP);
}

export function silence(): void {
  for (const oscillator of sounding) oscillator.disconnect();
  sounding = [];
}

/** Returns the time at which the next tone may start. */
function tone(context: AudioContext, pitch: number, start: number, length: number): number {
  const oscillator = context.createOscillator();
  const volume = context.createGain();
  oscillator.type = 'triangle';
  oscillator.frequency.value = pitch;
  // Fading out avoids a click.
  volume.gain.setValueAtTime(0.25, start + length / 2);
  volume.gain.linearRampToValueAtTime(0, start + length);
  volume.gain.value = 0.25;
  oscillator.connect(volume).connect(context.destination);
  oscillator.start(start);
  oscillator.stop(start + length);
  sounding.push(oscillator);
  return start + length + PAUSE;
}
