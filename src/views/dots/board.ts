import type { Dots } from '../../rules/dots/game.ts';
import { byId, makeButton, setOrRemove, setPosition } from '../dom.ts';
import { fillGrid } from '../grid.ts';

export interface Marks {
  /** Spots that win, or would have. */
  hints?: string[];
  mistake?: string;
}

let buttons: HTMLButtonElement[] = [];

export function drawBoard(game: Dots, marks: Marks, onSpot: (spot: string) => void): void {
  const { layout, owners, turn, winner, winningPath } = game;
  if (buttons.length !== layout.spots.length) build(game, onSpot);
  setOrRemove(byId('board'), 'data-turn', winner ? null : turn);
  const lastMove = game.moves.at(-1);

  layout.spots.forEach(({ name, row }, index) => {
    const button = buttons[index];
    const owner = owners[index];
    // A free spot shows, on hover, the line that the player to move would draw.
    const across = (row % 2 === 0) === ((owner ?? turn) === 'X');
    const classes = {
      across,
      last: name === lastMove,
      winning: winningPath.includes(name),
      hint: marks.hints?.includes(name) === true,
      mistake: name === marks.mistake,
    };
    for (const [kind, on] of Object.entries(classes)) button.classList.toggle(kind, on);
    setOrRemove(button, 'data-owner', owner);
    const words = [
      name,
      owner ? `${owner} ${across ? 'across' : 'down'}` : 'free',
      classes.winning && 'on the winning path',
      classes.hint && 'winning move',
      classes.mistake && 'losing move',
    ];
    button.setAttribute('aria-label', words.filter(Boolean).join(', '));
  });
}

function build({ size, layout }: Dots, onSpot: (spot: string) => void): void {
  const cells = 2 * size - 1;
  const rows = Array.from({ length: cells }, (): HTMLButtonElement[] => []);
  buttons = layout.spots.map(({ name, column, row }) => {
    const button = makeButton('', () => onSpot(name));
    button.dataset.spot = name;
    setPosition(button, { column, row });
    rows[row].push(button);
    return button;
  });
  fillGrid(byId('board'), rows);
  setPosition(byId('board').parentElement!, { cells });
  byId('dots').replaceChildren(...scenery(cells));
}

/** The dots, the joined sides, and the names of the columns and rows. */
function scenery(cells: number): HTMLElement[] {
  const parts: HTMLElement[] = [];
  const add = (className: string, column: number, row: number): HTMLElement => {
    const part = Object.assign(document.createElement('span'), { className });
    setPosition(part, { column, row });
    parts.push(part);
    return part;
  };
  for (const side of [-1, cells]) {
    add('side-x', side, (cells - 1) / 2);
    add('side-o', (cells - 1) / 2, side);
  }
  for (let across = 0; across < cells; across++) {
    add('label', across, -1.85).dataset.text = String.fromCharCode(97 + across);
    add('label', -1.85, across).dataset.text = String(across + 1);
    for (let along = -1; along <= cells && across % 2 === 0; along += 2) {
      add('dot-x', along, across);
      add('dot-o', across, along);
    }
  }
  return parts;
}
