// One file with all that is stored, for every game. Each item keeps its own version inside it.
// Restoring only adds: it never writes over a game or a setting.

import { plural } from '../../rules/words.ts';
import { readEntry, type Entry } from './entry.ts';
import { PROGRESS, Progress, readProgress } from './progress.ts';
import { PREFIX, storage } from './safe-storage.ts';
import { SETTINGS } from './settings.ts';
import { tryOrNull } from './try-or-null.ts';
import { migrated, toJson, type Migration, type Unchecked } from './versions.ts';

const MIGRATIONS: Migration<Unchecked>[] = [];
const KEY = new RegExp(`^${PREFIX}\\w+:[\\w-]+$`);

export function makeBackup(): string {
  const keys = storage.keys(PREFIX).filter((key) => KEY.test(key));
  const items = keys.map((key) => [key, tryOrNull(() => JSON.parse(storage.get(key)!))]);
  return toJson({ backup: Object.fromEntries(items.filter(([, item]) => item)) }, MIGRATIONS);
}

/** Says how it went. Throws, and changes nothing, if the text is not a backup. */
export function restoreBackup(text: string): string {
  const file = tryOrNull(() => JSON.parse(text));
  const items = file?.version && migrated(file, file.version, MIGRATIONS).backup;
  if (!(items instanceof Object)) throw new Error('It is cut short, or is not a backup.');
  const here = storage.keys(PREFIX).flatMap((key) => {
    const entry = tryOrNull(() => readEntry(storage.get(key)));
    return entry ? { ...entry, key } : [];
  });
  const count = { added: 0, known: 0, unsaved: 0, unreadable: 0 };

  for (const [key, item] of Object.entries(items)) {
    const json = JSON.stringify(item);
    try {
      const name = key.slice(key.lastIndexOf(':') + 1);
      if (!KEY.test(key)) count.unreadable++;
      else if (key === PROGRESS + name) new Progress(name).add(...readProgress(json));
      else if (key === SETTINGS + name) storage.put(key, storage.get(key) ?? json);
      else count[restoreGame(key, json, here)]++;
    } catch {
      count.unreadable++;
    }
  }
  const parts = [
    `Restored ${plural(count.added, 'game')}`,
    count.known && `${count.known} already here`,
    count.unsaved && `storage would not take ${count.unsaved}`,
    count.unreadable && `${count.unreadable} could not be read`,
  ];
  return `${parts.filter(Boolean).join('; ')}.`;
}

function restoreGame(
  key: string,
  json: string,
  here: (Entry & { key: string })[],
): 'added' | 'known' | 'unsaved' {
  const { id, line, savedAt } = readEntry(json);
  const known = here.some((local) => {
    const sameGame = local.key === key || (id !== '' && local.id === id);
    const goneOn = line !== '' && local.line !== line;
    return sameGame && local.line.startsWith(line) && (goneOn || local.savedAt === savedAt);
  });
  if (known) return 'known';
  // The spare key is the same each time, so restoring one file twice adds nothing.
  const spare = storage.get(key) === null ? key : `${key}-${savedAt}`;
  if (storage.get(spare) !== null) return 'known';
  return storage.put(spare, json) ? 'unsaved' : 'added';
}
