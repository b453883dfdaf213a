import { describe, expect, it } from 'vitest';
import { Chess } from '../../../src/rules/chess/game.ts';
import { SCHOLARS_MATE, chessAfter } from '../../helpers/games.ts';

const SHUFFLE = 'Nc3 Nc6 Nb1 Nb8 ';
const draw = (reason) => ({ result: '1/2-1/2', reason });

describe('a game of chess', () => {
  it('ends in checkmate, takes no more moves, and is reopened by undo', () => {
    const game = chessAfter(SCHOLARS_MATE);
    expect(game.outcome).toEqual({ result: '1-0', reason: 'checkmate' });
    expect(game.legalMoves()).toEqual([]);
    expect(() => game.play('a6')).toThrow('The game is over (checkmate).');
    game.undo();
    expect(game.outcome).toBeNull();
  });

  it.each([
    ['stalemate', 'Qb6', 'k7/8/8/1Q6/8/8/8/7K w'],
    ['insufficient material', 'Kxb2', '7k/8/8/8/8/8/1r6/KB6 w'],
    ['insufficient material', 'Kxb2', '6bk/8/8/8/8/8/1r6/KB6 w'],
    ['fivefold repetition', SHUFFLE.repeat(4), undefined],
    ['seventy-five-move rule', 'Qb2', '6k1/8/8/8/8/8/8/KQ6 w - - 149 90'],
  ])('ends by itself in %s', (reason, moves, fen) => {
    const game = chessAfter(moves, fen);
    expect(game.outcome).toEqual(draw(reason));
    game.undo();
    expect(game.outcome).toBeNull();
  });

  it.each(['5b1k/8/8/8/8/8/8/KB6 w', '7k/8/8/8/8/8/8/KNN5 w'])('goes on in %s', (fen) => {
    expect(new Chess(fen).outcome).toBeNull();
  });

  it('lets checkmate outrank the move counter', () => {
    expect(chessAfter('Qb8', '7k/8/6K1/8/8/8/8/1Q6 w - - 149 90').outcome.reason).toBe('checkmate');
  });

  it.each([
    ['threefold repetition', SHUFFLE.repeat(2), undefined],
    ['fifty-move rule', 'Qb2', '6k1/8/8/8/8/8/8/KQ6 w - - 99 90'],
  ])('allows a claim by %s, and no sooner', (reason, moves, fen) => {
    const game = chessAfter(moves, fen);
    expect([game.outcome, game.claimableDraw]).toEqual([null, reason]);
    game.claimDraw();
    expect(game.outcome).toEqual(draw(reason));
    game.undo();
    game.undo();
    expect(() => game.claimDraw()).toThrow('No draw can be claimed');
  });

  it('tells positions apart by their castling rights', () => {
    const rooks = 'Nf3 Nf6 Rg1 Rg8 Rh1 Rh8 Rg1 Rg8 Rh1 Rh8';
    expect(chessAfter(rooks).claimableDraw).toBeNull();
    expect(chessAfter(`${rooks} Rg1 Rg8`).claimableDraw).toBe('threefold repetition');
  });

  it('ends by agreement or resignation', () => {
    const game = chessAfter('e4');
    game.agreeDraw();
    expect(game.outcome).toEqual(draw('agreement'));
    game.undo();
    expect(() => game.resign('yellow')).toThrow('not "yellow"');
    game.resign('white');
    expect(game.outcome).toEqual({ result: '0-1', reason: 'resignation' });
    expect(game.pgn()).toContain('1. e4 0-1');
  });

  it.each([
    ['a bare king', 'k7/8/8/8/8/8/7P/K7', '1/2-1/2'],
    ['a knight against a queen', 'kn6/8/8/8/8/8/7Q/K7', '1/2-1/2'],
    ['a bishop against a rook', 'kb6/8/8/8/8/8/7R/K7', '1/2-1/2'],
    ['bishops that all stand on one colour', 'kb1b4/8/8/8/8/8/7R/K1B5', '1/2-1/2'],
    ['a knight against a rook', 'kn6/8/8/8/8/8/7R/K7', '0-1'],
    ['a bishop against a pawn', 'kb6/8/8/8/8/8/7P/K7', '0-1'],
    ['a bishop against a knight', 'kb6/8/8/8/8/8/7N/K7', '0-1'],
    ['a bishop against one of the other colour', 'kb6/8/8/8/8/8/8/KB6', '0-1'],
    ['two knights', 'knn5/8/8/8/8/8/8/K7', '0-1'],
    ['a pawn', 'k7/7p/8/8/8/8/8/K7', '0-1'],
  ])('is lost by resigning or on time only if the other side can mate: %s', (_, pieces, result) => {
    const [resigned, flagged] = [new Chess(`${pieces} w`), new Chess(`${pieces} w`)];
    resigned.resign('white');
    flagged.timeOut('white');
    expect(resigned.outcome).toEqual({ result, reason: 'resignation' });
    expect(flagged.outcome).toEqual({ result, reason: 'timeout' });
    expect(flagged.pgn()).toContain(`[Termination "time forfeit"]\n\n${result}`);
  });

  it('tells what each move did', () => {
    const game = new Chess('r3k3/1P6/8/8/5p2/8/4P3/4K2R w Kq');
    const played = ['e4', 'fxe3', 'e1h1', 'Kd7', 'bxa8N'].map((move) => game.play(move));
    expect(played).toStrictEqual([
      { san: 'e4', uci: 'e2e4', from: 'e2', to: 'e4', piece: 'P' },
      { san: 'fxe3', uci: 'f4e3', from: 'f4', to: 'e3', piece: 'p', captured: 'P' },
      { san: 'O-O', uci: 'e1g1', from: 'e1', to: 'g1', piece: 'K' },
      { san: 'Kd7', uci: 'e8d7', from: 'e8', to: 'd7', piece: 'k' },
      {
        san: 'bxa8=N',
        uci: 'b7a8n',
        from: 'b7',
        to: 'a8',
        piece: 'P',
        captured: 'r',
        promotion: 'N',
      },
    ]);
    expect(game.history()).toEqual(played);
  });

  it('answers for a square, for check, and with the legal moves in SAN', () => {
    const game = chessAfter('e4 f5');
    expect([game.pieceAt('e4'), game.pieceAt('F5'), game.pieceAt('e2')]).toEqual(['P', 'p', null]);
    expect(game.inCheck).toBe(false);
    game.play('Qh5');
    expect([game.inCheck, game.legalMoves('san'), game.legalMoves()]).toEqual([
      true,
      ['g6'],
      ['g7g6'],
    ]);
  });

  it.each([
    ['pieceAt', 'e9', 'A square is a1 to h8, not "e9".'],
    ['pieceAt', null, 'A square is a1 to h8, not "null".'],
    ['legalMoves', 'lan', 'A notation is uci or san, not "lan".'],
    ['timeOut', undefined, 'A side is white or black, not "undefined".'],
  ])('names a bad argument of %s', (method, argument, message) => {
    expect(() => new Chess()[method](argument)).toThrow(message);
  });

  it.each([
    ['e5', '"e5" is an illegal move here.'],
    ['--', '"--" is not a move.'],
    [4, 'A move must be text, not "4".'],
  ])('refuses the move %j, and changes nothing', (move, message) => {
    const game = new Chess();
    expect(() => game.play(move)).toThrow(message);
    game.undo();
    expect(game.fen()).toBe(new Chess().fen());
  });
});

