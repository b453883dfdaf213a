// A table's cells must fill a rectangle, with a cell beginning in each row and each column.

import { plural } from '../../rules/words.ts';
import { attribute, type Element } from '../documents/page.ts';
import { error, warning, type Message } from './message.ts';
import { childrenOf, lineOf } from './tree.ts';

/** Browsers take a larger span for this one. */
const WIDEST_SPAN = 1000;

interface Cell {
  element: Element;
  column: number;
  columns: number;
}

const spanOf = (cell: Element, name: string): number =>
  Math.max(1, parseInt(attribute(cell, name) ?? '') || 1);

export function* checkTable(table: Element): Generator<Message> {
  const cells: Cell[] = [];
  const widths: [row: Element, width: number][] = [];
  for (const group of childrenOf(table, 'thead', 'tbody', 'tfoot')) {
    const rows = childrenOf(group, 'tr');
    /** For each column, the first row that the cells so far leave free. */
    const freeFrom: number[] = [];
    for (const [index, row] of rows.entries()) {
      const own = childrenOf(row, 'td', 'th');
      if (own.length === 0) yield error(lineOf(row), 'This row has no cell. Remove it.');
      let column = 0;
      for (const element of own) {
        while (freeFrom[column] > index) column++;
        const columns = Math.min(spanOf(element, 'colspan'), WIDEST_SPAN);
        const toTheEnd = attribute(element, 'rowspan') === '0';
        const end = toTheEnd ? rows.length : index + spanOf(element, 'rowspan');
        if (end > rows.length) yield error(lineOf(element), 'This rowspan runs past the last row.');
        cells.push({ element, column, columns });
        for (let i = 0; i < columns; i++) freeFrom[column++] = end;
      }
      widths.push([row, freeFrom.findLastIndex((free) => free > index) + 1]);
    }
  }

  const starts = new Set(cells.map(({ column }) => column));
  const tooWide = cells.find(({ column, columns }) =>
    Array.from({ length: columns }, (_, i) => column + i).some((one) => !starts.has(one)),
  );
  const uneven = widths.find(([, width]) => width !== widths[0][1] && widths[0][1] > 0);
  if (tooWide) {
    const fault = 'This colspan covers a column in which no cell begins. Make it smaller.';
    yield error(lineOf(tooWide.element), fault);
  } else if (uneven) {
    const fault = `This row is ${plural(uneven[1], 'column')} wide, and the first is ${widths[0][1]}.`;
    yield warning(lineOf(uneven[0]), `${fault} Even them out with cells or with colspan.`);
  }
}
