// npm run puzzles [-- SEED]
// Finds the puzzles in games that our engine plays against itself, and writes them in rising order.

import { writeFileSync } from 'node:fs';
import { createEvaluator } from '../../src/chess/engine/evaluator.ts';
import { losesMaterial } from '../../src/chess/engine/exchange.ts';
import { after, materialAfter, materialLead } from '../../src/chess/engine/material.ts';
import { Search } from '../../src/chess/engine/search.ts';
import { turnsOf, type Puzzle } from '../../src/chess/learn/puzzle-format.ts';
import { NO_SQUARE, SQUARES, roleOf } from '../../src/rules/chess/board.ts';
import { START_FEN, parseFen, toFen } from '../../src/rules/chess/fen.ts';
import { fromSquare, toSquare, toUci, type Move } from '../../src/rules/chess/move.ts';
import { legalMoves } from '../../src/rules/chess/moves.ts';
import { automaticOutcome } from '../../src/rules/chess/outcome.ts';
import type { Position } from '../../src/rules/chess/position.ts';
import { parseMove, toSan } from '../../src/rules/chess/san.ts';
import { seeded } from '../../src/rules/random.ts';
import { UciClient } from '../match/uci-client.ts';
import { FIND, howToInstall } from '../programs.ts';
import {
  COMBINATION,
  MOST_TURNS,
  addRefutations,
  solve,
  writePuzzle,
  type Judge,
} from './solve.ts';

/** How many are wanted, by goal and number of moves. */
const wanted: Record<string, number> = {
  'mate 1': 70,
  'mate 2': 80,
  'mate 3': 40,
  'material 2': 85,
  'material 3': 25,
};
/** By number of moves, how many puzzles may share one `pattern`. */
const MOST_ALIKE = [0, 7, 4, 3];
const MOST_PIECES = 26;
/** In hundredths of a pawn. */
const DECIDED = 450;
/** The share of all tried moves that is searched too, to find combinations without a check. */
const SAMPLED = 0.07;

const program = FIND.stockfish();
if (!program) throw new Error(`This needs Stockfish. ${howToInstall(['stockfish'])}`);
const stockfish = new UciClient(program, []);
const search = new Search(createEvaluator());
const random = seeded(Number(process.argv[2] ?? 1));

const ourEngine: Judge = async (position, searchMoves) =>
  search.run(position, { depth: 4, searchMoves });

const stockfishAt =
  (limit: string): Judge =>
  async (position, moves) => {
    const only = `${limit} searchmoves ${moves.map(toUci).join(' ')}`;
    const { move, score } = await stockfish.think(`fen ${toFen(position)}`, only);
    return { move: parseMove(position, move), score };
  };

/**
 * Plays one quick game, for as long as it is close. At each turn it also tries the other moves that
 * put nothing en prise, and yields the position after those that may be blunders.
 */
function* candidates(): Generator<Position> {
  const position = parseFen(START_FEN);
  const bias = (): number => Math.floor(50 * random());
  while (position.fullmoves < 70 && position.halfmoves < 20 && !automaticOutcome(position)) {
    const { move, score } = search.run(position, { depth: 4, bias });
    if (Math.abs(score) > DECIDED) return;
    for (const tried of piecesOn(position) > MOST_PIECES ? [] : legalMoves(position)) {
      if (losesMaterial(position, tried, 0)) continue;
      position.make(tried);
      if (mayBePuzzle(position)) yield position;
      position.unmake(tried);
    }
    position.make(move);
  }
}

/** A quick sieve, for which no search is needed. */
function mayBePuzzle(position: Position): boolean {
  // A diagram does not show that en passant is possible.
  if (position.inCheck() || position.enPassant !== NO_SQUARE) return false;
  const lead = materialLead(position);
  const wantsMaterial = wanted['material 2'] + wanted['material 3'] > 0;
  if (!wantsMaterial || Math.abs(lead) > 200 || materialAfter(position, []) > lead + 100) {
    return winsByForce(position, Infinity);
  }
  const isSampled = wanted['material 2'] > 0 && random() < SAMPLED;
  return isSampled || winsByForce(position, lead + COMBINATION.gain);
}

