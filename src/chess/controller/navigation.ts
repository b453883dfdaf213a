// Looking at a game. Nothing here changes it.

import { nodeAt, pathOf, type GameNode } from '../../rules/chess/tree.ts';
import { noSelection, type ChessState } from './state.ts';

export function goTo(state: ChessState, node: GameNode): void {
  state.game.goTo(node);
  state.selection = noSelection();
}

export function back(state: ChessState): void {
  goTo(state, state.game.node.parent ?? state.game.node);
}

export function forward(state: ChessState): void {
  goTo(state, state.game.node.children[0] ?? state.game.node);
}

export const toStart = (state: ChessState): void => goTo(state, state.game.root);

/** Back to the game as it stands, from a variation too. */
export const toEnd = (state: ChessState): void => goTo(state, state.game.end);

/** To the next or the previous of the moves that have been tried in place of this one. */
export function switchLine(state: ChessState, step: 1 | -1): void {
  const { node } = state.game;
  const choices = node.parent?.children ?? [node];
  goTo(state, choices.at((choices.indexOf(node) + step) % choices.length)!);
}

/** Shows another tab's version of a game at the move that was on the board here. */
export function followTab(state: ChessState, { game, analysis }: ChessState): void {
  Object.assign(state, { following: true, analysis });
  const shown = game.node !== game.end && nodeAt(state.game.root, pathOf(game.node));
  if (shown) state.game.goTo(shown);
}

/** Analysis, drawing and exercises end with the study. */
export function setStudying(state: ChessState, studying: boolean): void {
  state.studying = studying;
  if (!studying) state.analysis = state.brush = state.exercise = null;
}

export function flip(state: ChessState): void {
  state.flipped = !state.flipped;
}
