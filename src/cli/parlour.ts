// The parlour command. It loads only the subcommand that was asked for.

import { fstatSync, readFileSync, writeFileSync } from 'node:fs';
import { messageOf, quoted } from '../rules/words.ts';
import { causeOf } from '../shared/node/files.ts';
import { printable } from '../shared/printable.ts';

interface Subcommand {
  HELP: string;
  /** Returns the exit status if it is not 0. An error means bad usage or unreadable input. */
  run(args: string[]): Promise<number | void> | void;
}

const SUBCOMMANDS: Record<string, () => Promise<Subcommand>> = {
  serve: () => import('./serve.ts'),
  export: () => import('./export.ts'),
  chip: () => import('../chip/terminal.ts'),
  chess: () => import('../chess/terminal/play.ts'),
  review: () => import('../chess/terminal/review.ts'),
  uci: () => import('../chess/uci/command.ts'),
  pack: () => import('./pack.ts'),
  check: () => import('../checker/command/check.ts'),
  example: () => import('../checker/command/example.ts'),
};

const HELP = `Usage: parlour COMMAND [--help]

  serve    Serve the games on this computer
  export   Write the games as a static site
  chip     Play Chip in the terminal
  chess    Play chess in the terminal
  review   Write an annotated copy of a PGN file
  uci      Run the chess engine for a UCI program
  pack     Write a game's model answer, or its starter, as a zip
  check    Check hand-ins as a marker would
  example  Write an example assignment, with its tests and an answer`;

async function main([name, ...args]: string[]): Promise<number | void> {
  const asksForHelp = (word: string): boolean => word === '--help' || word === '-h';
  if (name === undefined) {
    console.error(HELP);
    return 2;
  }
  if (name === 'help' || asksForHelp(name)) return console.log(HELP);
  if (name === '--version') {
    const manifest = readFileSync(new URL('../../package.json', import.meta.url), 'utf8');
    return console.log(JSON.parse(manifest).version);
  }
  if (!Object.hasOwn(SUBCOMMANDS, name)) {
    throw new Error(`${quoted(name)} is not a command. See "parlour --help".`);
  }
  const subcommand = await SUBCOMMANDS[name]();
  return args.some(asksForHelp)
    ? console.log(subcommand.HELP)
    : subcommand.run(joinNegativeValues(args));
}

/** parseArgs takes a negative number for an option. Joined to its flag, it is judged as a value. */
function joinNegativeValues(args: string[]): string[] {
  const isPair = (i: number): boolean => /^--[a-z-]+$/.test(args[i]) && /^-\.?\d/.test(args[i + 1]);
  return args.flatMap((arg, i) => (isPair(i - 1) ? [] : isPair(i) ? `${arg}=${args[i + 1]}` : arg));
}

// Node drops the rest of a write that only partly fits on the disk, and says nothing.
if (fstatSync(1).isFile()) {
  process.stdout._write = (chunk, _, done) => {
    try {
      writeFileSync(1, chunk);
      done();
    } catch (error) {
      done(error as Error);
    }
  };
}
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader that has seen enough, such as `head`, closes the pipe.
  if (error.code === 'EPIPE') process.exit();
  console.error(`parlour: Cannot write to standard output: ${causeOf(error)}`);
  process.exit(2);
});

try {
  process.exitCode = (await main(process.argv.slice(2))) ?? 0;
} catch (error) {
  // Some of Node's own messages have several lines.
  console.error(`parlour: ${printable(messageOf(error).replaceAll('\n', ' '))}`);
  process.exitCode = 2;
}