/** Whether checks lead to mate, or to a capture that reaches this lead. An exchange may open them. */
function winsByForce(position: Position, goal: number, turn = 1): boolean {
  return legalMoves(position).some((move) => {
    const captures = goal < Infinity && position.board[toSquare(move)] > 0;
    if (captures && turn > 1 && materialAfter(position, [move]) >= goal) return true;
    const isLost = (reply: Move): boolean =>
      turn < MOST_TURNS && after(position, [reply], () => winsByForce(position, goal, turn + 1));
    return after(position, [move], () => {
      if (position.inCheck()) return legalMoves(position).every(isLost);
      if (!captures || turn > 1) return false;
      const recaptures = legalMoves(position).filter((one) => toSquare(one) === toSquare(move));
      return recaptures.length > 0 && recaptures.every(isLost);
    });
  });
}

const piecesOn = ({ board }: Position): number => SQUARES.filter((square) => board[square]).length;
const kindOf = (puzzle: Puzzle): string => `${puzzle.goal} ${turnsOf(puzzle)}`;

/** The position and the move at each of the solver's turns. */
function* turns({ fen, solution }: Puzzle): Generator<[Position, Move]> {
  const position = parseFen(fen);
  for (const [ply, text] of solution.entries()) {
    const move = parseMove(position, text);
    if (ply % 2 === 0) yield [position, move];
    position.make(move);
  }
}

/** Puzzles are alike if the same kinds of piece move, on a board that is about as full. */
function pattern(puzzle: Puzzle): string {
  const roles = Array.from(turns(puzzle), ([{ board }, move]) => roleOf(board[fromSquare(move)]));
  return `${puzzle.goal} ${roles} ${Math.max(1, Math.floor(piecesOn(parseFen(puzzle.fen)) / 7))}`;
}

/** A full board, other checks and captures to try, a quiet move and a sacrifice all make it harder. */
function difficulty(puzzle: Puzzle): number {
  let sum = piecesOn(parseFen(puzzle.fen));
  for (const [position, move] of turns(puzzle)) {
    sum += legalMoves(position).filter((one) => /[x+]/.test(toSan(position, one))).length;
    const san = toSan(position, move);
    if (!/[+#]/.test(san)) sum += san.includes('x') ? 2 : 10;
    if (losesMaterial(position, move, 100)) sum += 10;
  }
  return sum;
}

const puzzles: Puzzle[] = [];

function isWanted(puzzle: Puzzle | null): puzzle is Puzzle {
  if (!puzzle || !wanted[kindOf(puzzle)]) return false;
  const shape = pattern(puzzle);
  return puzzles.filter((other) => pattern(other) === shape).length < MOST_ALIKE[turnsOf(puzzle)];
}

/** At most one puzzle comes from each game, so that no two look the same. */
async function searchGame(): Promise<Puzzle | null> {
  for (const position of candidates()) {
    const fen = toFen(position).replace(/( -)+ \d+ \d+$/, '');
    if (!isWanted(await solve(fen, ourEngine))) continue;
    await stockfish.newGame();
    if (!isWanted(await solve(fen, stockfishAt('depth 9')))) continue;
    const puzzle = await solve(fen, stockfishAt('depth 18 nodes 150000'));
    if (isWanted(puzzle)) return puzzle;
  }
  return null;
}

for (let game = 1; Object.values(wanted).some(Boolean); game++) {
  const puzzle = await searchGame();
  if (!puzzle) continue;
  await addRefutations(puzzle, stockfishAt('nodes 3000'));
  puzzles.push(puzzle);
  wanted[kindOf(puzzle)]--;
  console.log(`${puzzles.length}, from game ${game}: ${writePuzzle(puzzle)}`);
}
await stockfish.quit();

puzzles.sort((a, b) => turnsOf(a) - turnsOf(b) || difficulty(a) - difficulty(b));
writeFileSync(
  'src/chess/learn/puzzles.json',
  `${JSON.stringify(puzzles.map(writePuzzle), null, 2)}\n`,
);
