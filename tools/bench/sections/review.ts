import type { Verdict } from '../../../src/chess/engine/jobs.ts';
import { scoreBefore } from '../../../src/chess/engine/score.ts';
import { chancesOf, missesMate, verdictFor } from '../../../src/chess/engine/verdict.ts';
import type * as LibraryEngine from '../../../src/library/chess-engine.ts';
import type * as Library from '../../../src/library/chess.ts';
import type { Chess } from '../../../src/rules/chess/game.ts';
import { toUci } from '../../../src/rules/chess/move.ts';
import { seededGame, stockfish, type Contestant } from '../../match/players.ts';
import type { Opinion } from '../../match/uci-client.ts';
import type { Program } from '../../programs.ts';
import { builtModule } from '../built-module.ts';
import { shareCell, table, target } from '../report.ts';

export const NEEDS: Program[] = ['stockfish'];

const GAMES = 20;
const DEPTH = 14;
/** A peer for our review: Stockfish again, less deeply. */
const PEER_DEPTH = 11;
/** A sound move loses less than half an inaccuracy. Nearer to one, Stockfish disagrees with itself. */
const SOUND = 2.5;
const PAWN = 100;
const MEASURES = [
  'Its blunders that are marked',
  'Its blunders that are called blunders',
  'Marks on moves that it finds sound',
  'Marks on moves that it would not mark',
];
type Share = [count: number, of: number];

/** Each position of a game as UCI gives it, from the first to the last. */
function positionsOf(game: Chess): string[] {
  const moves = game.line.map(toUci);
  return [...moves, ''].map((_, ply) => `startpos moves ${moves.slice(0, ply).join(' ')}`);
}

/** What Stockfish makes of a move: the points of winning chance lost, and if it loses nothing else. */
interface Judgement {
  loss: number;
  keepsAll: boolean;
}

async function judged(engine: Contestant, game: Chess, depth: number): Promise<Judgement[]> {
  const opinions: Opinion[] = [];
  await engine.newGame(0);
  for (const position of positionsOf(game)) {
    opinions.push(await engine.think(position, `depth ${depth}`));
  }
  return game.line.map((move, ply) => {
    const best = opinions[ply].score;
    const played = opinions[ply].move === toUci(move) ? best : scoreBefore(opinions[ply + 1].score);
    const keepsAll = best - played < PAWN && !missesMate(best, played);
    return { loss: chancesOf(best) - chancesOf(played), keepsAll };
  });
}

export async function run(): Promise<void> {
  const judge = await stockfish('').start();
  const { readPgn } = await builtModule<typeof Library>('chess');
  const { review } = await builtModule<typeof LibraryEngine>('chess-engine');
  const moves: (Judgement & { verdicts: (Verdict | null)[] })[] = [];
  const spent = [0, 0];
  for (let seed = 0; seed < GAMES; seed++) {
    const game = seededGame([2 + (seed % 3), 2 + (seed % 3)], seed);
    const judgements = await judged(judge, game, DEPTH);
    const started = performance.now();
    const ours = await review(readPgn(game.pgn())[0]);
    const between = performance.now();
    const peer = await judged(judge, game, PEER_DEPTH);
    spent[0] += between - started;
    spent[1] += performance.now() - between;
    judgements.forEach((judgement, ply) => {
      moves.push({ ...judgement, verdicts: [ours[ply].verdict, verdictFor(peer[ply].loss)] });
    });
  }
  await judge.quit();

  const [ours, theirs] = [0, 1].map((reviewer) => {
    const blunders = moves.filter(({ loss }) => verdictFor(loss) === 'blunder');
    const marks = moves.filter(({ verdicts }) => verdicts[reviewer]);
    const share = (all: typeof moves, test: (move: (typeof moves)[0]) => unknown): Share => [
      all.filter(test).length,
      all.length,
    ];
    return [
      share(blunders, ({ verdicts }) => verdicts[reviewer]),
      share(blunders, ({ verdicts }) => verdicts[reviewer] === 'blunder'),
      share(marks, ({ loss, keepsAll }) => keepsAll && loss < SOUND),
      share(marks, ({ loss, keepsAll }) => keepsAll && !verdictFor(loss)),
    ];
  });
  table([
    [`Stockfish at depth ${DEPTH}, on ${moves.length} moves`, 'Our review', `Depth ${PEER_DEPTH}`],
    ...MEASURES.map((name, i) => [name, shareCell(...ours[i]), shareCell(...theirs[i])]),
    [
      'Seconds for 40 moves',
      ...spent.map((time) => ((time / 1000) * (80 / moves.length)).toFixed(1)),
    ],
  ]);
  const [found, , unfair] = ours.map(([count, of]) => count / of);
  target('we mark 68 in 72 of its blunders', found >= 68 / 72);
  target('at most 4% of our marks are on sound moves', unfair <= 0.04);
  const ratio = spent[0] / spent[1];
  target(`at most 1.3 times the peer's time: ${ratio.toFixed(2)}`, ratio <= 1.3);
}
