// A quiet knock for a move, a sharper one for a capture, and notes for check and for the end.

import type { Chess } from '../../rules/chess/game.ts';
import type { GameNode } from '../../rules/chess/tree.ts';
import { playTones, type Tone } from '../../shared/audio.ts';
import { AFTER_A_FRAME, byId } from '../../shared/dom.ts';
import type { ChessState } from '../controller/state.ts';

const knock = (pitch: number): Tone => ({ pitch, length: 0.04, pause: 0.015, volume: 0.16 });
const note = (pitch: number): Tone => ({
  pitch,
  length: 0.1,
  pause: 0,
  volume: 0.08,
  shape: 'sine',
});

const MOVE = [knock(196)];
const CAPTURE = [knock(294), knock(165)];
const CHECK = [note(784)];
const END = [note(523), note(659), note(784)];

let heard: { game: Chess; node: GameNode; over: boolean } | undefined;

export function playSounds({ game }: ChessState): void {
  const { node } = game;
  const before = heard;
  heard = { game, node, over: game.finalOutcome !== null };
  if (before?.game !== game || !byId<HTMLInputElement>('sound').checked) return;

  // The computer's reply and a move that was waiting for it come at one stroke.
  const moved = before.node === node.parent || before.node === node.parent?.parent;
  const tones = moved ? [...(node.captured ? CAPTURE : MOVE)] : [];
  if (heard.over && !before.over) tones.push(...END);
  else if (moved && game.inCheck) tones.push(...CHECK);
  // Making a sound takes time, and the move should be seen first.
  if (tones.length > 0) setTimeout(() => playTones(tones), AFTER_A_FRAME);
}
