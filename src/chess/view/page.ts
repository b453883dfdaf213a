// What the parts of the page share, and the parts that load when they are first asked for. Each of
// those is a script of its own, made from the module of that name in on-demand/.

import { messageOf } from '../../rules/words.ts';
import { loadScript } from '../../shared/load-script.ts';
import type { SavedGamesPanel } from '../../shared/saved-games/panel.ts';
import type { RecentGames } from '../../shared/saved-games/recent-games.ts';
import type { ChessController } from '../controller/controller.ts';
import type { ChessState } from '../controller/state.ts';
import type { Editor } from '../on-demand/editor.ts';
import type { Reader } from '../on-demand/reader.ts';
import type { Study } from '../on-demand/study.ts';
import type { Board } from './board.ts';

interface Parts {
  study: Study;
  editor: Editor;
  reader: Reader;
  recent: RecentGames<ChessState>;
}

export type Panel = 'study' | 'share' | 'more';

export interface Page {
  chess: ChessController;
  savedGames: SavedGamesPanel<ChessState>;
  board: Board;
  /** Those that have loaded. */
  parts: Partial<Parts>;
  /** Runs an action on a part once it has loaded, or says that it could not be. */
  use<Name extends keyof Parts>(name: Name, action?: (part: Parts[Name]) => void): void;
  /** On a phone, the control that was used may be a long way below the board. */
  scrollToBoard(): void;
  /** With null it goes back to play. */
  openPanel(panel: Panel | null): void;
}

declare global {
  /** Each part's script leaves its class here. */
  var chessParts: { [Name in keyof Parts]?: new (page: Page) => Parts[Name] };
}

globalThis.chessParts = {};

export const loadPart = (name: string): Promise<unknown> =>
  loadScript(
    `chess-${name}.js`,
    `The ${name === 'recent' ? 'list' : name} could not be loaded. Check the connection, and try again.`,
  );

export async function usePart<Name extends keyof Parts>(
  page: Page,
  name: Name,
  action?: (part: Parts[Name]) => void,
): Promise<void> {
  try {
    if (!chessParts[name]) await loadPart(name);
    const part = (page.parts[name] ??= new chessParts[name]!(page));
    action?.(part as Parts[Name]);
    page.chess.update();
  } catch (error) {
    page.chess.refuse(messageOf(error));
  }
}
