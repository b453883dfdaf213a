// Turns what is dropped or chosen into a list of files. Nothing is read yet.

import { byId, make } from '../../shared/dom.ts';
import { LIMITS } from '../intake/limits.ts';
import { isInToolFolder } from '../intake/names.ts';
import type { Listing, Selection } from './controller.ts';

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

function selectionOf(files: Listing): Selection {
  const tops = new Set(files.map(([path]) => path.split('/')[0]));
  const name = tops.size === 1 ? [...tops][0] : undefined;
  return { name, isFolder: name !== undefined && files[0][0].includes('/'), files };
}

// Browsers have two ways into a dropped folder: Chromium's older one fails on a page that was opened
// by double-click, and the other browsers lack the newer one.

type Item = DataTransferItem & { getAsFileSystemHandle?(): Promise<Handle> };

/** The part of the newer way that is used here. */
type Handle =
  | { kind: 'file'; name: string; getFile(): Promise<File> }
  | { kind: 'directory'; name: string; values(): AsyncIterable<Handle> };

async function listDropped(items: Item[]): Promise<Listing> {
  // The items are gone after the first await.
  const handles = items.filter(({ kind }) => kind === 'file').map(handleOfItem);
  const listing: Listing = [];
  for (const handle of await Promise.all(handles)) await list(handle, '', listing);
  return listing;
}

async function list(handle: Handle, folder: string, listing: Listing): Promise<void> {
  const path = folder + handle.name;
  if (handle.kind === 'file') {
    listing.push([path, await handle.getFile()]);
    return;
  }
  listing.push([`${path}/`, new Blob()]);
  if (isInToolFolder(path)) return;
  for await (const child of handle.values()) {
    // A folder that is far over the limit is refused without being listed to its end.
    if (listing.length > 5 * LIMITS.entries) return;
    await list(child, `${path}/`, listing);
  }
}

function handleOfItem(item: Item): Handle | Promise<Handle> {
  const entry = item.webkitGetAsEntry();
  if (entry?.isDirectory) return item.getAsFileSystemHandle?.() ?? handleOfEntry(entry);
  const file = item.getAsFile()!;
  return { kind: 'file', name: file.name, getFile: async () => file };
}

function handleOfEntry(entry: FileSystemEntry): Handle {
  const { name } = entry;
  if (entry.isFile) {
    const getFile = (): Promise<File> =>
      new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return { kind: 'file', name, getFile };
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const nextBatch = (): Promise<FileSystemEntry[]> =>
    new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  async function* values(): AsyncGenerator<Handle> {
    for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch()) {
      yield* batch.map(handleOfEntry);
    }
  }
  return { kind: 'directory', name, values };
}
