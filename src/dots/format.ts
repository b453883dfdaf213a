// How a match is saved and linked. docs/saved-games.md lists the fields.

import { makeMove, replayed } from '../rules/dots/game.ts';
import { splitMoves, type Fields, type GameFormat } from '../shared/storage/game-format.ts';
import { requireLevel } from './computer/levels.ts';
import { newMatch, puzzleMatch, type Match } from './match.ts';

export const DOTS_FORMAT: GameFormat<Match> = {
  name: 'dots',
  migrations: [],
  // So a puzzle survives a reload, but never becomes one of the recent games.
  extras: ['tried'],

  write(match) {
    const { game, level, side, puzzle, quit } = match;
    const tried = puzzle && game.moves.slice(puzzle.moves.length).join('.');
    return {
      ...publicFields(match),
      ...(puzzle ? tried && { tried } : level && { level, side }),
      ...(quit && { quit: 'yes' }),
    };
  },

  read({ size, moves, level, side, quit, puzzle, tried }) {
    if (puzzle) {
      const match = puzzleMatch(Number(puzzle));
      for (const move of splitMoves(tried)) makeMove(match.game, move);
      return match;
    }
    if (!size || moves === undefined) throw new Error('It holds no game of Dots.');
    const game = replayed(Number(size), splitMoves(moves));
    const computer = level ? requireLevel(level) : null;
    return { ...newMatch(game, computer, side === 'O' ? 'O' : 'X'), quit: quit === 'yes' };
  },

  share: (match) => [publicFields(match)],

  line: ({ game }) => [String(game.size), ...game.moves],

  extend(saved, { game }) {
    if (game.moves.length === saved.game.moves.length) return saved;
    // Moves that a friend made must not go down as the computer's.
    return saved.level ? null : newMatch(game);
  },

  status({ game, puzzle, quit }) {
    if (puzzle || game.moves.length === 0) return 'empty';
    return game.winner ? 'over' : quit ? 'quit' : 'playing';
  },
};

/** A link is for another person, so it leaves out the computer and gives no answer away. */
function publicFields({ game, puzzle }: Match): Fields {
  if (puzzle) return { puzzle: String(puzzle.number) };
  return { size: String(game.size), moves: game.moves.join('.') };
}
