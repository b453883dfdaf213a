import type { DotsState } from './controller.ts';
import { answerOf, mayMove, mayUndo } from './match.ts';
import { message, players, retryLabel } from './words.ts';
import { PUZZLE_COUNT } from './computer/puzzles.ts';
import { perfectWinner } from './computer/solver.ts';
import { byId, enable, setText, show, showMessage, showRemark } from '../shared/dom.ts';
import { drawBoard } from './board.ts';

/** Shows the whole state. It never asks what was shown before. */
export function render(state: DotsState): void {
  const { match, undone, mistake, remark, sound, showVerdict, mayResume } = state;
  const { game, puzzle, quit } = match;
  drawBoard(state);
  showMessage(message(match));
  showRemark(remark);
  byId('message').dataset.turn = game.winner ?? game.turn;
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
