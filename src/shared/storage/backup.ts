// One file with all that is stored, for every game. Each item keeps its own version inside it.

import { plural } from '../../rules/words.ts';
import { tryOrNull } from '../try-or-null.ts';
import { GameList, readEntry } from './game-list.ts';
import { loadFiles, saveFiles, type OpenedFile } from './opened-files.ts';
import { PROGRESS, Progress, readProgress } from './progress.ts';
import { PREFIX, storage } from './safe-storage.ts';
import { SETTINGS } from './settings.ts';
import { migrated, toJson, type Migration, type Unchecked } from './versions.ts';

const MIGRATIONS: Migration<Unchecked>[] = [(old) => ({ ...old, files: [] })];
const KEY = new RegExp(`^${PREFIX}(\\w+):([\\w-]+)$`);

export const looksLikeBackup = (text: string): boolean =>
  /^\s*\{\s*"(version|backup)"\s*:/.test(text);

export async function makeBackup(): Promise<string> {
  const files = await loadFiles();
  const keys = storage.keys(PREFIX).filter((key) => KEY.test(key));
  const items = keys.map((key) => [key, tryOrNull(() => JSON.parse(storage.get(key)!))]);
  const backup = Object.fromEntries(items.filter(([, item]) => item));
  return toJson({ backup, files }, MIGRATIONS);
}

/** Says how it went. Throws, and changes nothing, if the text is not a backup. */
export async function restoreBackup(text: string): Promise<string> {
  const parsed = tryOrNull(() => JSON.parse(text));
  const { backup, files } = parsed?.version ? migrated(parsed, parsed.version, MIGRATIONS) : {};
  if (!(backup instanceof Object) || !Array.isArray(files)) {
    throw new Error('It is cut short, or is not a backup.');
  }
  const count = { added: 0, replaced: 0, beside: 0, known: 0, unsaved: 0, progress: 0, bad: 0 };
  storage.retry();
  for (const [key, item] of Object.entries(backup)) {
    const json = JSON.stringify(item);
    try {
      const [, kind, name] = KEY.exec(key)!;
      if (key === PROGRESS + name) {
        const progress = new Progress(name);
        const before = progress.load().length;
        progress.add(...readProgress(json));
        count.progress += progress.load().length - before;
      } else if (key === SETTINGS + name) {
        if (storage.get(key) === null) storage.put(key, json);
      } else {
        const { entry, outcome } = new GameList(kind).receive(readEntry(key, json));
        count[storage.unsaved.has(entry.key) ? 'unsaved' : outcome]++;
      }
    } catch {
      count.bad++;
    }
  }
  const parts = [
    `Restored ${plural(count.added + count.replaced + count.beside, 'game')}`,
    count.replaced && `${count.replaced} brought yours up to date`,
    count.beside && `${count.beside} differed from yours, so both copies are kept`,
    count.known && `${count.known} already here`,
    count.unsaved && `${count.unsaved} not saved, because storage has no room`,
    count.bad && `${count.bad} could not be read`,
  ];
  const sentences = [
    `${parts.filter(Boolean).join('; ')}.`,
    count.progress && `Added ${plural(count.progress, 'result')} to your progress.`,
    await restoreFiles(files),
  ];
  return sentences.filter(Boolean).join(' ');
}

async function restoreFiles(files: OpenedFile[]): Promise<string> {
  const own = await loadFiles();
  const isSound = (file: OpenedFile): boolean =>
    typeof file?.name === 'string' && typeof file.text === 'string';
  if (!files.every(isSound)) return 'Its opened file could not be read.';
  const added = files.filter(({ text }) => !own.some((file) => file.text === text));
  if (added.length === 0) return '';
  const names = added.map(({ name }) => name).join(' and ');
  if (!(await saveFiles([...own, ...added]))) return `The browser would not keep ${names}.`;
  return `Study in chess shows ${names}${own.length > 0 ? ` once you close ${own[0].name}` : ''}.`;
}

/** Unlike `file.text()`, a FileReader follows a byte-order mark. */
export function readText(file: File): Promise<string> {
  const reader = new FileReader();
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}
