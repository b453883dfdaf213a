// The game that a tab has in hand: saving it, following other tabs, links and backups.
// docs/saved-games.md tells what is stored.

import { messageOf } from '../../rules/words.ts';
import { copyText, hideCopyByHand } from '../clipboard.ts';
import { AFTER_A_FRAME, byId, onClicks, show } from '../dom.ts';
import { download } from '../download.ts';
import { tryOrNull } from '../try-or-null.ts';
import { makeBackup, readText, restoreBackup } from './backup.ts';
import { areEqual, readGame, type Fields, type GameFormat } from './game-format.ts';
import {
  GameList,
  descends,
  firstRevision,
  forLink,
  newId,
  readEntry,
  revised,
  writeEntry,
  type Entry,
  type Outcome,
} from './game-list.ts';
import { fragmentIn, isLocal, readFragment, writeFragment } from './links.ts';
import { PREFIX, storage, tabMemory, watchStorage } from './safe-storage.ts';
import { latestVersion } from './versions.ts';

/**
 * From a `link`, a game has just got its latest moves. From a `tab`, it is being played there, and
 * that tab makes the computer's moves and runs the clock.
 */
type Source = 'link' | 'tab';

export interface GamePage<Game> {
  game(): Game;
  open(game: Game, remark: string, from?: Source): void;
  remark(text: string): void;
  /** Called if the latest game was quit, in place of opening it. */
  offerResuming?(): void;
  onRestored?(): void;
}

const CONFLICT = 'This game was changed elsewhere too. Both are kept, and this is copy';
const SHORTER_LINK = 'The link has fewer moves than your game. It is older, or takes moves back.';
const LINK_REMARKS: Record<Outcome, string> = {
  added: 'Opened the link.',
  replaced: 'Opened the link, which brings your game up to date.',
  beside: 'The link differs from your copy of this game, so both are kept under Recent games.',
  known: 'You already have the link’s game, or a later version of it. Here it is.',
};

const pageAddress = (): string => location.href.split('#')[0];

export class SavedGames<Game> {
  readonly format: GameFormat<Game>;
  readonly page: GamePage<Game>;
  readonly list: GameList;
  /** Opens a link that takes moves back, while the player is being asked about it. */
  takeBack: (() => void) | null = null;
  onListChange = (): void => {};
  /** The game of a first visit. */
  #blank!: Fields;
  /** The game in hand, as this tab last read or wrote it. */
  #entry!: Entry;
  #run = newId();
  #timer = 0;

  constructor(format: GameFormat<Game>, page: GamePage<Game>) {
    this.format = format;
    this.page = page;
    this.list = new GameList(format.name);
  }

  get id(): string {
    return this.#entry.id;
  }

  /** The key of the game in hand, or '' while it is not in the list. */
  get key(): string {
    return this.#entry.key;
  }

