// Dots for two players. Each action changes the state, and then render() shows that state.

import { Dots, PASS, makeMove } from '../rules/dots/game.ts';
import { otherPlayer, runsAcross } from '../rules/dots/layout.ts';
import { playTones, silence, type Tone } from '../shared/audio.ts';
import { byId, setOrRemove, setPosition, setText } from '../shared/elements.ts';
import { fillGrid } from '../shared/grid.ts';

const BEEP: Tone = { pitch: 880, length: 0.09 };
const LOW_BEEP: Tone = { pitch: 196, length: 0.18 };

export const state = {
  match: { game: new Dots(), quit: false },
  sound: true,
  /** A few words beside the message, which the next move clears. */
  remark: '',
};

/** To add to the game, say a computer player, replace these functions. */
export const hooks = {
  isPersonsTurn: (): boolean => true,
  beforeMove(): void {},
  beforeTurn(): void {},
  afterRender(): void {},
  newGame(): void {
    state.match = { game: new Dots(), quit: false };
    startTurn();
  },
};

/** One button for each spot, in the order of the game's spots. */
export const spotButtons: HTMLButtonElement[] = [];

export function mayMove(): boolean {
  return !state.match.quit && !state.match.game.winner && hooks.isPersonsTurn();
}

/** The move is the name of a spot, or PASS. */
function play(move: string): void {
  if (!mayMove()) return;
  if (move !== PASS && state.match.game.ownerOf(move)) {
    state.remark = `${move} is already taken.`;
    // Unlike setText, this makes a screen reader say the same refusal again.
    byId('remark').textContent = state.remark;
    render();
    beep([LOW_BEEP]);
    return;
  }
  hooks.beforeMove();
  makeMove(state.match.game, move);
  startTurn();
}

export function startTurn(remark = ''): void {
  state.remark = remark;
  hooks.beforeTurn();
  render();
  beep([]);
}

/** Plays the given tones, and then one beep for X or two for O. */
function beep(first: Tone[]): void {
  const { game, quit } = state.match;
  if (!state.sound || quit || game.winner) silence();
  else if (game.turn === 'X') playTones([...first, BEEP]);
  else playTones([...first, BEEP, BEEP]);
}

function switchSound(): void {
  state.sound = !state.sound;
  render();
  beep([]);
}

function quitGame(): void {
  state.match.quit = true;
  startTurn();
  byId('resume').focus();
}

export function resumeGame(): void {
  state.match.quit = false;
  startTurn();
  spotButtons.find((button) => button.tabIndex === 0)!.focus();
}

/** The last move, and how the game stands. */
function message(): string {
  const { game, quit } = state.match;
  if (quit && !game.winner) return 'You have quit this game.';
  const goal = game.turn === 'X' ? 'left to right' : 'top to bottom';
  const standing = game.winner ? `${game.winner} wins!` : `${game.turn} to move: link ${goal}.`;
  const move = game.moves.at(-1);
  if (!move) return standing;
  return `${otherPlayer(game.turn)} ${move === PASS ? 'passed' : `took ${move}`}. ${standing}`;
}

export function render(): void {
  const { game, quit } = state.match;
  if (spotButtons.length !== game.layout.spots.length) buildBoard(game);
  drawSpots(game);
  setOrRemove(byId('stage'), 'data-turn', mayMove() ? game.turn : null);
  setOrRemove(byId('stage'), 'data-winner', game.winner);
  byId('board').inert = quit;
  byId('farewell').hidden = !quit;
  setText('last-words', game.winner ? `${game.winner} has won.` : 'You have quit this game.');
  setText('resume', game.winner ? 'See the board' : 'Resume');
  setText('message', message());
  setText('remark', state.remark);
  byId('says').dataset.turn = game.winner ?? game.turn;
  byId('pass').setAttribute('aria-disabled', String(!mayMove()));
  byId('quit').setAttribute('aria-disabled', String(quit));
  byId('sound').setAttribute('aria-pressed', String(state.sound));
  hooks.afterRender();
}

function drawSpots(game: Dots): void {
  const { winningPath, moves } = game;
  game.layout.spots.forEach((spot, index) => {
    const button = spotButtons[index];
    const owner = game.owners[index];
    // Under the pointer, a free spot shows the line that the player to move would draw.
    const across = runsAcross(spot.row, owner ?? game.turn);
    const winning = winningPath.includes(spot.name);
    setOrRemove(button, 'data-owner', owner);
    button.classList.toggle('across', across);
    button.classList.toggle('winning', winning);
    button.classList.toggle('last', spot.name === moves.at(-1));

    let label = `${spot.name}, free`;
    if (owner) label = `${spot.name}, ${owner} ${across ? 'across' : 'down'}`;
    if (winning) label += ', on the winning path';
    button.setAttribute('aria-label', label);
  });
}

function buildBoard(game: Dots): void {
  const cells = 2 * game.size - 1;
  const rows: HTMLButtonElement[][] = Array.from({ length: cells }, () => []);
  spotButtons.length = 0;
  for (const { name, column, row } of game.layout.spots) {
    const button = document.createElement('button');
    button.type = 'button';
    button.dataset.spot = name;
    button.addEventListener('click', () => play(name));
    setPosition(button, { column, row });
    spotButtons.push(button);
    rows[row].push(button);
  }
  fillGrid(byId('board'), rows);
  setPosition(byId('stage'), { cells });

  // Behind the spots lie the joined sides, the names of the columns and rows, and the dots.
  byId('dots').replaceChildren();
  for (const side of [-1, cells]) {
    addToBoard('side x', side, (cells - 1) / 2, '');
    addToBoard('side o', (cells - 1) / 2, side, '');
  }
  for (let line = 0; line < cells; line++) {
    addToBoard('label', line, -1.9, String.fromCharCode(97 + line));
    addToBoard('label', -1.9, line, String(line + 1));
  }
  for (let across = 0; across < cells; across += 2) {
    for (let along = -1; along <= cells; along += 2) {
      addToBoard('dot x', along, across, 'X');
      addToBoard('dot o', across, along, 'O');
    }
  }
}

function addToBoard(className: string, column: number, row: number, text: string): void {
  const part = document.createElement('span');
  part.className = className;
  part.textContent = text;
  setPosition(part, { column, row });
  byId('dots').append(part);
}

byId('pass').addEventListener('click', () => play(PASS));
byId('sound').addEventListener('click', switchSound);
byId('quit').addEventListener('click', quitGame);
byId('resume').addEventListener('click', resumeGame);
byId('again').addEventListener('click', () => hooks.newGame());
render();
