// The game that a tab has in hand: saving it, following other tabs, links and backups.
// docs/saved-games.md tells what is stored.

import { messageOf } from '../../rules/words.ts';
import { copyText, hideCopyByHand } from '../clipboard.ts';
import { AFTER_A_FRAME, byId, onClicks, show } from '../dom.ts';
import { download } from '../download.ts';
import { tryOrNull } from '../try-or-null.ts';
import { makeBackup, readText, restoreBackup } from './backup.ts';
import { areEqual, readGame, versionOf, type Fields, type GameFormat } from './game-format.ts';
import {
  GameList,
  asPartial,
  descends,
  firstRevision,
  newId,
  newRun,
  readEntry,
  revised,
  writeEntry,
  type Entry,
  type Outcome,
} from './game-list.ts';
import { fragmentIn, isLocal, readFragment, writeFragment } from './links.ts';
import { PREFIX, storage, tabMemory, watchStorage } from './safe-storage.ts';

/**
 * Where a game comes from. With `link`, a link has just brought its latest moves. With `tab`, it is
 * being played in another tab, which makes the computer's moves and runs the clock.
 */
export type Source = 'storage' | 'link' | 'tab';

export interface GamePage<Game> {
  game(): Game;
  /** Makes this the page's game, with a few words on where it came from. */
  open(game: Game, remark: string, from: Source): void;
  remark(text: string): void;
  /** Called if the latest game was quit, in place of opening it. */
  offerResuming?(): void;
  onRestored?(): void;
}

const RUNS_IN_A_LINK = 24;
const LINK_REMARKS: Record<Outcome, string> = {
  added: 'Opened the link.',
  replaced: 'Opened the link, which brings your game up to date.',
  beside: 'The link differs from your copy of this game, so both are kept under Recent games.',
  known: 'You already have the link’s game, or a later version of it. Here it is.',
};

const pageAddress = (): string => location.href.split('#')[0];
const startsWith = (steps: string[], start: string[]): boolean =>
  start.every((step, index) => step === steps[index]);

export class SavedGames<Game> {
  readonly format: GameFormat<Game>;
  readonly list: GameList;
  /** The key of the game in hand, or '' while it is not in the list. */
  key = '';
  /** Opens a link that takes moves back, while the player is being asked about it. */
  takeBack: (() => void) | null = null;
  onListChange = (): void => {};
  readonly #page: GamePage<Game>;
  /** The game of a first visit. */
  #blank!: Fields;
  /** The game in hand, as this tab last read or wrote it. */
  #entry!: Entry;
  #run = newRun();
  #savedAt = 0;
  #timer = 0;

  constructor(format: GameFormat<Game>, page: GamePage<Game>) {
    this.format = format;
    this.list = new GameList(format.name);
    this.#page = page;
  }

  get id(): string {
    return this.#entry.id;
  }

