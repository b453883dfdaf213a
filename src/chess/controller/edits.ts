// Edits to the tree: variations, comments, marks, arrows. Each keeps a copy of the game as it was
// before, which is all that undoing it needs. A new move needs only its address.

import { setShapes, setText, shapesOf, textOf, type Shape } from '../../rules/chess/annotations.ts';
import { NO_SQUARE, squareName, type Square } from '../../rules/chess/board.ts';
import type { Chess } from '../../rules/chess/game.ts';
import { toUci, type Move } from '../../rules/chess/move.ts';
import {
  isMainLine,
  isSameLine,
  moverOf,
  nodeAt,
  pathOf,
  type GameNode,
} from '../../rules/chess/tree.ts';
import { numbered } from './messages.ts';
import { goTo } from './navigation.ts';
import { isLive, noSelection, recordStep, startTurn, type ChessState, type Edit } from './state.ts';

const MAX_HISTORY = 200;
/** The marks that judge a move, from ! to ?!. A move has at most one of them. */
const MOVE_MARKS = [1, 2, 3, 4, 5, 6];

function record(state: ChessState, done: Edit): void {
  state.history.push(done);
  if (state.history.length > MAX_HISTORY) state.history.shift();
  state.selection = noSelection();
  state.revision++;
}

function makeEdit(state: ChessState, name: string, change: (game: Chess) => void): void {
  const { game } = state;
  const before = { game: game.copy(), imported: state.imported };
  const { end, result } = game;
  const played = new Set(game.mainLine());
  change(game);
  const changedMainLine = game.end !== end;
  const isOpponents = (node: GameNode): boolean =>
    !played.has(node) && moverOf(node) !== state.linkSide;
  if (state.linkSide && result === '*' && game.mainLine().some(isOpponents)) {
    state.game = before.game;
    state.remark = '';
    throw new Error('That would make a move for your opponent, whose moves come by link.');
  }
  record(state, { kind: 'change', name, node: game.node, before, changedMainLine });
  if (!changedMainLine) return;
  startTurn(state);
  state.drawOffer = null;
  if (state.imported > 0) state.imported = game.end.ply - game.root.ply;
  const lost = result === '*' || result === game.result ? '' : ` The result ${result} is gone.`;
  state.remark = `The game’s own moves have changed.${lost} Undo puts them back.`;
}

/** Steps into the move if the tree has it already. */
export function addVariation(state: ChessState, move: Move): void {
  const known = state.game.node.children.find((child) => child.move === move);
  if (known) return goTo(state, known);
  state.game.play(toUci(move));
  const { node } = state.game;
  record(state, { kind: 'new move', name: 'the move in a variation', node, path: pathOf(node) });
}

/** PGN has no variation after the last move, so one that starts there repeats that move. */
export function goOnAfterEnd(state: ChessState, move: Move, remark: string): void {
  const { game } = state;
  const { end } = game;
  const repeated = end.parent?.children.find((child) => child !== end && child.move === end.move);
  if (repeated) {
    game.goTo(repeated);
    addVariation(state, move);
  } else if (end.parent) {
    makeEdit(state, 'the move in a variation', () => {
      game.back();
      game.add(end.move);
      game.add(move);
    });
  } else {
    // With no move to repeat, this one becomes the game's own, and the result moves behind it.
    const { declaration, tags } = game;
    makeEdit(state, 'the move', () => {
      const stated = { ...tags };
      game.add(move);
      game.adoptTags(stated);
      state.imported = 1;
      if (declaration && !game.outcome) game.declare(declaration);
    });
  }
  state.remark = remark;
}

/** Makes the variation on the board the game itself, so that the computer answers it. */
export function playOnFromHere(state: ChessState): void {
  if (isMainLine(state.game.node)) return;
  makeEdit(state, 'playing on', (game) => game.makeMainLine(game.node));
  state.remark = 'The game goes on from here. The moves that it replaces are now a variation.';
}

export function promoteLine(state: ChessState): void {
  if (isMainLine(state.game.node)) return;
  makeEdit(state, 'the promotion', (game) => game.promote(game.node));
}

/** Deletes the move on the board and all that follows it. */
export function deleteLine(state: ChessState): void {
  const { node } = state.game;
  if (!node.parent) return;
  state.remark = `Deleted from ${numbered(node)} on. Undo brings it back.`;
  makeEdit(state, 'the deletion', (game) => {
    game.goTo(node.parent!);
    game.remove(node);
  });
}

/** Called at every key, so that nothing typed is lost. A run of them is one edit. */
export function comment(state: ChessState, text: string): void {
  const { node } = state.game;
  const latest = latestEdit(state);
  if (text.trim() === textOf(node)) return;
  if (latest?.kind === 'change' && latest.name === 'the comment' && latest.node === node) {
    // Each key starts from the old comments, or a command that is typed would be kept many times.
    node.comments = latest.before.game.node.comments;
  } else {
    makeEdit(state, 'the comment', () => {});
  }
  setText(node, text);
  state.writing = true;
  state.revision++;
}

export function toggleMark(state: ChessState, mark: number): void {
  const { node } = state.game;
  if (!node.parent) return;
  const others = node.marks.filter((other) => !MOVE_MARKS.includes(other));
  makeEdit(state, 'the mark', () => {
    node.marks = node.marks.includes(mark) ? others : [mark, ...others];
  });
}

export function chooseBrush(state: ChessState, brush: ChessState['brush']): void {
  state.brush = brush;
  state.selection = noSelection();
}

