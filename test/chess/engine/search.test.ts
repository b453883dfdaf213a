import { describe, expect, it, vi } from 'vitest';
import { isEndangered, losesMaterial } from '../../../src/chess/engine/exchange.ts';
import { History } from '../../../src/chess/engine/history.ts';
import { MovePicker, isLegal } from '../../../src/chess/engine/move-picker.ts';
import { isMate, movesToMate } from '../../../src/chess/engine/score.ts';
import { Search } from '../../../src/chess/engine/search.ts';
import { TimeManager } from '../../../src/chess/engine/time-manager.ts';
import { parseSquare } from '../../../src/rules/chess/board.ts';
import { parseFen } from '../../../src/rules/chess/fen.ts';
import { Chess } from '../../../src/rules/chess/game.ts';
import { NULL_MOVE, toUci } from '../../../src/rules/chess/move.ts';
import { legalMoves } from '../../../src/rules/chess/moves.ts';
import { parseMove } from '../../../src/rules/chess/san.ts';
import { PERFT_POSITIONS } from '../../../tools/bench/perft-positions.ts';
import { newSearch, randomPositions } from '../../helpers/engine.ts';
import { SCHOLARS_MATE, chessAfter } from '../../helpers/games.ts';

const think = (game, options) => newSearch().run(game.position, options);

function playOut(game, depth, plies) {
  const search = newSearch();
  while (!game.outcome && game.line.length < plies) {
    game.play(toUci(search.run(game.position, { depth }).move));
  }
  return game.outcome?.reason;
}

describe('the search', () => {
  it.each([
    [1, '6k1/5ppp/8/8/8/8/8/K2R4 w'],
    [1, '6nb/5Ppk/6pp/8/8/8/8/K7 w'],
    [2, 'kbK5/pp6/1P6/8/8/8/8/R7 w'],
    [2, 'r5k1/5ppp/8/8/8/8/3R4/1K1R4 w'],
    [3, '4r1k1/5Npp/8/3Q4/8/8/8/1K6 w'],
  ])('mates in %i from %s', (moves, fen) => {
    const { score } = think(new Chess(fen), { depth: 8 });
    expect([isMate(score), movesToMate(score)]).toEqual([true, moves]);
    expect(playOut(new Chess(fen), 8, 2 * moves - 1)).toBe('checkmate');
  });

  it('finds a mate by a quiet sacrifice at a low depth', () => {
    expect(toUci(think(new Chess('kbK5/pp6/1P6/8/8/8/8/R7 w'), { depth: 6 }).move)).toBe('a1a6');
  });

  it.each([
    ['a queen', '8/8/8/4k3/8/8/8/KQ6 w'],
    ['a rook', '8/8/8/4k3/8/8/8/KR6 w'],
    ['two bishops', '8/8/8/4k3/8/8/8/KBB5 w'],
  ])('mates a bare king with %s', (_, fen) => {
    expect(playOut(new Chess(fen), 9, 100)).toBe('checkmate');
  });

  it.each([1, 2, 5])('avoids stalemate at depth %i', (depth) => {
    // Taking the knight would leave Black without a move.
    const game = new Chess('k7/8/1n6/8/8/8/8/1Q5K w');
    game.play(toUci(think(game, { depth }).move));
    expect(game.outcome).toBeNull();
  });

  it('avoids repetition when ahead', () => {
    const fen = '6k1/5p2/6p1/8/8/8/8/KR6 w';
    const liked = toUci(think(new Chess(fen), { depth: 5 }).move);
    const back = liked.slice(2) + liked.slice(0, 2);
    const { move, score } = think(chessAfter(`${liked} Kg7 ${back} Kg8 `.repeat(2), fen), {
      depth: 5,
    });
    expect(toUci(move)).not.toBe(liked);
    expect(score).toBeGreaterThan(100);
  });

  it('seeks repetition when behind', () => {
    const game = chessAfter('Nf3 Kg8 Ng1 Kh8 '.repeat(2), 'rq5k/8/8/8/8/8/8/5KN1 w');
    expect(think(game, { depth: 5 })).toMatchObject({ score: 0, move: game.line[0] });
  });

  it('does not take a position’s second time for a draw', () => {
    const game = chessAfter('Nf3 Kg8 Ng1 Kh8', 'rq5k/8/8/8/8/8/8/5KN1 w');
    expect(think(game, { depth: 5 }).score).toBeLessThan(-500);
  });

  it('knows the fifty-move rule', () => {
    expect(think(new Chess('8/8/8/4k3/8/8/8/KQ6 w - - 98 90'), { depth: 5 }).score).toBeCloseTo(0);
    const game = new Chess('8/8/8/4k3/8/8/7P/KQ6 w - - 99 90');
    expect(toUci(think(game, { depth: 5 }).move)).toMatch(/^h2/);
  });

  it('stops at a count of nodes or when interrupted, and leaves the position as it was', () => {
    const game = new Chess(PERFT_POSITIONS[1][0]);
    expect(think(game, { nodes: 5000 }).nodes).toBe(5000);
    expect(game.legalMoves()).toContain(toUci(think(game, { interrupted: () => true }).move));
    expect(game.fen()).toBe(PERFT_POSITIONS[1][0]);
  });

  it('still expects a reply when it is stopped in the middle of a depth', () => {
    const limits = Array.from({ length: 150 }, (_, index) => 1000 + 41 * index);
    const hasNoReply = (nodes) => think(new Chess(), { nodes }).lines[0].moves.length < 2;
    expect(limits.filter(hasNoReply)).toEqual([]);
  });

  it('gives several lines in order, each with its own first move', () => {
    const { lines } = think(new Chess('k7/8/8/1q3r2/3N4/8/8/7K w'), { depth: 5, lines: 3 });
    expect(lines.map(({ moves }) => toUci(moves[0])).slice(0, 2)).toEqual(['d4b5', 'd4f5']);
    expect(lines.map(({ score }) => score)).toEqual(
      lines.map(({ score }) => score).toSorted((a, b) => b - a),
    );
    expect(lines).toHaveLength(3);
  });

  it('pauses with the position as it was, and finds its way back by the table', () => {
    const [game, search] = [new Chess(PERFT_POSITIONS[1][0]), newSearch()];
    const work = search.inSlices(game.position, { depth: 9 }, 2000);
    const paused = [];
    let step = work.next();
    for (; !step.done; step = work.next()) paused.push(game.fen());
    expect(new Set(paused)).toEqual(new Set([PERFT_POSITIONS[1][0]]));
    expect(step.value.depth).toBe(9);
    const [again, afresh] = [search, newSearch()].map((one) =>
      one.run(game.position, { depth: 6 }),
    );
    expect(again.nodes).toBeLessThan(afresh.nodes / 2);
  });

  it('takes any evaluator', () => {
    const likesA3 = ({ board, turn }) => (board[parseSquare('a3')] ? 50 - 100 * turn : 0);
    expect(toUci(new Search(likesA3, 1).run(new Chess().position, { depth: 2 }).move)).toMatch(
      /a3$/,
    );
  });

  it('has no move in a finished game', () => {
    expect(think(chessAfter(SCHOLARS_MATE), { depth: 3 }).move).toBe(NULL_MOVE);
  });

  it.each([
    { timeLeft: 1000 },
    { timeLeft: 200, increment: 5000 },
    { timeLeft: 500, movesToGo: 1 },
    { timeLeft: 1000, moveTime: 5000 },
  ])('keeps time in hand with %j', (limits) => {
    vi.useFakeTimers();
    const clock = new TimeManager(limits);
    expect(clock.hasRunOut()).toBe(false);
    vi.advanceTimersByTime(limits.timeLeft * 0.6);
    expect(clock.hasRunOut()).toBe(true);
    vi.useRealTimers();
  });
});

