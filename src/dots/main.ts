// The Dots page: events go to the controller, and each new state is shown, heard and saved.

import { Dots, PASS } from '../rules/dots/game.ts';
import type { Player } from '../rules/dots/layout.ts';
import { byId, focusBoard, onClicks } from '../shared/dom.ts';
import { guardAgainstDoubleTaps } from '../shared/double-tap.ts';
import { newGameDialog } from '../shared/new-game-dialog.ts';
import { SavedGamesPanel } from '../shared/saved-games/panel.ts';
import { RecentGames } from '../shared/saved-games/recent-games.ts';
import { Progress } from '../shared/storage/progress.ts';
import { loadSetting, saveSetting } from '../shared/storage/settings.ts';
import type { Level } from './computer/levels.ts';
import { DotsController, type Cue, type DotsState } from './controller.ts';
import { DOTS_FORMAT } from './format.ts';
import { isComputersTurn, newMatch, puzzleMatch } from './match.ts';
import { beep, pictureOf, render } from './view.ts';
import { players, standing } from './words.ts';

/** Long enough to hear the beeps, and to see one's own line before the answer. */
const COMPUTER_PAUSE = 450;
let computerTimer = 0;

const dots = new DotsController(loadSetting('sound', true), new Progress('dots'), onChange);
const savedGames = new SavedGamesPanel(DOTS_FORMAT, {
  game: () => dots.state.match,
  open(match, remark, from) {
    dots.open(match, remark);
    if (from === 'tab') clearTimeout(computerTimer);
  },
  remark: (text) => dots.remark(text),
  offer: () => dots.offerResuming(),
});
const recentGames = new RecentGames(savedGames, {
  describe: (match) => ({ players: players(match), status: standing(match) }),
  picture: ({ game }) => pictureOf(game),
});
const askForSetUp = newGameDialog(({ level, side, size }) => {
  const wasQuit = dots.state.match.quit;
  savedGames.openNew(newMatch(new Dots(Number(size)), (level as Level) || null, side as Player));
  if (wasQuit) focusBoard();
});

function onChange(state: DotsState, cue?: Cue): void {
  // A screen reader is to say a refusal each time, even in the same words.
  if (cue === 'refusal') byId('remark').textContent = state.remark;
  render(state);
  if (cue) beep(state, cue);
  savedGames.save();
  clearTimeout(computerTimer);
  if (isComputersTurn(state.match)) {
    computerTimer = window.setTimeout(() => dots.playComputer(), COMPUTER_PAUSE);
  }
}

/** The dialog opens with the set-up of the game in hand. */
function newGame(usualLevel = ''): void {
  const { match } = dots.state;
  const { game, level, side } = match.puzzle ? newMatch() : match;
  askForSetUp({ level: level ?? usualLevel, side, size: String(game.size) });
}

function openPuzzle(number: number): void {
  savedGames.look(puzzleMatch(number));
}

function resume(): void {
  dots.setQuit(false);
  focusBoard();
}

byId('board').addEventListener('click', ({ target }) => {
  const { spot } = (target as HTMLElement).dataset;
  if (spot) dots.play(spot);
});
onClicks({
  pass: () => dots.play(PASS),
  sound() {
    dots.toggleSound();
    saveSetting('sound', dots.state.sound);
  },
  quit() {
    dots.setQuit(true);
    byId('resume').focus();
  },
  resume,
  offer() {
    savedGames.continueLatest(true);
    resume();
  },
  undo: () => dots.undo(),
  redo: () => dots.redo(),
  hint: () => dots.hint(),
  retry() {
    savedGames.openNew(...dots.beforeMistake());
    focusBoard();
  },
  'new-game': newGame,
  again: newGame,
  'play-computer': () => newGame('medium'),
  puzzles() {
    if (dots.state.match.puzzle) savedGames.continueLatest();
    else openPuzzle(dots.nextPuzzle());
  },
  'try-again': () => openPuzzle(dots.state.match.puzzle!.number),
  'next-puzzle': () => openPuzzle(dots.nextPuzzle()),
});

const puzzleMenu = byId<HTMLSelectElement>('puzzle');
const verdictSwitch = byId<HTMLInputElement>('show-verdict');
puzzleMenu.addEventListener('change', () => openPuzzle(puzzleMenu.selectedIndex + 1));
verdictSwitch.addEventListener('change', () => dots.showVerdict(verdictSwitch.checked));
guardAgainstDoubleTaps();
savedGames.start();
recentGames.draw();
