// Plays matches with chess.js as the referee. An illegal move or a crash ends the match.

import { availableParallelism } from 'node:os';
import { Chess } from 'chess.js';
import { pick, seeded } from '../../src/rules/random.ts';
import { sum } from '../bench/report.ts';
import { OPENINGS } from './openings.ts';
import type { Contestant, Player } from './players.ts';

/** In milliseconds. */
export interface TimeControl {
  time: number;
  increment: number;
}

export interface Conditions {
  clock?: TimeControl;
  /** Ends a game once both players have given one side a decisive lead for three moves each. */
  adjudicate?: boolean;
  /** Played after the opening, so that players who never vary still play new games. */
  randomPlies?: number;
  /** Gets the games so far, in their order, and ends the match by answering true. */
  until?: (records: GameRecord[]) => boolean;
}

/** In hundredths of a pawn. */
const DECISIVE = 700;

/** Player 0 is the match's first. */
export interface GameRecord {
  /** For player 0. */
  points: number;
  lostOnTime: boolean;
  /** In UCI notation. */
  moves: string[];
  /** For each player, the milliseconds that each move took. */
  times: number[][];
}

/** One game runs on each core. As in a tournament, a player's process lasts from game to game. */
export async function match(
  players: Player[],
  games: number,
  conditions: Conditions = {},
): Promise<GameRecord[]> {
  const records: GameRecord[] = [];
  let next = 0;
  let finished = 0;
  const table = async (): Promise<void> => {
    const clients = await Promise.all(players.map(({ start }) => start()));
    for (let round = next++; round < games; round = next++) {
      records[round] = await playGame(players, clients, round, conditions);
      while (records[finished]) {
        finished++;
        if (conditions.until?.(records.slice(0, finished))) next = games;
      }
    }
    await Promise.all(clients.map((client) => client.quit()));
  };
  await Promise.all(Array.from({ length: availableParallelism() }, table));
  return records;
}

async function playGame(
  players: Player[],
  clients: Contestant[],
  round: number,
  { clock, adjudicate, randomPlies = 0 }: Conditions,
): Promise<GameRecord> {
  for (const client of clients) await client.newGame(round);
  const board = new Chess();
  const moves = OPENINGS[(round >> 1) % OPENINGS.length].map((san) => board.move(san).lan);
  const random = seeded(round >> 1);
  for (let ply = 0; ply < randomPlies; ply++) {
    moves.push(board.move(pick(board.moves(), random)).lan);
  }
  const left = { w: clock?.time ?? Infinity, b: clock?.time ?? Infinity };
  const times: number[][] = [[], []];
  /** After each move: 1 if its player sees player 0 winning, -1 if losing, and else 0. */
  const opinions: number[] = [];
  const playerToMove = (): number => (moves.length + round) % 2;

  while (!board.isGameOver()) {
    const player = playerToMove();
    const limit = clock
      ? `wtime ${Math.floor(left.w)} btime ${Math.floor(left.b)} winc ${clock.increment} binc ${clock.increment}`
      : players[player].limit;
    const started = performance.now();
    const { move, score } = await clients[player].think(`startpos moves ${moves.join(' ')}`, limit);
    const spent = performance.now() - started;
    times[player].push(spent);
    if (spent > left[board.turn()]) return { points: player, lostOnTime: true, moves, times };
    left[board.turn()] += (clock?.increment ?? 0) - spent;
    board.move({ from: move.slice(0, 2), to: move.slice(2, 4), promotion: move[4] });
    moves.push(move);

    opinions.push(Math.abs(score) < DECISIVE ? 0 : Math.sign(player === 0 ? score : -score));
    const agreed = sum(opinions.slice(-6)) / 6;
    if (adjudicate && Math.abs(agreed) === 1) {
      return { points: (1 + agreed) / 2, lostOnTime: false, moves, times };
    }
  }
  return { points: board.isCheckmate() ? playerToMove() : 0.5, lostOnTime: false, moves, times };
}
