import { parseArgs } from 'node:util';
import { answers } from '../shared/node/dialogue.ts';
import { say } from '../shared/node/output.ts';
import { ChipController } from './controller.ts';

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
  const controller = new ChipController();
  say(`${controller.enter('place 4 4')} Type a direction, or help.`);
  for await (const line of answers(() => 'Chip> ')) {
    const command = line.toLowerCase();
    if (command === 'quit' || command === 'exit') break;
    if (command === 'help') say(COMMANDS);
    else if (command) say(controller.enter(line));
  }
}
