// How a match is saved and linked. docs/saved-games.md lists the fields.

import { replayed } from '../../rules/dots/game.ts';
import type { Fields, GameFormat } from '../../shared/storage/game-format.ts';
import { requireLevel } from './computer/levels.ts';
import { allMoves, newMatch, puzzleMatch, recordOf, type Match } from './match.ts';

const splitMoves = (field = ''): string[] => (field ? field.split('.') : []);

export const DOTS_FORMAT: GameFormat<Match> = {
  name: 'dots',
  migrations: [],

  write(match) {
    const { game, level, side, puzzle, quit, undone } = match;
    const fields = movesToSend(match);
    if (puzzle) fields.tried = allMoves(match).slice(puzzle.moves.length).join('.');
    else fields.moves = allMoves(match).join('.');
    if (level && !puzzle) Object.assign(fields, { level, side });
    if (undone.length > 0) fields.undone = String(undone.length);
    if (quit && !game.winner) fields.quit = 'yes';
    return fields;
  },

  read(fields) {
    const match = fields.puzzle ? readPuzzle(fields) : readMatch(fields);
    const { game, undone, puzzle } = match;
    const given = puzzle?.moves.length ?? 0;
    while (undone.length < Number(fields.undone) && game.moves.length > given) {
      undone.push(game.moves.at(-1)!);
      game.undo();
    }
    return { ...match, quit: fields.quit === 'yes' };
  },

  steps: (match) => [String(match.game.size), ...recordOf(match).moves],

  playOn(saved, linked) {
    if (linked.game.moves.length === recordOf(saved).moves.length) return saved;
    // Moves that a friend made must not be recorded as the computer's.
    return saved.level ? null : newMatch(linked.game);
  },

  /** A puzzle counts as empty, so it never becomes one of the recent games. */
  status(match) {
    if (match.puzzle || allMoves(match).length === 0) return 'empty';
    if (recordOf(match).winner) return 'over';
    return match.quit ? 'quit' : 'playing';
  },
};

/** A link is for another person, so it leaves out the computer and gives no answer away. */
export function movesToSend(match: Match): Fields {
  if (match.puzzle) return { puzzle: String(match.puzzle.number) };
  return { size: String(match.game.size), moves: recordOf(match).moves.join('.') };
}

function readPuzzle({ puzzle, tried }: Fields): Match {
  const match = puzzleMatch(Number(puzzle));
  const { size, moves } = match.game;
  return { ...match, game: replayed(size, [...moves, ...splitMoves(tried)]) };
}

function readMatch({ size, moves, level, side }: Fields): Match {
  if (!size || moves === undefined) throw new Error('It holds no game of Dots.');
  const game = replayed(Number(size), splitMoves(moves));
  return newMatch(game, level ? requireLevel(level) : null, side === 'O' ? 'O' : 'X');
}
