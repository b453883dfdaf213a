import { parseArgs } from 'node:util';
import { Chip, placeOf, placedMessage, whereabouts, type Direction } from '../rules/chip.ts';
import { messageOf } from '../rules/words.ts';
import { answers } from '../shared/node/dialogue.ts';
import { say } from '../shared/node/output.ts';
import { Puzzle } from './extras/puzzle.ts';

const COMMANDS = `  up, down, left, right      move 2 squares
  up-left, up-right,
  down-left, down-right      move 1 square
  where                      tell the chip's place
  place H V                  put it on horizontal row H (1 is the top), vertical row V (1 is the left)
  place TOTAL H V            the same, on a board with that total of squares
  puzzle                     name a square to reach in the fewest moves
  help, quit`;

export const HELP = `Usage: parlour chip\n\nMove a chip on an 8 by 8 board that you imagine.\n\n${COMMANDS}`;

export async function run(args: string[]): Promise<void> {
  parseArgs({ args });
  const answerTo = newGame();
  say(`${answerTo('place 4 4')} Type a direction, or help.`);
  for await (const line of answers(() => 'Chip> ')) {
    const command = line.toLowerCase();
    if (command === 'quit' || command === 'exit') break;
    if (command === 'help') say(COMMANDS);
    else if (command) say(answerTo(line));
  }
}

/** Returns a function that obeys one typed line, and gives the answer to it. */
export function newGame(): (line: string) => string {
  // The answer is printed by the caller, so the chip itself prints nothing.
  const printNothing = (): void => {};
  let chip = new Chip(64, 4, 4, printNothing);
  let puzzle: Puzzle | null = null;

  function place(words: string[]): string {
    if (words.length < 2 || words.length > 3 || words.includes('')) {
      return 'Give a horizontal row and a vertical row, such as 4 and 2.';
    }
    // A word that is no number goes to the chip as it was typed, so that the error names it.
    const facts = words.map((word) => (/^\d+$/.test(word) ? Number(word) : word)) as number[];
    const oldRows = chip.rows;
    const [total, horizontal, vertical] = facts.length === 3 ? facts : [oldRows ** 2, ...facts];
    chip = new Chip(total, horizontal, vertical, printNothing);
    puzzle = null;
    return placedMessage(chip, oldRows);
  }

  return (line) => {
    const words = line
      .trim()
      .toLowerCase()
      .split(/[\s,]+/);
    try {
      if (words[0] === 'where') return whereabouts(chip);
      if (words[0] === 'place') return place(words.slice(1));
      if (words[0] === 'puzzle') {
        puzzle = new Puzzle(chip.rows, placeOf(chip));
        return puzzle.opening;
      }
      const message = chip.move(words.join('-') as Direction);
      return puzzle?.count(placeOf(chip), message) ?? message;
    } catch (error) {
      return messageOf(error);
    }
  };
}
