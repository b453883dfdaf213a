// Reads UCI's longer commands, and describes what the two threads of `parlour uci` share.

import type { SearchOptions } from '../engine/search.ts';
import { Chess } from '../../rules/chess/game.ts';
import { toUci, type Move } from '../../rules/chess/move.ts';
import { legalMoves } from '../../rules/chess/moves.ts';
import type { Position } from '../../rules/chess/position.ts';
import { quoted } from '../../rules/words.ts';

export interface Order {
  command: string;
  words: string[];
  /** The number of the latest `go`, and when this order was read. */
  search: number;
  sent: number;
}

/** Places in a shared array. Each holds the number of the latest search that has had that signal. */
export const STOPPED = 0;
export const PONDER_HIT = 1;

export function parsePosition(words: string[]): Chess {
  const split = words.includes('moves') ? words.indexOf('moves') : words.length;
  const [kind, ...fen] = words.slice(0, split);
  if (kind !== 'fen' && (kind !== 'startpos' || fen.length > 0)) {
    const given = quoted(words.slice(0, split).join(' '));
    throw new Error(`A position is startpos or fen FEN, and then moves. It is not ${given}.`);
  }
  const game = kind === 'fen' ? new Chess(fen.join(' ')) : new Chess();
  for (const move of words.slice(split + 1)) game.replay(move);
  return game;
}

/** `waited` is the time that has passed on the clock since the order came. */
export function parseGo(
  words: string[],
  position: Position,
  waited: number,
  complain: (problem: string) => void,
): { limits: SearchOptions; analysing: boolean } {
  const searchMoves = parseSearchMoves(words, position, complain);
  if (words.includes('infinite')) {
    return { limits: { searchMoves, moveTime: Infinity }, analysing: true };
  }
  const after = (name: string): number =>
    words.includes(name) ? Number(words[words.indexOf(name) + 1]) : NaN;
  const side = 'wb'[position.turn];
  const mate = Math.max(1, after('mate'));
  const given = Object.entries({
    mate,
    carefulPlies: 2 * mate,
    // Quiet moves are searched less deeply than the rest, so a mate needs some depth to spare.
    depth: Math.max(1, words.includes('depth') ? after('depth') : 2 * mate + 8),
    nodes: after('nodes'),
    moveTime: after('movetime') - waited,
    timeLeft: after(`${side}time`) - waited,
    increment: after(`${side}inc`),
    movesToGo: after('movestogo'),
  });
  const limits: SearchOptions = Object.fromEntries(given.filter(([, one]) => !Number.isNaN(one)));
  const timed = 'moveTime' in limits || 'timeLeft' in limits;
  const analysing = !timed && ('depth' in limits || 'nodes' in limits);
  return { limits: { ...limits, searchMoves }, analysing };
}

function parseSearchMoves(
  words: string[],
  position: Position,
  complain: (problem: string) => void,
): Move[] | undefined {
  if (!words.includes('searchmoves')) return undefined;
  const named = words.slice(words.indexOf('searchmoves')).filter((word) => /^[a-h]\d/.test(word));
  const moves = legalMoves(position).filter((move) => named.includes(toUci(move)));
  for (const name of named.filter((one) => !moves.map(toUci).includes(one))) {
    complain(`${quoted(name)} is an illegal move here.`);
  }
  return moves.length > 0 ? moves : undefined;
}
