import { review } from '../../../src/chess/engine/api.ts';
import type { Verdict } from '../../../src/chess/engine/jobs.ts';
import { ratingOfLevel } from '../../../src/chess/engine/ratings.ts';
import { scoreBefore } from '../../../src/chess/engine/score.ts';
import { chancesOf, missesMate, verdictFor } from '../../../src/chess/engine/verdict.ts';
import type * as LibraryEngine from '../../../src/library/chess-engine.ts';
import type * as Library from '../../../src/library/chess.ts';
import type { Chess } from '../../../src/rules/chess/game.ts';
import { toUci } from '../../../src/rules/chess/move.ts';
import type { Program } from '../../programs.ts';
import { builtModule } from '../built-module.ts';
import { released, start, stockfish } from '../chess/players.ts';
import { seededGame } from '../chess/seeded-games.ts';
import { percent, table, target } from '../report.ts';
import type { Opinion, UciClient } from '../uci-client.ts';

export const NEEDS: Program[] = ['stockfish'];

const GAMES = 20;
const PLIES = 80;
const DEPTH = 14;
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
/** What the released review spends on each position. It has no command, so its engine is asked. */
const RELEASED_NODES = 100_000;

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

async function judged(engine: UciClient, game: Chess, depth: number): Promise<Judgement[]> {
  const opinions: Opinion[] = [];
  await engine.newGame();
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

async function agreement(): Promise<void> {
  const [judge, peer] = await Promise.all([stockfish(), stockfish()].map(start));
  const moves: (Judgement & { verdicts: (Verdict | null)[] })[] = [];
  for (let seed = 0; seed < GAMES; seed++) {
    const game = seededGame(ratingOfLevel(1 + (seed % 3)), seed, PLIES);
    const [judgements, deeper, ours] = await Promise.all([
      judged(judge, game, DEPTH),
      judged(peer, game, DEPTH + 1),
      review(game),
    ]);
    judgements.forEach((judgement, ply) => {
      moves.push({ ...judgement, verdicts: [ours[ply].verdict, verdictFor(deeper[ply].loss)] });
    });
  }
  await Promise.all([judge.quit(), peer.quit()]);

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
  const cell = ([count, of]: Share): string => `${count} of ${of}, ${percent(count / of)}`;
  table([
    [`Stockfish at depth ${DEPTH}, on ${moves.length} moves`, 'Our review', `Depth ${DEPTH + 1}`],
    ...MEASURES.map((name, i) => [name, cell(ours[i]), cell(theirs[i])]),
  ]);
  const [found, , unfair] = ours.map(([count, of]) => count / of);
  target('we mark 90% of its blunders', found >= 0.9);
  target('at most 5% of our marks are on sound moves', unfair <= 0.05);
}

async function speed(): Promise<void> {
  let game = seededGame(ratingOfLevel(3), 0, PLIES);
  for (let seed = 1; game.line.length < PLIES; seed++) {
    game = seededGame(ratingOfLevel(3), seed, PLIES);
  }
  const engine = await start(released());
  const secondsFor = async (work: () => Promise<unknown>): Promise<number> => {
    const started = performance.now();
    await work();
    return (performance.now() - started) / 1000;
  };
  const [library, shipped] = await Promise.all([
    builtModule<typeof Library>('chess'),
    builtModule<typeof LibraryEngine>('chess-engine'),
  ]);
  const [copy] = library.readPgn(game.pgn());
  const ours = await secondsFor(() => shipped.review(copy));
  const theirs = await secondsFor(async () => {
    for (const position of positionsOf(game)) {
      await engine.think(position, `nodes ${RELEASED_NODES}`);
    }
  });
  await engine.quit();
  table([
    ['A review of 40 moves', 'Seconds', 'Ours ÷ theirs'],
    ['Parlour Games', ours.toFixed(1), ''],
    ['the release', theirs.toFixed(1), (ours / theirs).toFixed(2)],
  ]);
  target('at most a quarter of the released time', ours <= theirs / 4);
}

export async function run(): Promise<void> {
  await speed();
  await agreement();
}
