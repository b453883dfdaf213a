// Who plays a game in the terminal. The players are written into its tags, so that a saved game
// opens with the same opponent.

import { SIDES, type Side } from '../../rules/chess/board.ts';
import type { Chess } from '../../rules/chess/game.ts';
import type { Tags } from '../../rules/chess/pgn/tags.ts';
import { capitalised } from '../../rules/words.ts';
import { computerIn, knownTag, newGame, setupTags, type Names } from '../controller/setup.ts';
import { ChessState, otherSide, type Setup } from '../controller/state.ts';

/** As the command line gives them. `side` is the person's. */
export interface Players {
  rating?: number;
  side?: Side;
  names: Names;
}

type Computer = Setup['computer'];

/** `last` is the opponent to keep, unless the players name another. */
export function newState(players: Players, fen?: string, last: Computer = null): ChessState {
  const computer = opponentOf(players, last);
  const { white = computer ? 'Player' : 'Player 1', black = computer ? 'Player' : 'Player 2' } =
    players.names;
  return newGame({ computer, timeControl: null }, { white, black }, fen);
}

export function openedState(game: Chess, players: Players): ChessState {
  const recorded = computerIn(game.tags);
  // The computer must not wipe out a finished game's result by moving in it unasked.
  const wouldPlayOn = game.result !== '*' && game.turn === recorded?.side && !game.outcome;
  if (wouldPlayOn && players.rating === undefined) return new ChessState(game);

  const setup = { computer: opponentOf(players, recorded), timeControl: null };
  const tags = setupTags(setup, players.names);
  for (const side of SIDES) {
    const player = capitalised(side);
    const wasComputer = side === recorded?.side;
    if (wasComputer && side !== setup.computer?.side) tags[player] ??= 'Player';
    if (tags[player] && tags[player] !== game.tags[player]) unseat(game.tags, player, wasComputer);
  }
  Object.assign(game.tags, tags);
  return new ChessState(game, setup);
}

function opponentOf({ rating, side }: Players, last: Computer): Computer {
  if (rating === undefined) return last;
  return { rating, side: side ? otherSide(side) : (last?.side ?? 'black') };
}

/** Makes room for another player. A person who had the seat stays on record, as OriginalWhite. */
function unseat(tags: Tags, player: string, wasComputer: boolean): void {
  for (const name of ['', 'Elo', 'Title', 'Type'].map((detail) => player + detail)) {
    if (!wasComputer && knownTag(tags, name)) tags[`Original${name}`] ??= tags[name];
    delete tags[name];
  }
}
