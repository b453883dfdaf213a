// The tools that annotate the move on the board, and what the game's file said about it.

import { shapesOf, type Shape } from '../../rules/chess/annotations.ts';
import { isMainLine } from '../../rules/chess/tree.ts';
import { shortened } from '../../rules/words.ts';
import { byId, enable, make, onClicks, setText, show } from '../../shared/dom.ts';
import {
  chooseBrush,
  clearShapes,
  deleteLine,
  promoteLine,
  toggleMark,
} from '../controller/edits.ts';
import { numbered } from '../controller/messages.ts';
import { knownTag } from '../controller/setup.ts';
import type { ChessState } from '../controller/state.ts';

const { chess, scrollToBoard } = chessPage;

const colours = byId<HTMLSelectElement>('brush');
const markButtons = [...byId('marks').querySelectorAll('button')];
let warnings: string[] = [];

const chosenColour = (): Shape['colour'] => colours.value as Shape['colour'];

for (const button of markButtons) {
  button.addEventListener('click', () => chess.act(toggleMark, Number(button.value)));
}
colours.addEventListener('change', () => {
  if (chess.state.brush) chess.act(chooseBrush, chosenColour());
});
onClicks({
  'promote-line': () => chess.act(promoteLine),
  'delete-line': () => chess.act(deleteLine),
  'clear-shapes': () => chess.act(clearShapes),
  arrows() {
    chess.act(chooseBrush, chess.state.brush ? null : chosenColour());
    if (chess.state.brush) scrollToBoard();
  },
});

export function drawNotes({ game, brush }: ChessState): void {
  const { node } = game;
  setText('comment-title', `Comment on ${node.parent ? numbered(node) : 'the game'}`);
  for (const button of markButtons) {
    button.setAttribute('aria-pressed', String(node.marks.includes(Number(button.value))));
    button.setAttribute('aria-disabled', String(!node.parent));
  }
  byId('arrows').setAttribute('aria-pressed', String(brush !== null));
  enable({
    'promote-line': !isMainLine(node),
    'delete-line': node.parent !== null,
    'clear-shapes': shapesOf(node).length > 0,
  });

  const about = ['Event', 'Site', 'Date', 'Opening'].map((name) => knownTag(game.tags, name));
  setText('about', shortened(about.filter(Boolean).join(', ').replaceAll('.??', ''), 200));
  show({ about: about[0] !== '', warnings: game.warnings.length > 0 });
  if (warnings === game.warnings) return;
  warnings = game.warnings;
  byId('warnings').replaceChildren(...warnings.map((text) => make('li', {}, text)));
}
