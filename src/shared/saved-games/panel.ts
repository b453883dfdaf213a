// The part of a page that keeps its games: saving, links, the list of recent games, and the backup.

import { CurrentGame } from '../storage/current-game.ts';
import { followLink } from '../storage/follow-link.ts';
import type { Fields, GameFormat } from '../storage/game-format.ts';
import { GameList } from '../storage/game-list.ts';
import { isLocal, toFragment } from '../storage/links.ts';
import { messageOf } from '../../rules/words.ts';
import { copyText, hideCopyByHand } from '../clipboard.ts';
import { AFTER_A_FRAME, byId, onClicks, setText } from '../dom.ts';
import { setUpBackup } from './backup.ts';
import { RecentGames, type Portrait } from './recent-games.ts';

export interface GamePage<Game> extends Portrait<Game> {
  game(): Game;
  /** Makes this the page's game, with a few words on where it came from. */
  open(game: Game, remark: string, from: 'storage' | 'link' | 'page'): void;
  remark(text: string): void;
  /** Called just before a link is made. */
  sharing?(): void;
  /** Called if the latest game was quit, in place of opening it. */
  offer?(): void;
  /** Called when another tab has gone on with this game. */
  overtaken?(): void;
}

const pageAddress = (): string => location.href.split('#')[0];

export class SavedGamesPanel<Game> {
  readonly #page: GamePage<Game>;
  readonly #list: GameList<Game>;
  #current!: CurrentGame<Game>;
  #recent!: RecentGames<Game>;
  /** The game of a first visit. */
  #blank!: Fields;
  #timer = 0;

  constructor(format: GameFormat<Game>, page: GamePage<Game>) {
    this.#page = page;
    this.#list = new GameList(format, showNotice);
  }

  /** Opens the link, or else the tab's own game, the latest unfinished one, or the page's first. */
  start(): void {
    const page = this.#page;
    const list = this.#list;
    const current = (this.#current = new CurrentGame(list, page.game()));
    this.#blank = list.format.write(page.game());
    this.#recent = new RecentGames(list, page, {
      key: () => current.key,
      open: (key) => this.#open(key, 'Brought back.'),
      close: () => this.#close(),
    });
    setUpBackup((text) => {
      page.remark(text);
      this.#recent.draw();
    });
    onClicks({ 'copy-link': () => void this.copyLink() });
    addEventListener('pagehide', () => this.#timer && this.save());
    addEventListener('hashchange', () => this.#followAddress());
    addEventListener('storage', ({ key }) => {
      if (key === current.key && current.overtaken()) {
        page.overtaken?.();
        page.remark('This game has gone on in another tab. Reload to follow it.');
      }
      this.#recent.draw();
    });

    const resumed = current.resume();
    if (resumed) this.#show(resumed, '', 'storage');
    else this.continueLatest();
    this.#followAddress();
  }

  /** Opens the latest unfinished game, or else the page's first. One that was quit is only offered. */
  continueLatest(evenIfQuit = false): void {
    const latest = this.#list.latestUnfinished();
    if (latest && (evenIfQuit || !latest.quit)) return this.#open(latest.key, 'Welcome back.');
    this.#close();
    if (latest) this.#page.offer?.();
  }

  /** Call this after anything that may have changed the game. */
  save(): void {
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (this.#current.save(this.#page.game())) this.#changed();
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

  /** Shows a game that is not listed until it is changed. */
  look(game: Game, remark = ''): void {
    this.save();
    this.#current.look(game);
    this.#show(game, remark, 'page');
  }

  /** Returns false if the text is not a link to a game. */
  openLink(text: string): boolean {
    const fragment = /^[^\s#]*(#\w+=[^]*)/.exec(text.trim())?.[1];
    if (!fragment) return false;
    this.save();
    try {
      const { game, remark } = followLink(fragment, this.#list, this.#current);
      this.#show(game, remark, 'link');
    } catch (error) {
      this.#page.remark(`The link cannot be opened. ${messageOf(error)}`);
    }
    return true;
  }

  async copyLink(): Promise<void> {
    const page = this.#page;
    page.sharing?.();
    this.save();
    const { fragment, whole } = toFragment(
      this.#list.format,
      page.game(),
      this.#current.identify(),
    );
    const remarks = [
      await copyText('link', pageAddress() + fragment),
      !whole && 'The notes did not fit, so it holds only the moves.',
      isLocal(location) && 'It works only on this computer: host the site to share it.',
    ];
    page.remark(remarks.filter(Boolean).join(' '));
  }

  #followAddress(): void {
    const fragment = location.hash;
    if (!fragment.includes('=')) return;
    // The address would go stale with the next move, and a reload would open it again.
    history.replaceState(null, '', pageAddress());
    this.openLink(fragment);
  }

  #open(key: string, remark: string): void {
    this.save();
    const game = this.#current.open(key);
    if (game) this.#show(game, remark, 'storage');
    else this.#recent.draw();
  }

  #close(): void {
    this.look(this.#list.format.read(this.#blank));
  }

  #show(game: Game, remark: string, from: 'storage' | 'link' | 'page'): void {
    this.#page.open(game, remark, from);
    this.#changed();
  }

  #changed(): void {
    hideCopyByHand();
    this.#recent.draw();
  }
}

function showNotice(text: string): void {
  byId('notice').hidden = !text;
  setText('notice', text);
}
