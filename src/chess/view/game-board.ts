// The game on the board: its diagram and arrows, and what clicks and drags do to it.

import { shapesOf, type Shape } from '../../rules/chess/annotations.ts';
import { NO_SQUARE, opponentOf, squareName, type Square } from '../../rules/chess/board.ts';
import { fromSquare, toSquare, type Move } from '../../rules/chess/move.ts';
import { byId } from '../../shared/dom.ts';
import type { ChessController } from '../controller/controller.ts';
import { squaresIn } from '../controller/entry.ts';
import { cancel, click, drop, enter, pickUp, targets } from '../controller/play.ts';
import { takesPremoves } from '../controller/premove.ts';
import { isLive, isOver, type ChessState } from '../controller/state.ts';
import { pointAt, toggleShape } from '../controller/study.ts';
import { Board, type BoardActions, type Diagram } from './board.ts';
import { answerAloud } from './controls.ts';
import { onDrag } from './drag.ts';
import type { Page } from './page.ts';
import { parts } from './parts.ts';
import { arrowOf, drawShapes, sketch } from './shapes.ts';

const RIGHT_BUTTON = 2;

/** The editor has the board while it is open. */
export function makeBoard(chess: ChessController): Board {
  const inGame: BoardActions = {
    click: (square) =>
      answerAloud(chess, (state) => (state.brush ? pointAt : click)(state, square)),
    pickUp: (square) => chess.act(pickUp, square),
    drop: (square) => (square === null ? chess.act(cancel) : chess.act(drop, square)),
    promote: (letter) => chess.act(enter, letter),
  };
  const actions = (): Omit<BoardActions, 'promote'> =>
    parts.editor?.isOpen ? parts.editor : inGame;
  onDrag((from, event) => {
    const { brush, premove, selection } = chess.state;
    const byRight = event.button === RIGHT_BUTTON;
    const cancels = byRight && (premove || selection.source !== NO_SQUARE);
    if (cancels) chess.act(cancel);
    if (cancels || !(byRight || brush) || parts.editor?.isOpen) return null;
    const colour = colourFor(event);
    const shapeTo = (to: Square): Shape => ({ colour, from: squareName(from), to: squareName(to) });
    return {
      move: (to) => sketch(to === null ? null : shapeTo(to)),
      end(to) {
        sketch(null);
        if (to !== null) chess.act(toggleShape, shapeTo(to));
      },
    };
  });
  return new Board({
    ...inGame,
    click: (square) => actions().click(square),
    pickUp: (square) => actions().pickUp(square),
    drop: (square) => actions().drop(square),
  });
}

/** The same keys as on Lichess. */
function colourFor({ shiftKey, ctrlKey, altKey, metaKey }: PointerEvent): Shape['colour'] {
  const [red, blue] = [shiftKey || ctrlKey, altKey || metaKey];
  if (red) return blue ? 'yellow' : 'red';
  return blue ? 'blue' : (byId<HTMLSelectElement>('brush').value as Shape['colour']);
}

export function drawBoard({ board }: Page, state: ChessState): void {
  board.draw(diagramOf(state));
  const { game, hint } = state;
  const hinted = hint?.node === game.node && hint.move ? [arrowOf('engine', hint.move)] : [];
  drawShapes([...shapesOf(game.node), ...(parts.study?.drawings(state) ?? []), ...hinted]);
  byId('table').classList.toggle('flipped', state.flipped);
  byId('board').classList.toggle('earlier', !isLive(state) && !state.studying);
  byId('board').classList.toggle('drawing', state.brush !== null);
}

function diagramOf(state: ChessState): Diagram {
  const { game, selection, hint, premove, brush, flipped } = state;
  const { board: pieces, kings, turn } = game.position;
  return {
    pieces,
    subject: state,
    flipped,
    movable: isOver(state) || brush ? [] : [takesPremoves(state) ? opponentOf(turn) : turn],
    promoting: selection.promotions.length > 0 ? turn : null,
    highlights: [
      ['selected', 'selected', [selection.source]],
      ['target', 'possible target', brush ? [] : targets(state)],
      ['last', 'last move', endsOf(game.node.move)],
      ['check', 'in check', game.inCheck ? [kings[turn]] : []],
      ['hint', 'suggested', hint?.node === game.node ? endsOf(hint.move) : []],
      ['premove', 'your next move', (isLive(state) && squaresIn(premove)) || []],
    ],
  };
}

const endsOf = (move: Move | null): Square[] => (move ? [fromSquare(move), toSquare(move)] : []);
