import { Chess as Oracle } from 'chess.js';
import { describe, expect, it, onTestFinished } from 'vitest';
import { FILES, SQUARES, squareName } from '../../../src/rules/chess/board.ts';
import { parseFen } from '../../../src/rules/chess/fen.ts';
import { Chess } from '../../../src/rules/chess/game.ts';
import { legalMoves } from '../../../src/rules/chess/moves.ts';
import { perft } from '../../../src/rules/chess/perft.ts';
import { matchingMoves, parseMove } from '../../../src/rules/chess/san.ts';
import { pick, seeded } from '../../../src/rules/random.ts';
import { chessAfter } from '../../helpers/games.ts';
import { PERFT_POSITIONS } from '../../../tools/bench/perft-positions.ts';

describe('the move generator', () => {
  it.each(PERFT_POSITIONS)('counts the known leaves of %s', (fen, counts) => {
    expect([0, 1, 2, 3, 4].map((depth) => perft(fen, depth))).toEqual([1, ...counts.slice(0, 4)]);
  });

  it.each([-1, 1.5, 21, '3'])('refuses the depth %j', (depth) => {
    expect(() => perft(PERFT_POSITIONS[0][0], depth)).toThrow(`not "${depth}"`);
  });

  it('names a FEN that is no text', () => {
    expect(() => perft(undefined, 1)).toThrow('A FEN must be text');
  });

  it('agrees with chess.js throughout seeded random games, and undoes them', () => {
    for (let seed = 0; seed < 12; seed++) {
      const [[fen], random] = [PERFT_POSITIONS[seed % 6], seeded(seed)];
      const [game, oracle] = [new Chess(fen), new Oracle(fen)];
      while (!game.outcome && game.line.length < 120) {
        const moves = oracle.moves();
        expect(game.legalMoves('san')).toEqual(moves.toSorted());
        const { san, lan } = oracle.move(pick(moves, random));
        expect(game.legalMoves()).toContain(lan);
        game.play(san);
        expect(game.fen()).toBe(oracle.fen());
      }
      expect(game.history().map(({ san }) => san)).toEqual(oracle.history());
      expect(game.outcome?.reason === 'checkmate').toBe(oracle.isCheckmate());
      while (game.line.length > 0) game.undo();
      expect(game.fen()).toBe(fen);
    }
  });

  it('keeps the hash in step with the position, whose turn is part of it', () => {
    const hashOf = ({ hashLow, hashHigh }) => [hashLow, hashHigh];
    for (const [seed, [fen]] of PERFT_POSITIONS.entries()) {
      const [game, random] = [new Chess(fen), seeded(seed)];
      while (!game.outcome && game.line.length < 100) {
        game.play(pick(game.legalMoves(), random));
        expect(hashOf(game.position)).toEqual(hashOf(parseFen(game.fen())));
      }
    }
    const kings = (turn) => hashOf(parseFen(`7k/8/8/8/8/8/8/K7 ${turn}`));
    expect(kings('w')).not.toEqual(kings('b'));
  });

  it('starts from a double check that one move can give', () => {
    expect(new Chess('4k3/8/5N2/8/8/8/8/K3R3 b').legalMoves('san')).toEqual(['Kd8', 'Kf7', 'Kf8']);
  });

  it('takes a written move exactly when a legal one fits it', () => {
    const starts = [
      '',
      'N',
      'B',
      'R',
      'Q',
      'K',
      'Nb',
      'R1',
      ...[...FILES].map((file) => `${file}x`),
    ];
    const texts = SQUARES.flatMap((square) => starts.map((start) => start + squareName(square)));
    // Most texts are refused, and recording each error's stack would take most of the time.
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = 0;
    onTestFinished(() => void (Error.stackTraceLimit = stackTraceLimit));
    const takes = (position, text) => {
      try {
        return parseMove(position, text);
      } catch {
        return null;
      }
    };
    for (let seed = 0; seed < 24; seed++) {
      const [game, random] = [new Chess(PERFT_POSITIONS[seed % 6][0]), seeded(seed)];
      while (!game.outcome && game.line.length < seed) game.play(pick(game.legalMoves(), random));
      const { position } = game;
      const fitting = texts.map((text) => matchingMoves(position, text, legalMoves(position)));
      expect(texts.map((text) => takes(position, text))).toEqual(
        fitting.map((moves) => (moves.length === 1 ? moves[0] : null)),
      );
    }
  });

  it('castles on either side, but not out of, through or into check', () => {
    const castles = (rank8) =>
      new Chess(`${rank8}/8/8/8/8/8/8/R3K2R w KQ`).legalMoves().filter((m) => /e1[cg]1/.test(m));
    expect(['1rk5', '1k2r3', '1k1r4', '1k4r1'].map(castles)).toEqual([
      ['e1c1', 'e1g1'],
      [],
      ['e1g1'],
      ['e1c1'],
    ]);
  });

  it('allows en passant for one move, unless it bares the king', () => {
    expect(chessAfter('b4 h6 b5 c5').legalMoves()).toContain('b5c6');
    expect(chessAfter('b4 h6 b5 c5 a3 h5').legalMoves()).not.toContain('b5c6');
    expect(chessAfter('c4', '7K/8/8/8/Q2p3k/8/2P5/8 w').fen()).toBe(
      '7K/8/8/8/Q1Pp3k/8/8/8 b - - 0 1',
    );
  });

  it('promotes to any of four pieces, which must be named', () => {
    const game = new Chess('8/P6k/8/8/8/8/8/K7 w');
    expect(game.legalMoves().slice(-4)).toEqual(['a7a8b', 'a7a8n', 'a7a8q', 'a7a8r']);
    expect(() => game.play('a7a8')).toThrow('a8=Q or a8=R or a8=B or a8=N');
  });
});
