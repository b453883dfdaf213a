// The 64 squares: their pieces, their highlights, and what a screen reader says of each.

import { squaresIn } from '../controller/entry.ts';
import { targets } from '../controller/play.ts';
import { takesPremoves } from '../controller/premove.ts';
import { isLive, type ChessState } from '../controller/state.ts';
import {
  DIAGRAM,
  SQUARES,
  colourOf,
  isLight,
  opponentOf,
  pieceName,
  squareName,
  type Square,
} from '../../rules/chess/board.ts';
import { fromSquare, toSquare, type Move } from '../../rules/chess/move.ts';
import { byId, makeButton } from '../../shared/dom.ts';
import { fillGrid } from '../../shared/grid.ts';
import { showPiece } from './piece.ts';
import { slidePieces } from './slide.ts';

const buttons: HTMLButtonElement[] = [];

export function setUpBoard(onClick: (square: Square) => void): void {
  for (const square of SQUARES) {
    const button = (buttons[square] = makeButton('', () => onClick(square)));
    button.dataset.square = squareName(square);
    button.dataset.file = squareName(square)[0];
    button.classList.toggle('light', isLight(square));
  }
  fillGrid(
    byId('board'),
    DIAGRAM.map((rank) => rank.map((square) => buttons[square])),
  );
}

export function drawBoard(state: ChessState): void {
  const { game, flipped, brush } = state;
  const { board, turn } = game.position;
  const highlights = highlightsOf(state);
  const player = takesPremoves(state) ? opponentOf(turn) : turn;
  const mayMove = !game.outcome && !brush;

  for (const square of SQUARES) {
    const button = buttons[square];
    const piece = board[square];
    const words = [squareName(square), piece ? pieceName(piece) : 'empty'];
    for (const [name, spoken, squares] of highlights) {
      if (button.classList.toggle(name, squares.includes(square))) words.push(spoken);
    }
    button.classList.toggle('movable', mayMove && piece > 0 && colourOf(piece) === player);
    button.setAttribute('aria-label', words.join(', '));
    showPiece(button, piece);
  }
  for (const id of ['board', 'table']) byId(id).classList.toggle('flipped', flipped);
  byId('board').classList.toggle('earlier', !isLive(state) && game.result === '*');
  byId('board').classList.toggle('drawing', brush !== null);
  slidePieces(buttons, state);
}

function highlightsOf(state: ChessState): [name: string, spoken: string, squares: Square[]][] {
  const { game, selection, hint, premove, brush } = state;
  const { kings, turn } = game.position;
  return [
    ['selected', 'selected', [selection.source]],
    ['target', 'possible target', brush ? [] : targets(state)],
    ['last', 'last move', endsOf(game.node.move)],
    ['check', 'in check', game.inCheck ? [kings[turn]] : []],
    ['hint', 'suggested', hint?.node === game.node ? endsOf(hint.move) : []],
    ['premove', 'your next move', (isLive(state) && squaresIn(premove)) || []],
  ];
}

const endsOf = (move: Move | null): Square[] => (move ? [fromSquare(move), toSquare(move)] : []);
