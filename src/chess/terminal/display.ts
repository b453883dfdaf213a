// The board and the move list as text.

import { plainText, textOf } from '../../rules/chess/annotations.ts';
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
import type { Chess } from '../../rules/chess/game.ts';
import { signsOf } from '../../rules/chess/marks.ts';
import { moveNumber, moverOf, type GameNode } from '../../rules/chess/tree.ts';
import { usesColour } from '../../shared/node/output.ts';
import { numbered } from '../controller/messages.ts';
import { targets } from '../controller/play.ts';
import type { ChessState } from '../controller/state.ts';

// From the 256-colour palette.
const BACKGROUND = { light: 240, dark: 236, source: 22, target: 25 };
const INK = ['97', '93'];

/**
 * In colour, every letter gets a dark background of its own, so white and yellow read on light
 * terminals too. Without colour, Black's letters are small.
 */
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

const WIDTH = 79;
/** Deeper variations are indented no further, so that their lines keep some room. */
const MAX_INDENT = 10;

/** Comments and variations stand below their move. The move on the board is in [brackets]. */
export function listMoves(game: Chess): string {
  const lines: string[] = [];

  function addComment(text: string, depth: number): void {
    if (text) lines.push(...wrap(`{${text}}`.split(' '), depth));
  }

  /** `first` is the line's first move, whose alternatives belong to it only in the main line. */
  function addLine(first: GameNode | undefined, depth: number): void {
    const moves: string[] = [];
    const endRun = (): void => void lines.push(...wrap(moves.splice(0), depth));
    for (let node = first; node; node = node.children[0]) {
      const [before, after] = [plainText(node.commentsBefore), textOf(node)];
      const variations = node === first && depth > 0 ? [] : node.parent!.children.slice(1);
      if (before) endRun();
      addComment(before, depth);
      const number = moves.length === 0 || moverOf(node) === 'white' ? `${moveNumber(node)} ` : '';
      const move = node.san + signsOf(node.marks);
      moves.push(number + (node === game.node ? `[${move}]` : move));
      if (after || variations.length > 0) endRun();
      addComment(after, depth + 1);
      for (const variation of variations) addVariation(variation, depth + 1);
    }
    if (depth === 0 && game.result !== '*') moves.push(game.result);
    endRun();
  }

  function addVariation(first: GameNode, depth: number): void {
    const top = lines.length;
    addLine(first, depth);
    lines[top] = lines[top].replace(/ (?=\S)/, '(');
    lines[lines.length - 1] += ')';
  }

  addComment(textOf(game.root), 0);
  addLine(game.root.children[0], 0);
  return lines.join('\n') || 'No move has been played.';
}

/** What the game says of the position on the board: its comment, and the moves to choose between. */
export function annotationsAt(node: GameNode): string {
  const text = plainText([...node.commentsBefore, ...node.comments]);
  const lines = text ? wrap(`{${text}}`.split(' '), 0) : [];
  if (node.children.length > 1) lines.push(`Next: ${node.children.map(numbered).join(', or ')}.`);
  return lines.join('\n');
}

function wrap(words: string[], depth: number): string[] {
  const indent = '   '.repeat(Math.min(depth, MAX_INDENT));
  const lines: string[] = [];
  for (const word of words) {
    const fits = lines.length > 0 && lines.at(-1)!.length + 1 + word.length < WIDTH;
    lines.push(fits ? `${lines.pop()} ${word}` : indent + word);
  }
  return lines;
}
