// Dragging by mouse, finger or pen. It moves a piece, or with the right button or a brush, draws.

import type { ChessController } from '../controller/controller.ts';
import { cancel, drop, pickUp } from '../controller/play.ts';
import { toggleShape } from '../controller/study.ts';
import type { Shape } from '../../rules/chess/annotations.ts';
import { NO_SQUARE, parseSquare } from '../../rules/chess/board.ts';
import { byId, setPosition } from '../../shared/dom.ts';
import { chosenColour } from './notes.ts';
import { sketch } from './shapes.ts';

/** A press that moves fewer pixels than this is a click. */
const SLACK = 6;
const RIGHT_BUTTON = 2;

interface Gesture {
  start(): void;
  move(event: PointerEvent): void;
  /** On the square of that name, or off the board. */
  end(square: string | undefined): void;
}

export function setUpDragging(chess: ChessController): void {
  const board = byId('board');
  let held: { gesture: Gesture; x: number; y: number; started: boolean } | null = null;
  let justDropped = false;

  board.addEventListener('pointerdown', (event) => {
    const { state } = chess;
    const square = (event.target as Element).closest<HTMLElement>('[data-square]');
    if (!square || !event.isPrimary) return;
    const byRight = event.button === RIGHT_BUTTON;
    const hold = (gesture: Gesture): void => {
      held = { gesture, x: event.clientX, y: event.clientY, started: byRight };
    };
    if (byRight && (state.premove || state.selection.source !== NO_SQUARE)) chess.act(cancel);
    else if (byRight || state.brush) hold(drawing(chess, square, colourFor(event)));
    else if (event.button === 0 && square.matches('.movable')) hold(carrying(chess, square));
  });

  document.addEventListener('pointermove', (event) => {
    if (!held || !event.isPrimary) return;
    if (!held.started && Math.hypot(event.clientX - held.x, event.clientY - held.y) >= SLACK) {
      held.started = true;
      held.gesture.start();
    }
    if (held.started) held.gesture.move(event);
  });

  const release = (event: PointerEvent): void => {
    if (!held || !event.isPrimary) return;
    const { gesture, started } = held;
    held = null;
    if (!started) return;
    justDropped = true;
    setTimeout(() => (justDropped = false));
    gesture.end(event.type === 'pointerup' ? squareUnder(event) : undefined);
  };
  document.addEventListener('pointerup', release);
  document.addEventListener('pointercancel', release);

  // Chromium would take a quick drag for a fling, and swallow the next tap to stop it.
  board.addEventListener('touchmove', (event) => held?.started && event.preventDefault(), {
    passive: false,
  });
  // The browser follows a drop with a click, which would let go of the piece again.
  board.addEventListener('click', (event) => justDropped && event.stopPropagation(), true);
  board.addEventListener('contextmenu', (event) => event.preventDefault());
}

function carrying(chess: ChessController, square: HTMLElement): Gesture {
  return {
    start: () => chess.act(pickUp, parseSquare(square.dataset.square!)),
    move({ clientX, clientY }) {
      // The piece stays over the board, and is let go if the computer takes it.
      const bounds = byId('board').getBoundingClientRect();
      const { x, y, width } = square.getBoundingClientRect();
      const offset = (pointer: number, start: number, from: number): string =>
        `${Math.max(start, Math.min(start + bounds.width - width, pointer - width / 2)) - from}px`;
      setPosition(square, {
        'drag-x': offset(clientX, bounds.x, x),
        'drag-y': offset(clientY, bounds.y, y),
      });
      square.classList.toggle('dragged', square.matches('.selected'));
    },
    end(target) {
      if (!target) chess.act(cancel);
      else if (square.matches('.selected')) chess.act(drop, parseSquare(target));
      square.classList.remove('dragged');
    },
  };
}

function drawing(chess: ChessController, square: HTMLElement, colour: Shape['colour']): Gesture {
  const from = square.dataset.square!;
  return {
    start() {},
    move(event) {
      const to = squareUnder(event);
      sketch(to ? { colour, from, to } : null);
    },
    end(to) {
      sketch(null);
      if (to) chess.act(toggleShape, { colour, from, to });
    },
  };
}

/** The same keys as on Lichess. */
function colourFor({ shiftKey, ctrlKey, altKey, metaKey }: PointerEvent): Shape['colour'] {
  const [red, blue] = [shiftKey || ctrlKey, altKey || metaKey];
  if (red) return blue ? 'yellow' : 'red';
  return blue ? 'blue' : chosenColour();
}

function squareUnder({ clientX, clientY }: PointerEvent): string | undefined {
  const element = document.elementFromPoint(clientX, clientY);
  return element?.closest<HTMLElement>('[data-square]')?.dataset.square;
}
