import { byId, showMessage } from './dom.ts';

/** Copies the text. Where the browser will not allow that, offers it for copying by hand. */
export async function copy(what: string, text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    byId('copy-by-hand').hidden = true;
    showMessage(`The ${what} is copied.`);
  } catch {
    byId('copy-by-hand').hidden = false;
    const field = Object.assign(byId<HTMLTextAreaElement>('copy-text'), { value: text });
    field.focus();
    field.select();
    showMessage(`The browser would not copy the ${what}. It is selected for you to copy.`);
  }
}
