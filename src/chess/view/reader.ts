// Opens a FEN or a single game at once, and a file of several games as a list.

import type { ChessController } from '../controller/controller.ts';
import { openLibrary, openingRemark } from '../controller/library.ts';
import { stateOf, type ChessState } from '../controller/state.ts';
import { fenIn } from '../../rules/chess/fen.ts';
import { checkPgnSize } from '../../rules/chess/pgn/file.ts';
import { pgnGames, type PgnGame } from '../../rules/chess/pgn/reader.ts';
import type { SavedGamesPanel } from '../../shared/saved-games/panel.ts';
import { setUpLibrary, showLibrary } from './library.ts';
import { scrollToBoard } from './show.ts';

/** Throws, with the cause, if there is nothing to open. */
export type Reader = (source: File | string, name: string) => Promise<void>;

/** The milliseconds of reading after which the page gets a turn. */
const SLICE = 12;

export function startReader(
  chess: ChessController,
  savedGames: SavedGamesPanel<ChessState>,
): Reader {
  setUpLibrary(chess, savedGames);
  return async (source, name) => {
    const isText = typeof source === 'string';
    const entries = await listGames(isText ? source : await readFile(source));
    if (entries.length === 0) throw new Error('It holds no game.');
    if (entries.length > 1) {
      chess.say(`Found ${entries.length} games in ${name}. Choose one from the list.`);
      return showLibrary(openLibrary(name, entries));
    }
    const game = entries[0].recover();
    const done = isText && fenIn(source) ? 'Position set.' : 'Imported.';
    savedGames.openNew(stateOf(game), openingRemark(game, done));
    scrollToBoard();
  };
}

async function readFile(file: File): Promise<Uint8Array> {
  checkPgnSize(file.size);
  return new Uint8Array(await file.arrayBuffer());
}

async function listGames(source: string | Uint8Array): Promise<PgnGame[]> {
  const entries: PgnGame[] = [];
  let sliceEnd = performance.now() + SLICE;
  for (const entry of pgnGames(source)) {
    entries.push(entry);
    if (performance.now() < sliceEnd) continue;
    await new Promise((resolve) => setTimeout(resolve));
    sliceEnd = performance.now() + SLICE;
  }
  return entries;
}
