// Makes one shard of training data from one seed. Stockfish plays itself with very short searches
// of several lines each, and every line labels the position after its first move.
//
// Neighbouring positions teach much the same, so our own engine, which is quicker, can be given as a
// `player` to move the game on between labels. Decided games are cut short at random, so that they
// do not crowd out the close ones.

import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { losesMaterial } from '../../src/chess/engine/exchange.ts';
import { isQuiet } from '../../src/chess/engine/move-picker.ts';
import type { Search } from '../../src/chess/engine/search.ts';
import { SQUARES, fileOf, ownRank } from '../../src/rules/chess/board.ts';
import { parseFen, START_FEN, toFen } from '../../src/rules/chess/fen.ts';
import { toUci, type Move } from '../../src/rules/chess/move.ts';
import { legalMoves } from '../../src/rules/chess/moves.ts';
import { hasInsufficientMaterial } from '../../src/rules/chess/outcome.ts';
import type { Position } from '../../src/rules/chess/position.ts';
import { pick, seeded, type Random } from '../../src/rules/random.ts';

/** So many games take turns on the one pipe, so that Stockfish never waits for us. */
const GAMES_AT_ONCE = 48;
const RECORD_BYTES = 34;
const MAX_SCORE = 3000;
const LINE = /^info depth (\d+) .* multipv (\d+) score (cp|mate) (-?\d+) .* pv (\w+)/;

interface Game {
  position: Position;
  depth: number;
  /** How far the players misjudge a move, in hundredths of a pawn. */
  noise: number;
}

interface Line {
  move: Move;
  score: number;
}

export async function makeShard(
  stockfish: string,
  seed: number,
  size: number,
  player?: Search,
): Promise<Buffer> {
  const random = seeded(seed);
  const shard = Buffer.alloc(size * RECORD_BYTES);
  const engine = spawn(stockfish, { stdio: ['pipe', 'pipe', 'inherit'] });
  const queue: Game[] = [];
  const ask = (game: Game): void => {
    // Stockfish fades its score as the fifty-move counter rises. The network is not to learn that.
    const fen = toFen(game.position).replace(/\d+ \d+$/, '0 1');
    engine.stdin.write(`position fen ${fen}\ngo depth ${game.depth}\n`);
    queue.push(game);
  };
  engine.stdin.write(
    `setoption name Hash value 2\nsetoption name MultiPV value ${player ? 6 : 8}\n`,
  );
  while (queue.length < GAMES_AT_ONCE) ask(newGame(random));

  let found: RegExpExecArray[] = [];
  let count = 0;
  for await (const text of createInterface({ input: engine.stdout })) {
    const parts = LINE.exec(text);
    if (parts) found[Number(parts[2]) - 1] = parts;
    if (!text.startsWith('bestmove')) continue;

    const game = queue.shift()!;
    const { position } = game;
    const lines = linesOf(position, found);
    found = [];
    for (const { move, score } of lines) {
      position.make(move);
      if (count < size && Math.abs(score) < MAX_SCORE && isSettled(position)) {
        writeRecord(position, -score, shard, RECORD_BYTES * count++);
      }
      position.unmake(move);
    }
    if (count === size) break;
    position.make(choose(game, lines, random));
    if (player) playOn(game, player, random);
    const decided = Math.abs(lines[0].score) > 500 && random() < (player ? 0.3 : 0.1);
    ask(decided || isOver(position) ? newGame(random) : game);
  }
  engine.stdin.destroy();
  engine.kill();
  if (count < size) throw new Error('Stockfish stopped before the shard was full.');
  return shard;
}

function newGame(random: Random): Game {
  const position = parseFen(START_FEN);
  for (let plies = 2 + Math.floor(random() * 7); plies > 0; plies--) {
    position.make(pick(legalMoves(position), random));
    if (legalMoves(position).length === 0) return newGame(random);
  }
  return { position, depth: random() < 0.6 ? 1 : 2, noise: 10 + 70 * random() ** 2 };
}

function linesOf(position: Position, found: RegExpExecArray[]): Line[] {
  const moves = new Map(legalMoves(position).map((move) => [toUci(move), move]));
  return found.map(([, , , unit, value, move]) => ({
    move: moves.get(move)!,
    score: unit === 'cp' ? Number(value) : Math.sign(Number(value)) * MAX_SCORE,
  }));
}

/** Now and then any move at all, because a search meets lopsided positions too. */
function choose({ position, noise }: Game, lines: Line[], random: Random): Move {
  if (random() < 0.015) return pick(legalMoves(position), random);
  const appeal = lines.map(({ score }) => score + noise * random());
  return lines[appeal.indexOf(Math.max(...appeal))].move;
}

function playOn({ position, noise }: Game, player: Search, random: Random): void {
  for (let plies = 3 + Math.floor(random() * 4); plies > 0 && !isOver(position); plies--) {
    const bias = (): number => Math.floor(noise * random());
    position.make(player.run(position, { depth: 1, bias }).move);
  }
}

function isOver(position: Position): boolean {
  if (position.halfmoves >= 24 || hasInsufficientMaterial(position)) return true;
  return legalMoves(position).length === 0;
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
 * the bottom. 32 bytes hold a piece in each half, from a1 to h8, and two more hold the score.
 */
function writeRecord({ board, turn }: Position, score: number, to: Buffer, at: number): void {
  to.fill(0, at, at + RECORD_BYTES);
  for (const square of SQUARES) {
    if (!board[square]) continue;
    const index = ownRank(turn, square) * 8 + fileOf(square);
    to[at + (index >> 1)] |= (board[square] ^ (turn << 3)) << (4 * (index & 1));
  }
  to.writeInt16LE(score, at + 32);
}
