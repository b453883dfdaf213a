import { afterAll, beforeEach, describe, expect, it } from 'vitest';
import { Chess } from '../../src/rules/chess/game.ts';
import { chessAfter } from '../helpers/games.ts';
import { UciClient } from '../../tools/match/uci-client.ts';

const engine = new UciClient();
const USUAL = {
  Level: 8,
  'Move Overhead': 60,
  MultiPV: 1,
  Ponder: false,
  UCI_LimitStrength: false,
};
const set = (options) =>
  Object.entries(options).forEach(([name, value]) =>
    engine.send(`setoption name ${name} value ${value}`),
  );
beforeEach(async () => {
  set(USUAL);
  await engine.ask('position startpos\nisready', /^readyok$/);
});
afterAll(() => engine.quit());

const moveIn = (lines) => lines.at(-1).split(' ')[1];

describe('parlour uci', () => {
  it('introduces itself, and ignores unknown words', async () => {
    const lines = await engine.ask('\nxyzzy\njoho \t uci\r', /^uciok$/);
    expect(lines.join('\n')).toMatch(
      /^id name .*\nid author .*\noption name Hash .*\noption name Level/,
    );
    const setUp = 'setoption name Hash value 4\nsetoption name Other value 1\nucinewgame\nisready';
    expect(await engine.ask(setUp, /^readyok$/)).toEqual(['readyok']);
  });

  it.each([
    'depth 4',
    'nodes 2000',
    'movetime 50',
    'wtime 9000000 btime 300 winc 0 binc 10',
    'wtime 9000000 btime 300 movestogo 1',
    'wtime 9000000 btime -5',
  ])('answers go %s with a legal move', async (limit) => {
    const lines = await engine.ask(`position startpos moves e2e4\ngo ${limit}`, /^bestmove/);
    expect(chessAfter('e4').legalMoves()).toContain(moveIn(lines));
  });

  it('reports each depth, and a mate as a mate', async () => {
    const lines = await engine.ask(
      'position fen 6k1/5ppp/8/8/8/8/8/K2R4 w - - 0 1\ngo depth 2',
      /^best/,
    );
    expect([lines[0], ...lines.slice(-2)]).toEqual([
      expect.stringMatching(/^info depth 1 /),
      expect.stringMatching(/^info depth 2 score mate 1 nodes \d+ nps \d+ time \d+ pv d1d8$/),
      'bestmove d1d8',
    ]);
  });

  it.each([
    ['kbK5/pp6/1P6/8/8/8/8/R7 w', 2, /mate 2 .* pv a1a6/],
    ['r5rk/5p1p/5R2/4B3/8/8/7P/7K w', 3, /mate 3 .* pv f6a6/],
    ['4k3/pppp4/8/8/8/8/PPPP4/4K3 w', 1, /^info depth 10 score cp/],
  ])('looks in %s for a mate in %i, and then stops', async (fen, moves, found) => {
    const lines = await engine.ask(`position fen ${fen}\ngo mate ${moves}`, /^bestmove/);
    expect(lines.at(-2)).toMatch(found);
    expect(lines.filter((line) => line.includes(`mate ${moves} `)).length).toBeLessThan(3);
  });

  it('lists the options of lichess-bot’s default configuration, with room for its values', async () => {
    const listed = (await engine.ask('uci', /^uciok$/)).join('\n');
    for (const [name, value] of Object.entries({ 'Move Overhead': 100, Threads: 2, Hash: 256 })) {
      const [, most] = new RegExp(`name ${name} type spin .* max (\\d+)`).exec(listed);
      expect(Number(most)).toBeGreaterThanOrEqual(value);
    }
  });

  it('keeps the move overhead in hand', async () => {
    set({ 'Move Overhead': 5000 });
    const lines = await engine.ask('go wtime 5000 btime 5000', /^bestmove/);
    expect(lines.at(-2)).toMatch(/^info depth 1 /);
  });

  it('answers isready while it searches, and holds its move until stop', async () => {
    await engine.ask('position startpos\ngo infinite', /^info depth 3/);
    expect((await engine.ask('isready', /^readyok$/)).join()).not.toContain('bestmove');
    expect(new Chess().legalMoves()).toContain(moveIn(await engine.ask('stop', /^bestmove/)));
  });

  it('quits in the middle of a search', async () => {
    const other = new UciClient();
    await other.ask('go infinite', /^info/);
    expect(await other.quit()).toBe(0);
  });

  it.each([
    ['startpos moves e2e5', '"e2e5" is an illegal move here.'],
    ['startpos e2e4', 'It is not "startpos e2e4".'],
    ['moves e2e4', 'It is not "".'],
    ['8/8/8/8/8/8/8/k1K5 w', 'A position is startpos or fen'],
    ['fen', 'FEN'],
    ['fen k7/8/8/8/8/8/8/K6R w - - 0 1 h1h2', '"h1h2" is extra'],
  ])('names what is wrong with position %s, and does not move in it', async (position, cause) => {
    const lines = await engine.ask(`position ${position}\ngo depth 1`, /^bestmove/);
    expect(lines).toEqual([expect.stringContaining(cause), 'bestmove 0000']);
  });

  it.each([
    ['startpos moves f2f3 e7e5 g2g4 d8h4', 'mate 0'],
    ['fen k7/8/1Q6/8/8/8/8/7K b', 'cp 0'],
  ])('scores the finished position %s', async (position, score) => {
    const lines = await engine.ask(`position ${position}\ngo movetime 50`, /^bestmove/);
    expect(lines).toEqual([`info depth 0 score ${score}`, 'bestmove 0000']);
  });

  it('gives several lines, among the moves that it is told to search', async () => {
    set({ MultiPV: 3 });
    const lines = await engine.ask('go searchmoves g2g4 e2e4 e2e5 depth 5', /^bestmove/);
    expect([lines[0], ...lines.slice(-3)]).toEqual([
      'info string "e2e5" is an illegal move here.',
      expect.stringMatching(/^info depth 5 multipv 1 .* pv e2e4 /),
      expect.stringMatching(/^info depth 5 multipv 2 .* pv g2g4 /),
      'bestmove e2e4',
    ]);
  });

  it.each(['ponderhit', 'stop'])('ponders off the clock until %s', async (signal) => {
    set({ Ponder: true });
    await engine.ask('go ponder wtime 70 btime 70', /^info depth 9/);
    expect((await engine.ask('isready', /^readyok$/)).join()).not.toContain('bestmove');
    expect((await engine.ask(signal, /^bestmove/)).at(-1)).toMatch(/^bestmove \w+ ponder \w+$/);
  });

  it.each([{ Level: 1 }, { UCI_LimitStrength: true, UCI_Elo: 700 }])(
    'plays weakly with %j, and reports its true score',
    async (options) => {
      set(options);
      const scores = new Set();
      for (let round = 0; round < 6; round++) {
        const lines = await engine.ask('ucinewgame\ngo searchmoves e2e4', /^bestmove/);
        scores.add(/cp (-?\d+)/.exec(lines.at(-2))[1]);
        expect(Number(/nodes (\d+)/.exec(lines.at(-2))[1])).toBeLessThan(1000);
      }
      expect(Math.max(...scores) - Math.min(...scores)).toBeLessThan(30);
    },
  );
});
