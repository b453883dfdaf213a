// Shows a state of Dots: the panel, the board, its small picture and the beeps.

import type { Dots } from '../rules/dots/game.ts';
import { runsAcross, type Player } from '../rules/dots/layout.ts';
import { playTones, silence, type Tone } from '../shared/audio.ts';
import {
  byId,
  enable,
  make,
  makeSvg,
  setOrRemove,
  setPosition,
  setText,
  show,
  showMessage,
  showRemark,
} from '../shared/dom.ts';
import { fillGrid } from '../shared/grid.ts';
import { PUZZLE_COUNT } from './computer/puzzles.ts';
import { perfectWinner } from './computer/solver.ts';
import type { Cue, DotsState } from './controller.ts';
import { answerOf, mayMove, mayUndo } from './match.ts';
import { message, players, retryLabel } from './words.ts';

const board = byId('board');
const stage = board.parentElement!;
let buttons: HTMLButtonElement[] = [];

/** Shows the whole state. It never asks what was shown before. */
export function render(state: DotsState): void {
  const { match, undone, mistake, remark, sound, showVerdict, mayResume } = state;
  const { game, puzzle, quit } = match;
  drawBoard(state);
  showMessage(message(match));
  showRemark(remark);
  byId('message').parentElement!.dataset.turn = game.winner ?? game.turn;
  byId('sound').setAttribute('aria-pressed', String(sound));
  byId<HTMLInputElement>('show-verdict').checked = showVerdict;
  setText('players', `${players(match)}, size ${game.size}`);
  setText('verdict', showVerdict && !game.winner ? `${perfectWinner(game)} is winning.` : '');
  setText('retry', retryLabel(match));
  setText('puzzles', puzzle ? 'Leave' : 'Puzzles');
  show({ farewell: quit, retry: !!mistake && !quit, offer: mayResume, 'puzzle-bar': !!puzzle });
  enable({
    pass: mayMove(match) && !puzzle,
    quit: !quit && !puzzle,
    undo: mayUndo(match),
    redo: !quit && undone.length > 0,
    hint: mayMove(match),
    'try-again': answerOf(match) !== null,
  });
  if (puzzle) drawPuzzleMenu(puzzle.number, state.solved);
}

function drawPuzzleMenu(current: number, solved: number[]): void {
  const menu = byId<HTMLSelectElement>('puzzle');
  for (let number = 1; number <= PUZZLE_COUNT; number++) {
    const option = (menu.options[number - 1] ??= new Option());
    option.text = `${number} of ${PUZZLE_COUNT}${solved.includes(number) ? ' ✓' : ''}`;
  }
  menu.selectedIndex = current - 1;
}

function drawBoard({ match, rings, mistake }: DotsState): void {
  const { layout, owners, turn, winner, winningPath, moves } = match.game;
  const answer = answerOf(match);
  const losing = answer?.right === false ? answer.move : mistake?.move;
  if (buttons.length !== layout.spots.length) build(match.game);
  setOrRemove(stage, 'data-turn', mayMove(match) ? turn : null);
  setOrRemove(stage, 'data-winner', winner);
  board.inert = match.quit;

  layout.spots.forEach(({ name, row }, index) => {
    const button = buttons[index];
    const owner = owners[index];
    const classes = {
      // A free spot shows, on hover, the line that the player to move would draw.
      across: runsAcross(row, owner ?? turn),
      last: name === moves.at(-1),
      winning: winningPath.includes(name),
      hint: rings.includes(name),
      mistake: name === losing,
    };
    for (const [kind, on] of Object.entries(classes)) button.classList.toggle(kind, on);
    setOrRemove(button, 'data-owner', owner);
    const words = [
      name,
      owner ? `${owner} ${classes.across ? 'across' : 'down'}` : 'free',
      classes.winning && 'on the winning path',
      classes.hint && 'winning move',
      classes.mistake && 'losing move',
    ];
    button.setAttribute('aria-label', words.filter(Boolean).join(', '));
  });
}

function build({ size, layout }: Dots): void {
  const cells = 2 * size - 1;
  const rows = Array.from({ length: cells }, (): HTMLButtonElement[] => []);
  buttons = layout.spots.map(({ name, column, row }) => {
    const button = make('button', { type: 'button' });
    button.dataset.spot = name;
    setPosition(button, { column, row });
    rows[row].push(button);
    return button;
  });
  fillGrid(board, rows);
  setPosition(stage, { cells });
  byId('dots').replaceChildren(...scenery(cells));
}

/** The dots, the joined sides, and the names of the columns and rows. */
function scenery(cells: number): HTMLElement[] {
  const parts: HTMLElement[] = [];
  const add = (className: string, column: number, row: number, text = ''): void => {
    const part = make('span', { className }, text);
    setPosition(part, { column, row });
    parts.push(part);
  };
  for (const side of [-1, cells]) {
    add('side x', side, (cells - 1) / 2);
    add('side o', (cells - 1) / 2, side);
  }
  for (let across = 0; across < cells; across++) {
    add('label', across, -1.9, String.fromCharCode(97 + across));
    add('label', -1.9, across, String(across + 1));
    for (let along = -1; along <= cells && across % 2 === 0; along += 2) {
      add('dot x', along, across, 'X');
      add('dot o', across, along, 'O');
    }
  }
  return parts;
}

/** The board in small: one path for each player's sides and lines. */
export function pictureOf({ size, layout, owners }: Dots): SVGElement {
  const cells = 2 * size - 1;
  const sides = {
    X: `M-1 0v${cells - 1}M${cells} 0v${cells - 1}`,
    O: `M0 -1h${cells - 1}M0 ${cells}h${cells - 1}`,
  };
  const drawingOf = (player: Player): SVGElement => {
    const lines = layout.spots
      .filter((_, spot) => owners[spot] === player)
      .map(({ column, row }) =>
        runsAcross(row, player) ? `M${column - 1} ${row}h2` : `M${column} ${row - 1}v2`,
      );
    return makeSvg('path', { class: player.toLowerCase(), d: sides[player] + lines.join('') });
  };
  return makeSvg(
    'svg',
    { viewBox: `-2 -2 ${cells + 3} ${cells + 3}` },
    drawingOf('X'),
    drawingOf('O'),
  );
}

const BEEP: Tone = { pitch: 880, length: 0.09 };
const LOW_BEEP: Tone = { pitch: 196, length: 0.18 };

/** One beep for X and two for O, after a low one if a tap was refused. */
export function beep({ match: { game, quit }, sound }: DotsState, cue: Cue): void {
  if (!sound || quit || game.winner) return silence();
  const turn = game.turn === 'X' ? [BEEP] : [BEEP, BEEP];
  playTones(cue === 'refusal' ? [LOW_BEEP, ...turn] : turn);
}
