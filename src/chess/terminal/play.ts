// The command `parlour chess`: its options, and what can be typed in a game. Anything that is not a
// command is part of a move.

import { parseArgs } from 'node:util';
import { SIDES, type Side } from '../../rules/chess/board.ts';
import { isMainLine, type GameNode } from '../../rules/chess/tree.ts';
import { messageOf, quoted } from '../../rules/words.ts';
import { answers } from '../../shared/node/dialogue.ts';
import { say } from '../../shared/node/output.ts';
import { askForHint } from '../controller/computer.ts';
import { deleteLine, promoteLine, redo, undo } from '../controller/edits.ts';
import { question as moveQuestion, readQuery } from '../controller/entry.ts';
import { flip, goTo, toEnd, toStart } from '../controller/navigation.ts';
import {
  acceptDraw,
  canAcceptDraw,
  claimOrOfferDraw,
  enter,
  playOn,
  resign,
} from '../controller/play.ts';
import { isLive, ownSide, sideToMove, type ChessState } from '../controller/state.ts';
import {
  MAX_RATING,
  MIN_RATING,
  TOP_LEVEL,
  parseLevel,
  parseRating,
  ratingOfLevel,
} from '../engine/ratings.ts';
import { listMoves } from './display.ts';
import { sayReview } from './review.ts';
import { Session, type Options } from './session.ts';

const COMMANDS = `Type a source square (e2) and then a target (e4), or a whole move (e4, e2e4, Nf3, O-O).
An empty line or Escape cancels a selection. [P] is the chosen piece, and ( ) where it can go.
Black is yellow, or in small letters where there is no colour.

  undo, redo              take back your last move, or make it again
  back [N], forward [N]   look through the game; a different move there starts a variation
  start, end              look at the first position, or return to the last
  promote, delete         move this variation up, or delete this move and those after it
  moves                   list the moves, with their comments and variations
  hint                    suggest a move
  review                  say what was wrong with each bad move
  flip                    turn the board round
  fen                     print the position
  l                       say the last move
  p, p N, p n, p A, p a   say where all pieces are, the white or black knights, or a whole side
  s a, s 1                say what stands on a file or a rank
  draw                    claim a draw, or else offer one
  resign                  give up
  new                     start another game
  games [WORDS], more     list the games of the opened file, or search them
  open N                  open one of them
  save                    write the game back to its file
  save FILE               write the game as PGN to a new file
  help, quit`;

type Command = (session: Session, argument: string) => Promise<void> | void;

/** These do not touch the game, so a question about a draw stays open while they are used. */
const LOOKING: Record<string, Command> = {
  help: () => say(COMMANDS),
  fen: ({ state }) => say(state.game.fen()),
  moves: ({ state }) => say(listMoves(state.game)),
  save: (session, name) => session.save(name),
  games: (session, words) => say(session.file.list(words)),
  more: (session) => say(session.file.listMore()),
  flip: (session) => session.act(flip),
  back: (session, count) => step(session, count, (node) => node.parent, 'first'),
  forward: (session, count) => step(session, count, (node) => node.children[0], 'last'),
  start: (session) => session.act(toStart),
  end: (session) => session.act(toEnd),
  hint: (session) => session.act(askForHint),
  review: ({ state }) => sayReview(state.game),
};

const PLAYING: Record<string, Command> = {
  undo: (session) => session.act(undo),
  redo: (session) => session.act(redo),
  promote(session) {
    if (isMainLine(session.state.game.node)) throw new Error('This is the main line already.');
    return session.act(promoteLine);
  },
  delete(session) {
    if (!session.state.game.node.parent) throw new Error('There is no move to delete here.');
    return session.act(deleteLine);
  },
  draw: (session) => session.act(claimOrOfferDraw, sideToMove(session.state)),
  resign: (session) => session.act(resign, ownSide(session.state) ?? sideToMove(session.state)),
  new: (session) => session.startNew(),
  open: (session, number) => session.open(number),
};

const TAKES_ARGUMENT = ['save', 'games', 'back', 'forward', 'open'];

export function question(state: ChessState): string {
  if (canAcceptDraw(state)) return 'Accept the draw? (yes or no): ';
  if (state.mayClaim) return 'Claim the draw? (yes or no): ';
  if (state.game.outcome && isLive(state)) return 'Game over (undo, save FILE or quit): ';
  return `${moveQuestion(state)}: `;
}

export async function obey(session: Session, line: string): Promise<void> {
  const [, word, argument] = /^(\S*)\s*([^]*)$/.exec(line)!;
  const name = word.toLowerCase();
  const among = (commands: Record<string, Command>): boolean => Object.hasOwn(commands, name);
  try {
    if ((among(LOOKING) || among(PLAYING)) && argument && !TAKES_ARGUMENT.includes(name)) {
      throw new Error(`Type ${name} by itself.`);
    }
    if (among(LOOKING)) return await LOOKING[name](session, argument);
    const answer = readQuery(session.state, line);
    if (answer) return say(answer);
    if (await answerDraw(session, line.toLowerCase())) return;
    await (among(PLAYING) ? PLAYING[name](session, argument) : session.act(enter, line));
  } catch (error) {
    say(messageOf(error));
  }
}

/** Settles an open question about a draw. False if the line is still to be obeyed. */
async function answerDraw(session: Session, answer: string): Promise<boolean> {
  const { state } = session;
  if (!canAcceptDraw(state) && !state.mayClaim) return false;
  if (/^(y|yes|draw)$/.test(answer)) {
    await session.act(acceptDraw);
    return true;
  }
  // Undoing the move that allowed a claim must not wait for the computer's reply to it.
  if (state.mayClaim && answer === 'undo') return false;
  await session.act(playOn);
  return /^(|n|no)$/.test(answer);
}

function step(
  session: Session,
  count: string,
  next: (node: GameNode) => GameNode | null | undefined,
  edge: 'first' | 'last',
): Promise<void> {
  if (!/^([1-9]\d*)?$/.test(count)) {
    throw new Error(`The number of half-moves is 1 or more, not ${quoted(count)}.`);
  }
  let { node } = session.state.game;
  if (!next(node)) throw new Error(`This is the ${edge} position of the line.`);
  for (let left = Number(count || 1); left > 0 && next(node); left--) node = next(node)!;
  return session.act(goTo, node);
}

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
