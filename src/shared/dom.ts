import { byId, setText } from './elements.ts';

export * from './elements.ts';

/** In milliseconds: long enough for what has just been drawn to be painted. */
export const AFTER_A_FRAME = 30;

/** How the game stands. */
export function showMessage(text: string): void {
  setText('message', text);
}

/** A few words beside the message. They never take its place. */
export function showRemark(text: string): void {
  setText('remark', text);
}

/** Gives each button, by id, its action. */
export function onClicks(actions: Record<string, () => void>): void {
  for (const [id, action] of Object.entries(actions)) {
    byId(id).addEventListener('click', () => {
      if (byId(id).getAttribute('aria-disabled') !== 'true') action();
    });
  }
}

/** Unlike `disabled`, this does not throw the keyboard's focus off a button that was just used. */
export function enable(buttons: Record<string, boolean>): void {
  for (const [id, enabled] of Object.entries(buttons)) {
    byId(id).setAttribute('aria-disabled', String(!enabled));
  }
}

/** Shows or hides each element, by id. If the keyboard's focus would be lost, the board takes it. */
export function show(elements: Record<string, boolean>): void {
  for (const [id, shown] of Object.entries(elements)) {
    if (!shown && byId(id).contains(document.activeElement)) focusBoard();
    byId(id).hidden = !shown;
  }
}

/** Moves the keyboard's focus to the tab stop of the page's board, if it has one. */
export function focusBoard(): void {
  document.querySelector<HTMLElement>('#board [tabindex="0"]')?.focus();
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function makeSvg(
  tag: string,
  attributes: Record<string, string | number> = {},
  ...children: (Node | string)[]
): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

export function makeButton(text: string, action: () => void): HTMLButtonElement {
  return make('button', { type: 'button', onclick: () => action() }, text);
}

/** Whether the key is meant for the game, and not for a field, a dialog or the browser. */
export function isGameKey(event: KeyboardEvent): boolean {
  const { target, altKey, ctrlKey, metaKey } = event;
  const field = 'input:not([type="checkbox"]), select, textarea, dialog, dialog *';
  return !altKey && !ctrlKey && !metaKey && !(target instanceof Element && target.matches(field));
}
