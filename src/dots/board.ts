import type { DotsState } from './controller.ts';
import { answerOf, mayMove } from './match.ts';
import type { Dots } from '../rules/dots/game.ts';
import { runsAcross } from '../rules/dots/layout.ts';
import { byId, make, setOrRemove, setPosition } from '../shared/dom.ts';
import { fillGrid } from '../shared/grid.ts';

const board = byId('board');
const stage = board.parentElement!;
let buttons: HTMLButtonElement[] = [];

export function onSpot(action: (spot: string) => void): void {
  board.addEventListener('click', ({ target }) => {
    const { spot } = (target as HTMLElement).dataset;
    if (spot) action(spot);
  });
}

export function drawBoard({ match, rings, mistake }: DotsState): void {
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
