// The saved games of one kind, and the one rule for two copies of a game: a descendant replaces its
// ancestor, and anything else is kept beside it. Nothing is merged, so no game's rules are needed.
//
// A run is a series of changes that one tab makes in a row, and the revision `k3f9-12` is the
// twelfth change of the run k3f9. An entry lists the last revision of each run that led to it, so
// even a long comment, which is saved at every key, takes one place in that list.

import { areEqual, textOf, type Fields } from './game-format.ts';
import { PREFIX, storage } from './safe-storage.ts';
import {
  NewerVersionError,
  fromJson,
  hashOf,
  toJson,
  type Migration,
  type Unchecked,
} from './versions.ts';

export interface Entry {
  /** Where it is stored, or '' if it is not. */
  key: string;
  /** The game's identity, which all of its copies share. */
  id: string;
  /** What the player has called it, or ''. */
  name: string;
  /** Tells the copies of one game apart. It is 1 where it is missing. */
  copy?: number;
  /** It came by link and may lack the notes, so it never stands in for a game of an opened file. */
  fromLink?: boolean;
  /** When the game last changed, in milliseconds. It is 0 until the game is first saved. */
  savedAt: number;
  /** The latest first. */
  revisions: string[];
  /** The version of the game's fields. */
  format: number;
  game: Fields;
  view: Fields;
}

export type Outcome = 'added' | 'replaced' | 'beside' | 'known';
type Receipt = { entry: Entry; outcome: Outcome };

const MAX_RUNS = 50;
const RUNS_IN_A_LINK = 24;
const MIGRATIONS: Migration<Unchecked>[] = [
  ({ savedAt, game }) => ({ id: '', name: '', savedAt, format: 1, game }),
  ({ id, name, copy, savedAt, format, game: fields }) => {
    const { bottom, spent, ...game } = fields as Fields;
    const [view, revisions] = [{ bottom, spent }, firstRevision(game)];
    return { id: id || hashOf(textOf(game)), name, copy, savedAt, revisions, format, game, view };
  },
];

export const writeEntry = (entry: Entry): string =>
  toJson({ ...entry, key: undefined }, MIGRATIONS);

export function readEntry(key: string, text: string): Entry {
  const entry = { ...fromJson(text, MIGRATIONS), key } as Entry;
  const { id, name, revisions, savedAt, game } = entry;
  const texts = [id, name, revisions[0], ...revisions, ...Object.values(game)];
  if (!Number.isFinite(savedAt) || texts.some((value) => typeof value !== 'string')) {
    throw new Error('It is damaged.');
  }
  return entry;
}

export const newId = (): string => crypto.getRandomValues(new Uint32Array(1))[0].toString(36);

/** A game with no known past is named by its content, so it has the same revision everywhere. */
export const firstRevision = (game: Fields): string[] => [`${hashOf(textOf(game))}-0`];

/** The revisions after one more change in that run. */
export function revised(revisions: string[], run = newId()): string[] {
  const [latestRun, count] = revisions[0].split('-');
  if (latestRun === run) return [`${run}-${Number(count) + 1}`, ...revisions.slice(1)];
  return [`${run}-1`, ...revisions].slice(0, MAX_RUNS);
}

/** A link that leaves some fields out marks its runs, so that it never replaces the whole game. */
export function forLink(revisions: string[], isWhole: boolean): string[] {
  return revisions.slice(0, RUNS_IN_A_LINK).map((one) => (isWhole ? one : one.replace('-', '_-')));
}

/** Whether `later` is the same version as `earlier`, or was made from it. */
export function descends(later: Entry, earlier: Entry): boolean {
  const [run, count] = earlier.revisions[0].split('-');
  return later.revisions.some((revision) => {
    const [laterRun, laterCount] = revision.split('-');
    const isSameRun = run === laterRun || run.startsWith(`${laterRun}_`);
    return isSameRun && Number(laterCount) >= Number(count);
  });
}

export class GameList {
  readonly #prefix: string;
  #savedAt = 0;

  constructor(name: string) {
    this.#prefix = `${PREFIX}${name}:`;
  }

  /** The latest first. */
  entries(): Entry[] {
    const entries = storage.keys(this.#prefix).flatMap((key) => this.entry(key) ?? []);
    return entries.sort((a, b) => b.savedAt - a.savedAt);
  }

  entry(key: string): Entry | null {
    return this.read(key, (entry) => entry);
  }

  /** Gives null if there is no such entry. One that cannot be read is set aside, with a warning. */
  read<Result>(key: string, reader: (entry: Entry) => Result): Result | null {
    const text = storage.get(key);
    try {
      return text === null ? null : reader(readEntry(key, text));
    } catch (error) {
      if (error instanceof NewerVersionError) {
        storage.warn('A saved game needs a newer Parlour Games. It has been left as it is.');
        return null;
      }
      const aside = key.replace(PREFIX, `${PREFIX}damaged:`);
      storage.put(aside, text!);
      if (!storage.unsaved.has(aside)) storage.remove(key);
      storage.warn('A saved game was damaged. It has been set aside.');
      return null;
    }
  }

  /** The copies of that game. If the one under its key is related to it, no other is looked for. */
  copiesOf(entry: Entry): Entry[] {
    const own = this.entry(entry.key);
    if (own?.id === entry.id && (descends(entry, own) || descends(own, entry))) return [own];
    return this.entries().filter(({ id }) => id === entry.id);
  }

  /** Receives a version that is new as of now. Two within one tick of the clock keep their order. */
  add(entry: Entry): Receipt {
    this.#savedAt = Math.max(Date.now(), this.#savedAt + 1);
    return this.receive({ ...entry, savedAt: this.#savedAt });
  }

  /** Saves a version of a game by the rule, and gives the entry that now stands for it. */
  receive(theirs: Entry): Receipt {
    const copies = this.copiesOf(theirs);
    const isEqual = ({ game, name }: Entry): boolean =>
      areEqual(game, theirs.game) && (name === theirs.name || !name || !theirs.name);
    const later = copies.find((ours) => descends(ours, theirs));
    const earlier = copies.find((ours) => descends(theirs, ours));
    const known = later ?? (earlier ? undefined : copies.find(isEqual));

    if (known) {
      // A link carries no name, so a backup may bring the name later.
      const isNamed = known.name || !theirs.name;
      return {
        entry: isNamed ? known : this.put({ ...known, name: theirs.name }),
        outcome: 'known',
      };
    }
    if (earlier) {
      const { key, copy, name, view } = earlier;
      const fromLink = theirs.fromLink && earlier.fromLink;
      const own = {
        key,
        copy,
        fromLink,
        name: theirs.name || name,
        view: { ...view, ...theirs.view },
      };
      return { entry: this.put({ ...theirs, ...own }), outcome: 'replaced' };
    }
    const key =
      theirs.key && !storage.get(theirs.key) ? theirs.key : this.#prefix + newId() + newId();
    const copy = 1 + Math.max(0, ...copies.map((ours) => ours.copy ?? 1));
    return { entry: this.put({ ...theirs, key, copy }), outcome: copy > 1 ? 'beside' : 'added' };
  }

  put(entry: Entry): Entry {
    storage.put(entry.key, writeEntry(entry), () => this.receive(entry));
    return entry;
  }
}
