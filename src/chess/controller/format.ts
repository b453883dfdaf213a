// How a game of chess is saved and sent. docs/saved-games.md lists the fields.

import { parseLevel, ratingOfLevel } from '../engine/ratings.ts';
import { SIDES, type Side } from '../../rules/chess/board.ts';
import { START_FEN } from '../../rules/chess/fen.ts';
import { fromFields, toFields } from '../../rules/chess/fields.ts';
import { toUci } from '../../rules/chess/move.ts';
import type { Fields, GameFormat } from '../../shared/storage/game-format.ts';
import { quoted } from '../../rules/words.ts';
import { timeSpent } from './clock.ts';
import { extendByLink } from './links.ts';
import { parseTimeControl, writeTimeControl } from './setup.ts';
import { isComputersTurn, stateOf, type ChessState, type Setup } from './state.ts';
import { readReview, writeReview } from './stored-review.ts';

/** What a new game's set-up writes. Tags like these alone are not worth keeping. */
const SETUP_TAG = /^(Date|TimeControl|(White|Black)(Type|Elo)?)$/;

/** In half-moves. A longer game takes milliseconds to write. */
const LONG_GAME = 120;

export const isSlowToWrite = ({ game }: ChessState): boolean => game.end.ply > LONG_GAME;

/** Version 1 parted its moves by dots, and knew levels but no ratings. */
function fromVersion1({ moves, level, side, ...rest }: Fields): Fields {
  if (moves === undefined) throw new Error('It holds no moves.');
  const opponent = level && {
    computer: side === 'black' ? 'white' : 'black',
    rating: String(ratingOfLevel(parseLevel(level))),
  };
  return { ...rest, moves: moves.replaceAll('.', ' '), ...opponent };
}

export const CHESS_FORMAT: GameFormat<ChessState> = {
  name: 'chess',
  migrations: [fromVersion1],
  extras: ['bottom', 'seat', 'spent', 'review'],

  write: (state) =>
    withoutBlanks({
      ...toFields(state.game),
      ...writeSetup(state.setup),
      offer: state.drawOffer,
      bottom: state.flipped ? 'black' : 'white',
      seat: state.seat,
      spent: state.setup.timeControl && String(timeSpent(state)),
      review: state.review.length > 0 ? writeReview(state.review) : null,
    }),

  read(fields) {
    const state = stateOf(fromFields(fields), readSetup(fields));
    const { game } = state;
    state.drawOffer = game.outcome ? null : readSide(fields.offer);
    state.seat = readSide(fields.seat);
    if (fields.bottom) state.flipped = fields.bottom === 'black';
    state.clock.spent = Math.max(0, Number(fields.spent) || 0);
    state.review = readReview(fields.review ?? '', game.root);
    state.mayClaim = isComputersTurn(state) && game.claimableDraw !== null;
    return state;
  },

  /** A link is for another person, so it leaves out the computer and the running clock. */
  share: ({ game, drawOffer, setup }) =>
    [toFields(game), toFields(game, { bare: true })].map((fields) =>
      withoutBlanks({ ...fields, offer: setup.computer ? null : drawOffer }),
    ),

  line: ({ game }) => [
    game.startFen,
    ...game.mainLine().map(({ move }) => toUci(move)),
    ...(game.declaration ? [game.declaration] : []),
  ],

  extend: extendByLink,

  stage({ game }) {
    if (game.result !== '*') return 'over';
    const { root, startFen, tags } = game;
    const isBare = root.children.length + root.comments.length === 0 && startFen === START_FEN;
    return isBare && Object.keys(tags).every((name) => SETUP_TAG.test(name)) ? 'empty' : 'playing';
  },
};

function writeSetup({ computer, timeControl }: Setup): Record<string, string | null> {
  return {
    computer: computer && computer.side,
    rating: computer && String(computer.rating),
    clock: timeControl && writeTimeControl(timeControl),
  };
}

function readSetup({ computer, rating, clock }: Fields): Setup {
  const side = readSide(computer);
  if (side && !/^\d{1,4}$/.test(rating)) throw new Error(`${quoted(rating)} is not a rating.`);
  return {
    computer: side && { side, rating: Number(rating) },
    timeControl: clock ? parseTimeControl(clock) : null,
  };
}

function readSide(text: string | undefined): Side | null {
  if (text === undefined) return null;
  const side = SIDES.find((one) => one === text);
  if (!side) throw new Error(`A side is white or black, not ${quoted(text)}.`);
  return side;
}

function withoutBlanks(fields: Record<string, string | null | undefined>): Fields {
  const filled = Object.entries(fields).filter(([, value]) => typeof value === 'string');
  return Object.fromEntries(filled) as Fields;
}
