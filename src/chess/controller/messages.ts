// What the page and the terminal both say about a game of chess.

import { spokenLastMove, spokenMove } from '../../rules/chess/describe.ts';
import type { Chess } from '../../rules/chess/game.ts';
import type { Outcome } from '../../rules/chess/outcome.ts';
import type { Tags } from '../../rules/chess/pgn/tags.ts';
import { isMainLine, moveNumber, type GameNode } from '../../rules/chess/tree.ts';
import { capitalised, shortened } from '../../rules/words.ts';
import { knownTag } from './setup.ts';
import { isComputersTurn, isLive, otherSide, type ChessState } from './state.ts';

/** The latest message: the answer to what the player did, or else how the game stands. */
export function message(state: ChessState): string {
  const { game, selection } = state;
  if (state.answer) return state.answer;
  if (selection.promotions.length > 0) return 'Promote to which piece? Choose Q, R, B or N.';
  const move = game.node.parent ? `${spokenLastMove(game)} ` : '';
  if (!isLive(state)) {
    return `${isMainLine(game.node) ? 'Earlier position' : 'Variation'}. ${move}${turn(game)}`;
  }
  const isThinking = isComputersTurn(state) && !state.mayClaim && !state.engineFailed;
  return move + status(game) + (isThinking ? ' Thinking…' : '');
}

/** What is said beside the message, so that it never replaces whose turn it is. */
export function remark(state: ChessState): string {
  return `${state.remark || pendingMove(state)} ${openOffer(state)}`.trim();
}

function pendingMove({ game, hint, premove }: ChessState): string {
  if (hint?.node !== game.node) return premove && `Your next move: ${premove}.`;
  if (hint.move === null) return 'Looking for a good move…';
  return `Hint: ${spokenMove(game.position, hint.move)}.`;
}

function openOffer({ drawOffer, linkSide }: ChessState): string {
  if (!drawOffer) return '';
  return drawOffer === linkSide
    ? 'Your offer of a draw goes with Send move.'
    : `${capitalised(drawOffer)} offers a draw.`;
}

/** How the game stands at its end, which must be on the board. */
export function status(game: Chess): string {
  const { outcome, claimableDraw, result } = game;
  if (outcome) return ending(game, outcome);
  if (result !== '*') return `${turn(game)} The game ended ${result}.`;
  return turn(game) + (claimableDraw ? ` A draw can be claimed (${claimableDraw}).` : '');
}

function turn(game: Chess): string {
  if (game.outcome) return ending(game, game.outcome);
  const check = game.inCheck ? 'Check! ' : '';
  return `${check}Turn ${game.position.fullmoves}: ${capitalised(game.turn)} to move.`;
}

export function ending({ declaration }: Chess, { result, reason }: Outcome): string {
  if (reason === 'checkmate') return `Checkmate! ${result === '1-0' ? 'White' : 'Black'} wins.`;
  if (reason !== 'resignation' && reason !== 'timeout') return `Draw by ${reason}.`;
  const loser = declaration!.startsWith('white') ? 'white' : 'black';
  const cause = `${capitalised(loser)} ${reason === 'timeout' ? 'is out of time' : 'resigns'}`;
  const other = capitalised(otherSide(loser));
  return result === '1/2-1/2'
    ? `${cause}, but ${other} cannot mate. Draw.`
    : `${cause}. ${other} wins.`;
}

export const numbered = (node: GameNode): string => `${moveNumber(node)} ${node.san}`;

/** The event and its date, as far as they are known. */
export function eventOf(tags: Tags): string {
  const date = knownTag(tags, 'Date').replaceAll('.??', '');
  return [knownTag(tags, 'Event'), date].filter(Boolean).join(', ');
}

/** The players, event, date and result, as far as they are known. */
export function gameTitle(tags: Tags): string {
  const known = (name: string): string => knownTag(tags, name);
  const players =
    known('White') || known('Black') ? `${tags.White ?? '?'} – ${tags.Black ?? '?'}` : '';
  const parts = [players, eventOf(tags), known('Result')];
  return shortened(parts.filter(Boolean).join(', '), 120);
}
