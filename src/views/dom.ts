export function byId<Type extends HTMLElement = HTMLElement>(id: string): Type {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no element #${id}.`);
  return element as Type;
}

export function showMessage(text: string): void {
  byId('message').textContent = text;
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

export function makeButton(text: string, action: () => void): HTMLButtonElement {
  const button = Object.assign(document.createElement('button'), { type: 'button' });
  button.textContent = text;
  button.addEventListener('click', action);
  return button;
}

/** Sets an attribute, or removes it if the value is empty. */
export function setOrRemove(element: Element, name: string, value: string | null): void {
  if (value) element.setAttribute(name, value);
  else element.removeAttribute(name);
}

/** Tells the style sheet where something is, by custom properties. */
export function setPosition(element: HTMLElement, values: Record<string, number | string>): void {
  for (const [name, value] of Object.entries(values)) {
    element.style.setProperty(`--${name}`, String(value));
  }
}

/** Whether the key is meant for the game, and not for a field or the browser. */
export function isGameKey(event: KeyboardEvent): boolean {
  const { target, altKey, ctrlKey, metaKey } = event;
  const field = 'input:not([type="checkbox"]), select, textarea';
  return !altKey && !ctrlKey && !metaKey && !(target instanceof Element && target.matches(field));
}
