// Dragging across the board, by mouse, finger or pen.

import { parseSquare, type Square } from '../../rules/chess/board.ts';
import { byId } from '../../shared/dom.ts';

/** A press of the main button that moves fewer pixels than this is a click. */
const SLACK = 6;

/** A square is null off the board. */
export interface Gesture {
  start?(): void;
  move(square: Square | null, event: PointerEvent): void;
  end(square: Square | null): void;
}

/** `begin` is asked at each press on a square whether a drag from there means anything. */
export function onDrag(begin: (square: Square, event: PointerEvent) => Gesture | null): void {
  const board = byId('board');
  let held: { gesture: Gesture; x: number; y: number; started: boolean } | null = null;
  let justDropped = false;

  board.addEventListener('pointerdown', (event) => {
    const square = squareOf(event.target as Element);
    if (square === null || !event.isPrimary) return;
    const gesture = begin(square, event);
    held = gesture && { gesture, x: event.clientX, y: event.clientY, started: event.button > 0 };
  });

  document.addEventListener('pointermove', (event) => {
    if (!held || !event.isPrimary) return;
    if (!held.started && Math.hypot(event.clientX - held.x, event.clientY - held.y) >= SLACK) {
      held.started = true;
      held.gesture.start?.();
    }
    if (held.started) held.gesture.move(squareUnder(event), event);
  });

  const release = (event: PointerEvent): void => {
    if (!held || !event.isPrimary) return;
    const { gesture, started } = held;
    held = null;
    if (!started) return;
    justDropped = true;
    setTimeout(() => (justDropped = false));
    gesture.end(event.type === 'pointerup' ? squareUnder(event) : null);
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

export function squareOf(element: Element | null): Square | null {
  const name = element?.closest<HTMLElement>('[data-square]')?.dataset.square;
  return name ? parseSquare(name) : null;
}

export const squareUnder = ({ clientX, clientY }: PointerEvent): Square | null =>
  squareOf(document.elementFromPoint(clientX, clientY));
