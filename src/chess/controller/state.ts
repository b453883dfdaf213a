// The one state of a game of chess, on the page or in the terminal. The other files of this folder
// are its actions: functions that take the state and change it.
//
// The game itself is the tree's main line, and it stands at `game.end`. The board shows `game.node`,
// which may be an earlier position or a variation. Looking never changes a game.

import type { Shape } from '../../rules/chess/annotations.ts';
import { NO_SQUARE, type Side, type Square } from '../../rules/chess/board.ts';
import type { Chess } from '../../rules/chess/game.ts';
import type { Move } from '../../rules/chess/move.ts';
import { automaticOutcome } from '../../rules/chess/outcome.ts';
import { isMainLine, moverOf, type GameNode } from '../../rules/chess/tree.ts';
import type { AnalysisLine, MoveReview, ReviewProgress } from '../engine/jobs.ts';

/** Fixed when a game starts. The players' names are in the game's tags. */
export interface Setup {
  readonly computer: { readonly side: Side; readonly rating: number } | null;
  /** In seconds. */
  readonly timeControl: { readonly base: number; readonly increment: number } | null;
}

/** A move in the making. */
export interface Selection {
  source: Square;
  /** The four promotions between which the player must choose, or none. */
  promotions: Move[];
  /** After a refused target, the player may try another, or start over with another piece. */
  refused: boolean;
}

/** All that an edit or a move can change, and so all that Undo and Redo put back. */
export type Snapshot = Pick<ChessState, 'game' | 'imported'>;

export type Edit = {
  /** What was done, as in "Undone: the comment". */
  name: string;
  node: GameNode;
} & (
  | { kind: 'change'; before: Snapshot; changedMainLine: boolean }
  | { kind: 'new move'; path: number[] }
);

export class ChessState {
  game: Chess;
  readonly setup: Setup;
  /** In a game by link, the side that plays on this device. */
  linkSide: Side | null = null;
  /** The side whose offer of a draw is open. */
  drawOffer: Side | null = null;
  /** Whether Black is at the bottom. */
  flipped: boolean;
  /** This turn has taken `spent` milliseconds, and the time `since` then if the clock is running. */
  clock: { spent: number; since: number | null; paused: boolean } = {
    spent: 0,
    since: null,
    paused: false,
  };
  /** One entry for each move of the main line as it was when it was reviewed. */
  review: MoveReview[] = [];
  /** How many half-moves of the main line came from a file. */
  imported = 0;

  // The rest is not saved. The first two belong to the page, and stay from one game to the next.
  /**
   * True on the page, where each change is saved at once. There Undo takes back no imported move
   * and no note, and a move after a finished game's end starts a variation.
   */
  keepsRecord = false;
  /** In study, a game that was resigned or agreed here can be tried further, as an imported one can. */
  studying = false;
  selection: Selection = noSelection();
  /** Another tab is playing this game, so the computer and the clock are left to it. */
  following = false;
  /** The player is writing a comment, so the board stays on its move when the computer replies. */
  writing = false;
  /** A move that was entered while the computer thought, as it would be typed. */
  premove = '';
  /** The computer waits, because the player's move allows a draw to be claimed. */
  mayClaim = false;
  /** Its move is null until the engine has found one. */
  hint: { node: GameNode; move: Move | null } | null = null;
  /** What Undo would undo, the latest last: an edit, or a step of the game itself. */
  history: (Edit | 'step')[] = [];
  /** What Redo would bring back, the next last. Any other change to the game ends it. */
  undone: (Snapshot & { edit: Edit | null; revision: number })[] = [];
  /** While it is set, the board takes arrows and marked squares instead of moves. */
  brush: Shape['colour'] | null = null;
  /** While analysis is on: the latest lines, and the position that they are for. */
  analysis: { node: GameNode | null; lines: AnalysisLine[] } | null = null;
  reviewing: ReviewProgress | null = null;
  /** The reviewed move that the player is trying to better, and the try that was good enough. */
  exercise: { index: number; solvedBy: GameNode | null } | null = null;
  /** The answer to the latest input, when that is not simply how the game stands. */
  answer = '';
  /** Said beside the message, until the player's next action. */
  remark = '';
  engineFailed = false;
  /** Counts the changes to the tree and to the game's ending. */
  revision = 0;

  constructor(game: Chess, setup: Setup = TWO_PLAYERS) {
    this.game = game;
    this.setup = setup;
    this.flipped = setup.computer?.side === 'white';
  }
}

export const TWO_PLAYERS: Setup = { computer: null, timeControl: null };

export const noSelection = (): Selection => ({ source: NO_SQUARE, promotions: [], refused: false });

export const importedState = (game: Chess): ChessState => ({
  ...new ChessState(game),
  imported: game.end.ply - game.root.ply,
});

export const otherSide = (side: Side): Side => (side === 'white' ? 'black' : 'white');

/** Whether the board shows the game as it stands. */
export const isLive = ({ game }: ChessState): boolean => game.node === game.end;

/** Whether no move can be made in the position on the board. */
export function isOver({ game, studying }: ChessState): boolean {
  return (studying ? automaticOutcome(game.position) : game.outcome) !== null;
}

/** Whose turn it is in the game, whatever the board shows. */
export const sideToMove = ({ game }: ChessState): Side => otherSide(moverOf(game.end));

export function isComputersTurn(state: ChessState): boolean {
  return state.setup.computer?.side === sideToMove(state) && !state.game.finalOutcome;
}

/** Whether the board shows a variation of a game against the computer, which it does not answer. */
export const isUnanswered = ({ game, setup }: ChessState): boolean =>
  setup.computer !== null && !isMainLine(game.node);

/** The one side that is played on this device, or null if both are. */
export function ownSide({ setup, linkSide }: ChessState): Side | null {
  return setup.computer ? otherSide(setup.computer.side) : linkSide;
}

/** Does something to the game as it stands. A player who is looking elsewhere stays there. */
export function atEnd<Result>(state: ChessState, action: (game: Chess) => Result): Result {
  const { game } = state;
  if (isLive(state)) return action(game);
  const viewed = game.node;
  game.goTo(game.end);
  try {
    return action(game);
  } finally {
    game.goTo(viewed);
  }
}

/** After the main line has changed: clears what belonged to the old turn. */
export function startTurn(state: ChessState): void {
  state.clock = { spent: 0, since: null, paused: false };
  state.premove = '';
  state.mayClaim = false;
  state.revision++;
}

/** Puts a move or an ending above the edits, so that Undo takes them back in their order. */
export function recordStep({ history }: ChessState): void {
  if (history.length > 0) history.push('step');
}

/** After a resignation, an agreement, a claim or a timeout. The clocks keep their last reading. */
export function recordEnding(state: ChessState): void {
  state.selection = noSelection();
  state.drawOffer = state.hint = null;
  state.mayClaim = false;
  state.premove = state.answer = state.remark = '';
  state.revision++;
  recordStep(state);
}

export interface ReviewedMove {
  index: number;
  node: GameNode;
  review: MoveReview;
}

/** The reviewed moves, as far as they are still the game's. */
export function reviewedMoves({ game, review }: ChessState): ReviewedMove[] {
  const moves: ReviewedMove[] = [];
  for (let node = game.root.children[0]; node; node = node.children[0]) {
    const index = moves.length;
    if (review[index]?.san !== node.san) break;
    moves.push({ index, node, review: review[index] });
  }
  return moves;
}
