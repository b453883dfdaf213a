// The dialog that sets up the next game. It never touches the game on the board.

import { SIDES } from '../../rules/chess/board.ts';
import { START_FEN } from '../../rules/chess/fen.ts';
import { pick } from '../../rules/random.ts';
import { plural } from '../../rules/words.ts';
import { byId, onClicks } from '../../shared/dom.ts';
import { newGameDialog } from '../../shared/new-game-dialog.ts';
import type { Fields } from '../../shared/storage/game-format.ts';
import { loadSetting, saveSetting } from '../../shared/storage/settings.ts';
import { newGame, rematch } from '../controller/setup.ts';
import { otherSide, type ChessState } from '../controller/state.ts';
import { MAX_RATING, MIN_RATING, TOP_LEVEL, ratingOfLevel } from '../engine/ratings.ts';
import type { Page } from './page.ts';

const MINUTES = [1, 2, 3, 5, 10, 15, 20, 30, 45, 60, 90];
const INCREMENTS = [0, 1, 2, 3, 5, 10, 15, 30];
const USUAL: Fields = {
  opponent: 'person',
  rating: String(ratingOfLevel(2)),
  side: 'white',
  player: '',
  rival: '',
  minutes: '',
  increment: '0',
};

const form = byId<HTMLFormElement>('new-game-form');
const [level, minutes, increment] = ['level', 'minutes', 'increment'].map(byId<HTMLSelectElement>);
const [rating, fromHere] = ['rating', 'from-here'].map(byId<HTMLInputElement>);

export function setUpNewGame({ chess, savedGames, openPanel, scrollToBoard }: Page): void {
  const start = (state: ChessState): void => {
    savedGames.openNew(state);
    openPanel(null);
    scrollToBoard();
  };
  fillMenus();
  level.addEventListener('input', () => (rating.value = level.value));
  form.addEventListener('input', drawForm);
  const ask = newGameDialog((choices) => {
    saveSetting('chess-setup', { ...lastChoices(), ...choices });
    start(gameFor(choices, fromHere.checked ? chess.state.game.fen() : undefined));
  });
  const open = (choices: Fields, isFromHere: boolean): void => {
    fromHere.checked = isFromHere;
    ask({ ...lastChoices(), ...choices });
    drawForm();
  };
  onClicks({
    'new-game': () => open({}, false),
    'play-computer': () => open({ opponent: 'computer' }, chess.state.game.startFen !== START_FEN),
    rematch: () => start(rematch(chess.state)),
  });
}

function lastChoices(): Fields {
  const stored = loadSetting('chess-setup', USUAL);
  return Object.fromEntries(Object.keys(USUAL).map((name) => [name, stored[name] ?? USUAL[name]]));
}

function fillMenus(): void {
  for (let number = 1; number <= TOP_LEVEL; number++) {
    level.add(new Option(`Level ${number}`, String(ratingOfLevel(number))));
  }
  level.add(Object.assign(new Option('In between', ''), { disabled: true }));
  Object.assign(rating, { min: MIN_RATING, max: MAX_RATING });
  for (const count of MINUTES) minutes.add(new Option(plural(count, 'minute'), String(count)));
  for (const count of INCREMENTS) increment.add(new Option(plural(count, 'second'), String(count)));
}

function drawForm(): void {
  const byComputer = new FormData(form).get('opponent') === 'computer';
  byId('strength').hidden = rating.disabled = !byComputer;
  byId('rival').hidden = byComputer;
  increment.disabled = minutes.value === '';
  level.value = rating.value;
  if (level.selectedIndex < 0) level.value = '';
}

function gameFor(choices: Fields, fen?: string): ChessState {
  const side = SIDES.find((one) => one === choices.side) ?? pick(SIDES, Math.random);
  const computer =
    choices.opponent === 'computer'
      ? { side: otherSide(side), rating: Number(choices.rating) }
      : null;
  const timeControl = choices.minutes
    ? { base: 60 * Number(choices.minutes), increment: Number(choices.increment) }
    : null;
  const names = { [side]: choices.player, [otherSide(side)]: choices.rival };
  return { ...newGame({ computer, timeControl }, names, fen), flipped: side === 'black' };
}
