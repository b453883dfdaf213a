// FEN, PGN and links come in by paste, file picker or drop.

import type { ChessController } from '../controller/controller.ts';
import type { ChessState } from '../controller/state.ts';
import { messageOf, shortened } from '../../rules/words.ts';
import { byId, onClicks } from '../../shared/dom.ts';
import type { SavedGamesPanel } from '../../shared/saved-games/panel.ts';
import { loadScript } from './load-script.ts';
import type { Reader } from './reader.ts';
import { scrollToBoard } from './show.ts';

const NOT_LOADED = 'The reader could not be loaded. Check the connection, and try again.';

export function setUpImport(chess: ChessController, savedGames: SavedGamesPanel<ChessState>): void {
  let read: Reader | undefined;

  async function bringIn(source: File | string): Promise<void> {
    const isText = typeof source === 'string';
    const name = isText ? 'the text' : shortened(source.name, 60);
    if (isText && savedGames.openLink(source)) return scrollToBoard();
    try {
      if (!read) await loadScript('chess-reader.js', NOT_LOADED);
      read ??= startChessReader!(chess, savedGames);
      await read(source, name);
    } catch (error) {
      chess.refuse(`Cannot import ${name}. ${messageOf(error)}`);
    }
  }

  const picker = byId<HTMLInputElement>('import-file');
  picker.addEventListener('change', () => {
    if (picker.files?.[0]) void bringIn(picker.files[0]);
    picker.value = ''; // So that the same file can be chosen again.
  });
  onClicks({ 'import-pasted': () => void bringIn(byId<HTMLTextAreaElement>('import-text').value) });

  const receive = (event: Event, data: DataTransfer | null): void => {
    const inField = (event.target as Element).matches?.('input, textarea');
    const source = data?.files[0] ?? (inField ? '' : data?.getData('text'));
    if (!source) return;
    event.preventDefault();
    void bringIn(source);
  };
  document.addEventListener('dragover', (event) => event.preventDefault());
  document.addEventListener('drop', (event) => receive(event, event.dataTransfer));
  document.addEventListener('paste', (event) => receive(event, event.clipboardData));
}
