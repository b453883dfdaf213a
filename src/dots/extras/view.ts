// Shows the extras: their controls, the rings on the board, and a game's small picture.

import type { Dots } from '../../rules/dots/game.ts';
import { runsAcross, type Player } from '../../rules/dots/layout.ts';
import { byId, enable, makeSvg, setText, show } from '../../shared/dom.ts';
import { mayMove, spotButtons } from '../main.ts';
import { PUZZLE_COUNT } from './computer/puzzles.ts';
import { perfectWinner, type LosingMove } from './computer/solver.ts';
import { answerOf, mayUndo, newMatch } from './match.ts';
import { players, retryLabel } from './words.ts';

export class Extras {
  match = newMatch();
  /** Spots that win, or would have. */
  rings: string[] = [];
  /** Once the game is over, the move that lost it. */
  mistake: LosingMove | null = null;
  /** Whether a game that was quit on an earlier visit is on offer. */
  mayResume = false;
  /** Another tab is playing this game, so the computer's move is left to it. */
  following = false;
}

export function renderExtras({ match, rings, mistake, mayResume }: Extras, solved: number[]): void {
  const { game, puzzle, quit, undone } = match;
  const answer = answerOf(match);
  const showsVerdict = byId<HTMLInputElement>('show-verdict').checked && !game.winner;
  markSpots('hint', rings, 'winning move');
  markSpots('mistake', [answer?.right === false ? answer.move : mistake?.move], 'losing move');
  setText('players', `${players(match)}, size ${game.size}`);
  setText('solved', `You have solved ${solved.length} of the ${PUZZLE_COUNT} puzzles.`);
  setText('verdict', showsVerdict ? `${perfectWinner(game)} is winning.` : '');
  setText('retry', retryLabel(match));
  setText('puzzles', puzzle ? 'Leave' : 'Puzzles');
  show({ retry: !!mistake && !quit && !puzzle, offer: mayResume, 'puzzle-bar': !!puzzle });
  enable({
    undo: mayUndo(match),
    redo: !quit && undone.length > 0,
    hint: mayMove(),
    'try-again': answer !== null,
  });
  if (puzzle) drawPuzzleMenu(puzzle.number, solved);
}

function markSpots(className: string, spots: (string | undefined)[], words: string): void {
  for (const button of spotButtons) {
    const isMarked = button.classList.toggle(className, spots.includes(button.dataset.spot));
    if (isMarked) {
      button.setAttribute('aria-label', `${button.getAttribute('aria-label')}, ${words}`);
    }
  }
}

function drawPuzzleMenu(current: number, solved: number[]): void {
  const menu = byId<HTMLSelectElement>('puzzle');
  for (let number = 1; number <= PUZZLE_COUNT; number++) {
    const option = (menu.options[number - 1] ??= new Option());
    option.text = `${number} of ${PUZZLE_COUNT}${solved.includes(number) ? ' ✓' : ''}`;
  }
  menu.selectedIndex = current - 1;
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
