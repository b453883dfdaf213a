import { ours, stockfish, type Contestant } from '../../match/players.ts';
import type { Program } from '../../programs.ts';
import { PERFT_POSITIONS } from '../perft-positions.ts';
import { median, table } from '../report.ts';

export const NEEDS: Program[] = ['stockfish'];

const ROUNDS = 5;
const NODES = 200_000;

/** In thousands of nodes a second. Both engines count each position that they search. */
async function speedOf(engine: Contestant): Promise<number> {
  await engine.newGame(0);
  const started = performance.now();
  for (const [fen] of PERFT_POSITIONS) await engine.think(`fen ${fen}`, `nodes ${NODES}`);
  return (NODES * PERFT_POSITIONS.length) / (performance.now() - started);
}

export async function run(): Promise<void> {
  const engines = await Promise.all([ours(''), stockfish('')].map(({ start }) => start()));
  const speeds: number[][] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [i, engine] of engines.entries()) speeds[i].push(await speedOf(engine));
  }
  await Promise.all(engines.map((engine) => engine.quit()));
  const [own, theirs] = speeds.map(median);
  table([
    ['Engine', 'Thousand nodes a second', 'Ours ÷ theirs'],
    ['Parlour Games', own.toFixed(0), ''],
    ['Stockfish (native)', theirs.toFixed(0), (own / theirs).toFixed(2)],
  ]);
}
