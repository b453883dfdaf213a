// Sounds are made on the spot, so a page loads no sound file.

/** The pitch is in hertz, and the length and the pause after it in seconds. */
export interface Tone {
  pitch: number;
  length: number;
  pause?: number;
  volume?: number;
  shape?: OscillatorType;
}

let audio: AudioContext | undefined;
let sounding: OscillatorNode[] = [];

/** Plays the tones in turn, in place of whatever is sounding. */
export function playTones(tones: Tone[]): void {
  silence();
  // Before a first gesture the browser would hold the tones back, and play them all later.
  if (typeof AudioContext === 'undefined' || navigator.userActivation?.hasBeenActive === false) {
    return;
  }
  audio ??= new AudioContext();
  // The state is 'suspended' at first, and on iOS 'interrupted' after a call or a locked screen.
  if (audio.state !== 'running') audio.resume().catch(silence);

  let time = audio.currentTime;
  for (const { pitch, length, pause = 0.08, volume = 0.25, shape = 'triangle' } of tones) {
    const oscillator = audio.createOscillator();
    const loudness = audio.createGain();
    oscillator.type = shape;
    oscillator.frequency.value = pitch;
    loudness.gain.value = volume;
    // Fading out avoids a click.
    loudness.gain.setValueAtTime(volume, time + length / 2);
    loudness.gain.linearRampToValueAtTime(0, time + length);
    oscillator.connect(loudness).connect(audio.destination);
    oscillator.start(time);
    oscillator.stop(time + length);
    sounding.push(oscillator);
    time += length + pause;
  }
}

export function silence(): void {
  for (const oscillator of sounding) oscillator.disconnect();
  sounding = [];
}
