import { parseArgs } from 'node:util';
import { SIDES, type Side } from '../../rules/chess/board.ts';
import { quoted } from '../../rules/words.ts';
import { answers } from '../../shared/node/dialogue.ts';
import { say } from '../../shared/node/output.ts';
import {
  MAX_RATING,
  MIN_RATING,
  TOP_LEVEL,
  parseLevel,
  parseRating,
  ratingOfLevel,
} from '../engine/ratings.ts';
import { COMMANDS, obey, question } from './commands.ts';
import { Session, type Options } from './session.ts';

export const HELP = `Usage: parlour chess [--fen FEN | --pgn FILE [--game N] | --resume] [OPTION…]

  --fen FEN      start from this position
  --pgn FILE     go on from the end of a game in this file: the first, or --game N
  --resume       go on with the game that was last played in a terminal
  --level N      play the computer, from 1 (beginner) to ${TOP_LEVEL}
  --rating N     or at any rating from ${MIN_RATING} to ${MAX_RATING}
  --side SIDE    the side that you play against it: white (the default) or black
  --white NAME   White's name in the saved game; likewise --black NAME

${COMMANDS}`;

export async function run(args: string[]): Promise<void> {
  const session = new Session(parseOptions(args), process.stdin.isTTY === true);
  await session.begin();
  for await (const line of answers(() => question(session.state))) {
    if (/^(quit|exit)$/i.test(line)) break;
    await obey(session, line);
  }
  say(`\n${session.state.game.pgn().trimEnd()}`);
}

export function parseOptions(args: string[]): Options {
  const [text, flag] = [{ type: 'string' }, { type: 'boolean' }] as const;
  const start = { fen: text, pgn: text, game: text, resume: flag };
  // --algebraic asks for a bare e4 to be a pawn's move, as it always is.
  const play = { level: text, rating: text, side: text, white: text, black: text, algebraic: flag };
  const { values } = parseArgs({ args, options: { ...start, ...play } });
  const given = (...names: string[]): string[] => names.filter((name) => name in values);

  const clashes = [
    given('fen', 'pgn', 'resume'),
    given('level', 'rating'),
    ...['level', 'rating', 'white', 'black'].map((name) => given('resume', name)),
  ];
  for (const [one, other] of clashes) {
    if (other) throw new Error(`Give --${one} or --${other}, not both.`);
  }
  if ('game' in values && !('pgn' in values)) throw new Error('--game goes with --pgn FILE.');
  if ('side' in values && given('level', 'rating').length === 0) {
    throw new Error('--side goes with --level N or --rating N.');
  }

  const { fen, pgn, game, resume, level, rating, side, white, black } = values;
  const options: Options = { fen, pgn, game, resume, names: { white, black } };
  if (level !== undefined) options.rating = ratingOfLevel(parseLevel(level));
  if (rating !== undefined) options.rating = parseRating(rating);
  if (side !== undefined) options.side = parseSide(side);
  return options;
}

function parseSide(text: string): Side {
  const side = SIDES.find((name) => name === text.toLowerCase());
  if (!side) throw new Error(`The side is white or black, not ${quoted(text)}.`);
  return side;
}
