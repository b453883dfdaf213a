// Finding the page's elements, and writing to them.

export function byId<Type extends HTMLElement = HTMLElement>(id: string): Type {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no element #${id}.`);
  return element as Type;
}

/** Leaves an unchanged text alone, so that a screen reader does not say it again. */
export function setText(id: string, text: string): void {
  if (byId(id).textContent !== text) byId(id).textContent = text;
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
