// Makes Testing Library's events like a browser's, and keeps a record in words of what a test does.

import { quoted, shortened } from '../../../rules/words.ts';
import type { Watcher } from '../../probe/watcher.ts';
import { nameOf } from './names.ts';

/** Keys whose codes follow each other, by the code of the first. */
const NAMED_KEYS: [first: number, names: string][] = [
  [8, 'Backspace Tab'],
  [13, 'Enter'],
  [16, 'Shift Control Alt Pause CapsLock'],
  [27, 'Escape'],
  [33, 'PageUp PageDown End Home ArrowLeft ArrowUp ArrowRight ArrowDown'],
  [45, 'Insert Delete'],
  [91, 'Meta'],
  [112, 'F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12'],
  // The signs of a US keyboard, without and with Shift.
  [48, ') ! @ # $ % ^ & * ('],
  [186, '; = , - . / `'],
  [186, ': + < _ > ? ~'],
  [219, "[ \\ ] '"],
  [219, '{ | } "'],
];
const TEXT_FIELD =
  'textarea, input:not([type=button], [type=checkbox], [type=file], [type=hidden], [type=image], [type=radio], [type=reset], [type=submit])';

const fromTest = new WeakSet<Event>();
/** The fields that have been typed into since their last `change`, and those that Enter has changed. */
const [edited, committed] = [new WeakSet<EventTarget>(), new WeakSet<EventTarget>()];
/** A name is too slow to work out for each key. */
const fieldNames = new WeakMap<Element, string>();
let isNextFromTest = false;

/** Testing Library sends each of its events through this. */
export function dispatchAsBrowser(dispatch: () => unknown): unknown {
  isNextFromTest = true;
  try {
    return dispatch();
  } finally {
    isNextFromTest = false;
  }
}

export function watchEvents(watcher: Watcher): void {
  const { dispatchEvent } = EventTarget.prototype;
  const send = (target: EventTarget, event: Event): boolean => {
    fromTest.add(event);
    return dispatchEvent.call(target, event);
  };
  EventTarget.prototype.dispatchEvent = function (event) {
    if (!isNextFromTest) return dispatchEvent.call(this, event);
    isNextFromTest = false;
    return sendAsBrowser(this, event, send);
  };

  let typedInto: EventTarget | null = null;
  for (const type of ['click', 'input', 'keydown']) {
    addEventListener(
      type,
      (event) => {
        const words = (event.isTrusted || fromTest.has(event)) && wordsFor(event);
        if (!words) return;
        if (type === 'input' && typedInto === event.target) watcher.log.done.pop();
        typedInto = type === 'input' ? event.target : null;
        watcher.log.done.push(words);
      },
      true,
    );
  }
}

type Send = (target: EventTarget, event: Event) => boolean;

function sendAsBrowser(target: EventTarget, event: Event, send: Send): boolean {
  // user-event takes an event's default action over by giving it a `preventDefault` of its own.
  const isTakenOver = Object.hasOwn(event, 'preventDefault');
  if (event instanceof MouseEvent && target instanceof Element && !isTakenOver) {
    const isAllowed = send(target, withPosition(event, target));
    if (!isAllowed) event.preventDefault();
    return isAllowed;
  }
  if (event instanceof KeyboardEvent) return sendKey(target, event, send);
  if (event.type === 'input') {
    edited.add(target);
    committed.delete(target);
  }
  // Enter has sent this one already.
  if (event.type === 'change' && committed.delete(target)) return true;
  return send(target, event);
}

/** Adds the old fields that many tutorials still teach, and what a browser does on Enter and Escape. */
function sendKey(target: EventTarget, event: KeyboardEvent, send: Send): boolean {
  const { type, key } = event;
  const value = event.keyCode || (type === 'keypress' && event.charCode) || keyCodeOf(key);
  Object.defineProperties(event, { keyCode: { value }, which: { value } });
  const isAllowed = send(target, event);
  if (event.defaultPrevented) return isAllowed;
  const isTextField = target instanceof HTMLInputElement && target.matches(TEXT_FIELD);
  if (type === 'keypress' && key === 'Enter' && isTextField) {
    if (edited.delete(target) && send(target, new Event('change', { bubbles: true }))) {
      committed.add(target);
    }
    // For a form with no button, user-event only announces a submission that never happens.
    const { form } = target;
    const isAlone = form?.querySelectorAll(TEXT_FIELD).length === 1;
    if (isAlone && !form.querySelector('button:not([type]), [type=submit]')) {
      event.preventDefault();
      HTMLFormElement.prototype.requestSubmit.call(form);
    }
  }
  if (type === 'keydown' && key === 'Escape') {
    const dialog = [...document.querySelectorAll<HTMLDialogElement>('dialog:modal')].at(-1);
    if (dialog && send(dialog, new Event('cancel', { cancelable: true }))) dialog.close();
  }
  return isAllowed;
}

function keyCodeOf(key: string): number {
  const run = NAMED_KEYS.find(([, names]) => names.split(' ').includes(key));
  if (run) return run[0] + run[1].split(' ').indexOf(key);
  return key.length === 1 ? key.toUpperCase().charCodeAt(0) : 0;
}

/** A copy that lies in the middle of its element, unless the test has said where. */
function withPosition(event: MouseEvent, target: Element): MouseEvent {
  const fields: Record<string, unknown> = {};
  for (const name in event) fields[name] = event[name as keyof MouseEvent];
  const { left, top, width, height } = target.getBoundingClientRect();
  const isPlaced = event.clientX || event.clientY;
  const [x, y] =
    Object.hasOwn(event, 'offsetX') && (event.offsetX || event.offsetY)
      ? [event.offsetX, event.offsetY]
      : [width / 2, height / 2];
  const place = isPlaced ? {} : { clientX: left + x, clientY: top + y };
  return Reflect.construct(event.constructor, [event.type, { ...fields, ...place, view: window }]);
}

function wordsFor(event: Event): string | undefined {
  const { type, target } = event;
  if (!(target instanceof Element)) return undefined;
  const isText = target.matches(TEXT_FIELD);
  if (event instanceof KeyboardEvent) {
    const isTyping = isText && (event.key.length === 1 || /^(Backspace|Shift)$/.test(event.key));
    return isTyping ? undefined : `Pressed ${event.key.trim() || 'Space'}.`;
  }
  if (type === 'click') {
    // Enter in a form clicks its button, and a label clicks its field.
    const isEcho =
      target.matches('label') ||
      (event.isTrusted && !(event as MouseEvent).detail && !target.matches('input'));
    return isText || isEcho || target.matches('select, option')
      ? undefined
      : `Clicked ${nameOf(target)}.`;
  }
  if (target instanceof HTMLSelectElement) {
    return `Chose ${quoted(target.selectedOptions[0]?.text ?? '')} in ${nameOf(target)}.`;
  }
  const { value } = target as HTMLInputElement;
  if (!isText) return undefined;
  if (!fieldNames.has(target)) fieldNames.set(target, nameOf(target));
  const field = fieldNames.get(target);
  return value ? `Typed ${shortened(value, 60)} into ${field}.` : `Emptied ${field}.`;
}