  /** Connects the page's controls, and opens the link in its address or else the tab's own game. */
  start(): void {
    const chooser = byId<HTMLInputElement>('restore-file');
    chooser.addEventListener('change', () => {
      for (const file of chooser.files!) void this.restore(file.name, readText(file));
      // Otherwise choosing the same file again would be no change.
      chooser.value = '';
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
    this.#entry = this.#newEntry(this.page.game());
    this.#blank = this.#entry.game;
    const remembered = this.#memory('current').get();
    const entry = tryOrNull(() => readEntry('', remembered));
    const game = entry && tryOrNull(() => this.#gameOf(entry));
    if (game && entry.savedAt === 0) return this.#show(entry);
    if (!this.open(game ? this.list.receive(entry).entry.key : remembered)) this.continueLatest();
  }

  /** Opens the latest unfinished game, or else the page's first. One that was quit is only offered. */
  continueLatest(evenIfQuit = false): void {
    for (const entry of this.list.entries()) {
      const game = this.game(entry.key);
      const status = game ? this.format.status(game) : 'over';
      if (status === 'over') continue;
      if (status !== 'quit' || evenIfQuit) return this.#show(entry, 'Welcome back.');
      this.#showBlank();
      return this.page.offerResuming?.();
    }
    this.#showBlank();
  }

  game(key: string): Game | null {
    return this.list.read(key, (entry) => this.#gameOf(entry));
  }

  /** Returns whether there is such a game. */
  open(key: string, remark = '', from?: Source): boolean {
    this.save();
    const game = key.startsWith(PREFIX) && this.game(key);
    if (game) this.#show(this.list.entry(key)!, remark, from, game);
    else this.onListChange();
    return Boolean(game);
  }

  /** Starts a game with an identity of its own. The one in progress stays in the list. */
  openNew(game: Game, remark = ''): void {
    this.save();
    const entry = this.#newEntry(game);
    // The same game is not saved twice in a row, as a double click would do.
    const isInHand = this.key && areEqual(entry.game, this.#entry.game);
    this.#show(isInHand ? this.#entry : this.list.add(entry).entry, remark, undefined, game);
  }

  /** Shows a game without saving it. It joins the list once it is changed. */
  preview(game: Game, remark = '', id?: string, from?: Source): void {
    this.save();
    if (this.key) this.#memory('left').set(this.key);
    this.#show(this.#newEntry(game, id), remark, from, game);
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
    const before = this.#entry;
    const entry = (this.#entry = { ...before, ...this.#fieldsOf(this.page.game()) });
    if (!areEqual(entry.game, before.game)) {
      this.#store();
      this.#changed();
    } else if (!areEqual(entry.view, before.view)) {
      const stored = this.list.entry(this.key);
      if (stored && descends(entry, stored)) this.list.put({ ...stored, view: entry.view });
    }
  }

  /** Saves after the next frame, or as the page closes if that is sooner. */
  saveSoon(): void {
    this.#timer ||= window.setTimeout(() => this.save(), AFTER_A_FRAME);
  }

  /** Takes up a later version of the game in hand, if another tab or a backup has brought one. */
  follow(from?: Source): void {
    if (this.#timer) this.save();
    storage.retry();
    const own = this.#entry;
    const later = own.key && this.list.copiesOf(own).find((copy) => descends(copy, own));
    if (later && (descends(own, later) || areEqual(later.game, own.game))) this.#adopt(later);
    else if (later) this.open(later.key, from ? 'Changed in another tab.' : '', from);
    this.onListChange();
  }

  rename(key: string, name: string): void {
    this.save();
    const entry = this.list.entry(key);
    if (entry) this.list.put({ ...entry, name, revisions: revised(entry.revisions) });
    this.follow();
  }

  /** Returns what it has deleted. */
  delete(key: string): Entry | null {
    this.save();
    const entry = this.list.entry(key);
    storage.remove(key);
    storage.retry();
    if (key === this.key) this.#showBlank();
    return entry;
  }

  /** A link's fragment. A copy carries its revisions, and any other link only moves to be played. */
  link(fields: Fields, { isCopy = false } = {}): string {
    this.save();
    if (!this.key) this.#store();
    const { id, format, revisions, game } = this.#entry;
    const link: Fields = { ...fields, id, format: String(format) };
    if (isCopy) link.revisions = forLink(revisions, areEqual(fields, game)).join('.');
    return writeFragment(link);
  }

  /** Puts the link on the clipboard, and says so. */
  async copyLink(fragment: string, advice = ''): Promise<void> {
    const local = 'It works only on this computer: host the site to share it.';
    const copied = await copyText('link', pageAddress() + fragment);
    this.page.remark(`${copied} ${isLocal(location) ? local : advice}`.trim());
  }

  /** Returns false if the text is not a link to a game. */
  openLink(text: string): boolean {
    const fragment = fragmentIn(text);
    if (!fragment) return false;
    this.save();
    try {
      const { id, revisions, format, ...fields } = readFragment(fragment);
      const game = readGame(this.format, fields, format);
      const hasMoves = this.format.steps(game).length > 1 && this.format.status(game) !== 'empty';
      if (revisions) this.#receiveLink(game, id, revisions.split('.'));
      else if (id || hasMoves) this.#playLink(game, id);
      else {
        // A mere position, as from Learn, is only looked at. The tab's own game stays its own.
        const own = this.#memory('current').get();
        this.preview(game, LINK_REMARKS.added, undefined, 'link');
        this.#memory('current').set(own);
        history.replaceState(null, '', pageAddress() + fragment);
      }
    } catch (error) {
      this.page.remark(`The link cannot be opened. ${messageOf(error)}`);
    }
    return true;
  }

  async restore(name: string, text: string | Promise<string>): Promise<void> {
    try {
      const report = await restoreBackup(await text);
      this.follow();
      this.page.onRestored?.();
      this.page.remark(report);
    } catch (error) {
      this.page.remark(`${name} cannot be restored. ${messageOf(error)}`);
    }
  }

  async #backUp(): Promise<void> {
    const name = `parlour-games-${new Date().toISOString().slice(0, 10)}.json`;
    this.save();
    download(name, await makeBackup(), 'application/json');
    this.page.remark(`Your games are in ${name}.`);
  }

  /** Plays a link's moves onto the saved game that they continue. A link of version 1 has no id. */
  #playLink(linked: Game, id?: string): void {
    const { format } = this;
    const steps = format.steps(linked);
    const relatives = this.list.entries().flatMap((entry) => {
      const saved = (!id || entry.id === id) && this.game(entry.key);
      if (!saved || (!id && format.status(saved) === 'empty')) return [];
      const own = format.steps(saved);
      const agree = own.slice(0, steps.length).every((step, index) => step === steps[index]);
      return agree ? { entry, saved, lead: own.length - steps.length } : [];
    });
    relatives.sort((a, b) => Math.abs(a.lead) - Math.abs(b.lead));

    for (const { entry, saved, lead } of relatives) {
      if (lead > 0 && !format.hasNotes?.(linked)) {
        this.#show(entry, SHORTER_LINK);
        this.takeBack = () => this.#receiveLink(linked, entry.id, [`${newId()}-0`], 'link');
        return show({ 'take-back': true });
      }
      const before = format.write(saved);
      const game = lead <= 0 && format.playOn(saved, linked);
      if (!game) continue;
      if (areEqual(format.write(game), before)) return this.#show(entry, LINK_REMARKS.added);
      this.#show(entry, LINK_REMARKS.added, 'link', game);
      return this.#store();
    }
    if (format.status(linked) === 'empty') this.preview(linked, '', id, 'link');
    else this.#receiveLink(linked, id, firstRevision(format.write(linked)), 'link');
  }

  #receiveLink(game: Game, id: string | undefined, revisions: string[], from?: Source): void {
    const linked = { ...this.#newEntry(game, id), revisions, view: {}, fromLink: true };
    const { entry, outcome } = this.list.add(linked);
    this.#show(entry, LINK_REMARKS[outcome], from);
  }

  /** Writes the game in hand as a new revision. An empty game does not join the list by this. */
  #store(): void {
    if (!this.key && this.format.status(this.page.game()) === 'empty') return;
    this.#entry.revisions = revised(this.#entry.revisions, this.#run);
    const { entry, outcome } = this.list.add(this.#entry);
    this.#adopt(entry, outcome === 'beside');
  }

  /** Notes how the game in hand is stored. If it has moved to another key, it has become a copy. */
  #adopt(stored: Entry, isCopy = false): void {
    const hasMoved = this.key !== '' && this.key !== stored.key;
    const { format, game, view, revisions } = this.#entry;
    if (stored.revisions[0] !== revisions[0]) this.#run = newId();
    this.#entry = { ...stored, format, game, view };
    this.#remember();
    if (isCopy || hasMoved) this.page.remark(`${CONFLICT} ${stored.copy ?? 1}.`);
  }

  #show(entry: Entry, remark = '', from?: Source, game = this.#gameOf(entry)): void {
    // An empty game that is left for another is not worth a place in the list.
    const left = entry.key && entry.key !== this.key && !this.#entry.name && this.game(this.key);
    if (left && this.format.status(left) === 'empty') storage.remove(this.key);
    this.#entry = { ...entry, ...this.#fieldsOf(game) };
    this.#run = newId();
    this.#changed();
    this.page.open(game, remark, from);
  }

  #showBlank(): void {
    this.#show(this.#newEntry(this.format.read(this.#blank)));
    for (const name of ['current', 'left']) this.#memory(name).set('');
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

  #memory(name: string): ReturnType<typeof tabMemory> {
    return tabMemory(`${this.format.name}:${name}`);
  }

  #newEntry(game: Game, id = ''): Entry {
    const fields = this.#fieldsOf(game);
    const revisions = firstRevision(fields.game);
    return { key: '', id: id || newId() + newId(), name: '', savedAt: 0, revisions, ...fields };
  }

  #fieldsOf(game: Game): Pick<Entry, 'format' | 'game' | 'view'> {
    const { migrations, write, view } = this.format;
    return { format: latestVersion(migrations), game: write(game), view: view?.(game) ?? {} };
  }

  #gameOf({ game, view, format }: Entry): Game {
    return readGame(this.format, { ...game, ...view }, format);
  }
}