describe('a FEN', () => {
  it.each(['7k/8/8/8/8/8/8/KR6 w', ' 7k/8/8/8/8/8/8/KR6\tW – – 0 0\r\n'])(
    'is read from %j',
    (fen) => {
      expect(new Chess(fen).fen()).toBe('7k/8/8/8/8/8/8/KR6 w - - 0 1');
    },
  );

  it('has at most 1,000 characters', () => {
    expect(() => new Chess('7k/8/8/8/8/8/8/KR6 w'.padEnd(1001))).toThrow('at most 1000 characters');
  });

  it('names an en passant square only when the capture is legal', () => {
    expect(new Chess('7k/8/8/2p5/8/8/8/K7 w - c6').fen()).toContain(' w - - ');
    expect(new Chess('7k/8/8/1Pp5/8/8/8/K7 w - c6').fen()).toContain(' w - c6 ');
  });

  it.each([
    ['7k/8/8/8/8/8/8/8 w', 'no white king'],
    ['k6k/8/8/8/8/8/8/1K6 w', '2 black kings'],
    ['7k/8/8/8/8/8/8/K6p w', 'a pawn stands on h1'],
    ['7k/8/8/8/8/P7/PPPPPPPP/K7 w', '9 white pawns'],
    ['7k/8/8/8/8/8/PPPPPPPP/KQQ5 w', 'too many pieces'],
    ['7k/8/8/8/8/8/8/K6R w', 'black is in check, but white is to move'],
    ['8/8/8/8/8/8/8/Kk6 w', 'side by side'],
    ['7k/5N2/6N1/8/8/8/8/K7 b', 'no one move gives check from f7 and g6'],
    ['7k/8/8/8/8/8/8/KR6 w Q', 'the castling right Q needs the white king on e1'],
    ['7k/8/8/8/8/8/8/KR6 w - d6', 'no pawn has just passed'],
    ['7k/8/8/8/8/8/KR6 w', 'has 7'],
    ['7k/8/8/8/8/8/8/KR7 w', "FEN's rank 1 has 9 squares"],
    ['7k/8/8/8/8/8/8/KZ6 w', 'unknown piece, "Z"'],
    ['7k/8/8/8/8/8/8/KR6', 'who moves'],
    ['7k/8/8/8/8/8/8/KR6 w - - x', 'half-move clock'],
    ['7k/8/3n4/3pP3/8/8/8/K7 w - d6', 'no pawn has just passed'],
    ['8/8/8/R2k3R/8/8/8/K7 b', 'no one move gives check from a5 and h5'],
    ['7k/8/8/8/8/8/8/KR6 x', 'side to move is w or b'],
    ['7k/8/8/8/8/8/8/KR6 w X', 'castling field'],
    ['7k/8/8/8/8/8/8/KR6 w B', 'not in a corner'],
    ['7k/8/8/8/8/8/8/KR6 w - z9', 'en passant field'],
    ['7k/8/8/8/8/8/8/KR6 w - - 0 1 more', '"more" is extra'],
    [null, 'must be text'],
  ])('is refused, with the reason, for %s', (fen, reason) => {
    expect(() => new Chess(fen)).toThrow(reason);
  });
});

it.each([
  ['r3k2r/8/8/8/8/8/8/R3K2R w HAha - 0 1', 'w KQkq - 0 1'],
  ['r3k2r/8/8/8/8/8/8/R3K2R_b_Ak_-_3_9', 'b Qk - 3 9'],
])('reads %s as other programs mean it', (fen, fields) => {
  expect(new Chess(fen).fen()).toBe(`r3k2r/8/8/8/8/8/8/R3K2R ${fields}`);
});
