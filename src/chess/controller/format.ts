// How a game of chess is saved and sent. docs/saved-games.md lists the fields.

import { checkedSide, type Side } from '../../rules/chess/board.ts';
import { START_FEN } from '../../rules/chess/fen.ts';
import { fromFields, toFields } from '../../rules/chess/fields.ts';
import type { Chess } from '../../rules/chess/game.ts';
import { toUci } from '../../rules/chess/move.ts';
import { moverOf, type GameNode } from '../../rules/chess/tree.ts';
import { capitalised, quoted } from '../../rules/words.ts';
import type { Fields, GameFormat } from '../../shared/storage/game-format.ts';
import type { MoveReview } from '../engine/jobs.ts';
import { parseLevel, ratingOfLevel } from '../engine/ratings.ts';
import { timeSpent } from './clock.ts';
import { parseTimeControl, writeTimeControl } from './setup.ts';
import { ChessState, isComputersTurn, otherSide, ownSide, startTurn, type Setup } from './state.ts';

/** What a new game's set-up writes. Tags like these alone are not worth keeping. */
const SETUP_TAG = /^(Date|TimeControl|(White|Black)(Type|Elo)?)$/;

/** In half-moves. A longer game takes milliseconds to write. */
const LONG_GAME = 120;

export const isSlowToWrite = ({ game }: ChessState): boolean => game.end.ply > LONG_GAME;

const hasNotes = ({ game }: ChessState): boolean =>
  toFields(game).moves !== toFields(game, { bare: true }).moves;

/** Version 1 parted its moves by dots, and knew levels but no ratings. */
function fromVersion1({ moves, level, side, ...rest }: Fields): Fields {
  if (moves === undefined) throw new Error('It holds no moves.');
  const fields: Fields = { ...rest, moves: moves.replaceAll('.', ' ') };
  if (level) {
    fields.computer = side === 'black' ? 'white' : 'black';
    fields.rating = String(ratingOfLevel(parseLevel(level)));
  }
  return fields;
}

export const CHESS_FORMAT: GameFormat<ChessState> = {
  name: 'chess',
  migrations: [fromVersion1],

  write: (state) =>
    withoutBlanks({
      ...toFields(state.game),
      ...writeSetup(state.setup),
      imported: writeImported(state),
      offer: state.drawOffer,
      seat: state.linkSide,
      review: state.review.length > 0 ? writeReview(state.review) : null,
    }),

  view: (state) =>
    withoutBlanks({
      bottom: state.flipped ? 'black' : 'white',
      spent: state.setup.timeControl && String(timeSpent(state)),
    }),

  read(fields) {
    const state = new ChessState(fromFields(fields), readSetup(fields));
    const { game } = state;
    state.drawOffer = game.outcome ? null : readSide(fields.offer);
    state.linkSide = readSide(fields.seat);
    state.flipped = (fields.bottom ?? ownSide(state)) === 'black';
    state.clock.spent = Math.max(0, Number(fields.spent) || 0);
    state.imported = Number(fields.imported ?? guessImported(game)) || 0;
    state.review = readReview(fields.review ?? '', game.root);
    state.mayClaim = isComputersTurn(state) && game.claimableDraw !== null;
    return state;
  },

  steps({ game }) {
    const moves = game.mainLine().map(({ move }) => toUci(move));
    return [game.startFen, ...moves, ...(game.declaration ? [game.declaration] : [])];
  },

  playOn: playLinkedMoves,

  hasNotes,

  status({ game }) {
    if (game.result !== '*') return 'over';
    const { root, startFen, tags } = game;
    const isBare = root.children.length + root.comments.length === 0 && startFen === START_FEN;
    return isBare && Object.keys(tags).every((name) => SETUP_TAG.test(name)) ? 'empty' : 'playing';
  },
};

/** What Copy link holds. It is for another person, so it leaves out the computer and the clock. */
export function copyToShare(state: ChessState, { bare = false } = {}): Fields {
  const { game, drawOffer, setup } = state;
  const offer = setup.computer ? null : drawOffer;
  return withoutBlanks({ ...toFields(game, { bare }), imported: writeImported(state), offer });
}

/** What Send move holds: no notes, and the side that its receiver plays. */
export function movesToSend(state: ChessState): Fields {
  return { ...copyToShare(state, { bare: true }), seat: otherSide(state.linkSide!) };
}

