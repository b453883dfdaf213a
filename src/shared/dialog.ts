// Modal dialogs. Where there is none, as in jsdom, the `open` attribute alone shows one.

import { byId, onClicks } from './dom.ts';
import type { Fields } from './storage/game-format.ts';

export function showDialog(dialog: HTMLDialogElement): void {
  if (dialog.open) return;
  if (dialog.showModal) dialog.showModal();
  else dialog.open = true;
}

export function closeDialog(dialog: HTMLDialogElement): void {
  dialog.close?.();
  dialog.open = false;
}

/** Returns a function that opens the dialog, with its controls set by their names. */
export function newGameDialog(start: (choices: Fields) => void): (choices: Fields) => void {
  const dialog = byId<HTMLDialogElement>('new-game-dialog');
  const form = dialog.querySelector('form')!;
  const close = (): void => closeDialog(dialog);

  onClicks({ 'cancel-new-game': close });
  // The form fills the dialog, so only the backdrop has the dialog as its target. The press tells,
  // because a drag that selects a field's text may end there too.
  let onBackdrop = false;
  dialog.addEventListener('pointerdown', ({ target }) => (onBackdrop = target === dialog));
  dialog.addEventListener('click', ({ target }) => onBackdrop && target === dialog && close());
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    close();
    start(Object.fromEntries(new FormData(form)) as Fields);
  });

  return (choices) => {
    for (const [name, value] of Object.entries(choices)) {
      (form.elements.namedItem(name) as HTMLInputElement).value = value;
    }
    showDialog(dialog);
  };
}
