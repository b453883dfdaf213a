// The part of a page that keeps its games: saving, following other tabs, and links.

import { messageOf } from '../../rules/words.ts';
import { copyText, hideCopyByHand } from '../clipboard.ts';
import { AFTER_A_FRAME, byId, onClicks, setText } from '../dom.ts';
import { download } from '../download.ts';
import { makeBackup } from '../storage/backup.ts';
import { CurrentGame } from '../storage/current-game.ts';
import type { Fields, GameFormat } from '../storage/game-format.ts';
import { GameList } from '../storage/game-list.ts';
import { followLink, isLocal, toFragment } from '../storage/links.ts';

/**
 * Where a game comes from. One from a `link` is new on this device. One from a `tab` is being played
 * there, so this page must leave the computer's moves and the clock to that tab.
 */
export type Source = 'storage' | 'link' | 'page' | 'tab';

export interface GamePage<Game> {
  game(): Game;
  /** Makes this the page's game, with a few words on where it came from. */
  open(game: Game, remark: string, from: Source): void;
  remark(text: string): void;
  /** Called if the latest game was quit, in place of opening it. */
  offer?(): void;
}

const pageAddress = (): string => location.href.split('#')[0];

export class SavedGamesPanel<Game> {
  /** Called when the list may have changed. */
  onListChange = (): void => {};
  readonly page: GamePage<Game>;
  readonly list: GameList<Game>;
  #current!: CurrentGame<Game>;
  /** The game of a first visit. */
  #blank!: Fields;
  #timer = 0;

  constructor(format: GameFormat<Game>, page: GamePage<Game>) {
    this.page = page;
    this.list = new GameList(format, showNotice);
  }

  /** Opens the link, or else the tab's own game, the latest unfinished one, or the page's first. */
  start(): void {
    const page = this.page;
    const list = this.list;
    const current = (this.#current = new CurrentGame(list, page.game(), (copy) =>
      page.remark(
        `Another tab has changed this game too. Both are kept, and this is copy ${copy}.`,
      ),
    ));
    this.#blank = list.format.write(page.game());
    onClicks({
      'copy-link': () => void this.copyLink(),
      'back-up': () => this.#backUp(),
    });
    addEventListener('pagehide', () => this.#timer && this.save());
    addEventListener('hashchange', () => this.#followAddress());
    // A page that is brought back from the browser's history has heard of no change meanwhile.
    for (const type of ['storage', 'pageshow']) addEventListener(type, () => this.follow('tab'));

    const resumed = current.resume();
    if (resumed) this.#show(resumed, '', 'storage');
    else this.continueLatest();
    this.#followAddress();
  }

  /** Opens the latest unfinished game, or else the page's first. One that was quit is only offered. */
  continueLatest(evenIfQuit = false): void {
    const latest = this.list.latestUnfinished();
    if (latest && (evenIfQuit || !latest.quit)) return this.open(latest.key, 'Welcome back.');
    this.close();
    if (latest) this.page.offer?.();
  }

  /** Call this after anything that may have changed the game. */
  save(): void {
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (this.#current.save(this.page.game())) this.#changed();
  }

  /** Saves after the next frame, or as the page closes if that is sooner. */
  saveSoon(): void {
    this.#timer ||= window.setTimeout(() => this.save(), AFTER_A_FRAME);
  }

  /** Starts a game with an identity of its own. The one in progress stays in the list. */
  openNew(game: Game, remark = ''): void {
    this.save();
    this.#current.look(game);
    this.#current.keep();
    this.#show(game, remark, 'page');
  }

  /** Shows a game that is not listed until it is changed, or what has become of it under that id. */
  look(game: Game, remark = '', id?: string): void {
    this.save();
    this.#current.look(game, id);
    this.#show((id && this.#current.follow()) || game, remark, 'page');
  }

  /** The key of the game in hand, or '' if it is not listed. */
  get key(): string {
    return this.#current.key;
  }

  /** The identity of the game in hand. */
  get id(): string {
    return this.#current.id;
  }

  open(key: string, remark: string): void {
    this.save();
    const game = this.#current.open(key);
    if (game) this.#show(game, remark, 'storage');
    else this.onListChange();
  }

  /** Goes back to the game of a first visit. */
  close(): void {
    this.look(this.list.format.read(this.#blank));
  }

  /** Shows the game in hand anew, if another tab or a backup has changed it. */
  follow(from: Source): void {
    if (this.#timer) this.save();
    const game = this.#current.follow();
    if (game) this.#show(game, from === 'tab' ? 'Changed in another tab.' : '', from);
    else this.onListChange();
  }

  /** Returns false if the text is not a link to a game. */
  openLink(text: string): boolean {
    const fragment = /^[^\s#]*(#\w+=[^]*)/.exec(text.trim())?.[1];
    if (!fragment) return false;
    this.save();
    try {
      const { game, remark, isNew } = followLink(fragment, this.list, this.#current);
      this.#show(game, remark, isNew ? 'link' : 'storage');
    } catch (error) {
      this.page.remark(`The link cannot be opened. ${messageOf(error)}`);
    }
    return true;
  }

  async copyLink(): Promise<void> {
    const page = this.page;
    this.save();
    const { fragment, whole } = toFragment(this.list.format, page.game(), this.#current.identify());
    const remarks = [
      await copyText('link', pageAddress() + fragment),
      !whole && 'The notes did not fit, so it holds only the moves.',
      isLocal(location) && 'It works only on this computer: host the site to share it.',
    ];
    page.remark(remarks.filter(Boolean).join(' '));
  }

  #backUp(): void {
    const name = `parlour-games-${new Date().toISOString().slice(0, 10)}.json`;
    this.save();
    download(name, makeBackup(), 'application/json');
    this.page.remark(`Your games are in ${name}.`);
  }

  #followAddress(): void {
    const fragment = location.hash;
    if (!fragment.includes('=')) return;
    // The address would go stale with the next move, and a reload would open it again.
    history.replaceState(null, '', pageAddress());
    this.openLink(fragment);
  }

  #show(game: Game, remark: string, from: Source): void {
    this.page.open(game, remark, from);
    this.#changed();
  }

  #changed(): void {
    hideCopyByHand();
    this.onListChange();
  }
}

function showNotice(text: string): void {
  byId('notice').hidden = !text;
  setText('notice', text);
}
