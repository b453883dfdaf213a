// Where there is no modal dialog, as in jsdom, the `open` attribute alone shows one.

export function showDialog(dialog: HTMLDialogElement): void {
  if (dialog.open) return;
  if (dialog.showModal) dialog.showModal();
  else dialog.open = true;
}

export function closeDialog(dialog: HTMLDialogElement): void {
  dialog.close?.();
  dialog.open = false;
}
