// The list of the games in an opened file.

import type { ChessController } from '../controller/controller.ts';
import {
  choose,
  labelOf,
  listMore,
  openingRemark,
  search,
  searchSummary,
  type Library,
} from '../controller/library.ts';
import type { ChessState } from '../controller/state.ts';
import { messageOf } from '../../rules/words.ts';
import { byId, make, onClicks, setOrRemove, setText } from '../../shared/dom.ts';
import type { SavedGamesPanel } from '../../shared/saved-games/panel.ts';
import { scrollToBoard, show } from './show.ts';

const field = byId<HTMLInputElement>('library-search');
const list = byId('library-games');
let library: Library | null = null;

export function setUpLibrary(
  chess: ChessController,
  savedGames: SavedGamesPanel<ChessState>,
): void {
  field.addEventListener('input', () => {
    search(library!, field.value);
    drawLibrary();
  });
  list.addEventListener('click', ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    const number = Number(target.value);
    try {
      const state = choose(library!, library!.games[number - 1]);
      savedGames.look(state, openingRemark(state.game, `Opened game ${number}.`));
      markChosen();
    } catch (error) {
      chess.refuse(messageOf(error));
    }
    scrollToBoard();
  });
  onClicks({
    'library-more'() {
      listMore(library!);
      drawLibrary();
    },
    'library-close': () => showLibrary(null),
  });
}

export function showLibrary(opened: Library | null): void {
  library = opened;
  field.value = '';
  drawLibrary();
  if (opened) field.focus();
}

function drawLibrary(): void {
  const { matches = [], listed = 0 } = library ?? {};
  const items = matches.slice(0, listed).map((game) => {
    const button = make('button', { type: 'button', value: String(game.number) }, labelOf(game));
    return make('li', {}, button);
  });
  show({ library: library !== null, 'library-more': matches.length > listed });
  setText('library-summary', library ? searchSummary(library) : '');
  list.replaceChildren(...items);
  markChosen();
}

function markChosen(): void {
  for (const button of list.querySelectorAll('button')) {
    const isChosen = Number(button.value) === library!.chosen?.number;
    setOrRemove(button, 'aria-current', isChosen ? 'true' : null);
  }
}
