// Turns what is dropped or chosen into a list of files. Nothing is read yet.

import { byId, make } from '../../shared/dom.ts';
import { listDropped } from './dropped.ts';
import type { Selection } from './job.ts';

/** The attribute that asks for a folder is not valid HTML, so this field stays off the page. */
export const folderField = make('input', { type: 'file', webkitdirectory: true });

export function onChosen(field: HTMLInputElement, action: (selection: Selection) => void): void {
  field.addEventListener('change', () => {
    const files = [...field.files!];
    // Or the same file, once mended, could not be chosen again.
    field.value = '';
    if (files.length > 0) {
      action(selectionOf(files.map((file) => [file.webkitRelativePath || file.name, file])));
    }
  });
}

/** The whole page takes a drop: one that missed a smaller target would make the browser leave. */
export function onDropped(action: (selection: Promise<Selection>) => void): void {
  const hasFiles = (event: DragEvent): boolean =>
    event.dataTransfer?.types.includes('Files') ?? false;
  const highlight = (isOn: boolean): boolean => byId('drop').classList.toggle('ready', isOn);
  addEventListener('dragover', (event) => {
    if (highlight(hasFiles(event))) event.preventDefault();
  });
  addEventListener('dragleave', () => highlight(false));
  addEventListener('drop', (event) => {
    highlight(false);
    if (!hasFiles(event)) return;
    event.preventDefault();
    action(listDropped([...event.dataTransfer!.items]).then(selectionOf));
  });
}

function selectionOf(files: Selection['files']): Selection {
  const tops = new Set(files.map(([path]) => path.split('/')[0]));
  const name = tops.size === 1 ? [...tops][0] : undefined;
  return { name, isFolder: name !== undefined && files[0][0].includes('/'), files };
}
