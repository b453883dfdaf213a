// One file with all that is stored, for every game. Each item keeps its own version inside it.
// Restoring only adds: no move, note, name or setting that is here is lost by it.

import { plural } from '../../rules/words.ts';
import { newId, nextCopy, readEntry, writeEntry, type Entry } from './entry.ts';
import { readGame } from './game-format.ts';
import type { GameList } from './game-list.ts';
import { PROGRESS, Progress, readProgress } from './progress.ts';
import { PREFIX, storage } from './safe-storage.ts';
import { SETTINGS } from './settings.ts';
import { tryOrNull } from './try-or-null.ts';
import { migrated, toJson, type Migration, type Unchecked } from './versions.ts';

const MIGRATIONS: Migration<Unchecked>[] = [];
const KEY = new RegExp(`^${PREFIX}\\w+:[\\w-]+$`);

type Restored = 'added' | 'merged' | 'copied' | 'known' | 'unsaved';

export function makeBackup(): string {
  const keys = storage.keys(PREFIX).filter((key) => KEY.test(key));
  const items = keys.map((key) => [key, tryOrNull(() => JSON.parse(storage.get(key)!))]);
  return toJson({ backup: Object.fromEntries(items.filter(([, item]) => item)) }, MIGRATIONS);
}

/** Says how it went. Throws, and changes nothing, if the text is not a backup. */
export function restoreBackup<Game>(text: string, list: GameList<Game>): string {
  const file = tryOrNull(() => JSON.parse(text));
  const items = file?.version && migrated(file, file.version, MIGRATIONS).backup;
  if (!(items instanceof Object)) throw new Error('It is cut short, or is not a backup.');
  const count = { added: 0, merged: 0, copied: 0, known: 0, unsaved: 0, unreadable: 0 };

  for (const [key, item] of Object.entries(items)) {
    const json = JSON.stringify(item);
    try {
      const name = key.slice(key.lastIndexOf(':') + 1);
      if (!KEY.test(key)) count.unreadable++;
      else if (key === PROGRESS + name) new Progress(name).add(...readProgress(json));
      else if (key === SETTINGS + name) list.storage.put(key, list.storage.get(key) ?? json);
      else count[restoreGame(key, readEntry(json), list)]++;
    } catch {
      count.unreadable++;
    }
  }
  const parts = [
    `Restored ${plural(count.added + count.merged + count.copied, 'game')}`,
    count.merged && `${count.merged} merged with yours`,
    count.copied && `${count.copied} differed from yours, so both copies are kept`,
    count.known && `${count.known} already here`,
    count.unsaved && `storage would not take ${count.unsaved}`,
    count.unreadable && `${count.unreadable} could not be read`,
  ];
  return `${parts.filter(Boolean).join('; ')}.`;
}

/** Brings a game that is here up to date with the backup's, or else adds that one. */
function restoreGame<Game>(key: string, theirs: Entry, list: GameList<Game>): Restored {
  const prefix = key.slice(0, key.lastIndexOf(':') + 1);
  const copies = list.storage.keys(prefix).flatMap((ownKey) => {
    const own = tryOrNull(() => readEntry(list.storage.get(ownKey)));
    const isCopy = own && (theirs.id ? own.id === theirs.id : ownKey.startsWith(key));
    return isCopy ? [[ownKey, own] as const] : [];
  });
  const merges = copies.flatMap(([ownKey, own]) => {
    const entry = merged(own, theirs, list.prefix === prefix ? list : undefined);
    return entry ? { ownKey, entry, isSame: writeEntry(entry) === writeEntry(own) } : [];
  });
  const put = (to: string, entry: Entry, done: Restored): Restored =>
    list.storage.put(to, writeEntry(entry)) ? 'unsaved' : done;

  if (merges.some(({ isSame }) => isSame)) return 'known';
  if (merges.length > 0) return put(merges[0].ownKey, merges[0].entry, 'merged');
  const freeKey = list.storage.get(key) === null ? key : `${key}-${newId()}`;
  if (copies.length === 0) return put(freeKey, theirs, 'added');
  const others = copies.map(([, own]) => own);
  return put(freeKey, { ...theirs, copy: nextCopy(others) }, 'copied');
}

/** One entry with all that two copies of a game hold, or null. Only a game's own page has its list. */
function merged<Game>(own: Entry, theirs: Entry, list?: GameList<Game>): Entry | null {
  const names = own.name.includes(theirs.name) ? [own.name] : [own.name, theirs.name];
  const name = names.filter(Boolean).join(' / ');
  const extras = list?.format.extras ?? [];
  if (holds(own, theirs, extras)) return { ...own, name };
  if (holds(theirs, own, extras)) return { ...theirs, name, copy: own.copy };
  if (!list) return null;
  const read = ({ game, format }: Entry): Game => readGame(list.format, game, format);
  const game = tryOrNull(() => list.format.merge?.(read(own), read(theirs)));
  return game ? { ...own, ...list.pack(game), name } : null;
}

/** Whether one entry has each field of the other, as it is or continued. That needs no rules. */
function holds(one: Entry, other: Entry, extras: string[]): boolean {
  const isHeld = ([field, text]: [string, string]): boolean => {
    const own = one.game[field] ?? '';
    const goesOn = own.startsWith(text) && (text === '' || /^[ .]?$/.test(own.charAt(text.length)));
    return goesOn || extras.includes(field);
  };
  const isSameLine = one.format === other.format && one.line.startsWith(other.line);
  return isSameLine && Object.entries(other.game).every(isHeld);
}
