// Dragging by mouse, finger or pen. Lifting a piece names the source, and dropping it the target.

import { setPosition } from '../dom.ts';

/** A press that moves fewer pixels than this is a click. */
const SLACK = 6;

export function supportDragging(board: HTMLElement, enter: (text: string) => void): void {
  let held: { square: HTMLElement; x: number; y: number; lifted: boolean } | null = null;
  let justDropped = false;

  board.addEventListener('pointerdown', ({ target, button, isPrimary, clientX, clientY }) => {
    const square = (target as Element).closest<HTMLElement>('.movable');
    if (square && isPrimary && button === 0) {
      held = { square, x: clientX, y: clientY, lifted: false };
    }
  });

  document.addEventListener('pointermove', ({ isPrimary, clientX, clientY }) => {
    if (!held || !isPrimary) return;
    const { square } = held;
    if (!held.lifted && Math.hypot(clientX - held.x, clientY - held.y) >= SLACK) {
      held.lifted = true;
      enter('');
      enter(square.dataset.square!);
      square.classList.toggle('dragged', square.classList.contains('selected'));
    }
    if (!held.lifted) return;
    // The piece stays over the board, where it cannot make the page any wider.
    const bounds = board.getBoundingClientRect();
    const { x, y, width } = square.getBoundingClientRect();
    const offset = (pointer: number, start: number, from: number): string =>
      `${Math.max(start, Math.min(start + bounds.width - width, pointer - width / 2)) - from}px`;
    setPosition(square, {
      'drag-x': offset(clientX, bounds.x, x),
      'drag-y': offset(clientY, bounds.y, y),
    });
  });

  // Chromium would take a quick drag for a fling, and swallow the next tap to stop it.
  board.addEventListener('touchmove', (event) => held?.lifted && event.preventDefault(), {
    passive: false,
  });

  const release = ({ type, isPrimary, clientX, clientY }: PointerEvent): void => {
    if (!held || !isPrimary) return;
    const { square, lifted } = held;
    held = null;
    square.classList.remove('dragged');
    if (!lifted) return;
    justDropped = true;
    setTimeout(() => (justDropped = false));
    if (!square.classList.contains('selected')) return;
    const under = type === 'pointerup' ? document.elementFromPoint(clientX, clientY) : null;
    enter(under?.closest<HTMLElement>('[data-square]')?.dataset.square ?? '');
  };
  document.addEventListener('pointerup', release);
  document.addEventListener('pointercancel', release);

  // The browser follows a drop with a click, which would let go of the piece again.
  board.addEventListener('click', (event) => justDropped && event.stopPropagation(), true);
}
