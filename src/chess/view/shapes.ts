// Arrows and rings over the board.

import type { Shape } from '../../rules/chess/annotations.ts';
import { fileOf, parseSquare, rankOf, squareName } from '../../rules/chess/board.ts';
import { fromSquare, toSquare, type Move } from '../../rules/chess/move.ts';
import { byId, makeSvg } from '../../shared/dom.ts';

export type Drawing = Omit<Shape, 'colour'> & { colour: Shape['colour'] | 'engine' };

const layer = byId('shapes');
const sketched = layer.appendChild(makeSvg('g'));

export function arrowOf(colour: Drawing['colour'], move: Move): Drawing {
  return { colour, from: squareName(fromSquare(move)), to: squareName(toSquare(move)) };
}

export function drawShapes(drawings: Drawing[]): void {
  const label = drawings.map(spoken).join(', ') || 'No arrows';
  if (layer.getAttribute('aria-label') === label) return;
  layer.setAttribute('aria-label', label);
  layer.replaceChildren(...drawings.map(elementOf), sketched);
}

/** Shows the shape that is being drawn. */
export function sketch(shape: Shape | null): void {
  sketched.replaceChildren(shape ? elementOf(shape) : '');
}

function spoken({ colour, from, to }: Drawing): string {
  return from === to ? `${colour} ring on ${from}` : `${colour} arrow from ${from} to ${to}`;
}

function centreOf(name: string): [x: number, y: number] {
  const square = parseSquare(name);
  return [fileOf(square) + 0.5, 7.5 - rankOf(square)];
}

function elementOf({ colour, from, to }: Drawing): SVGElement {
  const [[x, y], [toX, toY]] = [centreOf(from), centreOf(to)];
  if (from === to) return makeSvg('circle', { cx: x, cy: y, r: 0.45, 'data-brush': colour });
  // The arrow is drawn pointing right, and then turned.
  const tip = Math.hypot(toX - x, toY - y) - 0.08;
  const neck = tip - 0.42;
  const degrees = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
  return makeSvg('polygon', {
    points: `0.25,-0.08 ${neck},-0.08 ${neck},-0.27 ${tip},0 ${neck},0.27 ${neck},0.08 0.25,0.08`,
    transform: `translate(${x} ${y}) rotate(${degrees})`,
    'data-brush': colour,
  });
}
