// The game on the board: its diagram and arrows, and what clicks and drags do to it.

import { NO_SQUARE, opponentOf, squareName, type Square } from '../../rules/chess/board.ts';
import { shapesOf, type Shape } from '../../rules/chess/annotations.ts';
import { fromSquare, toSquare, toUci, type Move } from '../../rules/chess/move.ts';
import { byId } from '../../shared/dom.ts';
import { bestLines } from '../controller/analysis.ts';
import type { ChessController } from '../controller/controller.ts';
import { squaresIn } from '../controller/entry.ts';
import { cancel, click, drop, enter, pickUp, targets } from '../controller/play.ts';
import { takesPremoves } from '../controller/premove.ts';
import { currentExercise } from '../controller/review.ts';
import { isLive, type ChessState } from '../controller/state.ts';
import { pointAt, toggleShape } from '../controller/study.ts';
import { Board, type Diagram } from './board.ts';
import { onDrag } from './drag.ts';
import { chosenColour } from './notes.ts';
import { drawShapes, sketch, type Drawing } from './shapes.ts';

const RIGHT_BUTTON = 2;

let board: Board;

export function setUpBoard(chess: ChessController): void {
  board = new Board({
    click: (square) => chess.act(chess.state.brush ? pointAt : click, square),
    pickUp: (square) => chess.act(pickUp, square),
    drop: (square) => (square === null ? chess.act(cancel) : chess.act(drop, square)),
    promote: (letter) => chess.act(enter, letter),
  });
  onDrag((from, event) => {
    const { brush, premove, selection } = chess.state;
    const byRight = event.button === RIGHT_BUTTON;
    const cancels = byRight && (premove || selection.source !== NO_SQUARE);
    if (cancels) chess.act(cancel);
    if (cancels || !(byRight || brush)) return null;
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
}

/** The same keys as on Lichess. */
function colourFor({ shiftKey, ctrlKey, altKey, metaKey }: PointerEvent): Shape['colour'] {
  const [red, blue] = [shiftKey || ctrlKey, altKey || metaKey];
  if (red) return blue ? 'yellow' : 'red';
  return blue ? 'blue' : chosenColour();
}

export function drawBoard(state: ChessState): void {
  board.draw(diagramOf(state));
  drawShapes(drawingsOf(state));
  byId('table').classList.toggle('flipped', state.flipped);
  byId('board').classList.toggle('earlier', !isLive(state) && state.game.result === '*');
  byId('board').classList.toggle('drawing', state.brush !== null);
}

function diagramOf(state: ChessState): Diagram {
  const { game, selection, hint, premove, brush, flipped } = state;
  const { board: pieces, kings, turn } = game.position;
  return {
    pieces,
    subject: state,
    flipped,
    movable: game.outcome || brush ? [] : [takesPremoves(state) ? opponentOf(turn) : turn],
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

/** The player's own shapes, the move to be bettered, and a hint or the engine's best move. */
function drawingsOf(state: ChessState): Drawing[] {
  const { game, hint } = state;
  const drawings: Drawing[] = shapesOf(game.node);
  const add = (colour: Drawing['colour'], uci: string): number =>
    drawings.push({ colour, from: uci.slice(0, 2), to: uci.slice(2, 4) });
  const fault = currentExercise(state)?.node;
  const [best] = bestLines(state);

  if (fault?.parent === game.node) add('red', toUci(fault.move));
  if (hint?.node === game.node && hint.move) add('engine', toUci(hint.move));
  else if (best) add('engine', best.moves[0]);
  return drawings;
}
