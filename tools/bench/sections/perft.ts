import assert from 'node:assert/strict';
import { Chess as ChessJs } from 'chess.js';
import { Chess as Chessops } from 'chessops/chess';
import { perft as chessopsPerft } from 'chessops/debug';
import { parseFen } from 'chessops/fen';
import type * as Library from '../../../src/library/chess.ts';
import { UciClient } from '../../match/uci-client.ts';
import { FIND, type Program } from '../../programs.ts';
import { builtModule } from '../built-module.ts';
import { PERFT_POSITIONS } from '../perft-positions.ts';
import { median, table, target } from '../report.ts';

export const NEEDS: Program[] = ['stockfish'];
const ROUNDS = 5;

/** In millions of leaves a second. */
async function speedOf(
  count: (fen: string, depth: number) => number | Promise<number>,
  shallower = 0,
): Promise<number> {
  const start = performance.now();
  let leaves = 0;
  for (const [fen, counts] of PERFT_POSITIONS) {
    const depth = counts.length - shallower;
    assert.equal(await count(fen, depth), counts[depth - 1]);
    leaves += counts[depth - 1];
  }
  return leaves / (performance.now() - start) / 1000;
}

export async function run(): Promise<void> {
  const stockfish = new UciClient(FIND.stockfish(), []);
  await stockfish.ask('isready', /^readyok/);
  const { perft } = await builtModule<typeof Library>('chess');
  const contestants = {
    'Parlour Games': () => speedOf(perft),
    chessops: () =>
      speedOf((fen, depth) =>
        chessopsPerft(Chessops.fromSetup(parseFen(fen).unwrap()).unwrap(), depth),
      ),
    'chess.js': () => speedOf((fen, depth) => new ChessJs(fen).perft(depth), 1),
    'Stockfish (native)': () =>
      speedOf(async (fen, depth) => {
        const lines = await stockfish.ask(`position fen ${fen}\ngo perft ${depth}`, /^Nodes/);
        return Number(lines.at(-1)!.split(': ')[1]);
      }),
  };
  const speeds = Object.keys(contestants).map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [i, measure] of Object.values(contestants).entries()) {
      speeds[i].push(await measure());
    }
  }
  await stockfish.quit();

  const medians = speeds.map(median);
  const rows = Object.keys(contestants).map((name, i) => [
    name,
    medians[i].toFixed(1),
    (medians[0] / medians[i]).toFixed(2),
  ]);
  table([['Generator', 'Million leaves a second', 'Ours ÷ theirs'], ...rows]);
  target('at least 5 times chessops', medians[0] >= 5 * medians[1]);
  target('at least 0.4 times Stockfish', medians[0] >= 0.4 * medians[3]);
}
