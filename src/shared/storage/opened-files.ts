// The file of games that is open on the chess page. It may be ten times what localStorage holds, so
// it is kept in IndexedDB. Files that a backup brought wait behind it, until it is closed.

export interface OpenedFile {
  version: 1;
  name: string;
  text: string;
}

/** The open one first. */
export async function loadFiles(): Promise<OpenedFile[]> {
  return (await inDatabase((store) => store.getAll())) ?? [];
}

/** Returns whether the browser has kept them. */
export async function saveFiles(files: OpenedFile[]): Promise<boolean> {
  const kept = await inDatabase((store) => {
    store.clear();
    // The files come back in the order of their keys: chess, chess+, chess++.
    files.forEach((file, place) => store.put(file, `chess${'+'.repeat(place)}`));
    return store.count();
  });
  return kept !== null;
}

/** Gives null if the browser refuses. */
function inDatabase<Result>(
  ask: (store: IDBObjectStore) => IDBRequest<Result>,
): Promise<Result | null> {
  return new Promise<Result>((resolve, reject) => {
    const opening = indexedDB.open('parlour-games');
    opening.onerror = reject;
    opening.onupgradeneeded = () => opening.result.createObjectStore('files');
    opening.onsuccess = () => {
      const transaction = opening.result.transaction('files', 'readwrite');
      const request = ask(transaction.objectStore('files'));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = reject;
      opening.result.close();
    };
  }).catch(() => null);
}