describe('the order of moves', () => {
  it('has each legal move once, whatever move the table offers', () => {
    const picker = new MovePicker(new History(), 0);
    let offered = [];
    const wrong = [];
    for (const position of randomPositions(8, 200)) {
      const legal = legalMoves(position);
      offered = [...legal, ...offered].slice(0, 300);
      wrong.push(...offered.filter((move) => isLegal(position, move) !== legal.includes(move)));
      picker.start(offered.at(-1), false);
      const picked = [...legal, NULL_MOVE].map(() => picker.next(position));
      expect(picked.toSorted()).toEqual([...legal, NULL_MOVE].toSorted());
    }
    expect(wrong).toEqual([]);
  });

  it('sees through an exchange, with the pieces behind', () => {
    const loses = (fen) => losesMaterial(parseFen(fen), parseMove(parseFen(fen), 'Rxd5'), 0);
    expect(loses('3r3k/8/8/3p4/8/8/3R4/K7 w')).toBe(true);
    expect(loses('3r3k/8/8/3p4/8/8/3R4/K2R4 w')).toBe(false);
  });

  it.each([
    ['unguarded before its equal', '3r3k/8/8/8/3R4/8/8/K7 w', true],
    ['guarded before its equal', '3r3k/8/8/8/3R4/2P5/8/K7 w', false],
    ['guarded before a knight', '7k/8/2n5/8/3R4/2P5/8/K7 w', true],
    ['not attacked', '7k/8/8/8/3R4/8/8/K7 w', false],
  ])('knows the danger of a rook that is %s', (_, fen, endangered) => {
    expect(isEndangered(parseFen(fen), parseSquare('d4'))).toBe(endangered);
  });
});
