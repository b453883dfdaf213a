// What the site adds to the game: the computer, hints, Undo, puzzles, saved games and links.

import { Dots, PASS, makeMove, replayed } from '../../rules/dots/game.ts';
import type { Player } from '../../rules/dots/layout.ts';
import { newGameDialog } from '../../shared/dialog.ts';
import { byId, focusBoard, onClicks } from '../../shared/dom.ts';
import { guardAgainstDoubleTaps } from '../../shared/double-tap.ts';
import { Progress } from '../../shared/storage/progress.ts';
import { showRecentGames } from '../../shared/storage/recent-games.ts';
import { SavedGames } from '../../shared/storage/saved-games.ts';
import { loadSetting, saveSetting } from '../../shared/storage/settings.ts';
import { hooks, mayMove, render, resumeGame, startTurn, state } from '../main.ts';
import { chooseMove, type Level } from './computer/levels.ts';
import { nextPuzzle } from './computer/puzzles.ts';
import { losingMove, winningSpots } from './computer/solver.ts';
import { DOTS_FORMAT, movesToSend } from './format.ts';
import {
  answerOf,
  hasEnded,
  isComputersTurn,
  newMatch,
  puzzleMatch,
  recordOf,
  redo,
  undo,
} from './match.ts';
import { pictureOf, renderExtras, Extras } from './view.ts';
import { FEW, anySpotWins, hint, lesson, players, puzzleRemark, standing } from './words.ts';

/** In milliseconds: long enough to hear the beeps, and to see one's own line before the answer. */
const COMPUTER_PAUSE = 450;
/** If the other tab's computer has not moved after so long, that tab has been closed. */
const OTHER_TAB_PAUSE = 3000;
const LOOKING_BACK = 'The finished game stays as it ended. A move from here starts a new one.';

const extras = new Extras();
const progress = new Progress('dots');
let computerTimer = 0;

const savedGames = new SavedGames(DOTS_FORMAT, {
  game: () => extras.match,
  open(match, remark, from) {
    state.match = extras.match = match;
    extras.following = from === 'tab';
    startTurn(remark);
  },
  remark(text) {
    state.remark = text;
    render();
  },
  offerResuming() {
    extras.mayResume = true;
    render();
  },
});
const askForSetUp = newGameDialog(({ level, side, size }) => {
  const wasQuit = extras.match.quit;
  savedGames.openNew(newMatch(new Dots(Number(size)), (level as Level) || null, side as Player));
  if (wasQuit) focusBoard();
});

hooks.isPersonsTurn = () => !isComputersTurn(extras.match);
hooks.newGame = () => newGame('');

hooks.beforeMove = () => {
  const { game, level, side } = extras.match;
  if (hasEnded(extras.match)) {
    savedGames.openNew(newMatch(replayed(game.size, game.moves), level, side));
  }
  extras.match.undone = [];
  extras.following = false;
};

/** Works out all that follows from the position. */
hooks.beforeTurn = () => {
  const { match } = extras;
  const { game, puzzle, side } = match;
  const isSolved = answerOf(match)?.right;
  if (isSolved) progress.add(puzzle!.number);
  const mistake = !puzzle || (isSolved && game.winner !== side) ? losingMove(game) : null;
  const showsBetter = mistake && mistake.move !== PASS && mistake.better.length <= FEW;
  Object.assign(extras, { mistake, rings: showsBetter ? mistake.better : [], mayResume: false });
  if (puzzle) state.remark = puzzleRemark(match, mistake, progress.load());
  else if (game.winner) state.remark = `${state.remark} ${lesson(game, mistake)}`.trim();
};

hooks.afterRender = () => {
  renderExtras(extras, progress.load());
  savedGames.save();
  clearTimeout(computerTimer);
  if (!isComputersTurn(extras.match)) return;
  computerTimer = window.setTimeout(
    playComputer,
    extras.following ? OTHER_TAB_PAUSE : COMPUTER_PAUSE,
  );
};

function playComputer(): void {
  hooks.beforeMove();
  const { game, level } = extras.match;
  makeMove(game, chooseMove(game, level!));
  startTurn();
}

/** The dialog opens with the set-up of the game in hand. */
function newGame(usualLevel: string): void {
  const { game, level, side } = extras.match.puzzle ? newMatch() : extras.match;
  askForSetUp({ level: level ?? usualLevel, side, size: String(game.size) });
}

function showHint(): void {
  const { game } = extras.match;
  if (!mayMove()) return;
  const spots = winningSpots(game);
  extras.rings = anySpotWins(game, spots) ? [] : spots;
  state.remark = hint(game, spots);
  render();
}

/** Starts a new game from before the losing move, with the person on the losing side. */
function resumeBeforeMistake(): void {
  const { match, mistake } = extras;
  const game = replayed(match.game.size, match.game.moves.slice(0, mistake!.index));
  const swap = match.level && game.turn !== match.side ? `You now play ${game.turn}. ` : '';
  savedGames.openNew(newMatch(game, match.level, game.turn), swap + hint(game, mistake!.better));
  focusBoard();
}

function openPuzzle(number = nextPuzzle(extras.match.puzzle?.number ?? 0, progress.load())): void {
  savedGames.preview(puzzleMatch(number));
}

onClicks({
  sound: () => saveSetting('sound', state.sound),
  offer() {
    savedGames.continueLatest(true);
    resumeGame();
  },
  undo() {
    undo(extras.match);
    startTurn(hasEnded(extras.match) ? LOOKING_BACK : 'Taken back.');
  },
  redo() {
    redo(extras.match);
    startTurn();
  },
  hint: showHint,
  retry: resumeBeforeMistake,
  'new-game': () => newGame(''),
  'play-computer': () => newGame('medium'),
  puzzles: () => (extras.match.puzzle ? savedGames.leavePreview() : openPuzzle()),
  'try-again': () => openPuzzle(extras.match.puzzle!.number),
  'next-puzzle': () => openPuzzle(),
  'copy-link': () => void savedGames.copyLink(savedGames.link(movesToSend(extras.match))),
});

const puzzleMenu = byId<HTMLSelectElement>('puzzle');
puzzleMenu.addEventListener('change', () => openPuzzle(puzzleMenu.selectedIndex + 1));
byId('show-verdict').addEventListener('change', render);
guardAgainstDoubleTaps();
state.sound = loadSetting('sound', true);
savedGames.start();
showRecentGames(savedGames, {
  describe: (match) => ({ players: players(match), status: standing(match) }),
  picture: (match) => pictureOf(recordOf(match)),
});
