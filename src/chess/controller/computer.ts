// What the engine does in play: the computer's moves, its answer to an offer of a draw, and hints.

import { NO_SQUARE, colourOf } from '../../rules/chess/board.ts';
import type { Chess } from '../../rules/chess/game.ts';
import type { Move } from '../../rules/chess/move.ts';
import { parseMove } from '../../rules/chess/san.ts';
import { lineTo, type GameNode } from '../../rules/chess/tree.ts';
import type { GameLine } from '../engine/jobs.ts';
import { timeLeft } from './clock.ts';
import type { EngineTask } from './controller.ts';
import { takesPremoves } from './entry.ts';
import { numbered } from './messages.ts';
import { advance, agreeDraw, enter } from './play.ts';
import { atEnd, isComputersTurn, isLive, isOver, noSelection, type ChessState } from './state.ts';

const HINT_TIME = 600;

export function gameLine(game: Chess, node: GameNode): GameLine {
  return { fen: game.startFen, moves: lineTo(node).map(({ move }) => move) };
}

const reply: EngineTask<'move'> = {
  kind: 'move',
  subject(state) {
    const waits = state.mayClaim || state.drawOffer || state.following;
    return isComputersTurn(state) && !waits ? state.game.end : null;
  },
  request(state) {
    const { game, setup } = state;
    const { side, rating } = setup.computer!;
    const request = { ...gameLine(game, game.end), rating };
    if (!setup.timeControl) return request;
    const increment = setup.timeControl.increment * 1000;
    return { ...request, clock: { timeLeft: timeLeft(state, side), increment } };
  },
  onResult: playReply,
};

function playReply(state: ChessState, move: Move): void {
  const { game, premove } = state;
  if (premove) game.goTo(game.end);
  const shown = game.node;
  atEnd(state, () => advance(state, move));
  if (state.writing && !premove) game.goTo(shown);
  // The message tells only of the move on the board.
  if (premove || !isLive(state)) state.remark = `The computer has played ${numbered(game.end)}.`;
  if (!isLive(state)) return;
  state.answer = '';
  // A piece that the player has already picked up stays in the hand, unless it has just been taken.
  const { source } = state.selection;
  const isStillOwn =
    source !== NO_SQUARE && colourOf(game.position.board[source]) === game.position.turn;
  if (premove || !isStillOwn || game.outcome) state.selection = noSelection();
  if (premove && !game.outcome) playPremove(state, premove);
}

function playPremove(state: ChessState, premove: string): void {
  enter(state, premove);
  if (!state.selection.refused) return;
  state.remark = `${premove} was not played. ${state.answer}`;
  state.answer = '';
  state.selection = noSelection();
}

const answerOffer: EngineTask<'draw'> = {
  kind: 'draw',
  subject: ({ drawOffer, setup, following, game }) =>
    drawOffer && setup.computer && !following ? game.end : null,
  request: ({ game, setup }) => ({ ...gameLine(game, game.end), side: setup.computer!.side }),
  onResult(state, accepted) {
    state.drawOffer = null;
    if (accepted) agreeDraw(state);
    else state.remark = 'The computer declines the draw.';
  },
  giveUp: (state) => (state.drawOffer = null),
};

export const canHint = (state: ChessState): boolean => !isOver(state) && !takesPremoves(state);

export function askForHint(state: ChessState): void {
  const { game, hint } = state;
  if (!canHint(state)) state.answer = 'There is no move for you to make.';
  else if (hint?.node !== game.node) state.hint = { node: game.node, move: null };
}

const findHint: EngineTask<'analyse'> = {
  kind: 'analyse',
  subject: ({ hint, game }) => (hint?.node === game.node && hint.move === null ? hint : null),
  request: ({ game }) => ({ ...gameLine(game, game.node), time: HINT_TIME }),
  onResult({ hint, game }, [best]) {
    hint!.move = parseMove(game.position, best.moves[0]);
  },
  giveUp: (state) => (state.hint = null),
};

export const PLAY_TASKS: EngineTask[] = [reply, answerOffer, findHint];
