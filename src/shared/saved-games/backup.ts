import { makeBackup, restoreBackup } from '../storage/backup.ts';
import { messageOf } from '../../rules/words.ts';
import { byId, onClicks } from '../dom.ts';
import { download } from '../download.ts';

/** A browser keeps about 5 MB for a site, so no backup comes near this. */
const MAX_MB = 20;

/** Wires the buttons that save all games to a file and restore them from it. */
export function setUpBackup(report: (text: string) => void): void {
  const chooser = byId<HTMLInputElement>('restore-file');
  onClicks({
    'back-up': () => {
      const name = `parlour-games-${new Date().toISOString().slice(0, 10)}.json`;
      download(name, makeBackup(), 'application/json');
      report(`Your games are in ${name}.`);
    },
    restore: () => chooser.click(),
  });
  chooser.addEventListener('change', async () => {
    const [file] = chooser.files!;
    if (!file) return;
    try {
      if (file.size > MAX_MB * 1e6) throw new Error(`It is larger than ${MAX_MB} MB.`);
      report(restoreBackup(await textOf(file)));
    } catch (error) {
      report(`${file.name} cannot be restored. ${messageOf(error)}`);
    }
    // Otherwise choosing the same file again would be no change.
    chooser.value = '';
  });
}

/** Unlike `file.text()`, a FileReader follows a byte-order mark. */
function textOf(file: File): Promise<string> {
  const reader = new FileReader();
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}
