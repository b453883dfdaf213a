import { byId } from './dom.ts';

/** Copies the text or, where the browser will not, offers it for copying by hand. Says which. */
export async function copyText(what: string, text: string): Promise<string> {
  try {
    await navigator.clipboard.writeText(text);
    hideCopyByHand();
    return `The ${what} is copied.`;
  } catch {
    byId('copy-by-hand').hidden = false;
    const field = Object.assign(byId<HTMLTextAreaElement>('copy-text'), { value: text });
    field.focus();
    field.select();
    return `The browser would not copy the ${what}. It is selected for you to copy.`;
  }
}

/** Call this when the text has gone stale. */
export function hideCopyByHand(): void {
  byId('copy-by-hand').hidden = true;
  byId<HTMLTextAreaElement>('copy-text').value = '';
}
