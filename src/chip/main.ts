// The Chip page: each button and key is a command to the controller, whose answer is shown.

import type { Place } from '../rules/chip.ts';
import { byId, isGameKey, make, onClicks, setPosition, show, showMessage } from '../shared/dom.ts';
import { guardAgainstDoubleTaps } from '../shared/double-tap.ts';
import { ChipController } from './controller.ts';

const LOG_LENGTH = 500;
const controller = new ChipController();
const showBoard = byId<HTMLInputElement>('show-board');
const log = byId<HTMLOListElement>('log');
const commandsByKey = new Map([
  ['arrowup', 'up'],
  ['arrowdown', 'down'],
  ['arrowleft', 'left'],
  ['arrowright', 'right'],
]);
let commandCount = 0;

function obey(command: string): void {
  const answer = controller.enter(command);
  // Written anew each time, so that a screen reader says a second "Good Move" too.
  byId('message').textContent = answer;
  log.prepend(make('li', {}, `${command}: ${answer}`));
  log.start = ++commandCount;
  log.children[LOG_LENGTH]?.remove();
  render();
}

function render(): void {
  const { state, place, progress, whereabouts } = controller;
  const { rows, puzzle } = state;
  byId('progress').textContent = progress;
  show({ board: showBoard.checked, goal: puzzle !== null });
  byId('board').setAttribute('aria-label', `The board. The chip: ${whereabouts}`);
  setPosition(byId('board'), { rows });
  putAt('chip', place);
  if (puzzle) putAt('goal', puzzle.goal);
}

function putAt(id: string, [horizontal, vertical]: Place): void {
  setPosition(byId(id), { horizontal, vertical });
}

for (const button of byId('pad').querySelectorAll('button')) {
  const command = button.dataset.direction ?? 'where';
  commandsByKey.set(button.dataset.key!, command);
  button.addEventListener('click', () => obey(command));
}

document.addEventListener('keydown', (event) => {
  const command = commandsByKey.get(event.key.toLowerCase());
  // In the log, the arrows scroll.
  if (!command || !isGameKey(event) || event.target === log.parentElement) return;
  event.preventDefault();
  obey(command);
});

byId('place').addEventListener('submit', (event) => {
  event.preventDefault();
  const fields = ['total', 'horizontal', 'vertical'].map(byId<HTMLInputElement>);
  const empty = fields.find(({ value }) => value === '');
  if (empty) {
    showMessage(`${empty.labels![0].textContent.trim()} needs a number.`);
    return empty.focus();
  }
  obey(`place ${fields.map(({ value }) => value).join(' ')}`);
  // In a field, the arrows would change its number and not move the chip.
  if (!controller.state.refused) byId('pad').focus({ preventScroll: true });
});

onClicks({ puzzle: () => obey('puzzle') });
showBoard.addEventListener('change', render);
guardAgainstDoubleTaps();
render();