/** An arrow, or a ring if both squares are one. Drawing the same shape again rubs it out. */
export function toggleShape(state: ChessState, shape: Shape): void {
  const { node } = state.game;
  const shapes = shapesOf(node);
  const old = shapes.find(({ from, to }) => from === shape.from && to === shape.to);
  const others = shapes.filter((other) => other !== old);
  const drawn = old?.colour === shape.colour ? others : [...others, shape];
  makeEdit(state, 'the drawing', () => setShapes(node, drawn));
}

/** Drawing without a drag: one square, and then another or the same. */
export function pointAt(state: ChessState, square: Square): void {
  const { source } = state.selection;
  const to = squareName(square);
  if (source === NO_SQUARE) state.selection.source = square;
  else toggleShape(state, { colour: state.brush!, from: squareName(source), to });
}

export function clearShapes(state: ChessState): void {
  const { node } = state.game;
  if (shapesOf(node).length > 0) makeEdit(state, 'rubbing out', () => setShapes(node, []));
}

// Undo and Redo. Undo takes back edits, endings and moves in the order in which they were made.

export function latestEdit({ history }: ChessState): Edit | null {
  const latest = history.at(-1);
  return typeof latest === 'object' ? latest : null;
}

/** Whether there is something to undo. Undo may still refuse, and says why. */
export function canUndo(state: ChessState): boolean {
  return (
    latestEdit(state) !== null ||
    (isLive(state) && movesToUndo(state).every(({ parent }) => parent))
  );
}

export const canRedo = ({ undone, revision }: ChessState): boolean =>
  undone.at(-1)?.revision === revision;

/** Undoes the latest edit, or an ending, or else the moves since the player's last turn. */
export function undo(state: ChessState): void {
  state.answer = refusal(state);
  if (state.answer) return;
  const edit = latestEdit(state);
  const snapshot = { game: state.game.copy(), imported: state.imported };
  if (!canRedo(state)) state.undone = [];
  if (edit) undoEdit(state);
  else takeBack(state);
  state.undone.push({ ...snapshot, edit, revision: state.revision });
}

export function redo(state: ChessState): void {
  if (!canRedo(state)) throw new Error('There is nothing to redo.');
  const { game, imported, edit } = state.undone.pop()!;
  const before = { game: state.game, imported: state.imported };
  const changedMainLine = !isSameLine(game.end, before.game.end);
  Object.assign(state, { game, imported, selection: noSelection() });
  if (edit) {
    state.history.push({
      kind: 'change',
      name: edit.name,
      node: edit.node,
      before,
      changedMainLine,
    });
  } else recordStep(state);
  if (changedMainLine) startTurn(state);
  if (changedMainLine || game.declaration) state.drawOffer = null;
  state.remark = edit ? `Redone: ${edit.name}.` : '';
  state.revision++;
  const next = state.undone.at(-1);
  if (next) next.revision = state.revision;
}

export function undoEdit(state: ChessState): void {
  const undone = state.history.pop() as Edit;
  const { game } = state;
  if (undone.kind === 'new move') {
    const added = nodeAt(game.root, undone.path)!;
    game.goTo(added.parent!);
    game.remove(added);
  } else {
    Object.assign(state, undone.before);
    // Only the computer can have moved since the copy, and its move goes with the edit.
    if (undone.changedMainLine || game.end.ply !== state.game.end.ply) startTurn(state);
  }
  state.selection = noSelection();
  state.remark = `Undone: ${undone.name}.`;
  state.revision++;
}

function takeBack(state: ChessState): void {
  const { game } = state;
  const moves = movesToUndo(state);
  if (game.declaration) game.undo();
  for (const _ of moves) game.undo();
  state.history.pop();
  state.selection = noSelection();
  state.drawOffer = null;
  state.remark = moves.some(textOf) ? 'Taken back, with its comment.' : 'Taken back.';
  startTurn(state);
}

/** The last first. At the start of a game the root is among them. */
function movesToUndo({ game: { end, declaration }, setup }: ChessState): GameNode[] {
  if (declaration) return [];
  return end.parent && setup.computer?.side === moverOf(end) ? [end, end.parent] : [end];
}

/** Why Undo cannot be used, or ''. */
function refusal(state: ChessState): string {
  if (latestEdit(state)) return '';
  if (!isLive(state)) return 'This is an earlier position. Go to the last move to take it back.';
  if (state.game.declaration?.endsWith('timeout')) return 'Running out of time cannot be undone.';
  const moves = movesToUndo(state);
  if (moves.some(({ parent }) => !parent)) return 'There is nothing to undo.';
  if (state.keepsRecord) {
    const { root, end, tags } = state.game;
    // An imported result belongs to the whole game, so then no move may be taken back.
    const lastImported = (tags.Result ?? '*') === '*' ? root.ply + state.imported : end.ply;
    const advice = 'To remove it, use Delete line under Study.';
    if (moves.some(({ ply }) => ply <= lastImported)) return `That move was imported. ${advice}`;
    if (moves.some(hasNotes)) return `That move has notes, which would go with it. ${advice}`;
  }
  return moves.some(({ parent }) => parent!.children.length > 1)
    ? 'That move has variations, which would go with it. Delete or promote them first.'
    : '';
}

/** The time that a clock wrote is no note. */
function hasNotes({ comments, commentsBefore, marks }: GameNode): boolean {
  const notes = comments.filter((text) => !/^\[%clk [^\]]*]$/.test(text));
  return notes.length + commentsBefore.length + marks.length > 0;
}
