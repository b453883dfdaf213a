// task.txt describes the game. This class is its rules, and knows nothing of the page.

class Dots {
  constructor(size) {
    this.size = size;
    this.turn = 'X';
    this.winner = null;
  }

  ownerOf(spot) {
    // Return 'X' or 'O' for a taken spot, and null for a free one.
  }

  play(spot) {
    // Give the spot to the player whose turn it is, look for a winner, and pass the turn.
  }

  pass() {
    // Give the turn to the other player.
  }
}

const game = new Dots(5);

function render() {
  // Draw the dots and the lines in #board, and write the turn or the winner in #message.
}

function beep() {
  // Beep once for X, or twice for O.
}

// Make the spots and the three buttons answer to clicks here.

render();