  /** Connects the page's controls, and opens the link in its address or else the tab's own game. */
  start(): void {
    const chooser = byId<HTMLInputElement>('restore-file');
    chooser.addEventListener('change', () => {
      const file = chooser.files?.[0];
      // Otherwise choosing the same file again would be no change.
      chooser.value = '';
      if (file) void this.restore(file.name, readText(file));
    });
    onClicks({
      restore: () => chooser.click(),
      'back-up': () => void this.#backUp(),
      'take-back': () => this.takeBack?.(),
    });
    addEventListener('pagehide', () => this.#timer && this.save());
    addEventListener('hashchange', () => this.openLink(location.hash));
    // A page that is brought back from the browser's history has heard of no change meanwhile.
    for (const type of ['storage', 'pageshow']) addEventListener(type, () => this.follow('tab'));
    watchStorage();
    // Opening a game clears the address, so it is read first.
    const fragment = location.hash;
    this.resume();
    this.openLink(fragment);
  }

  /** Opens the game that this tab had before a reload, or else the latest unfinished one. */
  resume(): void {
    this.#blank = this.format.write(this.#page.game());
    this.#entry = this.#newEntry(this.#page.game());
    const remembered = this.#memory('current').get();
    const entry = tryOrNull(() => readEntry(remembered));
    const game = entry && tryOrNull(() => this.#gameOf(entry));
    if (game && entry.savedAt === 0) return this.#show('', entry, game, '');
    if (!this.open(game ? this.list.receive(entry).key : remembered)) this.continueLatest();
  }

  /** Opens the latest unfinished game, or else the page's first. One that was quit is only offered. */
  continueLatest(evenIfQuit = false): void {
    const statusOf = (key: string): string | null =>
      this.list.read(key, (entry) => this.format.status(this.#gameOf(entry)));
    const [key] = this.list.entries().find(([one]) => (statusOf(one) ?? 'over') !== 'over') ?? [];
    if (key && (evenIfQuit || statusOf(key) !== 'quit')) {
      return void this.open(key, 'Welcome back.');
    }
    this.#showBlank();
    if (key) this.#page.offerResuming?.();
  }

  game(key: string): Game | null {
    return this.list.read(key, (entry) => this.#gameOf(entry));
  }

  /** Returns whether there is such a game. */
  open(key: string, remark = '', from: Source = 'storage'): boolean {
    this.save();
    const game = key.startsWith(PREFIX) && this.game(key);
    if (game) this.#show(key, this.list.entry(key)!, game, remark, from);
    else this.onListChange();
    return Boolean(game);
  }

  /** Starts a game with an identity of its own. The one in progress stays in the list. */
  openNew(game: Game, remark = ''): void {
    this.save();
    const entry = { ...this.#newEntry(game), savedAt: this.#now() };
    // The same game is not saved twice in a row, as a double click would do.
    const isInHand = this.key && areEqual(entry.game, this.#entry.game);
    const key = isInHand ? this.key : this.list.receive(entry).key;
    this.#show(key, isInHand ? this.#entry : entry, game, remark);
  }

  /** Shows a game without saving it. It joins the list once it is changed. */
  preview(game: Game, remark = '', id = newId(), from: Source = 'storage'): void {
    this.save();
    if (this.key) this.#memory('left').set(this.key);
    this.#show('', this.#newEntry(game, id), game, remark, from);
  }

  /** Goes back to the game that was in hand before the previews. */
  leavePreview(): void {
    if (!this.open(this.#memory('left').get())) this.#showBlank();
  }

  /** Call this after anything that may have changed the game. */
  save(): void {
    clearTimeout(this.#timer);
    this.#timer = 0;
    storage.retry();
    const game = this.#page.game();
    const before = this.#entry;
    const entry = (this.#entry = { ...before, ...this.#fieldsOf(game) });
    if (!areEqual(entry.game, before.game)) {
      if (this.key || this.format.status(game) !== 'empty') this.#store();
      this.#changed();
    } else if (!areEqual(entry.view, before.view)) {
      const stored = this.list.entry(this.key);
      const isSameVersion = stored?.revisions[0] === entry.revisions[0];
      if (isSameVersion) this.list.put(this.key, { ...stored, view: entry.view });
    }
  }

  /** Saves after the next frame, or as the page closes if that is sooner. */
  saveSoon(): void {
    this.#timer ||= window.setTimeout(() => this.save(), AFTER_A_FRAME);
  }

  /** Takes up a later version of the game in hand, if another tab or a backup has brought one. */
  follow(from: Source): void {
    if (this.#timer) this.save();
    storage.retry();
    const own = this.#entry;
    const copies = this.key ? this.list.copiesOf(own, this.key) : [];
    const [key, later] = copies.find(([, copy]) => descends(copy, own)) ?? [];
    if (later && later.revisions[0] !== own.revisions[0] && !areEqual(later.game, own.game)) {
      const game = this.game(key!);
      const remark = from === 'tab' ? 'Changed in another tab.' : '';
      if (game) this.#show(key!, later, game, remark, from);
    } else if (key) this.#adopt(key);
    this.onListChange();
  }

  rename(key: string, name: string): void {
    this.save();
    const entry = this.list.entry(key);
    if (entry) this.list.put(key, { ...entry, name, revisions: revised(entry.revisions) });
    this.follow('storage');
  }

  delete(key: string): void {
    this.save();
    storage.remove(key);
    storage.retry();
    if (key === this.key) this.#showBlank();
  }

  /** The fragment of a link that holds only moves, to be played onto the other player's game. */
  linkWithMoves(fields: Fields): string {
    this.save();
    if (!this.key && this.format.status(this.#page.game()) !== 'empty') this.#store();
    return writeFragment({ ...fields, id: this.id, format: String(versionOf(this.format)) });
  }

  /** The fragment of a link that is a copy of the game, and so carries its latest revisions. */
  linkWithCopy(fields: Fields): string {
    this.linkWithMoves(fields);
    let revisions = this.#entry.revisions.slice(0, RUNS_IN_A_LINK);
    if (!areEqual(fields, this.#entry.game)) revisions = revisions.map(asPartial);
    return this.linkWithMoves({ ...fields, revisions: revisions.join('.') });
  }

  /** Puts the link on the clipboard, and says so. */
  async copyLink(fragment: string, advice = ''): Promise<void> {
    const local = 'It works only on this computer: host the site to share it.';
    const copied = await copyText('link', pageAddress() + fragment);
    this.#page.remark(`${copied} ${isLocal(location) ? local : advice}`.trim());
  }

  /** Returns false if the text is not a link to a game. */
  openLink(text: string): boolean {
    const fragment = fragmentIn(text);
    if (!fragment) return false;
    this.save();
    try {
      const { id = '', revisions, format, ...fields } = readFragment(fragment);
      const linked = readGame(this.format, fields, format);
      const hasMoves =
        this.format.steps(linked).length > 1 && this.format.status(linked) !== 'empty';
      if (revisions) this.#receiveLink(linked, id, revisions.split('.'), 'storage');
      else if (id || hasMoves) this.#playLink(linked, id);
      else {
        // A mere position, as from Learn, is only looked at. The tab's own game stays its own.
        const own = this.#memory('current').get();
        this.preview(linked, LINK_REMARKS.added, newId(), 'link');
        this.#memory('current').set(own);
        history.replaceState(null, '', pageAddress() + fragment);
      }
    } catch (error) {
      this.#page.remark(`The link cannot be opened. ${messageOf(error)}`);
    }
    return true;
  }

  async restore(name: string, text: string | Promise<string>): Promise<void> {
    try {
      const backup = await text;
      this.save();
      const report = await restoreBackup(backup);
      this.follow('storage');
      this.#page.onRestored?.();
      this.#page.remark(report);
    } catch (error) {
      this.#page.remark(`${name} cannot be restored. ${messageOf(error)}`);
    }
  }

  async #backUp(): Promise<void> {
    const name = `parlour-games-${new Date().toISOString().slice(0, 10)}.json`;
    this.save();
    download(name, await makeBackup(), 'application/json');
    this.#page.remark(`Your games are in ${name}.`);
  }

  /** Plays a link's moves onto the saved game that they continue. A link of version 1 has no id. */
  #playLink(linked: Game, id: string): void {
    const { format } = this;
    const steps = format.steps(linked);
    const candidates = this.list.entries().flatMap(([key, entry]) => {
      const saved = (!id || entry.id === id) && this.game(key);
      if (!saved || (!id && format.status(saved) === 'empty')) return [];
      return { key, entry, saved, lead: format.steps(saved).length - steps.length };
    });
    candidates.sort((a, b) => Math.abs(a.lead) - Math.abs(b.lead));

    for (const { key, entry, saved, lead } of candidates) {
      const ownSteps = format.steps(saved);
      if (lead > 0 && startsWith(ownSteps, steps) && !format.hasNotes?.(linked)) {
        this.open(
          key,
          'The link has fewer moves than your game. It is older, or takes moves back.',
        );
        const revisions = revised(firstRevision(format.write(linked)));
        this.takeBack = () => this.#receiveLink(linked, entry.id, revisions, 'link');
        return show({ 'take-back': true });
      }
      const before = format.write(saved);
      const game = startsWith(steps, ownSteps) && format.playOn(saved, linked);
      if (!game) continue;
      if (areEqual(format.write(game), before)) return void this.open(key, LINK_REMARKS.added);
      this.#show(key, entry, game, LINK_REMARKS.added, 'link');
      return this.#store();
    }
    if (format.status(linked) === 'empty') this.preview(linked, '', id || newId(), 'link');
    else this.#receiveLink(linked, id, firstRevision(format.write(linked)), 'link');
  }

  #receiveLink(linked: Game, id: string, revisions: string[], from: Source): void {
    const entry = { ...this.#newEntry(linked, id || newId()), savedAt: this.#now(), view: {} };
    const { key, outcome } = this.list.receive({ ...entry, revisions, fromLink: true });
    const game = this.game(key)!;
    this.#show(key, this.list.entry(key)!, game, LINK_REMARKS[outcome], from);
  }

  /** Writes the game in hand as a new revision. */
  #store(): void {
    const revisions = revised(this.#entry.revisions, this.#run);
    this.#entry = { ...this.#entry, revisions, savedAt: this.#now() };
    const { key, outcome } = this.list.receive(this.#entry, this.key);
    this.#adopt(key, outcome === 'beside');
  }

  /** Notes where the game in hand is stored. If that is a new place, it has become a copy. */
  #adopt(key: string, isCopy = false): void {
    const { name, copy, revisions } = this.list.entry(key)!;
    const hasMoved = this.key !== '' && this.key !== key;
    if (revisions[0] !== this.#entry.revisions[0]) this.#run = newRun();
    this.key = key;
    this.#entry = { ...this.#entry, name, copy, revisions };
    this.#remember();
    if (isCopy || hasMoved) {
      this.#page.remark(
        `This game was changed elsewhere too. Both are kept, and this is copy ${copy}.`,
      );
    }
  }

  #show(key: string, entry: Entry, game: Game, remark: string, from: Source = 'storage'): void {
    if (key && key !== this.key) this.#removeIfEmpty(this.key);
    this.key = key;
    this.#entry = { ...entry, ...this.#fieldsOf(game) };
    this.#run = newRun();
    this.#changed();
    this.#page.open(game, remark, from);
  }

  #showBlank(): void {
    const blank = this.format.read(this.#blank);
    this.#show('', this.#newEntry(blank), blank, '');
    this.#memory('current').set('');
    this.#memory('left').set('');
  }

  #removeIfEmpty(key: string): void {
    const game = this.list.entry(key)?.name === '' && this.game(key);
    if (game && this.format.status(game) === 'empty') storage.remove(key);
  }

  /** A game that storage does not hold is remembered whole, so that a reload does not lose it. */
  #remember(): void {
    const isStored = this.key !== '' && !storage.unsaved.has(this.key);
    this.#memory('current').set(isStored ? this.key : writeEntry(this.#entry));
  }

  #changed(): void {
    this.#remember();
    this.takeBack = null;
    show({ 'take-back': false });
    hideCopyByHand();
    // A link in the address is out of date now, and a reload would open it again.
    if (location.hash) history.replaceState(null, '', pageAddress());
    this.onListChange();
  }

  /** Two changes within one tick of the clock still keep their order. */
  #now(): number {
    return (this.#savedAt = Math.max(Date.now(), this.#savedAt + 1));
  }

  #memory(name: 'current' | 'left'): ReturnType<typeof tabMemory> {
    return tabMemory(`${this.format.name}:${name}`);
  }

  #newEntry(game: Game, id = newId()): Entry {
    const fields = this.#fieldsOf(game);
    return { id, name: '', savedAt: 0, revisions: firstRevision(fields.game), ...fields };
  }

  #fieldsOf(game: Game): Pick<Entry, 'format' | 'game' | 'view'> {
    const { format } = this;
    return { format: versionOf(format), game: format.write(game), view: format.view?.(game) ?? {} };
  }

  #gameOf({ game, view, format }: Entry): Game {
    return readGame(this.format, { ...game, ...view }, format);
  }
}
