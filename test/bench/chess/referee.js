// Plays matches with chess.js as the referee. An illegal move or a crash ends the benchmark.
import { Chess } from 'chess.js';
import { inParallel } from '../parallel.js';
import { OPENINGS } from './openings.js';
import { PLAYERS } from './players.js';

/**
 * A player is the name of one of PLAYERS, followed by its argument. `clock` is `{ time, increment }`
 * in milliseconds, or absent. Each game's result is seen from the first player's side.
 */
export function match(first, second, games, clock) {
  const jobs = Array.from({ length: games }, (_, round) => ({ first, second, round, clock }));
  return inParallel(import.meta.url, 'playGame', jobs);
}

export async function playGame({ first, second, round, clock }) {
  const players = await Promise.all(
    [first, second].map(([kind, setting], seat) => PLAYERS[kind](setting, 2 * round + seat)),
  );
  const board = new Chess();
  const moves = OPENINGS[(round >> 1) % OPENINGS.length].map((san) => board.move(san).lan);
  const times = clock && { w: clock.time, b: clock.time, increment: clock.increment };
  const seatToMove = () => (moves.length + round) % 2;
  const replies = [[], []];
  let flagged = false;

  while (!board.isGameOver() && !flagged) {
    const start = performance.now();
    const move = await players[seatToMove()].move(moves, board.fen(), times);
    const spent = performance.now() - start;
    replies[seatToMove()].push(spent);
    flagged = times !== undefined && times[board.turn()] < spent;
    if (times) times[board.turn()] += times.increment - spent;
    if (flagged) break;
    board.move({ from: move.slice(0, 2), to: move.slice(2, 4), promotion: move[4] });
    moves.push(move);
  }
  const points = flagged || board.isCheckmate() ? seatToMove() : 0.5;
  return { points, replies, flagged };
}
