// The puzzles come first. In the midst of the script's code, they would compress a kilobyte worse.
import { PUZZLES, puzzleExercise } from './puzzles.ts';
import { messageOf } from '../../rules/words.ts';
import { byId, onClicks } from '../../shared/dom.ts';
import { guardAgainstDoubleTaps } from '../../shared/double-tap.ts';
import { watchStorage } from '../../shared/storage/safe-storage.ts';
import { Board } from '../view/board.ts';
import { WorkerEngine } from '../view/worker-engine.ts';
import { LearnController } from './controller.ts';
import {
  firstUnsolved,
  fragmentOf,
  inTaughtWords,
  markSolved,
  placeAfter,
  placeAt,
  type Place,
} from './course.ts';
import type { Exercise } from './exercise.ts';
import { LESSONS } from './lessons.ts';
import { taskExercise } from './tasks.ts';
import { showCourse, showExercise } from './view.ts';

const ADVICE = {
  mate: 'Look at every check first. Where could the king go?',
  material:
    'Take more than you give. A pawn is worth 1, a knight or bishop 3, a rook 5, the queen 9.',
};

const engine = new WorkerEngine();
let place: Place;
let controller: LearnController;
let timer: ReturnType<typeof setTimeout>;

const board = new Board({
  click: (square) => act(() => controller.click(square)),
  pickUp: (square) => act(() => controller.pickUp(square)),
  drop: (square) => act(() => controller.drop(square)),
  promote: (letter) => act(() => controller.promote(letter)),
});

function act(action?: () => void): void {
  action?.();
  const { verdict, steps } = controller;
  showExercise(board, controller);
  if (verdict === 'solved') {
    markSolved(place);
    showCourse(place, goTo);
  }
  clearTimeout(timer);
  if (steps[0]) timer = setTimeout(() => act(() => controller.step()), steps[0].delay);
}

function exerciseAt(at: Place): [Exercise, advice: string] {
  if ('puzzle' in at) {
    const puzzle = PUZZLES[at.puzzle - 1];
    return [puzzleExercise(puzzle), ADVICE[puzzle.goal]];
  }
  const { tasks, text } = LESSONS[at.lesson];
  return [taskExercise(tasks[at.task]), text];
}

function open(next: Place, notice?: string): void {
  place = next;
  const [exercise, advice] = exerciseAt(next);
  controller?.stopEngine();
  controller = new LearnController(exercise, {
    advice: notice ?? advice,
    reword: (refusal) => inTaughtWords(next, refusal),
    engine,
    onChange: act,
  });
  act();
  showCourse(place, goTo);
}

/** Opens a place that the solver chose: scrolls to the board, and puts the keyboard's focus on a piece. */
function goTo(next: Place): void {
  if (location.hash !== fragmentOf(next)) history.pushState(null, '', fragmentOf(next));
  open(next);
  byId('board').querySelector<HTMLElement>('.movable')!.focus({ preventScroll: true });
  scrollTo(0, 0);
}

function followAddress(): void {
  try {
    open(placeAt(location.hash));
    // So that a reload stays here, and the address can be passed on.
    history.replaceState(null, '', fragmentOf(place));
  } catch (error) {
    open(firstUnsolved(), messageOf(error));
  }
}

onClicks({
  next: () => goTo(placeAfter(place)),
  hint: () => act(() => controller.askForHint()),
  again: () => goTo(place),
});
document.addEventListener('click', (event) => {
  const link = (event.target as Element).closest<HTMLAnchorElement>('a[href^="#"]');
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  goTo(placeAt(link.hash));
});
document.addEventListener(
  'keydown',
  ({ key }) => key === 'Escape' && act(() => controller.cancel()),
);
addEventListener('hashchange', followAddress);
addEventListener('storage', () => showCourse(place, goTo));
guardAgainstDoubleTaps();
watchStorage();
followAddress();
