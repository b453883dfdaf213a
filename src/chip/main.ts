// The Chip page. Each button and key asks something of the chip, and its answer is shown and logged.

import { Chip, placeOf, placedMessage, whereabouts, type Direction } from '../rules/chip.ts';
import { messageOf } from '../rules/words.ts';
import { byId, setPosition } from '../shared/elements.ts';

const LOG_LENGTH = 500;

/** The page shows each message itself, so the chip prints nothing. */
function printNothing(): void {}

export let chip = new Chip(64, 4, 4, printNothing);

/** To add to the game, say puzzles, replace these functions. */
export const hooks = {
  afterPlacing(): void {},
  /** Returns the message to show. */
  afterMove: (message: string): string => message,
};

function placeChip(): void {
  const fields = [...byId('place').querySelectorAll('input')];
  const empty = fields.find((field) => field.value === '');
  if (empty) {
    byId('message').textContent = `${empty.labels![0].textContent.trim()} needs a number.`;
    empty.focus();
    return;
  }
  const [total, horizontal, vertical] = fields.map((field) => Number(field.value));
  const request = `place ${total} ${horizontal} ${vertical}`;
  try {
    const oldRows = chip.rows;
    chip = new Chip(total, horizontal, vertical, printNothing);
    hooks.afterPlacing();
    answer(request, placedMessage(chip, oldRows));
    // In a field, the arrow keys would change its number and not move the chip.
    byId('pad').focus({ preventScroll: true });
  } catch (error) {
    answer(request, messageOf(error));
  }
}

export function answer(request: string, message: string): void {
  // The text is written even if it is the same, so a screen reader says a second "Good Move" too.
  byId('message').textContent = message;
  const log = byId<HTMLOListElement>('log');
  const entry = document.createElement('li');
  entry.textContent = `${request}: ${message}`;
  // The newest entry is at the top, so the numbers count down from it.
  log.start = log.children.length === 0 ? 1 : log.start + 1;
  log.prepend(entry);
  log.children[LOG_LENGTH]?.remove();
  render();
}

function render(): void {
  const [horizontal, vertical] = placeOf(chip);
  byId('board').hidden = !byId<HTMLInputElement>('show-board').checked;
  byId('board').setAttribute('aria-label', `The board. The chip: ${whereabouts(chip)}`);
  setPosition(byId('board'), { rows: chip.rows });
  setPosition(byId('chip'), { horizontal, vertical });
}

/** A key clicks its button: the one that shows that letter, or the one that the arrow points to. */
function onKey(event: KeyboardEvent): void {
  const isForGame = !(event.target as Element).matches?.('#place input, .log');
  if (!isForGame || event.altKey || event.ctrlKey || event.metaKey) return;
  const key = event.key.toLowerCase();
  for (const button of byId('pad').querySelectorAll('button')) {
    if (key === button.dataset.key || key === `arrow${button.dataset.direction}`) {
      event.preventDefault();
      button.click();
    }
  }
}

for (const button of document.querySelectorAll<HTMLElement>('[data-direction]')) {
  const direction = button.dataset.direction as Direction;
  button.addEventListener('click', () => answer(direction, hooks.afterMove(chip.move(direction))));
}
byId('where').addEventListener('click', () => answer('where', whereabouts(chip)));
byId('place').addEventListener('submit', (event) => {
  event.preventDefault();
  placeChip();
});
byId('show-board').addEventListener('change', render);
document.addEventListener('keydown', onKey);
// After Back, the browser may tick "Show the board" again by itself.
addEventListener('pageshow', render);
render();
