// Undo and Redo. Undo takes back edits, endings and moves in the order in which they were made.

import { textOf } from '../../rules/chess/annotations.ts';
import { isSameLine, moverOf, nodeAt, type GameNode } from '../../rules/chess/tree.ts';
import { isLive, noSelection, recordStep, startTurn, type ChessState, type Edit } from './state.ts';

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
  const notes = comments.filter((comment) => !/^\[%clk [^\]]*]$/.test(comment));
  return notes.length + commentsBefore.length + marks.length > 0;
}
