// The way through the lessons and puzzles: their addresses, their order and the solver's progress.

import { quoted } from '../../rules/words.ts';
import { Progress } from '../../shared/storage/progress.ts';
import { LESSONS } from './lessons.ts';
import { PUZZLES } from './puzzles.ts';

/** A lesson and its task count from 0. A puzzle has its number, from 1. */
export type Place = { lesson: number; task: number } | { puzzle: number };

const tasksSolved = new Progress('chess-lessons');
const puzzlesSolved = new Progress('chess-puzzles');

/** By lesson. Each place is one object, so places can be compared. */
export const TASKS: Place[][] = LESSONS.map(({ tasks }, lesson) =>
  tasks.map((_, task) => ({ lesson, task })),
);
export const ALL_PUZZLES: Place[] = PUZZLES.map((_, index) => ({ puzzle: index + 1 }));
const COURSE = [...TASKS.flat(), ...ALL_PUZZLES];

/** Lesson 5's task 2, as a person counts them, is stored as 52. */
const numberOf = (place: Place): number =>
  'puzzle' in place ? place.puzzle : 10 * place.lesson + place.task + 11;

/** For a rule that a lesson teaches: the word by which a refusal names it, and what to say until then. */
const RULES: [lesson: string, word: RegExp, plainly: string][] = [
  ['castling', /castl/i, 'A king moves one square at a time.'],
  ['en-passant', /en passant/i, 'A pawn moves diagonally only to capture.'],
  ['check', /check/, 'The king may not step there, because a yellow piece attacks that square.'],
];

/** A refusal in the words that the course has taught so far, and with the colours on the screen. */
export function inTaughtWords(place: Place, refusal: string): string {
  const untaught = 'lesson' in place ? LESSONS.slice(place.lesson + 1).map(({ id }) => id) : [];
  const rule = RULES.find(([id, word]) => untaught.includes(id) && word.test(refusal));
  return rule?.[2] ?? refusal.replaceAll('black', 'yellow');
}

export function markSolved(place: Place): void {
  ('puzzle' in place ? puzzlesSolved : tasksSolved).add(numberOf(place));
}

/** Reads the storage once, and then answers for any place. */
export function loadSolved(): (place: Place) => boolean {
  const [tasks, puzzles] = [new Set(tasksSolved.load()), new Set(puzzlesSolved.load())];
  return (place) => ('puzzle' in place ? puzzles : tasks).has(numberOf(place));
}

export function firstUnsolved(places: Place[] = COURSE): Place {
  const isSolved = loadSolved();
  return places.find((place) => !isSolved(place)) ?? places[0];
}

/** After the last puzzle comes whatever puzzle was left out. */
export const placeAfter = (place: Place): Place =>
  COURSE[COURSE.indexOf(place) + 1] ?? firstUnsolved(ALL_PUZZLES);

export const fragmentOf = (place: Place): string =>
  'puzzle' in place ? `#puzzle=${place.puzzle}` : `#lesson=${LESSONS[place.lesson].id}`;

/** Throws if the address names something that is not there. */
export function placeAt(fragment: string): Place {
  const { lesson, puzzle } = Object.fromEntries(new URLSearchParams(fragment.slice(1)));
  if (puzzle !== undefined) {
    const place = ALL_PUZZLES[Number(puzzle) - 1];
    if (place) return place;
    throw new Error(`There is no puzzle ${quoted(puzzle)}. They go from 1 to ${PUZZLES.length}.`);
  }
  if (lesson === undefined) return firstUnsolved();
  const index = LESSONS.findIndex(({ id }) => id === lesson.toLowerCase());
  if (index < 0) throw new Error(`There is no lesson ${quoted(lesson)}. Choose one from the list.`);
  return firstUnsolved(TASKS[index]);
}
