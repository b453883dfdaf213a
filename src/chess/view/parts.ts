// The parts of the page that load when they are first asked for. Each is a script of its own, made
// from the module of that name in on-demand/.

import { messageOf } from '../../rules/words.ts';
import { loadScript } from '../../shared/load-script.ts';
import type { Editor } from '../on-demand/editor.ts';
import type { Reader } from '../on-demand/reader.ts';
import type { Recent } from '../on-demand/recent.ts';
import type { Study } from '../on-demand/study.ts';
import type { Page } from './page.ts';

interface Parts {
  study: Study;
  editor: Editor;
  reader: Reader;
  recent: Recent;
}

declare global {
  /** Each part's script leaves its class here. */
  var chessParts: { [Name in keyof Parts]?: new (page: Page) => Parts[Name] };
}

globalThis.chessParts = {};

/** Those that have loaded. */
export const parts: Partial<Parts> = {};

/** Runs an action on a part once it has loaded, or says that it could not be loaded. */
export async function usePart<Name extends keyof Parts>(
  page: Page,
  name: Name,
  action?: (part: Parts[Name]) => void,
): Promise<void> {
  try {
    if (!chessParts[name]) await loadScript(`chess-${name}.js`, name === 'recent' ? 'list' : name);
    const part = (parts[name] ??= new chessParts[name]!(page));
    action?.(part as Parts[Name]);
    page.chess.update();
  } catch (error) {
    page.chess.refuse(messageOf(error));
  }
}
