// Starting a game, and who plays it.

import { SIDES, type Side } from '../../rules/chess/board.ts';
import { Chess } from '../../rules/chess/game.ts';
import { pgnDate, type Tags } from '../../rules/chess/pgn/tags.ts';
import { capitalised, quoted } from '../../rules/words.ts';
import { MAX_RATING, MIN_RATING, levelOfRating } from '../engine/ratings.ts';
import { ChessState, TWO_PLAYERS, otherSide, type Setup } from './state.ts';

export type Names = Partial<Record<Side, string>>;

const LONGEST_CLOCK = 24 * 60 * 60;

export function newGame(setup: Setup = TWO_PLAYERS, names: Names = {}, fen?: string): ChessState {
  const game = new Chess(fen);
  game.tags = { Date: pgnDate(new Date()), ...setupTags(setup, names) };
  return new ChessState(game, setup);
}

/** The same players, clock and starting position, with the colours changed. */
export function rematch({ game, setup }: ChessState): ChessState {
  const computer = setup.computer && { ...setup.computer, side: otherSide(setup.computer.side) };
  const names = { white: knownTag(game.tags, 'Black'), black: knownTag(game.tags, 'White') };
  return newGame({ ...setup, computer }, names, game.startFen);
}

export function setupTags({ computer, timeControl }: Setup, names: Names = {}): Tags {
  const tags: Tags = {};
  for (const side of SIDES) {
    const name = names[side]?.trim();
    if (name) tags[capitalised(side)] = name;
  }
  if (computer) {
    const player = capitalised(computer.side);
    tags[player] = `Computer ${levelName(computer.rating).toLowerCase()}`.trim();
    tags[`${player}Type`] = 'program';
    tags[`${player}Elo`] = String(computer.rating);
  }
  if (timeControl) tags.TimeControl = writeTimeControl(timeControl);
  return tags;
}

/** The opponent that `setupTags` wrote. Another program's games have none. */
export function computerIn(tags: Tags): Setup['computer'] {
  for (const side of SIDES) {
    const player = capitalised(side);
    const rating = Number(tags[`${player}Elo`]);
    const isOurs = tags[`${player}Type`] === 'program' && tags[player]?.startsWith('Computer');
    if (isOurs && rating >= MIN_RATING && rating <= MAX_RATING) return { side, rating };
  }
  return null;
}

/** Empty for a rating between two levels. */
function levelName(rating: number): string {
  const level = levelOfRating(rating);
  return Number.isInteger(level) ? `Level ${level}` : '';
}

export function playerName({ game, setup: { computer } }: ChessState, side: Side): string {
  if (computer?.side === side) return levelName(computer.rating) || 'Computer';
  return knownTag(game.tags, capitalised(side)) || (computer ? 'You' : capitalised(side));
}

/** The top level plays at full strength, which is above its rating. So it gets a plus. */
export function playerRating({ game, setup: { computer } }: ChessState, side: Side): string {
  if (computer?.side === side) return computer.rating + (computer.rating < MAX_RATING ? '' : '+');
  return /^[1-9]\d{2,3}$/.exec(game.tags[`${capitalised(side)}Elo`])?.[0] ?? '';
}

/** PGN writes what is unknown as question marks. */
export function knownTag(tags: Tags, name: string): string {
  return /[^\s?.*]/.test(tags[name] ?? '') ? tags[name] : '';
}

/** As in PGN's TimeControl tag: `300+3` is five minutes, and three seconds more for each move. */
export function writeTimeControl({ base, increment }: NonNullable<Setup['timeControl']>): string {
  return increment > 0 ? `${base}+${increment}` : String(base);
}

export function parseTimeControl(text: string): Setup['timeControl'] {
  const [, base, increment = '0'] = /^([1-9]\d*)(?:\+(\d+))?$/.exec(text) ?? [];
  if (Number(base) + Number(increment) <= LONGEST_CLOCK) {
    return { base: Number(base), increment: Number(increment) };
  }
  throw new Error(`A clock is written in seconds, as in 300+3, up to a day: not ${quoted(text)}.`);
}
