import { Chess as Oracle } from 'chess.js';
import { describe, expect, it } from 'vitest';
import { Chess } from '../../../src/rules/chess/game.ts';
import { readPgn } from '../../../src/rules/chess/pgn/reader.ts';
import { pick, seeded } from '../../../src/rules/random.ts';

const WON = '[Result "1-0"] [Termination "time forfeit"] [PlyCount "2"] 1. e4 e5 (1... c5) 1-0';
const exportedTags = (game) => readPgn(game.pgn())[0].tags;
const withTags = (tags) => Object.assign(new Chess(), { tags });

describe('writing PGN', () => {
  it('follows the export format, and keeps the imported tags', () => {
    const [game] = readPgn(
      '[Opening "A \\"b\\" \\\\"] [ECO "A00"] [White "W"] [FEN "7k/8/8/8/8/8/8/KR6 b - - 0 9"] Kg7 Rb7',
    );
    expect(game.pgn()).toBe(`[Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "W"]
[Black "?"]
[Result "*"]
[ECO "A00"]
[FEN "7k/8/8/8/8/8/8/KR6 b - - 0 9"]
[Opening "A \\"b\\" \\\\"]
[SetUp "1"]

9... Kg7 10. Rb7+ *

`);
  });

  it('reads back the same, here and in chess.js', () => {
    for (let seed = 0; seed < 8; seed++) {
      const [game, random, oracle] = [new Chess(), seeded(seed), new Oracle()];
      while (!game.outcome && game.line.length < 200) game.play(pick(game.legalMoves(), random));
      const pgn = game.pgn();
      oracle.loadPgn(pgn, { strict: true });
      expect([oracle.fen(), readPgn(pgn)[0].pgn()]).toEqual([game.fen(), pgn]);
      expect(pgn).not.toMatch(/.{80}| $/m);
    }
  });

  it('breaks no command, and starts no line of a comment with an escape or a tag', () => {
    const game = new Chess();
    for (let length = 55; length < 80; length++) {
      game.root.comments = [`${'x'.repeat(length)} %5 [Event "A"] y [%clk 0:01:00]`];
      expect(game.pgn().split('\n\n')[1]).not.toMatch(/^%|^\[Event|%clk$/m);
    }
  });

  it('writes no SetUp without a FEN, and no FEN but the game’s own', () => {
    expect(withTags({ SetUp: '1' }).pgn()).not.toContain('SetUp');
    expect(exportedTags(withTags({ fen: 'stale' }))).toMatchObject({
      FEN: new Chess().fen(),
      SetUp: '1',
    });
  });

  it.each([
    ['2021.07.??', '2021.07.??'],
    ['2021-7-4', '2021.07.04'],
    ['4.7.2021', '2021.07.04'],
    ['24/7/2021', '2021.07.24'],
    ['7/24/2021', '2021.07.24'],
    ['7/7/2021', '2021.07.07'],
    ['4 July 2021', '2021.07.04'],
    ['Jul 4, 2021', '2021.07.04'],
    ['??.07.2021', '2021.07.??'],
    ['2021.00.00', '2021.??.??'],
    [2021, '2021.??.??'],
    [new Date(2021, 6, 4), '2021.07.04'],
    ['?', '????.??.??'],
    ['4/7/2021', '2021.??.??', '4/7/2021'],
    ['2021.13.01', '2021.??.??', '2021.13.01'],
    ['summer 2021', '2021.??.??', 'summer 2021'],
    ['2021-07-04 18:30', '2021.07.04', '2021-07-04 18:30'],
    ['yesterday', '????.??.??', 'yesterday'],
  ])('writes the date %j as %s, and keeps what that cannot say', (written, date, kept?) => {
    const tags = exportedTags(withTags({ Date: written, EventDate: written }));
    expect([tags.Date, tags.EventDate, tags.DateAsWritten]).toEqual([date, date, kept]);
  });

  it('writes whatever a program puts into the tags so that it can be read', () => {
    const game = withTags({
      Round: 3,
      'My tag': 'a\nb',
      '': true,
      Site: null,
      Long: '"'.repeat(100_000),
    });
    expect(exportedTags(game)).toMatchObject({
      Round: '3',
      My_tag: 'a b',
      _: 'true',
      Site: '?',
      Long: game.tags.Long,
    });
  });

  it.each([
    [(game) => (game.tags.Long = 'x'.repeat(100_001)), 'longer than the limit of 100000'],
    [(game) => (game.tags = null), 'tags are an object, not "null"'],
    [(game) => (game.root.comments = 'text'), 'comments are a list of strings'],
    [(game) => (game.root.marks = ['!']), 'marks are a list of whole numbers'],
  ])('names what it cannot write (%#)', (spoil, message) => {
    const game = new Chess();
    spoil(game);
    expect(() => game.pgn()).toThrow(message);
  });
});

describe('an imported result', () => {
  it.each([
    ['playing on', (game) => game.play('Nf3'), '*', '3'],
    ['an undo', (game) => game.undo(), '*', '1'],
    ['a promotion', (game) => game.promote(game.end.parent.children[1]), '*', '2'],
    ['a resignation', (game) => game.resign('white'), '0-1', '2'],
  ])('gives way to %s, with its Termination', (_, change, Result, PlyCount) => {
    const [game] = readPgn(WON);
    change(game);
    expect(exportedTags(game)).toMatchObject({ Result, PlyCount });
    expect(game.pgn()).not.toContain('Termination');
  });

  it('holds through looking back and variations, and returns with its main line', () => {
    const [game] = readPgn(WON);
    const original = exportedTags(game);
    game.goTo(game.root);
    game.play('d4');
    expect(exportedTags(game)).toEqual(original);
    game.goTo(game.end);
    game.undo();
    game.play('e6');
    expect(game.result).toBe('*');
    game.undo();
    game.play('e5');
    expect(exportedTags(game)).toEqual(original);
  });

  it.each(['1-0', '0-1'])(
    'yields to a result of %s that a program sets after playing on',
    (Result) => {
      const [game] = readPgn(WON);
      game.play('Nf3');
      Object.assign(game.tags, { Result, Termination: 'adjudication' });
      expect(exportedTags(game)).toMatchObject({ Result, Termination: 'adjudication' });
      game.undo();
      expect(exportedTags(game)).toMatchObject({ Result, Termination: 'adjudication' });
    },
  );
});
