// Makes one shard of training data from one seed. Our engine plays itself, looking one move ahead.
// Every few moves, Stockfish scores several of the quiet positions that could come next. One search
// of depth 1 scores them all, which is far quicker than a search for each.

import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { WORTH, losesMaterial } from '../../src/chess/engine/exchange.ts';
import { isQuiet } from '../../src/chess/engine/move-picker.ts';
import type { Search } from '../../src/chess/engine/search.ts';
import {
  EMPTY,
  SQUARES,
  WHITE,
  colourOf,
  fileOf,
  ownRank,
  roleOf,
  type Square,
} from '../../src/rules/chess/board.ts';
import { parseFen, START_FEN, toFen } from '../../src/rules/chess/fen.ts';
import { NULL_MOVE, toUci, type Move } from '../../src/rules/chess/move.ts';
import { legalMoves } from '../../src/rules/chess/moves.ts';
import { hasInsufficientMaterial } from '../../src/rules/chess/outcome.ts';
import type { Position } from '../../src/rules/chess/position.ts';
import { pick, seeded, type Random } from '../../src/rules/random.ts';

/** So many games take turns on the one pipe, so that Stockfish never waits for us. */
const GAMES_AT_ONCE = 48;
const LABELS_PER_SEARCH = 10;
const RECORD_BYTES = 34;
const MAX_SCORE = 3000;
const DECIDED = 450;
const LINE = /score cp (-?\d+) .* pv (\w+)/;

interface Game {
  position: Position;
  /** How far the players misjudge a move, in hundredths of a pawn. */
  noise: number;
  /** White's lead, as our engine last saw it. */
  lead: number;
  /** The moves that Stockfish has been asked to score. */
  asked: Map<string, Move>;
  /** The one that it likes best. */
  favourite: Move;
}

export async function makeShard(
  stockfish: string,
  seed: number,
  size: number,
  player: Search,
): Promise<Buffer> {
  const random = seeded(seed);
  const shard = Buffer.alloc(size * RECORD_BYTES);
  const engine = spawn(stockfish, { stdio: ['pipe', 'pipe', 'inherit'] });
  const queue: Game[] = [];
  let count = 0;

  function ask(game: Game): void {
    while (!playOn(game, player, random)) {
      game = gameFrom(evenedUp(game, random) ?? randomOpening(random), random);
    }
    // Stockfish fades its score as the fifty-move counter rises. The network is not to learn that.
    const fen = toFen(game.position).replace(/\d+ \d+$/, '0 1');
    const moves = [...game.asked.keys()].join(' ');
    // Writes are dear, so those of one turn of the event loop go together.
    engine.stdin.cork();
    setImmediate(() => engine.stdin.uncork());
    engine.stdin.write(`position fen ${fen}\ngo depth 1 searchmoves ${moves}\n`);
    queue.push(game);
  }

  function keep(game: Game, name: string, score: number): void {
    const { position, asked } = game;
    const move = asked.get(name)!;
    game.favourite ||= move;
    position.make(move);
    writeRecord(position, -score, shard, RECORD_BYTES * count++);
    position.unmake(move);
  }

  engine.stdin.write('setoption name Hash value 1\n');
  engine.stdin.write(`setoption name MultiPV value ${LABELS_PER_SEARCH}\n`);
  while (queue.length < GAMES_AT_ONCE) ask(gameFrom(randomOpening(random), random));
  for await (const text of createInterface({ input: engine.stdout })) {
    const [, score, name] = LINE.exec(text) ?? [];
    if (Math.abs(Number(score)) < MAX_SCORE) keep(queue[0], name, Number(score));
    if (count === size) break;
    if (text.startsWith('bestmove')) ask(queue.shift()!);
  }
  engine.stdin.destroy();
  engine.kill();
  if (count < size) throw new Error('Stockfish stopped before the shard was full.');
  return shard;
}