/** For a game that does not say: one with an event or a stated result is imported up to that. */
function guessImported({ tags: { Event, Result = '*' }, stated, root, end }: Chess): number {
  if (stated?.aside?.Result) return stated.end.ply - root.ply;
  return Event || Result !== '*' ? end.ply - root.ply : 0;
}

function writeImported({ game, imported }: ChessState): string | null {
  return imported + guessImported(game) > 0 ? String(imported) : null;
}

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
  return text === undefined ? null : checkedSide(text as Side);
}

function withoutBlanks(fields: Record<string, string | null | undefined>): Fields {
  const filled = Object.entries(fields).filter(([, value]) => typeof value === 'string');
  return Object.fromEntries(filled) as Fields;
}

// A review as one short string. Each move is `SAN,chances before,chances after,evaluation`, and a
// marked one goes on with `,verdict,reason,better line,refutation`. Semicolons part the moves.
const REVIEWED_MOVE =
  /^([^,]+),([\d.]+),([\d.]+),(#?)(-?\d+)(?:,(inaccuracy|mistake|blunder),([a-z ]+),([^,]+)(?:,(.*))?)?$/;

function writeReview(reviews: MoveReview[]): string {
  const moves = reviews.map(
    ({ san, chancesBefore, chances, evaluation, verdict, reason, line, refutation }) => [
      san,
      chancesBefore.toFixed(2),
      chances.toFixed(2),
      evaluation.score ?? `#${evaluation.mate}`,
      ...(verdict ? [verdict, reason, line.join(' '), refutation.join(' ')] : []),
    ],
  );
  return moves.join(';');
}

/** A review can be made again, so a damaged one is read as none and does not cost the game. */
function readReview(text: string, root: GameNode): MoveReview[] {
  const reviews: MoveReview[] = [];
  let side = moverOf(root);
  for (const move of text.split(';')) {
    const [, san, before, after, mate, value, verdict, reason, better, answer] =
      REVIEWED_MOVE.exec(move) ?? [];
    if (!san) return [];
    const line = better?.split(' ') ?? [];
    side = otherSide(side);
    reviews.push({
      side,
      san,
      verdict: (verdict ?? null) as MoveReview['verdict'],
      reason: (reason ?? null) as MoveReview['reason'],
      better: line[0] ?? null,
      line,
      refutation: answer ? answer.split(' ') : [],
      chancesBefore: parseFloat(before),
      chances: parseFloat(after),
      evaluation: mate ? { mate: Number(value) } : { score: Number(value) },
    });
  }
  return reviews;
}

// Playing by link. Each player keeps a game of their own, and sends only its moves to the other.

/** A link is sent by whoever has offered a draw, or else has just moved. */
const sender = ({ game, drawOffer }: ChessState): Side => drawOffer ?? moverOf(game.end);

/** The first link that is sent makes a game at one board into a game by link. */
export function prepareToSend(state: ChessState): void {
  state.linkSide ??= sender(state);
}

/** Tells whoever has got a link which side they play. A link of an earlier release does not say. */
export function receiveLink(state: ChessState): void {
  const { game, setup, drawOffer, imported } = state;
  if (setup.computer || game.result !== '*') return;
  if (!state.linkSide && (drawOffer || game.end.ply > game.root.ply + imported)) {
    state.linkSide = otherSide(sender(state));
    state.flipped = state.linkSide === 'black';
  }
  if (state.linkSide) state.remark = `You play ${capitalised(state.linkSide)}.`;
}

/** Plays the link's further moves, ending and offer onto the saved game. Null if it may not. */
function playLinkedMoves(saved: ChessState, linked: ChessState): ChessState | null {
  const { game, setup } = saved;
  const moves = linked.game.mainLine().slice(game.end.ply - game.root.ply);
  const ending = game.declaration ? null : linked.game.declaration;
  const goesOn = moves.length > 0 || ending !== null;
  // Nobody else may move for the computer, end its game, or change a result.
  if (goesOn && (setup.computer || game.result !== '*')) return null;
  for (const { move } of moves) game.add(move);
  // A link of an earlier release may bring notes too, and then it is a copy of its own.
  if (hasNotes(linked) && toFields(linked.game).moves !== toFields(game).moves) return null;
  if (ending) game.declare(ending);
  if (goesOn) startTurn(saved);
  if (goesOn || (!saved.drawOffer && !setup.computer && game.result === '*')) {
    saved.drawOffer = linked.drawOffer;
  }
  return saved;
}
