// Draws the board as text. In colour, every letter gets a dark background of its own, so white and
// yellow read on light terminals too. Without colour, Black's letters are small.

import { targets } from '../controller/play.ts';
import type { ChessState } from '../controller/state.ts';
import {
  BLACK,
  DIAGRAM,
  WHITE,
  colourOf,
  isLight,
  pieceLetter,
  squareName,
  type Piece,
  type Square,
} from '../../rules/chess/board.ts';
import { usesColour } from '../../shared/node/output.ts';

// From the 256-colour palette.
const BACKGROUND = { light: 240, dark: 236, source: 22, target: 25 };
const INK = ['97', '93'];

export function drawBoard(state: ChessState): string {
  const { game, selection, flipped } = state;
  const reachable = targets(state);
  const paint = usesColour() ? inColour : inPlainText;
  const cell = (square: Square): string => {
    const piece = game.position.board[square];
    if (square === selection.source) return paint(piece, '[]', BACKGROUND.source);
    if (reachable.includes(square)) return paint(piece, '()', BACKGROUND.target);
    return paint(piece, '  ', isLight(square) ? BACKGROUND.light : BACKGROUND.dark);
  };
  const ranks = flipped ? DIAGRAM.map((rank) => rank.toReversed()).toReversed() : DIAGRAM;
  const lines = ranks.map((rank) => `${squareName(rank[0])[1]} ${rank.map(cell).join('')}`);
  lines.push(`   ${ranks[0].map((square) => squareName(square)[0]).join('  ')}`);

  const dearestFirst = game.captures.toSorted((a, b) => b - a);
  const [white, black] = [WHITE, BLACK].map((colour) => {
    const lost = dearestFirst.filter((piece) => colourOf(piece) === colour);
    return lost.map((piece) => paint(piece, ' ', BACKGROUND.dark)).join('') || ' none';
  });
  return `\n${lines.join('\n')}\n\nCaptured white:${white}\nCaptured black:${black}`;
}

function inPlainText(piece: Piece, [before, after = '']: string): string {
  return before + (piece ? pieceLetter(piece) : '.') + after;
}

function inColour(piece: Piece, [before, after = '']: string, background: number): string {
  const text = before + pieceLetter(piece).toUpperCase() + after;
  return `\u001b[1;${INK[colourOf(piece)]};48;5;${background}m${text}\u001b[0m`;
}