function randomOpening(random: Random): Position {
  const position = parseFen(START_FEN);
  for (let plies = 2 + Math.floor(random() * 7); plies > 0; plies--) {
    position.make(pick(legalMoves(position), random));
    if (legalMoves(position).length === 0) return randomOpening(random);
  }
  return position;
}

/**
 * Games this quick are decided early, and would seldom reach an ending. So the next game starts where
 * a decided one stopped, once the leader has given up a piece of about the worth of its lead.
 */
function evenedUp({ position, lead }: Game, random: Random): Position | null {
  if (Math.abs(lead) < DECIDED) return null;
  const { board } = position;
  const misfit = (square: Square): number =>
    Math.abs(1.5 * WORTH[roleOf(board[square])] - Math.abs(lead)) + 300 * random();
  const own = SQUARES.filter((at) => board[at] && colourOf(board[at]) === Number(lead < 0));
  const misfits = own.map(misfit);
  board[own[misfits.indexOf(Math.min(...misfits))]] = EMPTY;
  try {
    return parseFen(toFen(position).split(' ', 2).join(' '));
  } catch {
    // The piece was the king, or it was shielding the king.
    return null;
  }
}

function gameFrom(position: Position, random: Random): Game {
  const noise = 5 + 60 * random() ** 2;
  return { position, noise, lead: 0, asked: new Map(), favourite: NULL_MOVE };
}

/** Plays a few moves, and chooses what to ask about. Returns false if the game has ended. */
function playOn(game: Game, player: Search, random: Random): boolean {
  const { position, noise } = game;
  // Decided games are cut short at random, so that they do not crowd out the close ones.
  if (Math.abs(game.lead) >= DECIDED && random() < 0.35) return false;
  if (game.favourite && isSettled(position)) position.make(game.favourite);
  game.favourite = NULL_MOVE;
  for (let plies = 1 + Math.floor(random() * 2); ; plies--) {
    if (position.halfmoves >= 24 || hasInsufficientMaterial(position)) return false;
    const moves = legalMoves(position);
    if (moves.length === 0) return false;
    if (plies <= 0) {
      game.asked = someSettling(position, moves, random);
      if (game.asked.size > 0) return true;
    }

    const bias = (): number => Math.floor(noise * random());
    const { move, score } = player.run(position, { depth: 1, bias });
    game.lead = position.turn === WHITE ? score : -score;
    // Now and then any move at all, because a search meets lopsided positions too.
    position.make(random() < 0.005 ? pick(moves, random) : move);
  }
}

/** A random few of the moves that lead to a settled position. */
function someSettling(position: Position, moves: Move[], random: Random): Game['asked'] {
  const left = [...moves];
  const chosen = new Map<string, Move>();
  while (left.length > 0 && chosen.size < LABELS_PER_SEARCH) {
    const [move] = left.splice(Math.floor(random() * left.length), 1);
    position.make(move);
    if (isSettled(position)) chosen.set(toUci(move), move);
    position.unmake(move);
  }
  return chosen;
}

/** The search plays out checks and winning captures itself, so it never asks about those. */
function isSettled(position: Position): boolean {
  if (position.inCheck()) return false;
  const isIdle = (move: Move): boolean =>
    isQuiet(position, move) || losesMaterial(position, move, -50);
  return legalMoves(position).every(isIdle);
}

/**
 * A labelled position on disk, as the side to move sees it: its own pieces are White's and start at
 * the bottom. 32 bytes hold a piece in each half, from a1 to h8. Two more hold the score.
 */
function writeRecord({ board, turn }: Position, score: number, to: Buffer, at: number): void {
  for (const square of SQUARES) {
    if (!board[square]) continue;
    const index = ownRank(turn, square) * 8 + fileOf(square);
    to[at + (index >> 1)] |= (board[square] ^ (turn << 3)) << (4 * (index & 1));
  }
  to.writeInt16LE(score, at + 32);
}
