// task.txt describes this class.

class Chip {
  constructor(totalSquares, horizontalRow, verticalRow) {
    // Check the three values, and keep them.
  }

  move(direction) {
    // Move as far as the board allows. Print the message, and return it.
  }
}
