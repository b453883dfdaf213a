// Shows the exercise, and the lists of lessons and puzzles with what is solved.

import { BLACK, KING, opponentOf, pieceOf, squareName } from '../../rules/chess/board.ts';
import { pieceOfLetter, toFen } from '../../rules/chess/fen.ts';
import { fromSquare, toSquare } from '../../rules/chess/move.ts';
import { attackersOf } from '../../rules/chess/refusals.ts';
import {
  byId,
  enable,
  make,
  makeButton,
  setOrRemove,
  setText,
  show,
  showMessage,
  showRemark,
} from '../../shared/dom.ts';
import { writeFragment } from '../../shared/storage/links.ts';
import { showPiece, type Board } from '../view/board.ts';
import { drawShapes } from '../view/shapes.ts';
import type { LearnController } from './controller.ts';
import { ALL_PUZZLES, TASKS, firstUnsolved, fragmentOf, loadSolved, type Place } from './course.ts';
import { setUp } from './exercise.ts';
import { LESSONS } from './lessons.ts';
import { turnsOf } from './puzzle-format.ts';
import { PUZZLES } from './puzzles.ts';

const lessonLinks = LESSONS.map(({ id, title, icon }, lesson) => {
  const picture = showPiece(make('span'), pieceOfLetter(icon));
  const link = make('a', { href: fragmentOf(TASKS[lesson][0]) }, picture, title, make('small'));
  link.dataset.lesson = id;
  byId('lessons').append(make('li', {}, link));
  return link;
});

const puzzleLinks = ALL_PUZZLES.map((place, index) => {
  const link = make('a', { href: fragmentOf(place) }, String(index + 1));
  byId(`puzzles-in-${turnsOf(PUZZLES[index])}`).append(link);
  return link;
});

export function showExercise(board: Board, state: LearnController): void {
  const { exercise, side, source, line, hint, verdict } = state;
  const { position } = exercise;
  const king = position.board.indexOf(pieceOf(position.turn, KING));
  const isChecked = king >= 0 && attackersOf(position.board, king, opponentOf(position.turn));
  board.draw({
    pieces: position.board,
    subject: exercise,
    flipped: side === BLACK,
    movable: verdict === 'solved' ? [] : [side],
    promoting: state.promotions.length > 0 ? side : null,
    highlights: [
      ['star', 'star', exercise.stars?.(state.played) ?? []],
      ['selected', 'selected', [source]],
      ['target', 'possible target', state.targets],
      ['last', 'last move', line.slice(-1).flatMap((move) => [fromSquare(move), toSquare(move)])],
      ['check', 'in check', isChecked ? [king] : []],
    ],
  });
  const [from, to] = hint ? [fromSquare(hint.move), toSquare(hint.move)].map(squareName) : [];
  drawShapes(
    hint && state.steps.length === 0
      ? [{ colour: 'blue', from, to: hint.isWhole ? to : from }]
      : [],
  );

  byId('board').dataset.fen = toFen(position);
  byId('board').dataset.state = verdict === 'solved' ? 'solved' : 'playing';
  setOrRemove(byId('says'), 'data-verdict', verdict);
  setText('ask', exercise.ask);
  showMessage(state.message);
  showRemark(state.remark);
  enable({ hint: verdict !== 'solved' });
  byId('next').classList.toggle('primary', verdict === 'solved');
  setText('next', verdict === 'solved' ? 'Next' : 'Skip');
}

export function showCourse(place: Place, open: (place: Place) => void): void {
  const isSolved = loadSolved();
  const mark = (element: HTMLElement, solved: boolean, current: boolean): HTMLElement => {
    element.classList.toggle('solved', solved);
    setOrRemove(element, 'aria-current', current ? 'true' : null);
    return element;
  };
  const label = (name: string, one: Place): string => (isSolved(one) ? `${name}, solved` : name);
  const tasks = 'lesson' in place ? TASKS[place.lesson] : [];
  const title = 'lesson' in place ? LESSONS[place.lesson].title : `Puzzle ${place.puzzle}`;

  document.title = `${title} – Learn chess – Parlour Games`;
  setText('title', title);
  byId('title').classList.toggle('solved', ('lesson' in place ? tasks : [place]).every(isSolved));
  byId('tasks').replaceChildren(
    ...tasks.map((task, index) => {
      const button = makeButton(String(index + 1), () => open(task));
      button.setAttribute('aria-label', label(`Task ${index + 1}`, task));
      return mark(button, isSolved(task), task === place);
    }),
  );
  const last = TASKS.flat().at(-1)!;
  show({ 'open-position': 'puzzle' in place, 'first-game': place === last || isSolved(last) });
  if ('puzzle' in place) {
    const fields = { fen: toFen(setUp(PUZZLES[place.puzzle - 1].fen)), moves: '', format: '2' };
    byId<HTMLAnchorElement>('open-position').href = `chess.html${writeFragment(fields)}`;
  }

  lessonLinks.forEach((link, lesson) => {
    const own = TASKS[lesson];
    link.lastChild!.textContent = ` ${own.filter(isSolved).length} of ${own.length}`;
    mark(link, own.every(isSolved), own === tasks);
  });
  puzzleLinks.forEach((link, index) => {
    const puzzle = ALL_PUZZLES[index];
    link.setAttribute('aria-label', label(`Puzzle ${index + 1}`, puzzle));
    mark(link, isSolved(puzzle), puzzle === place);
  });
  setText(
    'lessons-done',
    `${TASKS.filter((own) => own.every(isSolved)).length} of ${TASKS.length} done`,
  );
  setText('puzzles-done', `${ALL_PUZZLES.filter(isSolved).length} of ${ALL_PUZZLES.length} solved`);
  byId<HTMLAnchorElement>('to-puzzles').href = fragmentOf(firstUnsolved(ALL_PUZZLES));
}
