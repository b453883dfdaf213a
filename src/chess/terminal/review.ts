import { statSync } from 'node:fs';
import { parseArgs } from 'node:util';
import type { Chess } from '../../rules/chess/game.ts';
import type { PgnGame } from '../../rules/chess/pgn/reader.ts';
import { messageOf, plural } from '../../rules/words.ts';
import {
  checkWritable,
  identityOf,
  prefixErrors,
  requireName,
  writeAtomically,
} from '../../shared/node/files.ts';
import { say } from '../../shared/node/output.ts';
import { printable } from '../../shared/printable.ts';
import { numbered } from '../controller/messages.ts';
import { annotate } from '../engine/annotate.ts';
import { review } from '../engine/api.ts';
import { explain, programIn } from '../engine/explain.ts';
import { readGames } from './files.ts';

export const HELP = `Usage: parlour review FILE [--out FILE [--force]]

Writes a copy of a PGN file with each side's accuracy, an evaluation for each move, and a mark, a
reason and a better line for each inaccuracy, mistake and blunder. The copy goes to standard output,
or to --out. --force replaces a file of that name, but never the one that is reviewed.`;

export async function run(args: string[]): Promise<number> {
  const options = { out: { type: 'string' }, force: { type: 'boolean' } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const { out, force = false } = values;
  if (positionals.length !== 1) throw new Error('Name one PGN file: parlour review FILE');
  requireName(out, 'the file after --out');
  const entries = readGames(positionals[0]);
  if (out) prefixErrors(`Cannot write ${out}`, () => checkOutput(out, positionals[0], force));

  const copies: string[] = [];
  let reviewed = 0;
  for (const [index, entry] of entries.entries()) {
    if (out && process.stderr.isTTY) console.error(`Game ${index + 1} of ${entries.length}…`);
    const game = open(entry, index + 1);
    if (game) {
      annotate(game, await review(game));
      reviewed++;
    }
    const copy = game?.pgn() ?? `${entry.text.trim()}\n\n`;
    if (out) copies.push(copy);
    else if (process.stdout.isTTY) say(copy.slice(0, -1));
    else process.stdout.write(copy);
  }
  if (out) {
    prefixErrors(`Cannot write ${out}`, () => writeAtomically(out, copies.join('')));
    say(`Wrote ${out}, with ${plural(reviewed, 'game')} reviewed.`);
  }
  return reviewed === entries.length ? 0 : 2;
}

/** For the `review` command of a game in the terminal. */
export async function sayReview(game: Chess): Promise<void> {
  const [nodes, computer] = [game.mainLine(), programIn(game.tags)];
  if (nodes.length === 0) return say('There is no move to review.');
  say('Reviewing the game…');
  const lines = (await review(game)).flatMap((one, index) => {
    if (!one.verdict || one.side === computer) return [];
    const { text, better } = explain(game, nodes[index], one);
    return `${numbered(nodes[index])}: ${one.verdict}. ${text} Better: ${better}.`;
  });
  say(lines.join('\n') || 'The review found no mistake.');
}

function checkOutput(out: string, input: string, force: boolean): void {
  if (identityOf(out) === identityOf(input)) {
    throw new Error('it is the file that is being reviewed.');
  }
  checkWritable(out);
  const holdsWork = statSync(out, { throwIfNoEntry: false })?.size;
  if (holdsWork && !force) throw new Error('it exists. Add --force to replace it.');
}

function open(entry: PgnGame, number: number): Chess | null {
  const warn = (text: string): void => console.error(`parlour: ${printable(text)}`);
  try {
    const game = entry.recover();
    for (const warning of game.warnings) warn(`Game ${number}: ${warning}`);
    return game;
  } catch (error) {
    warn(`${messageOf(error)} The game is copied as it is.`);
    return null;
  }
}
