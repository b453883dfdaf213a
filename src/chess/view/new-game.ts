// The ways to start a game: the dialog that sets one up, Rematch, and playing the computer from a
// position.

import { SIDES, type Side } from '../../rules/chess/board.ts';
import { START_FEN, parseFen } from '../../rules/chess/fen.ts';
import { pick } from '../../rules/random.ts';
import { plural } from '../../rules/words.ts';
import { newGameDialog } from '../../shared/dialog.ts';
import { byId, onClicks } from '../../shared/dom.ts';
import type { Fields } from '../../shared/storage/game-format.ts';
import { loadSetting, saveSetting } from '../../shared/storage/settings.ts';
import { playOnFromHere } from '../controller/edits.ts';
import { newGame, rematch } from '../controller/setup.ts';
import { otherSide, type ChessState } from '../controller/state.ts';
import { MAX_RATING, MIN_RATING, TOP_LEVEL, ratingOfLevel } from '../engine/ratings.ts';
import { chess, openPanel, savedGames, scrollToBoard } from './page.ts';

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

/** Unless the computer's side is given, the player has the side to move. */
export function playComputer(fen: string, computer?: Side): void {
  const side = computer ? otherSide(computer) : SIDES[parseFen(fen).turn];
  const choices = { ...lastChoices(), opponent: 'computer', side, minutes: '' };
  start(gameFor(choices, fen));
}

function start(state: ChessState): void {
  savedGames.openNew(state);
  openPanel(null);
  scrollToBoard();
}

/** What was last chosen in the dialog. The computer of the game in hand is the last opponent. */
function lastChoices(): Fields {
  const { computer } = chess.state.setup;
  const stored = loadSetting('chess-setup', USUAL);
  const names = Object.keys(USUAL);
  const choices = Object.fromEntries(names.map((name) => [name, stored[name] ?? USUAL[name]]));
  return computer ? { ...choices, opponent: 'computer', rating: String(computer.rating) } : choices;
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

for (let number = 1; number <= TOP_LEVEL; number++) {
  level.add(new Option(`Level ${number}`, String(ratingOfLevel(number))));
}
level.add(Object.assign(new Option('In between', ''), { disabled: true }));
Object.assign(rating, { min: MIN_RATING, max: MAX_RATING });
for (const count of MINUTES) minutes.add(new Option(plural(count, 'minute'), String(count)));
for (const count of INCREMENTS) increment.add(new Option(plural(count, 'second'), String(count)));

level.addEventListener('input', () => (rating.value = level.value));
form.addEventListener('input', drawForm);
const ask = newGameDialog((choices) => {
  saveSetting('chess-setup', { ...lastChoices(), ...choices });
  start(gameFor(choices, fromHere.checked ? chess.state.game.fen() : undefined));
});
const open = (choices: Fields): void => {
  const { game, setup } = chess.state;
  const isJustSetUp = game.startFen !== START_FEN && game.end === game.root && !setup.computer;
  fromHere.checked = isJustSetUp;
  ask({ ...lastChoices(), ...choices });
  drawForm();
};
onClicks({
  'new-game': () => open({}),
  'play-computer': () => open({ opponent: 'computer' }),
  rematch: () => start(rematch(chess.state)),
  'play-here'() {
    const { game, setup } = chess.state;
    const mayGoOn = setup.computer && game.result === '*' && game.node.children.length === 0;
    if (!mayGoOn) return playComputer(game.fen(), setup.computer?.side);
    chess.act(playOnFromHere);
    openPanel(null);
  },
});
