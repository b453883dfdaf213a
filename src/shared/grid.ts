// A board for the keyboard and for screen readers: one tab stop, with arrow keys inside.

const ARROWS: Record<string, [down: number, right: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

/** Fills an element of role `grid` with these rows of buttons. */
export function fillGrid(grid: HTMLElement, rows: HTMLButtonElement[][]): void {
  const middle = rows[rows.length >> 1];
  let current = middle[middle.length >> 1];
  // Rows differ in length. This is the column to come back to after passing through a short one.
  let wantedColumn = 0;
  const clamp = (index: number, { length }: unknown[]): number =>
    Math.max(0, Math.min(length - 1, index));

  const prepare = (cell: HTMLButtonElement, row: number, column: number): void => {
    cell.setAttribute('role', 'gridcell');
    cell.tabIndex = cell === current ? 0 : -1;
    cell.addEventListener('focus', () => {
      current.tabIndex = -1;
      cell.tabIndex = 0;
      current = cell;
      wantedColumn = column;
    });
    cell.addEventListener('keydown', (event) => {
      const arrow = ARROWS[event.key];
      if (!arrow || event.altKey) return;
      event.preventDefault();
      const way = grid.classList.contains('flipped') ? -1 : 1;
      const cells = rows[clamp(row + way * arrow[0], rows)];
      const isVertical = arrow[1] === 0;
      const wanted = isVertical ? wantedColumn : column + way * arrow[1];
      cells[clamp(wanted, cells)].focus();
      if (isVertical) wantedColumn = wanted;
    });
  };

  grid.replaceChildren(
    ...rows.map((cells, row) => {
      const element = document.createElement('div');
      element.setAttribute('role', 'row');
      element.append(...cells);
      cells.forEach((cell, column) => prepare(cell, row, column));
      return element;
    }),
  );
}
