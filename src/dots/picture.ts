import type { Dots } from '../rules/dots/game.ts';
import { runsAcross, type Player } from '../rules/dots/layout.ts';
import { makeSvg } from '../shared/dom.ts';

/** The board in small: one path for each player's sides and lines. */
export function pictureOf({ size, layout, owners }: Dots): SVGElement {
  const cells = 2 * size - 1;
  const sides = {
    X: `M-1 0v${cells - 1}M${cells} 0v${cells - 1}`,
    O: `M0 -1h${cells - 1}M0 ${cells}h${cells - 1}`,
  };
  const pathOf = (player: Player): SVGElement => {
    const lines = layout.spots
      .filter((_, spot) => owners[spot] === player)
      .map(({ column, row }) =>
        runsAcross(row, player) ? `M${column - 1} ${row}h2` : `M${column} ${row - 1}v2`,
      );
    return makeSvg('path', { class: player.toLowerCase(), d: sides[player] + lines.join('') });
  };
  return makeSvg('svg', { viewBox: `-2 -2 ${cells + 3} ${cells + 3}` }, pathOf('X'), pathOf('O'));
}
