// The game on the board: its diagram, arrows and sounds, and what clicks and drags do to it.

import { shapesOf, type Shape } from '../../rules/chess/annotations.ts';
import { NO_SQUARE, opponentOf, squareName, type Square } from '../../rules/chess/board.ts';
import type { Chess } from '../../rules/chess/game.ts';
import { fromSquare, toSquare, type Move } from '../../rules/chess/move.ts';
import type { GameNode } from '../../rules/chess/tree.ts';
import { playTones, type Tone } from '../../shared/audio.ts';
import { AFTER_A_FRAME, byId } from '../../shared/dom.ts';
import { pointAt, toggleShape } from '../controller/edits.ts';
import { squaresIn, takesPremoves } from '../controller/entry.ts';
import { cancel, click, drop, enter, pickUp, targets } from '../controller/play.ts';
import { isLive, isOver, type ChessState } from '../controller/state.ts';
import { Board, onDrag, type BoardActions, type Diagram } from './board.ts';
import { answerAloud } from './controls.ts';
import { chess, parts } from './page.ts';
import { arrowOf, drawShapes, sketch } from './shapes.ts';

const RIGHT_BUTTON = 2;

const inGame: BoardActions = {
  click: (square) => answerAloud((state) => (state.brush ? pointAt : click)(state, square)),
  pickUp: (square) => chess.act(pickUp, square),
  drop: (square) => (square === null ? chess.act(cancel) : chess.act(drop, square)),
  promote: (letter) => chess.act(enter, letter),
};

/** The editor has the board while it is open. */
const actions = (): Omit<BoardActions, 'promote'> =>
  parts.editor?.isOpen() ? parts.editor : inGame;

onDrag((from, event) => {
  const { brush, premove, selection } = chess.state;
  const byRight = event.button === RIGHT_BUTTON;
  const cancels = byRight && (premove || selection.source !== NO_SQUARE);
  if (cancels) chess.act(cancel);
  if (cancels || !(byRight || brush) || parts.editor?.isOpen()) return null;
  const colour = colourFor(event);
  const shapeTo = (to: Square): Shape => ({ colour, from: squareName(from), to: squareName(to) });
  return {
    move: (to) => sketch(to === null ? null : shapeTo(to)),
    end(to) {
      sketch(null);
      if (to !== null) chess.act(toggleShape, shapeTo(to));
    },
  };
});

export const board = new Board({
  ...inGame,
  click: (square) => actions().click(square),
  pickUp: (square) => actions().pickUp(square),
  drop: (square) => actions().drop(square),
});

/** The same keys as on Lichess. */
function colourFor({ shiftKey, ctrlKey, altKey, metaKey }: PointerEvent): Shape['colour'] {
  const [red, blue] = [shiftKey || ctrlKey, altKey || metaKey];
  if (red) return blue ? 'yellow' : 'red';
  return blue ? 'blue' : (byId<HTMLSelectElement>('brush').value as Shape['colour']);
}

export function drawBoard(state: ChessState): void {
  board.draw(diagramOf(state));
  const { game, hint } = state;
  const hinted = hint?.node === game.node && hint.move ? [arrowOf('engine', hint.move)] : [];
  drawShapes([...shapesOf(game.node), ...(parts.study?.drawings(state) ?? []), ...hinted]);
  byId('table').classList.toggle('flipped', state.flipped);
  byId('board').classList.toggle('earlier', !isLive(state) && !state.studying);
  byId('board').classList.toggle('drawing', state.brush !== null);
}

function diagramOf(state: ChessState): Diagram {
  const { game, selection, hint, premove, brush, flipped } = state;
  const { board: pieces, kings, turn } = game.position;
  return {
    pieces,
    subject: state,
    flipped,
    movable: isOver(state) || brush ? [] : [takesPremoves(state) ? opponentOf(turn) : turn],
    promoting: selection.promotions.length > 0 ? turn : null,
    highlights: [
      ['selected', 'selected', [selection.source]],
      ['target', 'possible target', brush ? [] : targets(state)],
      ['last', 'last move', endsOf(game.node.move)],
      ['check', 'in check', game.inCheck ? [kings[turn]] : []],
      ['hint', 'suggested', hint?.node === game.node ? endsOf(hint.move) : []],
      ['premove', 'your next move', (isLive(state) && squaresIn(premove)) || []],
    ],
  };
}

const endsOf = (move: Move | null): Square[] => (move ? [fromSquare(move), toSquare(move)] : []);

// A quiet knock for a move, a sharper one for a capture, and notes for check and for the end.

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
