// What the page and the terminal both say about a game of chess.

import {
  PAWN,
  ROLE_LETTERS,
  ROLE_NAMES,
  fileOf,
  rankOf,
  roleOf,
  squareAt,
  squareName,
} from '../../rules/chess/board.ts';
import type { Chess } from '../../rules/chess/game.ts';
import {
  CASTLING,
  EN_PASSANT,
  NULL_MOVE,
  fromSquare,
  kindOf,
  promotionOf,
  toSquare,
  type Move,
} from '../../rules/chess/move.ts';
import type { Outcome } from '../../rules/chess/outcome.ts';
import type { Tags } from '../../rules/chess/pgn/tags.ts';
import type { Position } from '../../rules/chess/position.ts';
import { toSan } from '../../rules/chess/san.ts';
import { isMainLine, moveNumber, moverOf, type GameNode } from '../../rules/chess/tree.ts';
import { capitalised, shortened } from '../../rules/words.ts';
import { knownTag } from './setup.ts';
import { isComputersTurn, isLive, otherSide, type ChessState } from './state.ts';

/** The latest message: the answer to what the player did, or else how the game stands. */
export function message(state: ChessState): string {
  const { game, selection } = state;
  if (state.answer) return state.answer;
  if (selection.promotions.length > 0) return 'Promote to which piece? Choose Q, R, B or N.';
  const move = game.node.parent ? `${capitalised(moverOf(game.node))}: ${spoken(game.node)}. ` : '';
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
  return `Hint: ${spoken(aboutToPlay(game.position, hint.move))}.`;
}

function openOffer({ drawOffer, seat }: ChessState): string {
  if (!drawOffer) return '';
  return drawOffer === seat
    ? 'Your offer of a draw goes with the link.'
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

type Played = Pick<GameNode, 'move' | 'san' | 'captured'>;

function aboutToPlay(position: Position, move: Move): Played {
  const san = toSan(position, move);
  position.make(move);
  return { move, san, captured: position.unmake(move) };
}

/** A move as one would say it aloud. */
function spoken({ move, san, captured }: Played): string {
  const [from, to] = [fromSquare(move), toSquare(move)];
  if (move === NULL_MOVE) return 'no move';
  if (kindOf(move) === CASTLING) return `castles ${to > from ? 'kingside' : 'queenside'}`;
  const piece = `${ROLE_NAMES[Math.max(PAWN, ROLE_LETTERS.indexOf(san[0]))]} ${squareName(from)}`;
  if (kindOf(move) === EN_PASSANT) {
    const victim = squareName(squareAt(fileOf(to), rankOf(from)));
    return `${piece} takes pawn ${victim} en passant, landing on ${squareName(to)}`;
  }
  const verb = captured ? `takes ${ROLE_NAMES[roleOf(captured)]}` : 'to';
  const promotion = promotionOf(move) ? `, becomes a ${ROLE_NAMES[promotionOf(move)]}` : '';
  return `${piece} ${verb} ${squareName(to)}${promotion}`;
}

/** The players, event, date and result, as far as they are known. */
export function gameTitle(tags: Tags): string {
  const known = (name: string): string => knownTag(tags, name);
  const players =
    known('White') || known('Black') ? `${tags.White ?? '?'} – ${tags.Black ?? '?'}` : '';
  const parts = [players, known('Event'), known('Date').replaceAll('.??', ''), known('Result')];
  return shortened(parts.filter(Boolean).join(', '), 120);
}
