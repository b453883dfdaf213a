// How the computer plays at a rating. Like a person, a weak player looks only a little way ahead,
// misjudges what it sees, likes to take things, and on some moves overlooks a reply.

import type { Random } from '../../rules/random.ts';
import { NULL_MOVE, toSquare, type Move } from '../../rules/chess/move.ts';
import { legalMoves } from '../../rules/chess/moves.ts';
import type { Position } from '../../rules/chess/position.ts';
import { hastyMove } from './oversight.ts';
import { MAX_RATING, levelOfRating } from './ratings.ts';
import type { Search, SearchOptions, SearchResult, Sliced } from './search.ts';

export interface Strength {
  /** The positions that it looks at, as a power of two. */
  effort: number;
  /** The most by which it overrates a move, in hundredths of a pawn. */
  error: number;
  /** The share of its moves that it makes in haste. */
  haste: number;
}

/** One for each level. A rating between two levels lies between their numbers. */
const LEVELS: readonly Strength[] = [
  { effort: 6, error: 900, haste: 1 },
  { effort: 7.1, error: 340, haste: 0.72 },
  { effort: 8.1, error: 195, haste: 0.27 },
  { effort: 9.1, error: 118, haste: 0.1 },
  { effort: 10.7, error: 68, haste: 0.02 },
  { effort: 12.8, error: 27, haste: 0 },
  { effort: 15.8, error: 0, haste: 0 },
  { effort: 19.5, error: 0, haste: 0 },
];

/** In milliseconds, when there is no clock. */
const THINKING_TIME = 1000;
/** In the first moves, any move this close to the best may be chosen. So openings vary. */
const OPENING = { moves: 4, error: 35 };
/** The extra appeal of a capture, as a share of the error. */
const GREED = 0.25;

export function strengthOf(rating: number): Strength {
  const place = levelOfRating(rating) - 1;
  const [below, above] = [LEVELS[Math.floor(place)], LEVELS[Math.ceil(place)]];
  const between = (name: keyof Strength): number =>
    below[name] + (above[name] - below[name]) * (place % 1);
  const effort = rating === MAX_RATING ? Infinity : between('effort');
  return { effort, error: between('error'), haste: between('haste') };
}

/** The computer's move, within `limits` too. Its score is the true one, whatever the misjudgement. */
export function* chooseMove(
  search: Search,
  position: Position,
  strength: Strength,
  random: Random,
  limits: SearchOptions = {},
): Sliced<SearchResult> {
  const moves = limits.searchMoves ?? legalMoves(position);
  const bias = misjudgement(position, moves, strength, random);
  const limited = [limits.timeLeft, limits.depth, limits.nodes].some((one) => one !== undefined);
  const options = {
    moveTime: limited ? undefined : THINKING_TIME,
    ...limits,
    nodes: Math.min(Math.round(2 ** strength.effort), limits.nodes ?? Infinity),
    bias,
  };
  const hasty =
    random() < strength.haste ? hastyMove(search, position, moves, bias, random) : NULL_MOVE;
  if (hasty !== NULL_MOVE) options.searchMoves = [hasty];
  // With one legal move there is nothing to think about.
  if (moves.length === 1 && !limits.pondering?.()) options.depth = Math.min(4, limits.depth ?? 4);
  return yield* search.inSlices(position, options);
}

function misjudgement(
  position: Position,
  moves: Move[],
  { error }: Strength,
  random: Random,
): (move: Move) => number {
  const inOpening = position.fullmoves <= OPENING.moves && position.castling !== 0;
  const spread = Math.max(error, inOpening ? OPENING.error : 0);
  const biasOf = (move: Move): number =>
    Math.round((random() - 0.5) * spread + (position.board[toSquare(move)] ? GREED * error : 0));
  const biases = new Map(moves.map((move) => [move, biasOf(move)]));
  return (move) => biases.get(move)!;
}

/** The computer takes a draw when it is worse, or level late in the game. */
export function* acceptsDraw(search: Search, position: Position, toMove: boolean): Sliced<boolean> {
  const { score } = yield* search.inSlices(position, { nodes: 30_000 });
  return (toMove ? score : -score) <= (position.fullmoves > 30 ? 20 : -100);
}
