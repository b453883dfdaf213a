// The first tap of a double tap may close a box, open one or move a button. The second must not land
// on whatever has come under the finger. Two quick taps on one control still count as two,
// unless that control has the attribute `data-single-tap`.

const DOUBLE_TAP_MS = 500;
const FINGER_PX = 32;

interface Tap {
  x: number;
  y: number;
  control: Element | null;
  /** When the finger left, and how far the page was scrolled once it had answered. */
  time: number;
  scroll: number;
}

function controlAt(x: number, y: number): Element | null {
  const element = document.elementFromPoint?.(x, y);
  return element?.closest('button, a, label, summary, select') ?? element;
}

export function guardAgainstDoubleTaps(): void {
  let last: Tap | undefined;
  let swallowing = false;

  function onPress({ clientX: x, clientY: y, timeStamp: time }: PointerEvent): void {
    swallowing =
      last !== undefined &&
      time - last.time < DOUBLE_TAP_MS &&
      Math.hypot(x - last.x, y - last.y) < FINGER_PX &&
      scrollY === last.scroll &&
      (controlAt(last.x, last.y) !== last.control || !!last.control?.matches('[data-single-tap]'));
    if (!swallowing) last = { x, y, control: controlAt(x, y), time, scroll: scrollY };
  }

  function swallow(event: MouseEvent): void {
    // A click that comes from a key or a script has the detail 0.
    if (!swallowing || (event.type === 'click' && event.detail === 0)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  addEventListener('pointerdown', onPress, true);
  for (const type of ['pointerdown', 'mousedown', 'pointerup', 'click'] as const) {
    addEventListener(type, swallow, true);
  }
  addEventListener('click', ({ detail, timeStamp: time }) => {
    if (last && detail > 0) Object.assign(last, { time, scroll: scrollY });
  });
}
