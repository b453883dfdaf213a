// How far each move goes: down the board, and to the right.
const STEPS = new Map([
  ['up', [-2, 0]],
  ['down', [2, 0]],
  ['left', [0, -2]],
  ['right', [0, 2]],
  ['up-left', [-1, -1]],
  ['up-right', [-1, 1]],
  ['down-left', [1, -1]],
  ['down-right', [1, 1]],
]);

class Chip {
  constructor(totalSquares, horizontalRow, verticalRow) {
    this.rows = Math.sqrt(totalSquares);
    if (!Number.isInteger(this.rows)) throw new Error(`${totalSquares} is no perfect square.`);
    for (const row of [horizontalRow, verticalRow]) {
      if (!Number.isInteger(row) || row !== this.clamp(row)) {
        throw new Error(`Row ${row} is not on the board.`);
      }
    }
    this.horizontalRow = horizontalRow;
    this.verticalRow = verticalRow;
  }

  move(direction) {
    if (!STEPS.has(direction)) throw new Error(`${direction} is not a direction.`);
    const [down, right] = STEPS.get(direction);
    const horizontal = this.horizontalRow + down;
    const vertical = this.verticalRow + right;

    let message = 'Good Move';
    if (vertical < 1) message = 'Hit left edge';
    else if (vertical > this.rows) message = 'Hit right edge';
    else if (horizontal < 1) message = 'Hit top edge';
    else if (horizontal > this.rows) message = 'Hit bottom edge';

    // A blocked diagonal move does not slide along the edge.
    if (message === 'Good Move' || down === 0 || right === 0) {
      this.horizontalRow = this.clamp(horizontal);
      this.verticalRow = this.clamp(vertical);
    }
    console.log(message);
    return message;
  }

  /** The nearest row that is on the board. */
  clamp(row) {
    return Math.min(this.rows, Math.max(1, row));
  }
}

// A tester program loads this file first, and then uses the class.
globalThis.Chip = Chip;
